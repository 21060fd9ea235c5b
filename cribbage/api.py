"""The public API. Import these names from `cribbage`."""

from cribbage.about import __version__
from cribbage.engine.cards import PACK, Card, Rank, Suit, shuffled
from cribbage.engine.deal import Deal
from cribbage.engine.errors import (
    CardCountError,
    ClaimError,
    CribbageError,
    DuplicateCardError,
    IllegalMoveError,
    NotHeldError,
    OutOfTurnError,
    PastThirtyOneError,
    SeatingError,
    UnknownRulesError,
    UnreadableCardsError,
)
from cribbage.engine.events import Cut, Dealt, Laid, Missed, Shown, Thrown, Turned, Won
from cribbage.engine.game import Game, Phase
from cribbage.engine.muggins import Claim
from cribbage.engine.play import score_play
from cribbage.engine.result import Result, Skunk, result_of
from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.engine.score import Combination, Kind, Score
from cribbage.engine.show import score_hand
from cribbage.engine.totals import hand_points
from cribbage.notation.reading import format_cards, parse_cards
from cribbage.notation.saying import say_count
from cribbage.strategy.census import census
from cribbage.strategy.discards import Throw, rank_discards

__all__ = [
    "PACK",
    "RULE_SETS",
    "Card",
    "CardCountError",
    "Claim",
    "ClaimError",
    "Combination",
    "CribbageError",
    "Cut",
    "Deal",
    "Dealt",
    "DuplicateCardError",
    "Game",
    "IllegalMoveError",
    "Kind",
    "Laid",
    "Missed",
    "NotHeldError",
    "OutOfTurnError",
    "PastThirtyOneError",
    "Phase",
    "Rank",
    "Result",
    "RuleSet",
    "Score",
    "SeatingError",
    "Shown",
    "Skunk",
    "Suit",
    "Throw",
    "Thrown",
    "Turned",
    "UnknownRulesError",
    "UnreadableCardsError",
    "Won",
    "__version__",
    "census",
    "format_cards",
    "hand_points",
    "parse_cards",
    "rank_discards",
    "result_of",
    "say_count",
    "score_hand",
    "score_play",
    "shuffled",
]

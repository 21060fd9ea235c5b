"""The public API. Import these names from `cribbage`."""

from cribbage.about import __version__
from cribbage.engine.cards import PACK, Card, Rank, Suit, shuffled
from cribbage.engine.deal import Deal
from cribbage.engine.errors import (
    CardCountError,
    ClaimError,
    CribbageError,
    DuplicateCardError,
    HouseRulesError,
    IllegalMoveError,
    NotHeldError,
    OutOfTurnError,
    PastThirtyOneError,
    RecordError,
    SeatingError,
    UnknownRulesError,
    UnreadableCardsError,
)
from cribbage.engine.events import Cut, Dealt, Laid, Missed, Overclaimed, Shown, Thrown, Turned, Won
from cribbage.engine.game import Game
from cribbage.engine.moves import (
    CutMove,
    DealMove,
    LayMove,
    Move,
    Phase,
    ShowMove,
    StarterMove,
    ThrowMove,
)
from cribbage.engine.muggins import Claim
from cribbage.engine.record import Record
from cribbage.engine.result import Result, Skunk, result_of
from cribbage.engine.rules import RULE_SETS, Overclaim, Points, RuleSet
from cribbage.engine.score import Combination, Kind, Score
from cribbage.engine.scorer import score_hand, score_play
from cribbage.engine.totals import hand_points
from cribbage.engine.view import View
from cribbage.files import FileError, read_rules
from cribbage.notation.house import parse_rules
from cribbage.notation.reading import format_cards, parse_cards
from cribbage.notation.records.reading import parse_records
from cribbage.notation.records.writing import format_record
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
    "CutMove",
    "Deal",
    "DealMove",
    "Dealt",
    "DuplicateCardError",
    "FileError",
    "Game",
    "HouseRulesError",
    "IllegalMoveError",
    "Kind",
    "Laid",
    "LayMove",
    "Missed",
    "Move",
    "NotHeldError",
    "OutOfTurnError",
    "Overclaim",
    "Overclaimed",
    "PastThirtyOneError",
    "Phase",
    "Points",
    "Rank",
    "Record",
    "RecordError",
    "Result",
    "RuleSet",
    "Score",
    "SeatingError",
    "ShowMove",
    "Shown",
    "Skunk",
    "StarterMove",
    "Suit",
    "Throw",
    "ThrowMove",
    "Thrown",
    "Turned",
    "UnknownRulesError",
    "UnreadableCardsError",
    "View",
    "Won",
    "__version__",
    "census",
    "format_cards",
    "format_record",
    "hand_points",
    "parse_cards",
    "parse_records",
    "parse_rules",
    "rank_discards",
    "read_rules",
    "result_of",
    "say_count",
    "score_hand",
    "score_play",
    "shuffled",
]

"""The ways in which a record can break the rules."""

from enum import Enum
from typing import NamedTuple

from cribbage.engine.cards import Cards
from cribbage.engine.events import Scored
from cribbage.engine.rules import RuleSet


class Offence(Enum):
    """Each has a sentence that gathers its faults, and the id of the rule that it breaks."""

    CUT = "The cut does not decide the first dealer as it should", "deal.cut.lowest-deals"
    DEALER = "The deal does not pass to the left", "deal.dealing.passes-left"
    HAND_SIZE = "The wrong number of cards is dealt", "deal.dealing.six-each"
    DEALT_TWICE = "A card is dealt twice", "deal.dealing.six-each"
    THROW_SIZE = "The wrong number of cards goes to the crib", "deal.crib.throw-two"
    THROW_NOT_HELD = "A card that is not held is thrown", "deal.crib.throw-two"
    STARTER_EARLY = "The starter is turned before the throws", "deal.starter.shared"
    HEAD_START = "The head start is pegged wrongly", "variants.five-card.setup"
    HEELS = "His heels is pegged wrongly", "deal.starter.heels"
    LAY_NOT_HELD = "A card that is not held is laid", "play.turns.alternate"
    LEAD = "The wrong player leads", "play.turns.alternate"
    TURN = "A card is laid out of turn", "play.turns.alternate"
    PAST_31 = "A card takes the count past 31", "play.turns.limit"
    FALSE_GO = "A player says go with a card that fits", "play.turns.limit"
    COUNT_CUT_SHORT = "A count ends while a card still fits", "play.go.carry-on"
    SECOND_COUNT = "The play goes on after its one count", "variants.five-card.one-count"
    UNLAID = "The play ends with cards still to lay", "play.go.one-point"
    PLAY_PEGS = "The play is pegged wrongly", "play.count.add-up"
    SHOW_ORDER = "The hands are counted in the wrong order", "show.order.non-dealer-first"
    CRIB_OWNER = "The crib goes to the wrong player", "deal.dealing.passes-left"
    HAND_PEGS = "A hand is pegged wrongly", "show.hands.add-up"
    CRIB_PEGS = "The crib is pegged wrongly", "show.hands.crib"
    SCORE = "The program's score is not what was pegged", "winning.whole-game.to-the-end"
    AFTER_THE_WIN = "The game goes on after it is won", "winning.going-out.at-once"
    WINNER = "The winner is named wrongly", "winning.going-out.target"

    def __init__(self, summary: str, rule: str) -> None:
        self.summary = summary
        self.rule = rule

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    def rule_in(self, rules: RuleSet) -> str:
        """A variant has rules of its own for dealing, and often for winning."""
        base = rules.based_on
        if self in _OF_THE_SETUP and base not in ("six-card", "short"):
            return f"variants.{base}.setup"
        if self is Offence.WINNER and rules.lowball:
            return "house.board.lowball"
        if self is Offence.WINNER and rules.target != RuleSet.target:
            return "house.board.target" if rules.is_house else f"variants.{base}.target"
        return self.rule


_OF_THE_SETUP = (Offence.HAND_SIZE, Offence.THROW_SIZE, Offence.CRIB_OWNER)

Labelled = tuple[str, Cards]


class Fault(NamedTuple):
    """`summary` says what happened and what should have. `cards` are as they were at that moment.

    `place` is the part of the deal, such as one count. Wrong pegs were for what is `scored`, and
    their `excess` is the points too many, or if negative too few.
    """

    offence: Offence
    line: int
    summary: str
    cards: tuple[Labelled, ...] = ()
    place: str = ""
    rule: str = ""
    scored: tuple[Scored, ...] = ()
    excess: int = 0

    @property
    def where(self) -> str:
        return self.place or self.offence.id

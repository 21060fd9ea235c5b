"""The rule sets. They differ only in this data, and every value that scores is written here."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from cribbage.engine.errors import UnknownRulesError

CRIB_SIZE = 4


@dataclass(frozen=True)
class Points:
    """What each thing scores, where 0 turns it off. `run` and `flush` are for each card.

    `go` is also for the last card, and `thirty_one` is all that 31 pays.
    """

    fifteen: int = 2
    pair: int = 2
    run: int = 1
    flush: int = 1
    nobs: int = 1
    heels: int = 2
    go: int = 1
    thirty_one: int = 2


class Overclaim(StrEnum):
    """What becomes of a claim that is too high. A penalty gives an opponent the excess."""

    CORRECTED = "corrected"
    PENALISED = "penalised"


@dataclass(frozen=True)
class RuleSet:
    """One way of playing cribbage. The defaults are the six-card game, with no skunk lines."""

    name: str
    players: tuple[int, ...] = (2,)
    partners: bool = False
    dealt: int = 6
    thrown: int = 2
    crib_to_dealers_left: bool = False
    single_count: bool = False
    crib_flush_needs_starter: bool = True
    head_start: int = 0
    target: int = 121
    skunk: int | None = None
    double_skunk: int | None = None
    crib_word: str = "crib"
    starter_word: str = "starter"
    triple_skunk: int | None = None
    stinkhole: bool = False
    lowball: bool = False
    overclaim: Overclaim = Overclaim.CORRECTED
    points: Points = Points()
    based_on: str = field(default="six-card", compare=False)

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    @property
    def is_house(self) -> bool:
        """Whether this is anything but one of `RULE_SETS`."""
        return self.name != self.based_on or RULE_SETS.get(self.name) != self

    @property
    def label(self) -> str:
        """The word for it in a sentence, as in "a six-card hand" or "a house hand"."""
        return "house" if self.is_house else self.name

    def side(self, seat: int) -> int:
        """The side whose peg this seat moves."""
        return seat % 2 if self.partners else seat

    def sides(self, players: int) -> int:
        return 2 if self.partners else players


RULE_SETS = {
    rules.name: replace(rules, based_on=rules.name)
    for rules in (
        RuleSet("six-card", skunk=90, double_skunk=60),
        RuleSet("short", target=61, skunk=30),
        RuleSet(
            "box",
            players=(2, 3, 4),
            dealt=5,
            thrown=1,
            crib_to_dealers_left=True,
            crib_flush_needs_starter=False,
            target=61,
            crib_word="box",
            starter_word="turnover card",
        ),
        RuleSet("three-player", players=(3,), dealt=5, thrown=1),
        RuleSet(
            "partners", players=(4,), partners=True, dealt=5, thrown=1, skunk=90, double_skunk=60
        ),
        RuleSet("five-card", dealt=5, single_count=True, head_start=3, target=61, skunk=30),
        RuleSet("seven-card", dealt=7, target=181, skunk=90),
    )
}
SIX_CARD = RULE_SETS["six-card"]


def rule_set(rules: RuleSet | str) -> RuleSet:
    """The rule set of that name. A `RuleSet` of your own is returned as it is."""
    if isinstance(rules, RuleSet):
        return rules
    if rules not in RULE_SETS:
        raise UnknownRulesError(
            f"There is no rule set called {rules!r}: choose from {', '.join(RULE_SETS)}."
        )
    return RULE_SETS[rules]

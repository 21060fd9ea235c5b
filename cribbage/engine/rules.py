"""The rule sets. They differ only in this data."""

from dataclasses import dataclass

from cribbage.engine.errors import UnknownRulesError

CRIB_SIZE = 4


@dataclass(frozen=True)
class RuleSet:
    """One way of playing cribbage. The defaults are the standard six-card game."""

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

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    def side(self, seat: int) -> int:
        """The side whose peg this seat moves."""
        return seat % 2 if self.partners else seat

    def sides(self, players: int) -> int:
        return 2 if self.partners else players


SIX_CARD = RuleSet("six-card", skunk=90, double_skunk=60)

RULE_SETS = {
    rules.name: rules
    for rules in (
        SIX_CARD,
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


def rule_set(rules: RuleSet | str) -> RuleSet:
    """The rule set of that name. A `RuleSet` of your own is returned as it is."""
    if isinstance(rules, RuleSet):
        return rules
    if rules not in RULE_SETS:
        raise UnknownRulesError(
            f"There is no rule set called {rules!r}: choose from {', '.join(RULE_SETS)}."
        )
    return RULE_SETS[rules]

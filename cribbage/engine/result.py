"""The end of a game: the winner, skunks and match points."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from cribbage.engine.errors import SeatingError
from cribbage.engine.rules import SIX_CARD, RuleSet, rule_set


class Skunk(StrEnum):
    NONE = "none"
    SINGLE = "skunk"
    DOUBLE = "double-skunk"


@dataclass(frozen=True)
class Result:
    """The winning side, and how badly the loser lost."""

    winner: int
    skunk: Skunk

    @property
    def match_points(self) -> int:
        return {Skunk.NONE: 1, Skunk.SINGLE: 2, Skunk.DOUBLE: 3}[self.skunk]

    @property
    def acc_points(self) -> int:
        """Game points in American Cribbage Congress qualifying play."""
        return 2 if self.skunk is Skunk.NONE else 3


def result_of(scores: Sequence[int], rules: RuleSet | str = SIX_CARD) -> Result | None:
    """The result that these scores stand for, or None if the game goes on."""
    rules = rule_set(rules)
    home = [side for side, score in enumerate(scores) if score >= rules.target]
    if not home:
        return None
    if len(home) > 1:
        raise SeatingError(f"Only one side can reach {rules.target}: the game ends when it does.")
    if rules.double_skunk is not None and min(scores) <= rules.double_skunk:
        return Result(home[0], Skunk.DOUBLE)
    if rules.skunk is not None and min(scores) <= rules.skunk:
        return Result(home[0], Skunk.SINGLE)
    return Result(home[0], Skunk.NONE)

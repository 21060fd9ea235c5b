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
    TRIPLE = "triple-skunk"


@dataclass(frozen=True)
class Result:
    """The winning side, and how badly the loser lost."""

    winner: int
    skunk: Skunk

    @property
    def match_points(self) -> int:
        return {Skunk.NONE: 1, Skunk.SINGLE: 2, Skunk.DOUBLE: 3, Skunk.TRIPLE: 4}[self.skunk]

    @property
    def acc_points(self) -> int:
        """Game points in American Cribbage Congress qualifying play."""
        return 2 if self.skunk is Skunk.NONE else 3


def result_of(scores: Sequence[int], rules: RuleSet | str = SIX_CARD) -> Result | None:
    """The result that these scores stand for, or None if the game goes on."""
    rules = rule_set(rules)
    winner = winner_of(scores, rules)
    if winner is None:
        return None
    if sum(score >= rules.target for score in scores) > 1:
        raise SeatingError(f"Only one side can reach {rules.target}: the game ends when it does.")
    lines = {
        Skunk.TRIPLE: rules.triple_skunk,
        Skunk.DOUBLE: rules.double_skunk,
        Skunk.SINGLE: rules.skunk,
    }
    # In lowball the lowest score is the winner's, so the same gap makes the same skunk.
    for skunk, line in lines.items():
        if line is not None and min(scores) <= line:
            return Result(winner, skunk)
    return Result(winner, Skunk.NONE)


def winner_of(scores: Sequence[int], rules: RuleSet) -> int | None:
    """The side that has reached the target, or in lowball the other one."""
    for side, score in enumerate(scores):
        if score >= rules.target:
            return 1 - side if rules.lowball else side
    return None

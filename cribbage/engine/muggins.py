"""Claiming your own points, and losing the ones you overlook."""

from dataclasses import dataclass

from cribbage.engine.errors import ClaimError
from cribbage.engine.rules import Overclaim, RuleSet


@dataclass(frozen=True)
class Claim:
    """The points a player announces, and the opponent's seat if one calls muggins."""

    points: int
    caller: int | None = None


def settle(points: int, claimed: int, heels: bool, rules: RuleSet) -> tuple[int, int]:
    """What the player pegs, and what is forfeit: points missed, or a penalised excess."""
    if claimed < 0:
        raise ClaimError(f"A claim is 0 or more, not {claimed}.")
    if claimed > points and rules.overclaim == Overclaim.PENALISED:
        return points, claimed - points
    pegged = points if heels else min(points, claimed)
    return pegged, points - pegged

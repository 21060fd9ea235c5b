"""Judges a deal again as a mistaken referee would, to see whether a theory accounts for it."""

from collections.abc import Callable
from functools import cached_property

from cribbage.diagnosis.decisions import Decisions
from cribbage.diagnosis.mistakes.games import STUCK_DUTIES, stuck
from cribbage.diagnosis.mistakes.model import NO_ANSWER, Mistake, Theory, mistaken
from cribbage.engine.setup import set_up
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.judge import Occasion, Ruling, ruling_on


def ruling_under(
    theory: Theory, occasion: Occasion, most_faults: int | None = None
) -> Ruling | None:
    """None if the mistakes make the deal impossible, or leave it with too many faults."""
    try:
        return ruling_on(occasion, mistaken(_as_parts(theory, occasion)), most_faults)
    except NO_ANSWER:
        return None


class Replay:
    """A deal, with the `faults` that it still has under a theory."""

    def __init__(self, occasion: Occasion, faults: tuple[Fault, ...], theory: Theory = ()) -> None:
        self.occasion = occasion
        self.faults = faults
        self._theory = theory

    def with_(self, mistake: Mistake, is_hurried: bool = False) -> "Replay | None":
        """A hurried one first checks that the mistake bears on it, which pays if many are tried."""
        theory = (*self._theory, mistake)
        if is_hurried and not self._bears_on_it(mistake):
            return Replay(self.occasion, self.faults, theory)
        ruling = ruling_under(theory, self.occasion)
        if ruling is None or (_ends_early(ruling.faults) and not _ends_early(self.faults)):
            return None
        return Replay(self.occasion, ruling.faults, theory)

    def is_mended_by(self, mistake: Mistake) -> bool:
        """Whether it has fewer faults with this mistake too."""
        if not self._bears_on_it(mistake):
            return False
        ruling = ruling_under((*self._theory, mistake), self.occasion, len(self.faults) - 1)
        return ruling is not None and len(ruling.faults) < len(self.faults)

    def _bears_on_it(self, mistake: Mistake) -> bool:
        return self._may_be_changed_by(*_as_parts((mistake,), self.occasion))

    @cached_property
    def _may_be_changed_by(self) -> Callable[[Mistake], bool]:
        theory, occasion = _as_parts(self._theory, self.occasion), self.occasion
        return Decisions(theory, lambda referee: ruling_on(occasion, referee)).may_be_changed_by


def _ends_early(faults: tuple[Fault, ...]) -> bool:
    """Nothing after a win is judged, so a mistake that brings one forward only hides faults."""
    return any(fault.offence is Offence.AFTER_THE_WIN for fault in faults)


def _as_parts(theory: Theory, occasion: Occasion) -> Theory:
    """A duty that sticks is a different mistake in each game, by who dealt first."""
    if not any(mistake.id in STUCK_DUTIES for mistake in theory):
        return theory
    game = occasion.log.game
    first = set_up(game.rules, len(game.names), occasion.dealers[0], False)
    return tuple(
        stuck(duty, getattr(first, duty)) if (duty := STUCK_DUTIES.get(each.id)) else each
        for each in theory
    )

"""Finds the few catalogued mistakes that best account for a program's answers."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.protocol.messages import Reply, Request

MOST_MISTAKES = 5
_BEAM = 3
_SCREEN = 12
_COINCIDENCE = 0.001

Theory = tuple[Mistake, ...]


class Observation(NamedTuple):
    """A request, the totals of the program's reply, and whether they were right."""

    request: Request
    got: Reply
    right: bool


Predict = Callable[[Theory, Request], Reply | None]


class Inference:
    def __init__(self, observations: Sequence[Observation], predict: Predict) -> None:
        self._observations = observations
        self._predict = predict
        self._seen: dict[tuple[Theory, int], Reply | None] = {}

    def best(self, candidates: Sequence[Mistake]) -> Theory:
        """A beam search that adds one mistake at a time, then keeps what the evidence bears out."""
        missed: dict[Theory, list[int]] = {(): self._missed((), len(self._observations)) or []}
        beam: list[Theory] = [()]
        while beam and missed[beam[0]] and len(beam[0]) < MOST_MISTAKES:
            grown: dict[Theory, list[int]] = {}
            for theory in beam:
                self._grow(theory, missed[theory], candidates, grown)
            missed |= grown
            beam = sorted(grown, key=lambda theory: len(grown[theory]))[:_BEAM]
        ranked = sorted(missed, key=lambda theory: (len(missed[theory]), len(theory)))
        return next(theory for theory in ranked if self._is_sound(theory, missed[theory]))

    def alternatives(
        self, theory: Theory, mistake: Mistake, candidates: Sequence[Mistake]
    ) -> Theory:
        """Other mistakes that would give the very same answers in its place."""
        changed = self._changed_by(theory, mistake)
        places = [*changed, *range(len(self._observations))]

        def fits_alike(other: Mistake) -> bool:
            swapped = tuple(other if each is mistake else each for each in theory)
            return all(self._says(swapped, at) == self._says(theory, at) for at in places)

        return tuple(other for other in candidates if other not in theory and fits_alike(other))

    def _grow(
        self,
        theory: Theory,
        missed: list[int],
        candidates: Sequence[Mistake],
        grown: dict[Theory, list[int]],
    ) -> None:
        screen = missed[:: ceil(len(missed) / _SCREEN)]
        tried = [(*theory, mistake) for mistake in candidates if mistake not in theory]
        fixes = {bigger: sum(self._fits(bigger, at) for at in screen) for bigger in tried}
        for bigger in sorted(tried, key=lambda each: -fixes[each]):
            sizes = sorted(map(len, grown.values()))
            if not fixes[bigger] or 0 in sizes:
                return
            # It must do better than the theory it grew from, and than the last in a full beam.
            to_beat = len(missed)
            if len(sizes) >= _BEAM:
                to_beat = min(to_beat, sizes[_BEAM - 1])
            if (still := self._missed(bigger, to_beat - 1)) is not None:
                grown[bigger] = still

    def _missed(self, theory: Theory, limit: int) -> list[int] | None:
        """The observations that a theory gets wrong, or None if they are over the limit."""
        missed = []
        for at in range(len(self._observations)):
            if not self._fits(theory, at):
                missed.append(at)
                if len(missed) > limit:
                    return None
        return missed

    def _is_sound(self, theory: Theory, missed: list[int]) -> bool:
        """No right answer contradicts it, and no part of it fits by luck."""
        if not theory:
            return True
        if any(self._observations[at].right and self._fits((), at) for at in missed):
            return False
        # A deal's total hides so much that wrong guesses can come close.
        if missed and self._observations[0].request.op in ("deal", "game"):
            wrong = sum(not each.right for each in self._observations)
            if len(theory) > 1 or 3 * len(missed) > wrong:
                return False
        for mistake in theory:
            changed = self._changed_by(theory, mistake)
            hits = len(set(changed) - set(missed))
            # How often the program is inexplicably wrong where this mistake makes no difference.
            noise = len(set(missed) - set(changed)) / max(len(self._observations) - len(changed), 1)
            if 2 * hits <= len(changed) or noise**hits > _COINCIDENCE:
                return False
        return True

    def _changed_by(self, theory: Theory, mistake: Mistake) -> list[int]:
        rest = tuple(each for each in theory if each is not mistake)
        places = range(len(self._observations))
        return [at for at in places if self._says(theory, at) != self._says(rest, at)]

    def _fits(self, theory: Theory, at: int) -> bool:
        return self._says(theory, at) == self._observations[at].got

    def _says(self, theory: Theory, at: int) -> Reply | None:
        if (theory, at) not in self._seen:
            self._seen[theory, at] = self._predict(theory, self._observations[at].request)
        return self._seen[theory, at]

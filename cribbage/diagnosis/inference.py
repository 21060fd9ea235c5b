"""Finds the shortest theory that accounts for a program's answers."""

from collections.abc import Callable, Collection, Sequence

from cribbage.diagnosis.cost import BOLD, WARY, Cost
from cribbage.diagnosis.evidence import Evidence, Observation
from cribbage.diagnosis.heats import HEATS, WORTH_HAVING, Heats
from cribbage.diagnosis.mistakes.model import Mistake, Theory, without
from cribbage.diagnosis.soundness import Hearing

MOST_MISTAKES = 8
_MOST_REFUTALS = 3

# The mistakes worth trying beside a theory, given the answers that it misses and those barred.
Suggest = Callable[[Theory, list[Observation], Collection[Mistake]], Sequence[Mistake]]


class Inference:
    """`known` mistakes were found in other ops, and need no proof here.

    `near_misses` were withdrawn, though they foretold nearly all the answers that they bore on.
    """

    def __init__(self, evidence: Evidence, known: Theory) -> None:
        self._evidence = evidence
        self._known = known
        self.near_misses: list[Hearing] = []
        self._fruitless: set[object] = set()
        self._wary, self._bold = (
            Heats(evidence, known, Cost(evidence, known, each)) for each in (WARY, BOLD)
        )

    def from_scratch(self, suggest: Suggest, is_hasty: bool = False) -> Theory:
        """A wary search is not lured by a mistake that says too much. A bold one is not put off by
        two that often cancel. In haste, each stops as soon as a step does little good.
        """
        best = self._known
        for heats in (self._wary, self._bold):
            if self._evidence.missed(best):
                grown = self._grown(self._known, suggest, (), heats, is_hasty)
                best = self._wary.cost.least(best, [grown])
        return best

    def best(self, starts: Sequence[Theory], suggest: Suggest) -> Theory:
        """The best that these theories grow into, without whatever is not borne out."""
        wary = self._wary
        refuted: list[Mistake] = []
        for _ in range(_MOST_REFUTALS):
            theory, *others = sorted(starts, key=wary.cost.of)
            theory = self._grown(self._pruned(theory, wary), suggest, refuted, wary)
            for other in others if self._evidence.missed(theory) else ():
                theory = wary.cost.least(theory, [self._grown(other, suggest, refuted, wary)])
            theory = self._reconsidered(theory, suggest, refuted)
            if not (unsound := self._unsound(theory)):
                return self.borne_out(self._grown(theory, suggest, refuted, wary, sizes=HEATS))
            refuted += unsound
            starts = [tuple(m for m in each if m not in refuted) for each in (theory, *starts)]
        return self.borne_out(starts[0])

    def borne_out(self, theory: Theory) -> Theory:
        while unsound := self._unsound(theory):
            theory = without(theory, unsound[-1])
        return theory

    def alternatives(self, theory: Theory, mistake: Mistake, among: Sequence[Mistake]) -> Theory:
        """Other mistakes that would give the very same answers in its place."""
        evidence, forecast = self._evidence, self._evidence.forecast(theory)
        requests = [seen.request for seen in evidence.observations]
        telling = [each for each in requests if evidence.matters(theory, mistake, each)]

        def fits_alike(other: Mistake) -> bool:
            swapped = evidence.forecast(tuple(other if m == mistake else m for m in theory))
            return all(swapped[each] == forecast[each] for each in (*telling, *requests))

        return tuple(other for other in among if other not in theory and fits_alike(other))

    def _unsound(self, theory: Theory) -> Theory:
        new = [each for each in theory if each not in self._known]
        failed = [h for each in new if not (h := Hearing(self._evidence, theory, each)).is_sound]
        self.near_misses += [hearing for hearing in failed if hearing.is_near]
        return tuple(hearing.mistake for hearing in failed)

    def _grown(
        self,
        theory: Theory,
        suggest: Suggest,
        barred: Collection[Mistake],
        heats: Heats,
        is_hasty: bool = False,
        sizes: Sequence[int] = HEATS[:2],
    ) -> Theory:
        effort = self._evidence.effort
        while len(theory) < len(self._known) + MOST_MISTAKES and not effort.is_spent:
            missed = self._evidence.missed(theory)
            out = frozenset({*theory, *barred})
            attempt = (theory, out, heats, suggest, sizes, len(self._evidence.observations))
            if not missed or attempt in self._fruitless:
                break
            candidates = [each for each in suggest(theory, missed, out) if each not in out]
            better = heats.winner(theory, candidates, sizes)
            if heats.cost.saving(theory, better) <= (WORTH_HAVING if is_hasty else 0):
                self._fruitless.update([] if is_hasty else [attempt])
                break
            theory = self._pruned(better, heats)
        return theory

    def _pruned(self, theory: Theory, heats: Heats) -> Theory:
        for mistake in theory:
            if mistake not in self._known:
                theory = heats.cost.least(theory, [without(theory, mistake)])
        return theory

    def _reconsidered(self, theory: Theory, suggest: Suggest, barred: list[Mistake]) -> Theory:
        """An early choice may look poor beside later ones, so each is dropped and made again."""
        new = [each for each in theory if each not in self._known]
        for mistake in new if len(new) > 1 else ():
            is_settled = not mistake.is_observed and not self._evidence.missed(theory)
            if mistake in theory and not is_settled:
                rest = without(theory, mistake)
                rival = self._grown(rest, suggest, [mistake, *barred], self._wary, is_hasty=True)
                theory = self._wary.cost.least(theory, [rival])
        return theory

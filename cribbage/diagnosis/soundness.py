"""Whether the program's answers bear out one mistake of a theory."""

from math import sqrt

from cribbage.diagnosis.evidence import SCORING, Evidence, Observation
from cribbage.diagnosis.mistakes.model import Mistake, Theory, without

_COINCIDENCE = 0.001
_MOST_CANCELLED = 0.1
_LEAST_FORETOLD = 0.9
_NEARLY_ALL = 0.8


class Hearing:
    """`touched` are the answers that the mistake bears on, and `hits` those that are foretold."""

    def __init__(self, evidence: Evidence, theory: Theory, mistake: Mistake) -> None:
        self.mistake = mistake
        self._evidence = evidence
        self._theory = theory
        self._fits = evidence.forecast(theory).fits
        self.touched: list[Observation] = []
        self._untouched: list[Observation] = []
        for seen in evidence.observations:
            is_touched = evidence.matters(theory, mistake, seen.request)
            (self.touched if is_touched else self._untouched).append(seen)
        self.hits = list(filter(self._fits, self.touched))

    @property
    def is_sound(self) -> bool:
        """It foretells the answers that it bears on, save as some other fault gets in the way."""
        if self.mistake.is_observed and self._is_a_patch():
            return False
        # Questions that were aimed at the theory's gaps would make those look larger than they are.
        aimed = self._evidence.aimed
        untouched = [seen for seen in self._untouched if seen.request not in aimed]
        misses = [seen for seen in self.touched if not self._fits(seen)]
        missed = sum(seen.request not in aimed and not self._is_shared(seen) for seen in misses)
        tried = missed + sum(seen.request not in aimed for seen in self.hits)

        # How often the program is inexplicably wrong where this mistake makes no difference.
        noise = sum(not self._fits(seen) for seen in untouched) / max(len(untouched), 1)
        if len(self.hits) <= len(misses) or noise ** len(self.hits) > _COINCIDENCE:
            return False
        expected = noise * tried
        is_only_noise = missed <= expected + 2 * sqrt(expected * (1 - noise))
        if contradicted := sum(seen.is_right for seen in misses):
            # Another fault may now and then cancel a catalogued one.
            is_rare = contradicted <= _MOST_CANCELLED * len(self.touched)
            return bool(noise) and is_only_noise and is_rare and not self.mistake.is_observed
        return is_only_noise or missed <= (1 - _LEAST_FORETOLD) * tried

    @property
    def is_near(self) -> bool:
        """Even if it is not sound, it is close enough to the truth to be a lead."""
        return len(self.hits) >= _NEARLY_ALL * len(self.touched) > 0 and not self._is_a_patch()

    def _is_shared(self, seen: Observation) -> bool:
        """Two faults in one wrong answer may well act on each other."""
        others = without(self._theory, self.mistake)
        is_touched = (self._evidence.matters(self._theory, each, seen.request) for each in others)
        return not seen.is_right and any(is_touched)

    def _is_a_patch(self) -> bool:
        """Whether it is no fault of its own, but only mends what the other mistakes get wrong."""
        if 2 * sum(seen.is_right for seen in self.hits) >= len(self.hits):
            return True
        if not (self.mistake.is_pattern and self._evidence.op in SCORING):
            return False
        others = self._evidence.forecast(without(self._theory, self.mistake))
        alone = [seen for seen in self._evidence.observations if others[seen.request] == seen.right]
        could_be_alone = len(alone) > (1 - _NEARLY_ALL) * len(self._evidence.observations)
        return could_be_alone and set(alone).isdisjoint(self.hits)

"""Picks the next mistake to add to a theory, from hundreds, without trying each on every answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cribbage.diagnosis.cost import Cost
from cribbage.diagnosis.evidence import Evidence, Observation
from cribbage.diagnosis.mistakes.model import Mistake, Theory, without
from cribbage.diagnosis.sampling import spread
from cribbage.protocol.messages import Request

# Candidates are tried on a few missed answers, and on more only if none of them does well.
HEATS = (2, 7, 20)
GOOD_ENOUGH, WORTH_HAVING = 0.4, 0.1  # Shares of the cost saved.
_INTO_SEMI_FINAL, _INTO_FINAL = 8, 3
_SLIPS_COMPARED = 8
_SEMI_FINAL = 10  # Answers that are missed, and as many again that are not.


class Heats:
    def __init__(self, evidence: Evidence, known: Theory, cost: Cost) -> None:
        self._evidence = evidence
        self._known = known
        self.cost = cost

    def winner(self, theory: Theory, candidates: list[Mistake], heats: Sequence[int]) -> Theory:
        """The best theory that is one mistake away, which may be this one."""
        cost, missed = self.cost, self._evidence.missed(theory)
        # Patterns were chosen to fit, so they need no heat.
        best = cost.least(theory, [(*theory, each) for each in candidates if each.is_pattern])
        for size in heats:
            # The widest is for a catalogued mistake that an unknown fault is crowding out.
            is_widest = size == HEATS[-1]
            entered = [m for m in candidates if not (m.is_observed if is_widest else m.is_pattern)]
            best = self._final(best, self._finalists(theory, entered, spread(missed, size)))
            wanted = GOOD_ENOUGH if size == HEATS[0] else WORTH_HAVING
            is_over = cost.saving(theory, best) >= wanted or size >= len(missed)
            if is_over or self._evidence.effort.is_spent:
                break
        return best

    def _final(self, best: Theory, rivals: list[Theory]) -> Theory:
        """Many mistakes are alike, so none is tried that goes wrong just where another did."""
        evidence = self._evidence
        tried: dict[Theory, list[Request]] = {}
        for rival in rivals:
            forecast = evidence.forecast(rival)
            is_alike = any(
                all(forecast[request] == evidence.forecast(other)[request] for request in slips)
                for other, slips in tried.items()
            )
            if not is_alike:
                best = self.cost.least(best, [rival])
                weighed = [seen for seen in evidence.observations if seen.request in forecast]
                slips = [seen.request for seen in weighed if not forecast.fits(seen)]
                tried[rival] = spread(slips, _SLIPS_COMPARED)
            if len(tried) == _INTO_FINAL:
                break
        return best

    def _finalists(
        self, theory: Theory, entered: list[Mistake], heat: list[Observation]
    ) -> list[Theory]:
        """Each is the theory with one of these added, or with one from another op dropped."""
        evidence, mends = self._evidence, Counter[Theory]()
        for seen in takewhile(lambda _: not evidence.effort.is_spent, heat):
            rivals = [without(theory, each) for each in theory if each in self._known]
            for mistake in filter(evidence.may_bear_on(theory, seen.request), entered):
                rivals += _with(theory, mistake)
            mends.update(each for each in rivals if evidence.forecast(each).fits(seen))
        # All that mended the whole heat go on, since it did not tell them apart.
        places = max(_INTO_SEMI_FINAL, list(mends.values()).count(len(heat)))
        sample = list(self._sample(theory))

        def estimate(rival: Theory) -> float:
            losses = (weight * self.cost.loss(rival, seen) for seen, weight in sample)
            return self.cost.size(rival) + sum(losses)

        return sorted((rival for rival, _ in mends.most_common(places)), key=estimate)

    def _sample(self, theory: Theory) -> Iterator[tuple[Observation, float]]:
        """Each answer with the number that it stands for."""
        forecast = self._evidence.forecast(theory)
        for fits in (True, False):
            group = [seen for seen in self._evidence.observations if forecast.fits(seen) is fits]
            for seen in spread(group, _SEMI_FINAL):
                yield seen, max(len(group) / _SEMI_FINAL, 1)


def _with(theory: Theory, mistake: Mistake) -> Iterator[Theory]:
    """Later mistakes wrap earlier ones, so order matters within a part. Patterns add on top."""
    patterns = tuple(each for each in theory if each.is_pattern)
    rest = tuple(each for each in theory if not each.is_pattern)
    yield (*rest, mistake, *patterns)
    if any(each.parts.keys() & mistake.parts.keys() for each in rest):
        yield (mistake, *rest, *patterns)

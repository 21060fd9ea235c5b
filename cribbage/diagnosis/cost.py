"""How good a theory is: its size, and something for each answer that it does not foretell."""

from math import inf

from cribbage.diagnosis.evidence import Evidence, Observation, distance
from cribbage.diagnosis.mistakes.model import Theory

# For a wrong answer that is missed: by whether the theory comes nearer to it than the rules do.
_NEARER, _NO_NEARER, _FURTHER = 0.85, 1.0, 1.3
# For a right answer that the theory says is wrong.
WARY, BOLD = 7.0, 1.2


class Cost:
    """`known` mistakes were found in other ops, and cost nothing here."""

    def __init__(self, evidence: Evidence, known: Theory, of_contradiction: float) -> None:
        self._evidence = evidence
        self._known = known
        self._of_contradiction = of_contradiction
        self._so_far: dict[Theory, tuple[int, float]] = {}

    def of(self, theory: Theory, limit: float = inf) -> float:
        """It is counted only as far as the limit, and carried on from there when next wanted."""
        observations, size = self._evidence.observations, self.size(theory)
        counted, loss = self._so_far.get(theory, (0, 0.0))
        forecast = self._evidence.forecast(theory)
        while counted < len(observations) and size + loss <= limit:
            if not forecast.fits(seen := observations[counted]):
                loss += self.loss(theory, seen)
            counted += 1
        self._so_far[theory] = counted, loss
        return size + loss

    def size(self, theory: Theory) -> float:
        return sum(mistake.size for mistake in theory if mistake not in self._known)

    def loss(self, theory: Theory, seen: Observation) -> float:
        request, got, right = seen
        said = self._evidence.forecast(theory)[request]
        if said == got:
            return 0
        if got == right:
            return self._of_contradiction
        if said == right:
            return _NO_NEARER
        return _NEARER if distance(said, got) < distance(right, got) else _FURTHER

    def saving(self, theory: Theory, better: Theory) -> float:
        """As a share of the first theory's cost."""
        return 1 - self.of(better) / self.of(theory)

    def least(self, holder: Theory, rivals: list[Theory]) -> Theory:
        """The holder wins a tie."""
        to_beat = self.of(holder)
        for rival in rivals:
            if (cost := self.of(rival, to_beat)) < to_beat:
                holder, to_beat = rival, cost
        return holder

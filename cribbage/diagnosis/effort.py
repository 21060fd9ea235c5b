"""A bound on the search that is counted in work, not seconds, so it is the same on any machine."""

# One unit is about the work of scoring a hand once.
REPLAY = {"show": 1.0, "peg": 0.6, "deal": 8.0, "game": 30.0}
SUM = 0.15
PATTERN_SEARCH = 600.0
TRAITS = {"show": 5.0, "peg": 4.0, "deal": 30.0}

_FOR_SCORING = 22_000
_FOR_OTHERS = 38_000
_FOR_ALL = 44_000
_LONG_RUN = 400
_FOR_ANY = 12_000  # However much the other ops took.


class Effort:
    """That of one op's inquiry. `before` is what the earlier ones spent."""

    def __init__(self, op: str, before: float, cases: int) -> None:
        self.spent = 0.0
        own = _FOR_SCORING if op in ("show", "peg") else _FOR_OTHERS
        self._limit = min(own, max(_FOR_ALL - before, _FOR_ANY))
        if cases > _LONG_RUN:  # It has more to examine, and has taken far longer already.
            self._limit = 3 * own

    @property
    def is_spent(self) -> bool:
        return self.spent >= self._limit

"""Keeps the breakdowns that did not happen again, which would otherwise go unreported."""

from cribbage.scenarios.model import Case
from cribbage.verify.program import Breakdown, Lapse
from cribbage.verify.wire import BreakdownError


class Lapses:
    def __init__(self) -> None:
        self._open: list[tuple[Lapse, list[Case]]] = []

    def suspect(self, unanswered: list[Case], error: BreakdownError, log: list[str]) -> None:
        """Any of the cases then unanswered may be the cause: a crash can lose earlier replies."""
        cause = str(error)
        if unanswered and error.kind is not Breakdown.OUT_OF_STEP:
            cause += f" It had been asked {unanswered[0].id}, and was restarted."
        if log:
            cause += f" The last line of its log was: {log[-1]}"
        self._open.append((Lapse(error.kind, cause), unanswered))

    def blame(self, case: Case, kind: Breakdown) -> None:
        """This case causes such a breakdown by itself, and its own error will say so."""
        self._open = [
            (lapse, suspects)
            for lapse, suspects in self._open
            if not (lapse.kind is kind and case in suspects)
        ]

    def unblamed(self) -> list[Lapse]:
        return [lapse for lapse, _ in self._open]

"""Groups generated failures by cause, or else by symptom, and shrinks one of each group."""

from collections import defaultdict
from typing import NamedTuple

from cribbage.diagnosis.experiments.neighbours import complexity
from cribbage.diagnosis.mistakes.model import Theory
from cribbage.protocol.messages import Request
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import answered
from cribbage.verify.diagnosis import Diagnosis
from cribbage.verify.program import Program
from cribbage.verify.run import ask
from cribbage.verify.shrink import shrink
from cribbage.verify.tally import CaseResult

MOST_FINDINGS = 12
_CONTENDERS = 50


class Shrunk(NamedTuple):
    example: CaseResult
    causes: Theory
    size: int


def shrunk_failures(
    program: Program, diagnosis: Diagnosis, failures: list[tuple[CaseResult, Theory]]
) -> list[Shrunk]:
    groups: dict[object, list[CaseResult]] = defaultdict(list)
    for result, causes in failures:
        if result.batch:
            groups[causes or result.symptom].append(result)
    # Where mistakes coincide, there is nothing to learn that each does not show alone.
    for causes in {causes for _, causes in failures}:
        if len(causes) > 1 and all((mistake,) in groups for mistake in causes):
            groups.pop(causes, None)
    largest = sorted(groups.values(), key=len, reverse=True)[:MOST_FINDINGS]
    return [_shrunk(program, diagnosis, group) for group in largest]


def _shrunk(program: Program, diagnosis: Diagnosis, group: list[CaseResult]) -> Shrunk:
    best = min(group[:_CONTENDERS], key=lambda result: complexity(result.case.request))
    causes = diagnosis.causes(best)

    def still_fails(request: Request) -> bool:
        nonlocal best
        result = ask(program, answered(best.batch, request))
        alike = result.verdict.outcome is Outcome.FAILED and diagnosis.causes(result) == causes
        if alike:
            best = result._replace(batch=best.batch, known=best.known)
        return alike

    shrink(best.case.request, still_fails)
    return Shrunk(best, causes, len(group))

"""Groups generated failures by cause, or else by symptom, and shrinks one of each group."""

from collections import defaultdict
from typing import NamedTuple

from cribbage.diagnosis.inference import Theory
from cribbage.protocol.reference import answer
from cribbage.protocol.shapes import Message
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import Case
from cribbage.verify.diagnosis import Diagnosis
from cribbage.verify.program import Program
from cribbage.verify.run import ask
from cribbage.verify.shrink import complexity, shrink
from cribbage.verify.tally import Result

MOST_FINDINGS = 12
_CONTENDERS = 50


class Finding(NamedTuple):
    example: Result
    causes: Theory
    size: int


def findings(
    program: Program, diagnosis: Diagnosis, failures: list[tuple[Result, Theory]]
) -> list[Finding]:
    groups: dict[object, list[Result]] = defaultdict(list)
    for result, causes in failures:
        if result.batch:
            groups[causes or result.symptom].append(result)
    # Where mistakes coincide, there is nothing to learn that each does not show alone.
    for causes in {causes for _, causes in failures}:
        if causes[1:] and all((mistake,) in groups for mistake in causes):
            groups.pop(causes, None)
    largest = sorted(groups.values(), key=len, reverse=True)[:MOST_FINDINGS]
    return [_shrunk(program, diagnosis, group) for group in largest]


def _shrunk(program: Program, diagnosis: Diagnosis, group: list[Result]) -> Finding:
    best = min(group[:_CONTENDERS], key=lambda result: complexity(result.case.request))
    causes = diagnosis.causes(best)

    def still_fails(request: Message) -> bool:
        nonlocal best
        result = ask(program, Case(best.batch, request, answer(request)))
        alike = result.verdict.outcome is Outcome.FAILED and diagnosis.causes(result) == causes
        if alike:
            best = result._replace(batch=best.batch, known=best.known)
        return alike

    shrink(best.case.request, still_fails)
    return Finding(best, causes, len(group))

"""Turns a finished run into its report."""

from msgspec import structs

from cribbage.about import __version__
from cribbage.diagnosis.mistakes.model import Theory
from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.ops import OPS
from cribbage.scenarios.judge import Outcome
from cribbage.verify import interrupts
from cribbage.verify.failures import Failures, our_fault
from cribbage.verify.plan import Plan
from cribbage.verify.program import NoVerdictError, Program
from cribbage.verify.report import (
    FORMAT,
    BadCase,
    CaseReport,
    Counts,
    Explanation,
    Failure,
    ProgramName,
    Report,
    Summary,
)
from cribbage.verify.tally import CaseResult, Tally, UnrunBatch

# In the order of the fields of `Counts`.
_OUTCOMES = (Outcome.PASSED, Outcome.FAILED, Outcome.ERROR, Outcome.SKIPPED)


def report(program: Program, plan: Plan, tally: Tally) -> Report:
    explanation, causes = _explained(program, plan, tally)
    failures, greeting = Failures(program, plan.rulebook), program.greeting
    cases = [
        failures.describe(result, behind) if result.is_bad else _good_case(result)
        for result, behind in zip(tally.results, causes, strict=True)
    ]
    unexplained = sum(
        isinstance(case, Failure) and case.outcome is Outcome.FAILED and not case.causes
        for case in cases
    )
    others = [tally.excused, unexplained, tally.unlisted, program.restarts]
    unknown_ops = set(greeting.ops) - {"hello", *OPS}
    return Report(
        format=FORMAT,
        rulebook=__version__,
        program=ProgramName(greeting.name[:200], greeting.version[:200]),
        seed=plan.seed,
        house_rules=plan.house_rules,
        interrupted=tally.interrupted,
        summary=Summary(*map(tally.total, _OUTCOMES), *others),
        chapters={
            chapter: Counts(*(counts[outcome] for outcome in _OUTCOMES))
            for chapter, counts in tally.chapters.items()
        },
        skips=dict(tally.skips.most_common()),
        unknown_names=sorted(unknown_ops | (set(greeting.rules) - set(RULE_SETS))),
        known_failure_problems=tally.known.problems(list(failures.rules)),
        cases=[*cases, *map(_unrun, tally.unrun)],
        **structs.asdict(explanation),
    )


def check_that_any_ran(report: Report, why: str) -> None:
    if not (report.summary.passed or report.summary.failed or report.summary.errors):
        raise NoVerdictError(f"No case ran: every one was skipped, {why}")


def _explained(program: Program, plan: Plan, tally: Tally) -> tuple[Explanation, list[Theory]]:
    """Ctrl-C drops the explanation, and so does a fault of our own, but neither costs a result."""
    no_causes: list[Theory] = [()] * len(tally.results)
    try:
        with interrupts.anywhere():
            if tally.total(Outcome.FAILED):
                from cribbage.verify.explainer import explain  # A right program never needs it.

                return explain(program, plan, tally)
    except KeyboardInterrupt:
        program.close()
        tally.interrupted = True
    except Exception as error:
        return Explanation(diagnosis_error=our_fault(error)), no_causes
    return Explanation(), no_causes


def _good_case(result: CaseResult) -> CaseReport:
    verdict = result.verdict
    return CaseReport(id=result.case.id, outcome=verdict.outcome, reason=verdict.reason)


def _unrun(batch: UnrunBatch) -> CaseReport:
    id, (outcome, _, reason), known = batch
    if outcome is Outcome.SKIPPED:
        return CaseReport(id=id, outcome=outcome, reason=reason)
    return BadCase(id=id, outcome=outcome, reason=reason, title="", known=known, batch=None)

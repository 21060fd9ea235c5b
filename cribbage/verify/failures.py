"""Describes one failure for the report: its cards, both answers, the count and the rule."""

from functools import cache
from traceback import extract_tb

from msgspec import UNSET, structs, to_builtins

from cribbage.diagnosis.mistakes.model import Mistake, Theory
from cribbage.protocol.keys import keys_of, read
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import Case, Rulebook, link_to
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.departure import departure
from cribbage.verify.house import CHANGED
from cribbage.verify.program import Program
from cribbage.verify.report import (
    Alternative,
    Departure,
    Diagnosed,
    DiagnosisKind,
    Failure,
    RuleBroken,
)
from cribbage.verify.tally import CaseResult


class Failures:
    """`rules` gives the rule that each scenario's case belongs to, by the case's id."""

    def __init__(self, program: Program, rulebook: Rulebook) -> None:
        self._program = program
        self._rulebook = rulebook
        self.rules = {
            case.id: rule
            for rule in rulebook.rules
            for scenario in rule.scenarios
            for case in scenario.cases
        }

    def describe(self, result: CaseResult, causes: Theory) -> Failure:
        case, request, verdict = result.case, result.case.request, result.verdict
        keys = keys_of(request.reply_type)
        shown = [name for name, key in keys.items() if key.required or name in verdict.wrong]
        right = self._program.greeting.adapt(request, request.in_detail().answer())
        expected = structs.replace(right, **{k: getattr(case.expected, k) for k in case.stated})
        engine_agrees = expected.totals() == right.totals()
        return Failure(
            id=case.id,
            outcome=verdict.outcome,
            reason=verdict.reason,
            title=case.title,
            known=result.known,
            batch=result.batch or None,
            request=request,
            expected={name: to_builtins(expected).get(name) for name in shown},
            got={name: result.reply[name] for name in shown if name in result.reply},
            working=right.working(request.rule_set) if engine_agrees else [],
            causes=[mistake.id for mistake in causes],
            rule=self._rule(case, causes),
            log=list(result.log),
            reproduce=self._program.reproduce(request),
            departure=_departure(result) if engine_agrees else None,
        )

    def _rule(self, case: Case, causes: Theory) -> RuleBroken | None:
        """The rule that the diagnosis says is broken, or else the one that the case shows."""
        if causes and causes[0].rule:
            return our_rule(causes[0].rule)
        rule = self.rules.get(case.id)
        if rule is None or not rule.title or case.title.startswith(CHANGED):
            return None
        link = link_to(case.id) if self._rulebook is the_rulebook() else None
        return RuleBroken(rule.id, rule.title, rule.prose, link)


def diagnosed(mistake: Mistake, cases: int, alternatives: Theory, confirmed: int) -> Diagnosed:
    """Only an observed mistake is said to be `confirmed`."""
    return Diagnosed(
        id=mistake.id,
        summary=mistake.summary,
        cases=cases,
        rule_of=mistake.rule_of or None,
        alternatives=[Alternative(other.id, other.summary) for other in alternatives],
        rule=our_rule(mistake.rule),
        kind=DiagnosisKind.OBSERVED if mistake.is_observed else DiagnosisKind.CATALOGUED,
        confirmed=confirmed if mistake.is_observed else UNSET,
    )


def our_fault(error: Exception) -> str:
    """For a report's `diagnosis_error`."""
    return f"{error!r} in {extract_tb(error.__traceback__)[-1].name}"


@cache
def our_rule(id: str) -> RuleBroken | None:
    for rule in the_rulebook().rules:
        if rule.id == id:
            return RuleBroken(id, rule.title, rule.prose, link_to(id, rule=True))
    return None


def _departure(result: CaseResult) -> Departure | None:
    request = result.case.request
    if isinstance(request, DealRequest) and result.verdict.outcome is Outcome.FAILED:
        return departure(request, read(DealReply, result.reply))
    return None

"""Turns a finished run into its report."""

from collections import Counter

from msgspec import structs, to_builtins

from cribbage.about import __version__
from cribbage.diagnosis.inference import Theory
from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.keys import keys_of
from cribbage.protocol.ops import OPS
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import Case, link_to
from cribbage.scenarios.reader import the_rulebook
from cribbage.scenarios.writer import as_gherkin
from cribbage.verify import interrupts
from cribbage.verify.diagnosis import Diagnosis
from cribbage.verify.findings import Shrunk, shrunk_failures
from cribbage.verify.house import CHANGED
from cribbage.verify.plan import Plan
from cribbage.verify.program import Program
from cribbage.verify.report import (
    FORMAT,
    Alternative,
    BadCase,
    CaseReport,
    Counts,
    Diagnosed,
    Failure,
    Finding,
    ProgramName,
    Report,
    RuleBroken,
    Summary,
)
from cribbage.verify.tally import CaseResult, Tally, UnrunBatch

# In the order of the fields of `Counts`.
_OUTCOMES = (Outcome.PASSED, Outcome.FAILED, Outcome.ERROR, Outcome.SKIPPED)


def report(program: Program, plan: Plan, tally: Tally) -> Report:
    """Diagnosis asks the program further questions. Ctrl-C drops it, and keeps the results."""
    try:
        with interrupts.anywhere():
            return _Reporter(program, plan, tally).report()
    except KeyboardInterrupt:
        program.close()
        tally.interrupted = True
        return _Reporter(program, plan, tally, diagnose=False).report()


class _Reporter:
    def __init__(self, program: Program, plan: Plan, tally: Tally, diagnose: bool = True) -> None:
        self.program = program
        self.plan = plan
        self.tally = tally
        self.diagnose = diagnose = diagnose and tally.total(Outcome.FAILED) > 0
        self.diagnosis = Diagnosis(program, tally.evidence() if diagnose else ())
        self.causes = [self.diagnosis.causes(each) if diagnose else () for each in tally.results]
        self.rules = {
            case.id: rule
            for rule in plan.rulebook.rules
            for scenario in rule.scenarios
            for case in scenario.cases
        }

    def report(self) -> Report:
        tally, greeting = self.tally, self.program.greeting
        failures = [
            (result, causes)
            for result, causes in zip(tally.results, self.causes, strict=True)
            if result.verdict.outcome is Outcome.FAILED
        ]
        blamed = Counter(mistake for _, causes in failures for mistake in causes)
        unexplained = sum(not causes for _, causes in failures)
        shrunk = shrunk_failures(self.program, self.diagnosis, failures) if self.diagnose else []
        totals = [*map(tally.total, _OUTCOMES), tally.excused, unexplained, tally.unlisted]
        totals.append(self.program.restarts)  # Last, as the questions above may add to it.
        unknown_ops = set(greeting.ops) - {"hello", *OPS}
        return Report(
            format=FORMAT,
            rulebook=__version__,
            program=ProgramName(greeting.name[:200], greeting.version[:200]),
            seed=self.plan.seed,
            house_rules=self.plan.house_rules,
            interrupted=tally.interrupted,
            summary=Summary(*totals),
            chapters={
                chapter: Counts(*(counts[outcome] for outcome in _OUTCOMES))
                for chapter, counts in tally.chapters.items()
            },
            skips=dict(tally.skips.most_common()),
            unknown_names=sorted(unknown_ops | (set(greeting.rules) - set(RULE_SETS))),
            diagnoses=[self._diagnosed(mistake, size) for mistake, size in blamed.most_common()],
            findings=[self._finding(each) for each in shrunk],
            known_failure_problems=tally.known.problems(list(self.rules)),
            cases=[*map(self._case, tally.results, self.causes), *map(_unrun, tally.unrun)],
        )

    def _diagnosed(self, mistake: Mistake, cases: int) -> Diagnosed:
        others = self.diagnosis.alternatives.get(mistake, ())
        return Diagnosed(
            id=mistake.id,
            summary=mistake.summary,
            cases=cases,
            rule_of=mistake.rule_of or None,
            alternatives=[Alternative(other.id, other.summary) for other in others],
            rule=_our_rule(mistake.rule),
        )

    def _case(self, result: CaseResult, causes: Theory) -> CaseReport:
        if result.is_bad:
            return self._failure(result, causes)
        verdict = result.verdict
        return CaseReport(id=result.case.id, outcome=verdict.outcome, reason=verdict.reason)

    def _failure(self, result: CaseResult, causes: Theory) -> Failure:
        case, request, verdict = result.case, result.case.request, result.verdict
        keys = keys_of(request.reply_type)
        shown = [name for name, key in keys.items() if key.required or name in verdict.wrong]
        right = self.program.greeting.adapt(request, request.in_detail().answer())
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
            reproduce=self.program.reproduce(request),
        )

    def _rule(self, case: Case, causes: Theory) -> RuleBroken | None:
        """The rule that the diagnosis says is broken, or else the one that the case shows."""
        if causes and causes[0].rule:
            return _our_rule(causes[0].rule)
        rule = self.rules.get(case.id)
        if rule is None or not rule.title or case.title.startswith(CHANGED):
            return None
        link = link_to(case.id) if self.plan.rulebook is the_rulebook() else None
        return RuleBroken(rule.id, rule.title, rule.prose, link)

    def _finding(self, shrunk: Shrunk) -> Finding:
        example, causes, size = shrunk
        request = example.case.request
        title = "; ".join(mistake.summary for mistake in causes) or "Not explained"
        cards = " ".join(code for group in request.groups() for code in group.cards)
        failure = structs.replace(self._failure(example, causes), id=example.batch, title=title)
        return Finding(**structs.asdict(failure), cases=size, gherkin=as_gherkin(cards, request))


def _unrun(batch: UnrunBatch) -> CaseReport:
    id, (outcome, _, reason), known = batch
    if outcome is Outcome.SKIPPED:
        return CaseReport(id=id, outcome=outcome, reason=reason)
    return BadCase(id=id, outcome=outcome, reason=reason, title="", known=known, batch=None)


def _our_rule(id: str) -> RuleBroken | None:
    for rule in the_rulebook().rules:
        if rule.id == id:
            return RuleBroken(id, rule.title, rule.prose, link_to(id, rule=True))
    return None

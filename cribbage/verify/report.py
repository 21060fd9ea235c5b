"""Turns a finished run into the report: plain data, which every format is drawn from."""

from collections import Counter

from cribbage.about import __version__
from cribbage.diagnosis.inference import Theory
from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.ops import OPS
from cribbage.protocol.reference import answer
from cribbage.protocol.shapes import Message
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import Case, link_to
from cribbage.scenarios.reader import the_rulebook
from cribbage.scenarios.telling import cards_in, working
from cribbage.scenarios.writer import as_gherkin
from cribbage.verify.diagnosis import Diagnosis
from cribbage.verify.findings import Finding, findings
from cribbage.verify.program import Program
from cribbage.verify.run import Plan
from cribbage.verify.tally import Result, Tally

FORMAT = 1
_TOTALS = {
    "passed": Outcome.PASSED,
    "failed": Outcome.FAILED,
    "errors": Outcome.ERROR,
    "skipped": Outcome.SKIPPED,
}


def report(program: Program, plan: Plan, tally: Tally) -> Message:
    """Diagnosis asks the program further questions. Ctrl-C stops those, and keeps the results."""
    try:
        return _Reporter(program, plan, tally).report()
    except KeyboardInterrupt:
        program.close()
        return _Reporter(program, plan, tally).report()


def is_clean(report: Message) -> bool:
    """Whether nothing failed, beyond what was listed as known."""
    summary = report["summary"]
    unexcused = summary["failed"] + summary["errors"] - summary["known"]
    return not (unexcused or report["known_failure_problems"] or report["interrupted"])


def failures_to_list(report: Message) -> dict[str, str]:
    """An entry and a comment for each failure. Generated ones are listed by their batch."""
    summaries = {entry["id"]: entry["summary"] for entry in report["diagnoses"]}
    return {
        f"{case['batch']}.*" if case["batch"] else case["id"]: (
            "; ".join(summaries[id] for id in case["causes"]) or case["outcome"]
        )
        for case in report["cases"]
        if "causes" in case and not (report["interrupted"] and case["outcome"] == "error")
    }


class _Reporter:
    def __init__(self, program: Program, plan: Plan, tally: Tally) -> None:
        self.program = program
        self.plan = plan
        self.tally = tally
        self.diagnosis = Diagnosis(program, tally.evidence())
        self.causes = [self.diagnosis.causes(result) for result in tally.results]
        self.rules = {
            case.id: rule
            for rule in plan.rulebook.rules
            for scenario in rule.scenarios
            for case in scenario.cases
        }

    def report(self) -> Message:
        tally, greeting = self.tally, self.program.greeting
        problems = tally.known.problems([case.id for case in self.plan.rulebook.cases])
        failures = [
            (result, causes)
            for result, causes in zip(tally.results, self.causes, strict=True)
            if result.verdict.outcome is Outcome.FAILED
        ]
        blamed = Counter(mistake for _, causes in failures for mistake in causes)
        return {
            "format": FORMAT,
            "rulebook": __version__,
            "program": {"name": greeting.name[:200], "version": greeting.version[:200]},
            "seed": self.plan.seed,
            "interrupted": tally.interrupted,
            "summary": {name: tally.total(outcome) for name, outcome in _TOTALS.items()}
            | {
                "known": tally.excused,
                "unexplained": sum(not causes for _, causes in failures),
                "unlisted": tally.unlisted,
            },
            "chapters": {
                chapter: {name: counts[outcome] for name, outcome in _TOTALS.items()}
                for chapter, counts in tally.chapters.items()
            },
            "skips": dict(tally.skips.most_common()),
            "unknown_names": sorted(
                (set(greeting.ops) - {"hello", *OPS}) | (set(greeting.rules) - set(RULE_SETS))
            ),
            "diagnoses": [self._diagnosis(mistake, size) for mistake, size in blamed.most_common()],
            "findings": list(map(self._finding, findings(self.program, self.diagnosis, failures))),
            "known_failure_problems": problems,
            "cases": list(map(self._case, tally.results, self.causes)),
        }

    def _diagnosis(self, mistake: Mistake, cases: int) -> Message:
        twins = self.diagnosis.twins.get(mistake, ())
        return {
            "id": mistake.id,
            "summary": mistake.summary,
            "cases": cases,
            "rule_of": mistake.rule_of or None,
            "alternatives": [{"id": twin.id, "summary": twin.summary} for twin in twins],
            "rule": _our_rule(mistake.rule),
        }

    def _case(self, result: Result, causes: Theory) -> Message:
        case, verdict = result.case, result.verdict
        entry: Message = {"id": case.id, "outcome": verdict.outcome.value}
        if verdict.reason:
            entry["reason"] = verdict.reason
        if not result.is_bad:
            return entry
        entry |= {"title": case.title, "known": result.known, "batch": result.batch or None}
        if not case.request:
            return entry
        keys = OPS[case.request["op"]].reply
        shown = [name for name in keys if keys[name].required or name in verdict.wrong]
        detailed = answer(case.request | {"detail": True})
        right = self.program.greeting.adapt(case.request, detailed)
        agrees = all(
            right[key] == case.expected[key] for key in case.expected if keys[key].required
        )
        return entry | {
            "request": case.request,
            "expected": {name: (right | case.expected).get(name) for name in shown},
            "got": {name: result.reply[name] for name in shown if name in result.reply},
            "working": working(case.request, right) if agrees else [],
            "causes": [mistake.id for mistake in causes],
            "rule": self._rule(case, causes),
            "log": list(result.log),
            "reproduce": self.program.reproduce(case.request),
        }

    def _rule(self, case: Case, causes: Theory) -> Message | None:
        """The rule that the diagnosis says is broken, or else the one that the case shows."""
        if causes and causes[0].rule:
            return _our_rule(causes[0].rule)
        rule = self.rules.get(case.id)
        if rule is None or not rule.title:
            return None
        link = link_to(case.id) if self.plan.rulebook is the_rulebook() else None
        return {"id": rule.id, "title": rule.title, "text": rule.prose, "link": link}

    def _finding(self, finding: Finding) -> Message:
        example, causes, size = finding
        request = example.case.request
        title = "; ".join(mistake.summary for mistake in causes) or "Not explained"
        cards = " ".join(code for _, each in cards_in(request) for code in each)
        more = {"id": example.batch, "title": title, "cases": size}
        return self._case(example, causes) | more | {"gherkin": as_gherkin(cards, request)}


def _our_rule(id: str) -> Message | None:
    for rule in the_rulebook().rules:
        if rule.id == id:
            return {
                "id": id,
                "title": rule.title,
                "text": rule.prose,
                "link": link_to(id, rule=True),
            }
    return None

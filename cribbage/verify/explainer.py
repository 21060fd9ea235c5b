"""The part of a report that says why cases failed."""

from collections import Counter

from msgspec import structs, to_builtins

from cribbage.diagnosis.clues import clue
from cribbage.diagnosis.evidence import Observation
from cribbage.diagnosis.examples import contrast
from cribbage.diagnosis.experiments.probes import title_of
from cribbage.diagnosis.house_rules import house_rules
from cribbage.diagnosis.mistakes.model import Mistake, Theory
from cribbage.notation.house import format_settings
from cribbage.notation.text import plural
from cribbage.protocol.keys import required_keys
from cribbage.protocol.ops import OPS
from cribbage.protocol.ops.deal import DealRequest
from cribbage.scenarios.judge import Outcome, Verdict
from cribbage.scenarios.model import Case
from cribbage.scenarios.writer import as_gherkin
from cribbage.verify.diagnosis import Diagnosis
from cribbage.verify.failures import Failures, diagnosed
from cribbage.verify.findings import Shrunk, shrunk_failures
from cribbage.verify.plan import Plan
from cribbage.verify.program import Program
from cribbage.verify.report import (
    Answered,
    Clue,
    Diagnosed,
    Explanation,
    Failure,
    Finding,
    RulesFile,
)
from cribbage.verify.run import ask
from cribbage.verify.tally import CaseResult, Tally


def explain(program: Program, plan: Plan, tally: Tally) -> tuple[Explanation, list[Theory]]:
    """Also the causes of each of the tally's results."""
    diagnosis = Diagnosis(program, tally.evidence(), plan.questions)
    causes = [diagnosis.causes(result) for result in tally.results]
    failures = [
        (result, behind)
        for result, behind in zip(tally.results, causes, strict=True)
        if result.verdict.outcome is Outcome.FAILED
    ]
    return _Explainer(program, plan, diagnosis).explanation(failures), causes


class _Explainer:
    def __init__(self, program: Program, plan: Plan, diagnosis: Diagnosis) -> None:
        self._program = program
        self._diagnosis = diagnosis
        self._investigation = diagnosis.investigation
        self._witness = diagnosis.witness
        self._failures = Failures(program, plan.rulebook)

    def explanation(self, failures: list[tuple[CaseResult, Theory]]) -> Explanation:
        blamed = Counter(mistake for _, causes in failures for mistake in causes)
        shrunk = shrunk_failures(self._program, self._diagnosis, failures)
        return Explanation(
            diagnoses=[self._diagnosed(mistake, size) for mistake, size in blamed.most_common()],
            findings=[self._finding(each) for each in shrunk],
            clues=self._clues([result for result, causes in failures if not causes]),
            rules_file=self._rules_file(),
            questions=self._witness.asked.total(),
        )

    def _diagnosed(self, mistake: Mistake, cases: int) -> Diagnosed:
        inquiry = self._investigation.inquiry_into(mistake)
        others = inquiry.alternatives(mistake) if inquiry else ()
        fails, passes = (inquiry and contrast(inquiry, self._witness, mistake)) or (None, None)
        confirmed = inquiry.confirmed(mistake) if inquiry and mistake.is_observed else 0
        return structs.replace(
            diagnosed(mistake, cases, others, confirmed),
            smallest=fails and self._smallest(fails),
            nearest=passes and _answered(passes),
        )

    def _clues(self, unexplained: list[CaseResult]) -> list[Clue]:
        of_detail = [each for each in unexplained if self._diagnosis.observe(each).is_right]
        ops = {each.case.request.op for each in unexplained if each not in of_detail}
        if ops and not self._witness.asked.total():
            return [Clue("No further question was asked, so only the catalogue was used.")]
        found = filter(None, (clue(self._investigation, op) for op in OPS if op in ops))
        clues = [
            Clue(summary, smallest=self._smallest(fails), nearest=beside and _answered(beside))
            for summary, fails, beside in found
        ]
        if "deal" in ops and not any("events" in each.reply for each in unexplained):
            clues.append(
                Clue("Return a deal's events, to be shown the card at which it goes wrong.")
            )
        if of_detail:
            keys = " and ".join(sorted({key for each in of_detail for key in each.verdict.wrong}))
            size = plural(len(of_detail), "case")
            said = f"In {size}, your totals follow the rules, but the {keys} are not as expected."
            clues.append(Clue(said))
        return clues

    def _smallest(self, seen: Observation) -> Failure:
        """A deal is asked again for its events. Otherwise the answer that we have will do."""
        request = seen.request
        case = Case(
            f"probe.{request.op}",
            request,
            seen.right,
            required_keys(request.reply_type),
            title_of(request),
        )
        result = CaseResult(case, to_builtins(seen.got), Verdict(Outcome.FAILED))
        if isinstance(request, DealRequest) and self._witness.may_ask(request):
            again = ask(self._program, case._replace(request=request.in_detail()))
            is_alike = again.verdict.outcome is Outcome.FAILED
            result = again if is_alike and self._diagnosis.observe(again) == seen else result
        return self._failures.describe(result, self._investigation.causes(seen))

    def _rules_file(self) -> RulesFile | None:
        inquiries = self._investigation.inquiries.values()
        asked = [seen for each in inquiries for seen in each.evidence.observations]
        observations = list(dict.fromkeys([*self._diagnosis.observations, *asked]))
        found = house_rules(observations, self._investigation.causes, self._witness)
        if found is None:
            return None
        lines = [f'based_on = "{found.rules.based_on}"', *format_settings(found.rules)]
        text = "".join(f"{line}\n" for line in lines)
        return RulesFile(text, [mistake.id for mistake in found.excused], found.is_whole)

    def _finding(self, shrunk: Shrunk) -> Finding:
        example, causes, size = shrunk
        request = example.case.request
        title = "; ".join(mistake.summary for mistake in causes) or "Not explained"
        failure = self._failures.describe(example, causes)
        failure = structs.replace(failure, id=example.batch, title=title)
        gherkin = as_gherkin(" ".join(request.cards), request)
        return Finding(**structs.asdict(failure), cases=size, gherkin=gherkin)


def _answered(seen: Observation) -> Answered:
    return Answered(seen.request, to_builtins(seen.right), to_builtins(seen.got))

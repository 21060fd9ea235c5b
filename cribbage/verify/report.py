"""The report of a run. Every format is drawn from it, and the JSON one is exactly this."""

from msgspec import Struct

from cribbage.engine.rules import RuleSet
from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Request
from cribbage.scenarios.judge import Outcome

FORMAT = 1


class Counts(Struct, frozen=True):
    passed: int
    failed: int
    errors: int
    skipped: int


class Summary(Counts, frozen=True):
    """`known` were listed as known failures. `unlisted` were counted, but not kept."""

    known: int
    unexplained: int
    unlisted: int
    restarts: int


class ProgramName(Struct, frozen=True):
    name: str
    version: str


class RuleBroken(Struct, frozen=True):
    id: str
    title: str
    text: str
    link: str | None


class Alternative(Struct, frozen=True):
    id: str
    summary: str


class Diagnosed(Struct, frozen=True):
    """A mistake that the program makes. `rule_of` names a rule set in which it is right."""

    id: str
    summary: str
    cases: int
    rule_of: str | None
    alternatives: list[Alternative]
    rule: RuleBroken | None


class CaseReport(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that is said of a case that passed or was skipped."""

    id: str
    outcome: Outcome
    reason: str = ""


class BadCase(CaseReport, frozen=True, kw_only=True):
    """A failure or an error. A lapse, or a batch never reached, has no more to it than this."""

    title: str
    known: bool
    batch: str | None


class Failure(BadCase, frozen=True, kw_only=True):
    """`got` is as the program sent it, and `causes` are the ids of diagnoses."""

    request: Request
    expected: Json
    got: Json
    working: list[str]
    causes: list[str]
    rule: RuleBroken | None
    log: list[str]
    reproduce: str


class Finding(Failure, frozen=True, kw_only=True):
    """The plainest of `cases` generated failures that are alike."""

    cases: int
    gherkin: str


class Report(Struct, frozen=True):
    format: int
    rulebook: str
    program: ProgramName
    seed: int
    house_rules: tuple[RuleSet, ...]
    interrupted: bool
    summary: Summary
    chapters: dict[str, Counts]
    skips: dict[str, int]
    unknown_names: list[str]
    diagnoses: list[Diagnosed]
    findings: list[Finding]
    known_failure_problems: dict[str, str]
    cases: list[CaseReport]

    @property
    def is_clean(self) -> bool:
        """Whether nothing failed, beyond what was listed as known."""
        unexcused = self.summary.failed + self.summary.errors - self.summary.known
        return not (unexcused or self.known_failure_problems or self.interrupted)

    @property
    def bad_cases(self) -> list[BadCase]:
        return [case for case in self.cases if isinstance(case, BadCase)]

    def causes_of(self, case: CaseReport) -> str:
        """The summaries of the diagnoses behind a case, on one line."""
        summaries = {diagnosed.id: diagnosed.summary for diagnosed in self.diagnoses}
        return "; ".join(summaries[id] for id in case.causes) if isinstance(case, Failure) else ""

    def failures_to_list(self) -> dict[str, str]:
        """An entry and a comment for each failure. Generated ones are listed by their batch."""
        entries = {}
        for case in self.bad_cases:
            was_cut_short = self.interrupted and case.outcome is Outcome.ERROR
            if not was_cut_short:
                entry = f"{case.batch}.*" if case.batch else case.id
                entries[entry] = self.causes_of(case) or case.outcome
        return entries

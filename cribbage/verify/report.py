"""The report of a run. Every format is drawn from it, and the JSON one is exactly this."""

from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType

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


class Departure(Struct, frozen=True):
    """The first place at which a deal's events part from the rules, and what each has there."""

    place: str
    expected: str
    got: str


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
    departure: Departure | None = None


class Finding(Failure, frozen=True, kw_only=True):
    """The plainest of `cases` generated failures that are alike."""

    cases: int
    gherkin: str


class Answered(Struct, frozen=True):
    """A question that diagnosis asked, with the totals of the right reply and of the program's."""

    request: Request
    expected: Json
    got: Json


class Contrasted(Struct, frozen=True, kw_only=True):
    """`smallest` is the plainest case that goes wrong so, and `nearest` one to compare it with."""

    smallest: Failure | None = None
    nearest: Answered | None = None


class DiagnosisKind(StrEnum):
    CATALOGUED = "catalogued"
    OBSERVED = "observed"


class Diagnosed(Contrasted, frozen=True):
    """A mistake that the program makes. `rule_of` names a rule set in which it is right.

    An observed one foretold the exact answer in `confirmed` cases that were not used to find it.
    """

    id: str
    summary: str
    cases: int
    rule_of: str | None
    alternatives: list[Alternative]
    rule: RuleBroken | None
    kind: DiagnosisKind
    confirmed: int | UnsetType = UNSET


class Clue(Contrasted, frozen=True):
    """Something true of the failures that are not explained."""

    summary: str


class RulesFile(Struct, frozen=True):
    """House rules, as TOML, under which the diagnoses with these ids are no mistakes."""

    text: str
    excuses: list[str]
    excuses_everything: bool


class Explanation(Struct, frozen=True, kw_only=True):
    """`questions` counts those that were put to the program to arrive at the rest."""

    diagnoses: list[Diagnosed] = []
    clues: list[Clue] = []
    rules_file: RulesFile | None = None
    findings: list[Finding] = []
    questions: int = 0
    diagnosis_error: str | None = None


class Report(Explanation, frozen=True):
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

    @property
    def probes(self) -> list[Failure]:
        """The smallest failing deals."""
        smallest = [entry.smallest for entry in (*self.diagnoses, *self.clues)]
        return [case for case in smallest if case and case.request.op == "deal"]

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

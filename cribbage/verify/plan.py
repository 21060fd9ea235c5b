"""Chooses the cases of a run."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from cribbage.engine.rules import RULE_SETS, SIX_CARD, RuleSet
from cribbage.scenarios.model import Case, Rulebook
from cribbage.verify.fuzz import fuzz
from cribbage.verify.house import house_cases
from cribbage.verify.known import KnownFailures
from cribbage.verify.program import Greeting, NoVerdictError
from cribbage.verify.sweep import Batch, exhaustive, sweep

# The most further questions about each op that diagnosis asks. A plain command is slow to start.
QUESTIONS = 3000
QUESTIONS_OF_A_COMMAND = 400


@dataclass(frozen=True)
class Plan:
    """What to ask. Empty `rules` and `only` mean everything."""

    rulebook: Rulebook
    rules: tuple[RuleSet, ...] = ()
    only: tuple[str, ...] = ()
    sweep: bool = False
    exhaustive: bool = False
    fuzz: int = 0
    seed: int = 0
    questions: int = QUESTIONS
    known: KnownFailures = field(default_factory=KnownFailures)

    @property
    def house_rules(self) -> tuple[RuleSet, ...]:
        return tuple(rules for rules in self.rules if rules.is_house)

    def cases(self) -> list[Case]:
        names = [rules.name for rules in self.rules if not rules.is_house]
        cases = [c for c in self.rulebook.cases if not self.rules or c.request.rules in names]
        for house in self.house_rules:
            cases += house_cases(self.rulebook, house, self.seed)
        return [case for case in cases if self._wants(case.id)]

    def batches(self, greeting: Greeting) -> list[Batch]:
        rule_sets = self.rules or tuple(RULE_SETS.values())
        batches = [each for rules in rule_sets if self.sweep for each in sweep(rules, self.seed)]
        if self.fuzz:
            questions = [
                (op, rules)
                for rules in rule_sets
                for op in ("show", "peg", "deal")
                if not self.why_skipped(greeting, op, rules)
            ]
            batches += fuzz(questions, self.fuzz, self.seed)
        for rules in rule_sets:
            if self.exhaustive and rules.based_on == SIX_CARD.name:
                batches += exhaustive(rules)
        return [batch for batch in batches if self._wants(batch.id)]

    def check_patterns(self, cases: list[Case], batches: list[Batch]) -> None:
        """Each of `only` must match one of these."""
        ids = [case.id for case in cases] + [batch.id for batch in batches]
        for pattern in self.only:
            if not any(matches(pattern, id) for id in ids):
                raise NoVerdictError(
                    f"--only {pattern!r} matches no case: ids look like show.flush.*."
                )

    def why_skipped(self, greeting: Greeting, op: str, rules: RuleSet) -> str:
        """Why such a request is not put to this program, or nothing if it is."""
        if op not in greeting.ops:
            return f"op {op} not declared"
        if rules.is_house and greeting.house_rules:
            return ""
        if rules.is_house and rules not in self.rules:
            return "house rules not declared"
        return "" if rules.based_on in greeting.rules else f"rule set {rules.based_on} not declared"

    def _wants(self, id: str) -> bool:
        return not self.only or any(matches(pattern, id) for pattern in self.only)


def matches(pattern: str, id: str) -> bool:
    return pattern in id or fnmatchcase(id, pattern)

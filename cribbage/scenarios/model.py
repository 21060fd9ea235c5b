"""The rulebook as data: features hold rules, rules hold scenarios, scenarios hold cases."""

from dataclasses import dataclass
from typing import NamedTuple

from cribbage.engine.cards import Codes
from cribbage.engine.errors import CribbageError
from cribbage.protocol.keys import required_keys
from cribbage.protocol.messages import Reply, Request


class ScenarioError(CribbageError):
    """A feature file cannot be run."""


class Case(NamedTuple):
    """One request, and its reply, of which only the keys in `stated` are checked.

    `throws` are for telling a deal.
    """

    id: str
    request: Request
    expected: Reply
    stated: tuple[str, ...]
    title: str = ""
    throws: tuple[Codes, ...] = ()

    @property
    def chapter(self) -> str:
        return self.id.partition(".")[0]


def answered(id: str, request: Request, title: str = "") -> Case:
    """A case that expects the reference engine's totals."""
    return Case(id, request, request.totals(), required_keys(request.reply_type), title)


@dataclass(frozen=True)
class Scenario:
    """An example has one case. An outline has one for each row."""

    id: str
    title: str
    prose: str
    gherkin: str
    place: str
    is_outline: bool
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Rule:
    """Scenarios outside any `Rule:` belong to one with no title."""

    id: str
    title: str
    prose: str
    scenarios: tuple[Scenario, ...]


@dataclass(frozen=True)
class Feature:
    id: str
    title: str
    prose: str
    rules: tuple[Rule, ...]


@dataclass(frozen=True)
class Rulebook:
    features: tuple[Feature, ...]

    @property
    def rules(self) -> list[Rule]:
        return [rule for feature in self.features for rule in feature.rules]

    @property
    def scenarios(self) -> list[Scenario]:
        return [scenario for rule in self.rules for scenario in rule.scenarios]

    @property
    def cases(self) -> list[Case]:
        return [case for scenario in self.scenarios for case in scenario.cases]


def page_of(id: str) -> str:
    """The guide's page for a rule or a case. An id begins with its chapter and feature."""
    return "rules/" + "/".join(id.split(".")[:2])


def rule_anchor(id: str) -> str:
    return f"rule.{id}"


def link_to(id: str, rule: bool = False) -> str:
    return f"{page_of(id)}.html#{rule_anchor(id) if rule else id}"

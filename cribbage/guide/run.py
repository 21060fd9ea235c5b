"""The rulebook's run against the engine, from which every picture is drawn."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from msgspec import to_builtins
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError

from cribbage.about import FEATURES
from cribbage.protocol.messages import Reply
from cribbage.scenarios.judge import PASS, judge
from cribbage.scenarios.model import Case, Feature, Rule, Rulebook, Scenario, ScenarioError
from cribbage.scenarios.reader import read_features, the_rulebook


@dataclass(frozen=True)
class RulebookRun:
    """Everything by its id. A case of an outline has that outline as its scenario."""

    rulebook: Rulebook
    features: dict[str, Feature]
    rules: dict[str, Rule]
    scenarios: dict[str, Scenario]
    cases: dict[str, Case]
    replies: dict[str, Reply]


def run_for(env: BuildEnvironment) -> RulebookRun:
    return _run(Path(env.config.cribbage_features))


@cache
def _run(features: Path) -> RulebookRun:
    try:
        rulebook = the_rulebook() if features == FEATURES else read_features([features])
    except ScenarioError as error:
        raise ExtensionError(str(error)) from None
    scenarios = {case.id: each for each in rulebook.scenarios for case in each.cases}
    replies = {case.id: case.request.answer() for case in rulebook.cases}
    for case in rulebook.cases:
        verdict = judge(case, to_builtins(replies[case.id]), every_detail=True)
        if verdict != PASS:
            place, wrong = scenarios[case.id].place, ", ".join(verdict.wrong)
            raise ExtensionError(f"{place}: The scenario {case.id} fails on its {wrong}.")
    return RulebookRun(
        rulebook,
        {feature.id: feature for feature in rulebook.features},
        {rule.id: rule for rule in rulebook.rules},
        scenarios | {scenario.id: scenario for scenario in rulebook.scenarios},
        {case.id: case for case in rulebook.cases},
        replies,
    )

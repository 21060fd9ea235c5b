"""The rulebook under each real runner, whose verdicts are held to the verifier's."""

import json
import sys
from collections import Counter

import pytest

from cribbage import RULE_SETS
from cribbage.protocol.ops import OPS
from cribbage.scenarios.reader import the_rulebook
from tests.scenarios.export import programs

pytestmark = pytest.mark.slow

EVERYTHING = {"RULES": list(RULE_SETS), "HOUSE_RULES": True, "THIRTY_ONE": 2}
LITTLE = {"RULES": ["six-card", "box"], "HOUSE_RULES": False, "THIRTY_ONE": 0}


def outcomes(runner):
    results = runner.results()
    return {
        case.id: result.outcome
        for scenario in the_rulebook().scenarios
        for case, result in zip(scenario.cases, results[scenario.id], strict=True)
    }


def verdicts(cli, table, settings):
    """A runner has no outcome called error: that is a failure too."""
    hello = {"protocol": 1, "name": "table", "ops": list(OPS)}
    hello |= {name.lower(): value for name, value in settings.items()}
    adapter = [sys.executable, "-c", programs.ADAPTER, table, json.dumps(hello)]
    report = json.loads(cli("verify", "--questions", 0, "--json", "-", "--", *adapter).stdout)
    return {case["id"]: case["outcome"].replace("error", "failed") for case in report["cases"]}


def test_the_printed_commands_run_every_scenario_and_pass_none(runner):
    output = (runner.home / "output.txt").read_text("utf-8")
    cases = len(the_rulebook().cases)
    assert f"= {cases} skipped in " in output or f"{cases} scenarios ({cases} skipped)" in output


@pytest.mark.parametrize(
    ("program", "settings", "kinds"),
    [
        (programs.right, {}, {"passed"}),
        (programs.loose, {"THIRTY_ONE": 1}, {"passed"}),
        (programs.wrong, {}, {"passed", "failed"}),
        (programs.erratic, LITTLE, {"passed", "failed", "skipped"}),
    ],
    ids=["right", "loose", "wrong", "erratic"],
)
def test_each_case_gets_the_verifiers_verdict(
    python_runner, javascript_runner, cli, program, settings, kinds
):
    settings = EVERYTHING | settings
    table = programs.install(python_runner, program, **settings)
    programs.install(javascript_runner, program, **settings)
    verified = verdicts(cli, table, settings)
    assert set(verified.values()) == kinds
    assert outcomes(python_runner) == verified
    assert outcomes(javascript_runner) == verified


@pytest.mark.parametrize(("op", "rules"), [("cut", "six-card"), ("show", "house-rules")])
def test_tags_select_by_op_and_rule_set(runner, op, rules):
    wanted = Counter(
        scenario.id
        for scenario in the_rulebook().scenarios
        for case in scenario.cases
        if (case.request.op, case.request.rule_set.label) == (op, rules.removesuffix("-rules"))
    )
    assert wanted
    assert {id: len(each) for id, each in runner.results(op, rules).items()} == wanted

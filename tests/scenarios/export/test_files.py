"""What is exported, short of running it."""

import re

import pytest
from click.testing import CliRunner

from cribbage import RULE_SETS
from cribbage.about import FEATURES
from cribbage.cli.export import export
from cribbage.protocol.keys import keys_of
from cribbage.protocol.ops import OPS
from cribbage.scenarios.document import Document
from cribbage.scenarios.export.features import TAGS, feature_files
from cribbage.scenarios.export.runners import CUCUMBER_JS, PYTEST_BDD, RUNNERS
from cribbage.scenarios.export.vocabulary import SIGNATURES
from cribbage.scenarios.reader import read_features, the_rulebook
from cribbage.scenarios.steps import STEPS
from cribbage.scenarios.values import CHOICES, TYPES


def source(runner, name):
    return runner.step_files()[f"{runner.steps_folder}/{name}{runner.suffix}"]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, in this process and an empty folder, with no environment active."""
    monkeypatch.chdir(tmp_path)
    env = {"VIRTUAL_ENV": None, "CONDA_PREFIX": None}
    return lambda *arguments, **more: CliRunner().invoke(export, arguments, env=env | more)


@pytest.mark.parametrize("runner", RUNNERS.values(), ids=RUNNERS)
def test_every_step_has_an_action(runner):
    table = source(runner, "actions").partition("ACTIONS")[2]
    assert re.findall(r'^ +"(.+?)": ', table, re.MULTILINE) == [step.form for step in STEPS]


@pytest.mark.parametrize("runner", RUNNERS.values(), ids=RUNNERS)
def test_every_value_has_a_reader(runner):
    table = source(runner, "values").partition("READERS")[2]
    read = re.findall(r'^ +"?(\w+)"?[:,]', table, re.MULTILINE)
    assert read == [each.name for each in TYPES if each.name not in CHOICES]


def test_every_op_has_a_function_that_takes_its_whole_request():
    python = PYTEST_BDD.own_text(RULE_SETS["six-card"])
    javascript = CUCUMBER_JS.own_text(RULE_SETS["six-card"]).replace("throwCards", "throw")
    for op, request in OPS.items():
        takes = [*SIGNATURES[op].takes, "rules"]
        assert set(takes) == keys_of(request).keys() - {"detail"}
        assert f"def {op}({', '.join(takes)}):" in python
        assert f"export function {op}({{ {', '.join(takes)} }})" in javascript


def test_no_op_shares_its_tag_with_a_rule_set():
    assert len(TAGS) == len(OPS) + len(RULE_SETS) + 1


def test_tagged_features_hold_the_same_cases(tmp_path):
    files = feature_files()
    assert len(files) == len(list(FEATURES.rglob("*.feature")))
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert read_features([tmp_path / "features"]).cases == the_rulebook().cases

    pickles = [pickle for name in files for pickle in Document(tmp_path / name).pickles()]
    for pickle, case in zip(pickles, the_rulebook().cases, strict=True):
        rules = case.request.rules if isinstance(case.request.rules, str) else "house-rules"
        tags = [tag["name"] for tag in pickle["tags"] if ":" not in tag["name"]]
        assert sorted(tags) == sorted([f"@{case.request.op}", f"@{rules}"]), case.id


def test_a_second_export_replaces_the_steps_and_nothing_of_the_users(run, tmp_path):
    theirs = [tmp_path / name for name in ("my_cribbage.py", "conftest.py", "features/a.feature")]
    ours = tmp_path / "cribbage_steps/actions.py"
    for file in (*theirs, ours):
        file.parent.mkdir(exist_ok=True)
        file.write_text("edited")
    assert "Left my_cribbage.py as it is." in run(".", "--steps", "pytest-bdd").output
    assert [file.read_text() for file in theirs] == ["edited"] * 3
    assert ours.read_text("utf-8") == source(PYTEST_BDD, "actions")


def test_a_rule_set_is_declared_and_selected_for_pytest(run, tmp_path):
    printed = run("out", "--steps", "pytest-bdd", "--rules", "box", VIRTUAL_ENV="theirs").output
    assert printed.splitlines()[-3:] == [
        "",
        "  python3 -m pip install pytest-bdd",
        "  python3 -m pytest out/cribbage_steps -m box",
    ]
    assert 'RULES = ["box"]' in (tmp_path / "out/my_cribbage.py").read_text()


def test_a_rule_set_is_declared_and_selected_for_cucumber(run, tmp_path):
    printed = run(".", "--steps", "cucumber-js", "--rules", "box").output
    assert ("  cd " in printed, printed.endswith("npx cucumber-js --tags=@box\n")) == (False, True)
    assert 'RULES = ["box"]' in (tmp_path / "my_cribbage.mjs").read_text()


def test_steps_are_refused_for_house_rules(run, tmp_path):
    (tmp_path / "house.toml").write_text("target = 91")
    done = run("out", "--steps", "pytest-bdd", "--rules", "house.toml")
    assert (done.exit_code, "cribbage verify --rules" in done.output) == (2, True)
    assert not (tmp_path / "out").exists()

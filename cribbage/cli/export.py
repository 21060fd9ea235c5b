"""The export command."""

import os
import sys
from pathlib import Path

import click

from cribbage.about import FEATURES
from cribbage.cli.options import PATH, only_rules_option
from cribbage.cli.overwriting import protect
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.files import write_new, write_text
from cribbage.scenarios.export.features import feature_files
from cribbage.scenarios.export.runners import PYTEST_BDD, RUNNERS, Runner
from cribbage.scenarios.export.vectors import case_files
from cribbage.scenarios.reader import feature_files_in, the_rulebook
from cribbage.verify.plan import Plan
from cribbage.verify.shell import PYTHON, shell_line

# The last release that runs on node 18.
_CUCUMBER = "@cucumber/cucumber@11.3.0"

Command = list[str]


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@only_rules_option
@click.option(
    "--steps",
    type=click.Choice(list(RUNNERS), case_sensitive=False),
    help="Also write step definitions for this runner, which call your own functions.",
)
def export(folder: Path, rules: RuleSet | None, steps: str | None) -> None:
    """Write the feature files, the cases as JSON and the protocol's JSON Schema."""
    # The feature files state the standard answers, which house rules would contradict.
    has_features = not (rules and rules.is_house)
    if steps and not has_features:
        raise click.UsageError(
            "--steps runs the feature files, whose answers your house rules would contradict: "
            "name a rule set, or check your program with `cribbage verify --rules FILE`."
        )
    cases = Plan(the_rulebook(), (rules,) if rules else ()).cases()
    _write(folder, (feature_files() if has_features else {}) | case_files(cases))
    features = "features/, " if has_features else ""
    print(f"Wrote {features}cases.json and protocol.schema.json in {folder}.")
    if steps:
        _export_steps(folder, RUNNERS[steps], rules)


def _write(folder: Path, texts: dict[str, str]) -> None:
    protect(feature_files_in(FEATURES), (folder / name for name in texts))
    for name, text in texts.items():
        write_text(folder / name, text)


def _export_steps(folder: Path, runner: Runner, rules: RuleSet | None) -> None:
    _write(folder, runner.step_files())
    print(f"Wrote the step definitions in {folder / runner.steps_folder}.")
    own_file = folder / runner.own_file
    if own_file.exists():
        print(f"Left {own_file} as it is. To check its functions, run:\n")
    else:
        write_new(own_file, runner.own_text(rules or SIX_CARD).encode())
        print(f"Wrote {own_file}. Fill in any of its functions, then run:\n")
    commands = _pytest_commands if runner is PYTEST_BDD else _cucumber_commands
    for command in commands(folder, rules):
        print(f"  {shell_line(command)}")


def _pytest_commands(folder: Path, rules: RuleSet | None) -> list[Command]:
    """They stay in this folder, from which `python -m` lets the user's program be imported."""
    python, commands = PYTHON, []
    # Outside an environment, many systems refuse to let pip install anything.
    if not (os.environ.get("VIRTUAL_ENV") or os.environ.get("CONDA_PREFIX")):
        python = r".venv\Scripts\python" if sys.platform == "win32" else ".venv/bin/python"
        if not Path(".venv").exists():
            commands.append([PYTHON, "-m", "venv", ".venv"])
    selection = ["-m", rules.name] if rules else []
    return [
        *commands,
        [python, "-m", "pip", "install", "pytest-bdd"],
        [python, "-m", "pytest", str(folder / PYTEST_BDD.steps_folder), *selection],
    ]


def _cucumber_commands(folder: Path, rules: RuleSet | None) -> list[Command]:
    """They move to the export, because node looks for packages upwards from the steps."""
    move = [] if folder == Path() else [["cd", str(folder)]]
    selection = [f"--tags=@{rules.name}"] if rules else []
    return [*move, ["npm", "install", "--save-dev", _CUCUMBER], ["npx", "cucumber-js", *selection]]

"""The export command."""

from pathlib import Path

import click

from cribbage.cli.options import PATH, only_rules_option
from cribbage.engine.rules import RuleSet
from cribbage.files import write_text
from cribbage.scenarios.export import case_files, feature_files
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.plan import Plan


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@only_rules_option
def export(folder: Path, rules: RuleSet | None) -> None:
    """Write the feature files, the cases as JSON and the protocol's JSON Schema."""
    cases = Plan(the_rulebook(), (rules,) if rules else ()).cases()
    # The feature files state the standard answers, which house rules would contradict.
    features = {} if rules and rules.is_house else feature_files()
    for name, text in (features | case_files(cases)).items():
        write_text(folder / name, text)
    print(
        f"Wrote {'features/, ' if features else ''}cases.json and protocol.schema.json in {folder}."
    )

"""Commands that help to connect a program: init, engine and export."""

import sys
from io import BufferedIOBase
from pathlib import Path

import click

from cribbage.cli.options import PATH, only_rules_option
from cribbage.engine.rules import RuleSet
from cribbage.files import write_text
from cribbage.verify.starters import STARTERS, write_starter


@click.command()
@click.argument("language", type=click.Choice(list(STARTERS), case_sensitive=False))
def init(language: str) -> None:
    """Write a starter adapter in this folder. It never overwrites a file."""
    starter = STARTERS[language]
    write_starter(starter, Path())
    print(f"Wrote {starter.file}. Fill in any of show, peg and deal, then run:\n\n  {starter.run}")


@click.command()
@only_rules_option
def engine(rules: RuleSet | None) -> None:
    """Run the reference engine as an adapter, on standard input and output."""
    from cribbage.protocol.serve import serve

    assert isinstance(sys.stdin.buffer, BufferedIOBase)
    serve(sys.stdin.buffer, sys.stdout.buffer, rules)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@only_rules_option
def export(folder: Path, rules: RuleSet | None) -> None:
    """Write the feature files, the cases as JSON and the protocol's JSON Schema."""
    from cribbage.scenarios.export import case_files, feature_files
    from cribbage.scenarios.reader import the_rulebook
    from cribbage.verify.plan import Plan

    cases = Plan(the_rulebook(), (rules,) if rules else ()).cases()
    # The feature files state the standard answers, which house rules would contradict.
    features = {} if rules and rules.is_house else feature_files()
    for name, text in (features | case_files(cases)).items():
        write_text(folder / name, text)
    print(
        f"Wrote {'features/, ' if features else ''}cases.json and protocol.schema.json in {folder}."
    )

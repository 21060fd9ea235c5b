"""Commands that help to connect a program: init and engine."""

import sys
from io import BufferedIOBase
from pathlib import Path

import click

from cribbage.cli.options import only_rules_option
from cribbage.engine.rules import RuleSet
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

"""Commands that help to connect a program: init, engine and export."""

import sys
from pathlib import Path

import click

from cribbage.cli.options import PATH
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
def engine() -> None:
    """Run the reference engine as an adapter, on standard input and output."""
    from cribbage.protocol.serve import serve

    serve(sys.stdin.buffer, sys.stdout.buffer)


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
def export(folder: Path) -> None:
    """Write the feature files, the cases as JSON and the protocol's JSON Schema."""
    from cribbage.scenarios.export import exported

    for name, text in exported().items():
        write_text(folder / name, text)
    print(f"Wrote features/, cases.json and protocol.schema.json in {folder}.")

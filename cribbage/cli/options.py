"""Options and input that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cribbage.engine.rules import RULE_SETS, RuleSet, rule_set
from cribbage.files import FileError, read_stream, read_text

if TYPE_CHECKING:
    from cribbage.notation.lists import HandList

# Whether a path can be used is found out by using it, which gives the better message.
PATH = click.Path(path_type=Path, readable=False, allow_dash=True)

rules_option = click.option(
    "--rules",
    default="six-card",
    metavar="NAME",
    callback=lambda context, option, name: rule_set(name.lower()),
    help=f"The rule set: {', '.join(RULE_SETS)}.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
cards_argument = click.argument(
    "cards", nargs=-1, callback=lambda context, option, words: " ".join(words)
)


def read_hands(path: Path, crib: bool, rules: RuleSet) -> "HandList":
    """Read a list of hands, and tell the user about each line that is not one."""
    from cribbage.notation.lists import MAX_LIST_BYTES, read_list

    if str(path) == "-":
        text = read_stream(sys.stdin.buffer, "The input", MAX_LIST_BYTES)
    else:
        text = read_text(path, MAX_LIST_BYTES)
    found = read_list(text, crib, rules)
    for line in found.notes + found.errors:
        click.echo(line, err=True)
    if not (found.hands or found.errors):
        raise FileError(f"There are no hands in {'the input' if str(path) == '-' else path}.")
    return found

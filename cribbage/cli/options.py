"""Options and input that several commands share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.files import FileError, read_stream, read_text, rules_called

if TYPE_CHECKING:
    from cribbage.notation.lists import HandList

Command = Callable[..., object]

# Whether a path can be used is found out by using it, which gives the better message.
PATH = click.Path(path_type=Path, readable=False, allow_dash=True)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """One decorator for several options, which are listed in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


rules_option = click.option(
    "--rules",
    default="six-card",
    metavar="NAME|FILE",
    callback=lambda context, option, text: rules_called(text),
    help=f"A TOML file of house rules, or one of {', '.join(RULE_SETS)}.",
)
only_rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    callback=lambda context, option, text: None if text is None else rules_called(text),
    help="Only this rule set, or these house rules.",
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

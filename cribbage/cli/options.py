"""Options and input that several commands share."""

from collections.abc import Callable
from pathlib import Path

import click

from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.files import rules_called

Command = Callable[..., object]
RULES_FILES = "cribbage.rules_files"

# Whether a path can be used is found out by using it, which gives the better message.
PATH = click.Path(path_type=Path, readable=False, allow_dash=True)


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """One decorator for several options, which are listed in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def rules_given(context: click.Context, text: str) -> RuleSet:
    """A file's path is kept, so that no output replaces it."""
    if text.lower() not in RULE_SETS:
        context.meta.setdefault(RULES_FILES, []).append(Path(text))
    return rules_called(text)


rules_option = click.option(
    "--rules",
    default="six-card",
    metavar="NAME|FILE",
    callback=lambda context, option, text: rules_given(context, text),
    help=f"A TOML file of house rules, or one of {', '.join(RULE_SETS)}.",
)
only_rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    callback=lambda context, option, text: None if text is None else rules_given(context, text),
    help="Only this rule set, or these house rules.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
cards_argument = click.argument(
    "cards", nargs=-1, callback=lambda context, option, words: " ".join(words)
)

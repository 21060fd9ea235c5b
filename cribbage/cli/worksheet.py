"""The worksheet command."""

import secrets
from dataclasses import replace
from pathlib import Path

import click

from cribbage.classroom.bank import topics
from cribbage.classroom.house import under_rules
from cribbage.classroom.printing import page
from cribbage.classroom.sheets import (
    MAX_CLASS,
    MAX_OWN_HANDS,
    MODES,
    SEEDS,
    Code,
    Sheet,
    class_set,
    own_sheet,
    sheet,
)
from cribbage.cli.lists import read_hands, read_pupils
from cribbage.cli.options import PATH, rules_option
from cribbage.cli.overwriting import protect
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.files import write_text


@click.command()
@click.option(
    "--topic",
    type=click.Choice(list(topics()), case_sensitive=False),
    default="hands",
    help="The default is hands.",
)
@click.option("--level", type=click.IntRange(1, 3), default=1, help="The default is 1.")
@click.option(
    "--seed", type=click.IntRange(0, SEEDS - 1), help="Which sheet. The default is a new one."
)
@click.option("--code", help="The code on a sheet, in place of its topic, level and seed.")
@click.option("--hands", type=PATH, metavar="FILE", help="Use your own hands, one a line.")
@click.option("--pupils", type=click.IntRange(1, MAX_CLASS), default=1, help="How many sheets.")
@click.option("--names", type=PATH, metavar="FILE", help="A class list: names, and any levels.")
@click.option(
    "--mode", type=click.Choice(MODES), default="different", help="How a class's sheets differ."
)
@click.option("--title", default="", help="A heading of your own.")
@click.option("--large-print", is_flag=True, help="Large cards and type, on two pages a sheet.")
@rules_option
@click.option("--out", type=PATH, metavar="FILE", required=True, help="The HTML file to write.")
def worksheet(
    topic: str,
    level: int,
    seed: int | None,
    code: str | None,
    hands: Path | None,
    pupils: int,
    names: Path | None,
    mode: str,
    title: str,
    large_print: bool,
    rules: RuleSet,
    out: Path,
) -> None:
    """Write a printable worksheet and its key.

    For example: cribbage worksheet --topic runs --level 2 --out runs.html
    """
    protect([hands, names], [out])
    listed = read_pupils(names, MAX_CLASS) if names else []
    if hands:
        # Rules for hands of another size are refused below, by name.
        counted_by = rules if rules.kept == SIX_CARD.kept else SIX_CARD
        found = read_hands(hands, False, counted_by, MAX_OWN_HANDS, topics()[topic].kinds)
        if found.errors:
            raise click.UsageError("No sheet was written: put those lines right first.")
        first = own_sheet(topic, level, list(found.hands.values()))
    else:
        first = sheet(Code.parse(code) if code else _code_for(topic, level, seed))
    named, levels = [each.name for each in listed], [each.level for each in listed]
    sheets = class_set(first, mode, named + [""] * (pupils - len(named)), levels)
    if rules != SIX_CARD:
        sheets = [under_rules(each, rules) for each in sheets]
    write_text(out, page([replace(each, is_large=large_print) for each in sheets], title))
    click.echo(f"Wrote {out}{_codes_of(sheets)}. Open it in a browser to print it.")


def _code_for(topic: str, level: int, seed: int | None) -> Code:
    if seed is None:
        return Code.newest(topic, level, secrets.randbelow(10_000))
    return Code.oldest(topic, level, seed)


def _codes_of(sheets: list[Sheet]) -> str:
    first, last = sheets[0].code, sheets[-1].code
    if not first:
        return ""
    return f", code {first}" if first == last else f", code {first} onwards"

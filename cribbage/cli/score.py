"""The score command."""

import json
from pathlib import Path

import click

from cribbage.cli.options import PATH, cards_argument, json_option, rules_option
from cribbage.cli.output import card_json, score_json, warn
from cribbage.engine.rules import RuleSet
from cribbage.notation.reading import TypedHand, format_cards, read_hand
from cribbage.notation.saying import name_of, say_count

UNJUDGED = "No suits were given, so flush and nobs were not judged."


@click.command()
@cards_argument
@click.option("--crib", is_flag=True, help="Count it as the crib.")
@click.option(
    "--file",
    type=PATH,
    help="Count a list of hands: text, CSV, .xlsx or .ods. Use - for standard input.",
)
@rules_option
@json_option
def score(cards: str, crib: bool, file: Path | None, rules: RuleSet, as_json: bool) -> int:
    """Count a hand. The last card is the starter.

    For example: cribbage score 5H 5C 5S JD 5D
    """
    if bool(cards) == bool(file):
        raise click.UsageError(
            "Give either cards, as in `cribbage score 5H 5C 5S JD 5D`, or --file."
        )
    if file is None:
        typed = read_hand(cards, crib, rules)
        warn(typed.doubt)
        print(json.dumps(_hand_json(typed)) if as_json else _hand_text(typed))
        return 0
    from cribbage.cli.lists import read_hands  # One hand is counted sooner without it.

    found = read_hands(file, crib, rules)
    for line, typed in found.hands.items():
        if as_json:
            print(json.dumps({"line": line, **_hand_json(typed)}))
        else:
            print(f"{_echo(typed)}: {typed.score.points}{'' if typed.suited else '. ' + UNJUDGED}")
    if found.errors:
        return 2
    return 1 if found.wrong else 0


def _echo(typed: TypedHand) -> str:
    what = typed.rules.crib_word if typed.crib else "hand"
    hand, starter = (format_cards(each, typed.suited) for each in (typed.hand, [typed.starter]))
    return f"{what.capitalize()} {hand}, {typed.rules.starter_word} {starter}"


def _hand_text(typed: TypedHand) -> str:
    counted = typed.score
    width = max(22, len(format_cards([*typed.hand, typed.starter])) + 1)
    rows = [
        f"  {name_of(each):15}{format_cards(each.cards, typed.suited):{width}}{each.points:>2}"
        for each in counted.combinations
    ]
    said = say_count(counted)
    total = f"  {'total':15}{'':{width}}{counted.points:>2}"
    lines = [_echo(typed), "", *rows, total, "", f"{said[0].upper()}{said[1:]}."]
    return "\n".join(lines if typed.suited else [*lines, UNJUDGED])


def _hand_json(typed: TypedHand) -> dict[str, object]:
    counted = typed.score
    return {
        "rules": typed.rules.name,
        "hand": [card_json(card, typed.suited) for card in typed.hand],
        "starter": card_json(typed.starter, typed.suited),
        "crib": typed.crib,
        **score_json(counted, typed.suited),
        "said": say_count(counted),
        **({} if typed.suited else {"note": UNJUDGED}),
    }

"""The discard command."""

import json

import click

from cribbage.cli.options import cards_argument, json_option, rules_option
from cribbage.cli.output import card_json, warn
from cribbage.engine.rules import RuleSet
from cribbage.notation.reading import format_cards, read_before_starter
from cribbage.strategy.discards import (
    ASSUMPTION,
    WITHOUT_SUITS,
    Throw,
    rank_discards,
    rank_discards_without_suits,
)


@click.command()
@cards_argument
@click.option(
    "--own-crib/--their-crib", default=True, help="Whose crib it is. The default is yours."
)
@rules_option
@json_option
def discard(cards: str, own_crib: bool, rules: RuleSet, as_json: bool) -> None:
    """Rank the throws to the crib by their exact average points.

    With ranks alone, flush and nobs are left out.
    For example: cribbage discard 6H 7S 8D 9S AD 4D --own-crib
    """
    dealt, suited, _, doubt = read_before_starter(cards)
    throws = (rank_discards if suited else rank_discards_without_suits)(dealt, own_crib, rules)
    assumption = ASSUMPTION if suited else f"{WITHOUT_SUITS} {ASSUMPTION}"
    warn(doubt)
    if as_json:
        ranked = [_throw_json(each, suited) for each in throws]
        print(json.dumps({"own_crib": own_crib, "assumption": assumption, "throws": ranked}))
        return
    whose = "your" if own_crib else "their"
    print(f"{format_cards(dealt, suited)}, throwing to {whose} {rules.crib_word}\n")
    width = max(21, 4 * rules.kept + 1)
    print(f"{'Throw':9}{'Keep':{width}}{'Hand':>5}{'Range':>8}{'Crib':>8}{'Value':>8}")
    for each in throws:
        spread, in_crib = f"{each.low}–{each.high}", each.crib if own_crib else -each.crib
        print(
            f"{format_cards(each.thrown, suited):9}{format_cards(each.kept, suited):{width}}"
            f"{each.hand:5.2f}{spread:>8}{in_crib:+8.2f}{each.value:8.2f}"
        )
    if rules.lowball:
        print("\nIn lowball the lowest value is best, so it comes first.")
    print("\n" + click.wrap_text(assumption))


def _throw_json(throw: Throw, suited: bool) -> dict[str, object]:
    return {
        "thrown": [card_json(card, suited) for card in throw.thrown],
        "kept": [card_json(card, suited) for card in throw.kept],
        **{name: getattr(throw, name) for name in ("value", "hand", "crib", "low", "high")},
        "by_starter": {
            card_json(card, suited): points for card, points in throw.by_starter.items()
        },
    }

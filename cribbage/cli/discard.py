"""The discard command."""

import json

import click

from cribbage.cli.options import cards_argument, json_option, rules_option
from cribbage.engine.cards import codes
from cribbage.engine.rules import RuleSet
from cribbage.notation.reading import format_cards, parse_cards
from cribbage.strategy.discards import ASSUMPTION, Throw, rank_discards


@click.command()
@cards_argument
@click.option(
    "--own-crib/--their-crib", default=True, help="Whose crib it is. The default is yours."
)
@rules_option
@json_option
def discard(cards: str, own_crib: bool, rules: RuleSet, as_json: bool) -> None:
    """Rank the throws to the crib by their exact average points.

    For example: cribbage discard 6H 7S 8D 9S AD 4D --own-crib
    """
    dealt = parse_cards(cards)
    throws = rank_discards(dealt, own_crib, rules)
    if as_json:
        ranked = list(map(_throw_json, throws))
        print(json.dumps({"own_crib": own_crib, "assumption": ASSUMPTION, "throws": ranked}))
        return
    print(
        f"{format_cards(dealt)}, throwing to {'your' if own_crib else 'their'} {rules.crib_word}\n"
    )
    width = max(21, 4 * rules.kept + 1)
    print(f"{'Throw':9}{'Keep':{width}}{'Hand':>5}{'Range':>8}{'Crib':>8}{'Value':>8}")
    for each in throws:
        spread, in_crib = f"{each.low}–{each.high}", each.crib if own_crib else -each.crib
        print(
            f"{format_cards(each.thrown):9}{format_cards(each.kept):{width}}"
            f"{each.hand:5.2f}{spread:>8}{in_crib:+8.2f}{each.value:8.2f}"
        )
    if rules.lowball:
        print("\nIn lowball the lowest value is best, so it comes first.")
    print("\n" + click.wrap_text(ASSUMPTION))


def _throw_json(throw: Throw) -> dict[str, object]:
    return {
        "thrown": codes(throw.thrown),
        "kept": codes(throw.kept),
        **{name: getattr(throw, name) for name in ("value", "hand", "crib", "low", "high")},
        "by_starter": {card.code: points for card, points in throw.by_starter.items()},
    }

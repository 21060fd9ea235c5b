"""The discard command."""

import json

import click

from cribbage.cli.options import cards_argument, json_option, rules_option
from cribbage.cli.output import card_json, warn
from cribbage.engine.rules import RuleSet
from cribbage.notation.reading import format_cards, read_before_starter
from cribbage.strategy.discards import (
    ASSUMPTION,
    NOT_TABLED,
    OPPONENTS,
    SKILLED_ASSUMPTION,
    WITHOUT_SUITS,
    Opponent,
    Throw,
    rank_discards,
    rank_discards_without_suits,
)
from cribbage.strategy.tables import is_tabled


@click.command()
@cards_argument
@click.option(
    "--own-crib/--their-crib", default=True, help="Whose crib it is. The default is yours."
)
@click.option(
    "--opponent",
    type=click.Choice(OPPONENTS),
    default="random",
    help="How the other cards reach the crib. The default is random; skilled also values the play.",
)
@rules_option
@json_option
def discard(cards: str, own_crib: bool, opponent: Opponent, rules: RuleSet, as_json: bool) -> None:
    """Rank the throws to the crib by their average points.

    With ranks alone, flush and nobs are left out.
    For example: cribbage discard 6H 7S 8D 9S AD 4D --own-crib
    """
    dealt, suited, _, doubt = read_before_starter(cards)
    caveats = [] if suited else [WITHOUT_SUITS]
    if opponent == "skilled" and not is_tabled(rules):
        opponent = "random"
        caveats.append(NOT_TABLED)
    assumption = " ".join([*caveats, SKILLED_ASSUMPTION if opponent == "skilled" else ASSUMPTION])
    rank = rank_discards if suited else rank_discards_without_suits
    throws = rank(dealt, own_crib, rules, opponent)
    warn(doubt)
    if as_json:
        ranked = [_throw_json(each, suited) for each in throws]
        print(json.dumps({"own_crib": own_crib, "assumption": assumption, "throws": ranked}))
        return
    whose = "your" if own_crib else "their"
    print(f"{format_cards(dealt, suited)}, throwing to {whose} {rules.crib_word}\n")
    _print_table(throws, own_crib, suited)
    if rules.lowball:
        print("\nIn lowball the lowest value is best, so it comes first.")
    print("\n" + click.wrap_text(assumption))


def _print_table(throws: list[Throw], own_crib: bool, suited: bool) -> None:
    width = max(21, 4 * len(throws[0].kept) + 1)
    play = "" if throws[0].play is None else f"{'Play':>8}"
    print(f"{'Throw':9}{'Keep':{width}}{'Hand':>5}{'Range':>8}{'Crib':>8}{play}{'Value':>8}")
    for each in throws:
        spread, in_crib = f"{each.low}–{each.high}", each.crib if own_crib else -each.crib
        play = "" if each.play is None else f"{each.play:+8.2f}"
        print(
            f"{format_cards(each.thrown, suited):9}{format_cards(each.kept, suited):{width}}"
            f"{each.hand:5.2f}{spread:>8}{in_crib:+8.2f}{play}{each.value:8.2f}"
        )


def _throw_json(throw: Throw, suited: bool) -> dict[str, object]:
    return {
        "thrown": [card_json(card, suited) for card in throw.thrown],
        "kept": [card_json(card, suited) for card in throw.kept],
        **{name: getattr(throw, name) for name in ("value", "hand", "crib", "low", "high")},
        **({} if throw.play is None else {"play": throw.play}),
        "by_starter": {
            card_json(card, suited): points for card, points in throw.by_starter.items()
        },
    }

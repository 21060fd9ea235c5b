"""The peg command."""

import json
import re

import click

from cribbage.cli.options import cards_argument, json_option, rules_option
from cribbage.cli.output import card_json, score_json, warn
from cribbage.engine.cards import Cards, count_of
from cribbage.engine.errors import PastThirtyOneError
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import RuleSet
from cribbage.engine.scorer import score_play
from cribbage.notation.reading import Reading, format_cards, read_before_starter
from cribbage.notation.saying import say_pegged


@click.command()
@cards_argument
@rules_option
@json_option
def peg(cards: str, rules: RuleSet, as_json: bool) -> None:
    """Score each card of a play, in the order laid.

    A new count begins after 31, and where you write go. Any other go is left out, as it depends
    on the cards still held. For example: cribbage peg 4C 6D 5H KS go 9D
    """
    reading = read_before_starter(cards)
    if not reading.cards:
        raise click.UsageError("Give the cards in the order laid, as in `cribbage peg 4C 6D 5H`.")
    piles = _piles(reading)
    try:
        scores = [score_play(pile, rules) for pile in piles]
    except PastThirtyOneError as error:
        cause = str(error) if reading.suited else re.sub(r" of \w+", "", str(error))
        raise PastThirtyOneError(f"{cause[:-1]}: write go where the count ends.") from None
    goes = [
        rules.points.go if laid in reading.count_ends and count_of(pile) < LIMIT else 0
        for laid, pile in enumerate(piles, 1)
    ]
    warn(reading.doubt)
    if as_json:
        plays = [
            {"card": card_json(pile[-1], reading.suited), "count": count_of(pile), "go": go}
            | score_json(pegged, reading.suited)
            for pile, pegged, go in zip(piles, scores, goes, strict=True)
        ]
        print(json.dumps({"plays": plays, **score_json(scores[-1], reading.suited)}))
        return
    print("Card  Count  Pegs")
    for pile, pegged, go in zip(piles, scores, goes, strict=True):
        card_text = format_cards(pile[-1:], reading.suited)
        how = f"  {say_pegged(pegged)}" if pegged.points else ""
        print(f"{card_text:>4}  {count_of(pile):>5}  {pegged.points:>4}{how}")
        if go:
            print(f"{'Go':>4}  {'':5}  {go:>4}  for the last card of that count")


def _piles(reading: Reading) -> list[Cards]:
    """The pile after each card."""
    piles: list[Cards] = []
    pile: Cards = ()
    for laid, card in enumerate(reading.cards):
        if laid in reading.count_ends or count_of(pile) == LIMIT:
            pile = ()
        pile = (*pile, card)
        piles.append(pile)
    return piles

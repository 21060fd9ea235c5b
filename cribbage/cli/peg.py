"""The peg command."""

import json
import re

import click

from cribbage.cli.options import cards_argument, json_option, rules_option
from cribbage.cli.output import card_json, score_json
from cribbage.engine.cards import Cards, count_of
from cribbage.engine.errors import PastThirtyOneError
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import RuleSet
from cribbage.engine.scorer import score_play
from cribbage.notation.reading import format_cards, read_cards
from cribbage.notation.saying import say_pegged


@click.command()
@cards_argument
@rules_option
@json_option
def peg(cards: str, rules: RuleSet, as_json: bool) -> None:
    """Score each card of a play, in the order laid.

    A new count begins after 31. The go is left out, as it depends on the cards still held.
    For example: cribbage peg 4C 6D 5H
    """
    reading = read_cards(cards)
    if not reading.cards:
        raise click.UsageError("Give the cards in the order laid, as in `cribbage peg 4C 6D 5H`.")
    piles: list[Cards] = []
    for card in reading.cards:
        before = piles[-1] if piles and count_of(piles[-1]) < LIMIT else ()
        piles.append((*before, card))
    try:
        scores = [score_play(pile, rules) for pile in piles]
    except PastThirtyOneError as error:
        cause = str(error) if reading.suited else re.sub(r" of \w+", "", str(error))
        raise PastThirtyOneError(f"{cause[:-1]}: after a go, give the next count alone.") from None
    if as_json:
        plays = [
            {"card": card_json(pile[-1], reading.suited), "count": count_of(pile)}
            | score_json(pegged, reading.suited)
            for pile, pegged in zip(piles, scores, strict=True)
        ]
        print(json.dumps({"plays": plays, **score_json(scores[-1], reading.suited)}))
        return
    print("Card  Count  Pegs")
    for pile, pegged in zip(piles, scores, strict=True):
        card_text = format_cards(pile[-1:], reading.suited)
        how = f"  {say_pegged(pegged)}" if pegged.points else ""
        print(f"{card_text:>4}  {count_of(pile):>5}  {pegged.points:>4}{how}")

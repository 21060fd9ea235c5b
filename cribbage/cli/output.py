"""What the card commands print. Cards that were typed without suits are written without them."""

import click

from cribbage.engine.cards import Card
from cribbage.engine.score import Score


def warn(doubt: str) -> None:
    if doubt:
        click.echo(doubt, err=True)


def card_json(card: Card, suited: bool) -> str:
    return card.code if suited else card.rank.code


def score_json(scored: Score, suited: bool) -> dict[str, object]:
    combinations = [
        {"kind": kind, "cards": [card_json(card, suited) for card in cards], "points": points}
        for kind, cards, points in scored.combinations
    ]
    return {"points": scored.points, "combinations": combinations}

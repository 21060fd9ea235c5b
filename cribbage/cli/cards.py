"""Commands about cards in hand: score, peg and discard."""

import json
import re
from pathlib import Path

import click

from cribbage.cli.options import PATH, cards_argument, json_option, read_hands, rules_option
from cribbage.engine.cards import Card, Cards, count_of
from cribbage.engine.errors import PastThirtyOneError
from cribbage.engine.play import LIMIT, score_play
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Score
from cribbage.notation.reading import TypedHand, format_cards, parse_cards, read_cards, read_hand
from cribbage.notation.saying import name_of, say_count, say_pegged
from cribbage.strategy.discards import ASSUMPTION, Throw, rank_discards

UNJUDGED = "No suits were given, so flush and nobs were not judged."


@click.command()
@cards_argument
@click.option("--crib", is_flag=True, help="Count it as the crib.")
@click.option("--file", type=PATH, help="Count one hand a line. Use - for standard input.")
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
        print(json.dumps(_hand_json(typed)) if as_json else _hand_text(typed))
        return 0
    found = read_hands(file, crib, rules)
    for line, typed in found.hands.items():
        if as_json:
            print(json.dumps({"line": line, **_hand_json(typed)}))
        else:
            print(f"{_echo(typed)}: {typed.score.points}{'' if typed.suited else '. ' + UNJUDGED}")
    return 2 if found.errors else 0


@click.command()
@cards_argument
@json_option
def peg(cards: str, as_json: bool) -> None:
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
        scores = list(map(score_play, piles))
    except PastThirtyOneError as error:
        cause = str(error) if reading.suited else re.sub(r" of \w+", "", str(error))
        raise PastThirtyOneError(f"{cause[:-1]}: after a go, give the next count alone.") from None
    if as_json:
        plays = [
            {"card": _code(pile[-1], reading.suited), "count": count_of(pile)}
            | _score_json(pegged, reading.suited)
            for pile, pegged in zip(piles, scores, strict=True)
        ]
        print(json.dumps({"plays": plays, **_score_json(scores[-1], reading.suited)}))
        return
    print("Card  Count  Pegs")
    for pile, pegged in zip(piles, scores, strict=True):
        card_text = format_cards(pile[-1:], reading.suited)
        how = f"  {say_pegged(pegged)}" if pegged.points else ""
        print(f"{card_text:>4}  {count_of(pile):>5}  {pegged.points:>4}{how}")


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
    print(f"{'Throw':9}{'Keep':21}{'Hand':>5}{'Range':>8}{'Crib':>8}{'Value':>8}")
    for each in throws:
        spread, in_crib = f"{each.low}–{each.high}", each.crib if own_crib else -each.crib
        print(
            f"{format_cards(each.thrown):9}{format_cards(each.kept):21}"
            f"{each.hand:5.2f}{spread:>8}{in_crib:+8.2f}{each.value:8.2f}"
        )
    print("\n" + click.wrap_text(ASSUMPTION))


def _echo(typed: TypedHand) -> str:
    what = typed.rules.crib_word if typed.crib else "hand"
    hand, starter = (format_cards(each, typed.suited) for each in (typed.hand, [typed.starter]))
    return f"{what.capitalize()} {hand}, {typed.rules.starter_word} {starter}"


def _hand_text(typed: TypedHand) -> str:
    counted = typed.score
    rows = [
        f"  {name_of(each):15}{format_cards(each.cards, typed.suited):22}{each.points:>2}"
        for each in counted.combinations
    ]
    said = say_count(counted)
    ending = [f"{said[0].upper()}{said[1:]}."] + [UNJUDGED] * (not typed.suited)
    table = [*rows, f"  {'total':37}{counted.points:>2}"]
    return "\n".join([_echo(typed), "", *table, "", *ending])


def _code(card: Card, suited: bool) -> str:
    return card.code if suited else card.rank.code


def _score_json(scored: Score, suited: bool) -> dict[str, object]:
    combinations = [
        {"kind": kind, "cards": [_code(card, suited) for card in cards], "points": points}
        for kind, cards, points in scored.combinations
    ]
    return {"points": scored.points, "combinations": combinations}


def _hand_json(typed: TypedHand) -> dict[str, object]:
    counted = typed.score
    return {
        "rules": typed.rules.name,
        "hand": [_code(card, typed.suited) for card in typed.hand],
        "starter": _code(typed.starter, typed.suited),
        "crib": typed.crib,
        **_score_json(counted, typed.suited),
        "said": say_count(counted),
        **({} if typed.suited else {"note": UNJUDGED}),
    }


def _throw_json(throw: Throw) -> dict[str, object]:
    return {
        "thrown": [card.code for card in throw.thrown],
        "kept": [card.code for card in throw.kept],
        **{name: getattr(throw, name) for name in ("value", "hand", "crib", "low", "high")},
        "by_starter": {card.code: points for card, points in throw.by_starter.items()},
    }

"""Mistakes at the table: the cut, who does what, the throw, and which cards may be laid."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cribbage.diagnosis.mistakes.model import MistakesIn, WrongPart, rules_with
from cribbage.diagnosis.mistakes.ranks import ace_high, by_rank, by_value
from cribbage.engine.cards import Card, Cards, count_of, without
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import RuleSet
from cribbage.engine.setup import Setup


def seats_with(**fields: Callable[[Setup], Any]) -> WrongPart:
    """Gets these fields of the setup wrong."""

    def set_up(right: WrongPart, *arguments: object) -> Setup:
        setup: Setup = right(*arguments)
        return replace(setup, **{name: value(setup) for name, value in fields.items()})

    return set_up


def _lowest_by(key: Callable[[Card], int]) -> WrongPart:
    return lambda right, cuts: tuple(
        seat for seat, card in enumerate(cuts) if key(card) == min(map(key, cuts))
    )


def _throws_first_with(key: Callable[[Card], int]) -> WrongPart:
    def keep(right: WrongPart, rules: RuleSet, dealt: Cards, thrown: Cards) -> Cards:
        right(rules, dealt, thrown)
        for card in thrown:
            dealt = without(dealt, [next(each for each in dealt if key(each) == key(card))])
        return dealt

    return keep


def _fits(value: Callable[[Card], int], limit: int) -> WrongPart:
    return lambda right, pile, hand: tuple(c for c in hand if count_of(pile) + value(c) <= limit)


TOO_STRICT = _fits(by_value, LIMIT - 1)

cut = MistakesIn("cut", "lowest_cuts", "deal.cut.lowest-deals")
seats = MistakesIn("setup", "set_up", "deal.dealing.passes-left")
head_start = MistakesIn("setup.head-start", "set_up", "variants.five-card.setup")
numbers = MistakesIn("setup", "rule_set", "variants.box.setup")
throw = MistakesIn("throw", "keep", "deal.crib.throw-two")
legal = MistakesIn("legal", "playable", "play.turns.limit")

MISTAKES = [
    cut("highest", "The highest cut deals", _lowest_by(lambda card: -card.rank)),
    cut("ace-high", "The ace is high in the cut", _lowest_by(ace_high)),
    cut("by-value", "Ten-cards all tie in the cut", _lowest_by(by_value)),
    cut(
        "no-ties",
        "A tie for the cut is broken instead of cut again",
        lambda right, cuts: right(cuts)[:1],
        "deal.cut.ties",
    ),
    cut(
        "all-again",
        "Everyone cuts again after a tie",
        lambda right, cuts: tuple(range(len(cuts))) if len(right(cuts)) > 1 else right(cuts),
        "deal.cut.ties",
    ),
    seats("dealer-leads", "The dealer has the first lead", seats_with(leader=lambda s: s.dealer)),
    seats("lead-stays", "The first lead never moves", seats_with(leader=lambda setup: 1)),
    seats("crib-stays", "The crib never moves", seats_with(crib_owner=lambda setup: 0)),
    seats("deal-stays", "The deal never passes", seats_with(next_dealer=lambda s: s.dealer)),
    seats(
        "deal-passes-right",
        "The deal passes to the right",
        seats_with(next_dealer=lambda setup: (setup.dealer - 1) % setup.players),
    ),
    seats(
        "short-crib",
        "The crib is not made up to four from the pack",
        seats_with(added=lambda setup: 0),
        "variants.three-player.setup",
    ),
    seats(
        "seven-card-crib",
        "The seven-card crib gets a fifth card from the pack",
        seats_with(added=lambda setup: 1 if setup.dealt == 7 else setup.added),
        "variants.seven-card.setup",
    ),
    numbers(
        "box-dealer",
        "The dealer has the box",
        rules_with(crib_to_dealers_left=False),
        rule_of="six-card",
    ),
    numbers(
        "box-throws-two",
        "Players throw two cards into the box",
        rules_with("box", thrown=2),
        rule_of="five-card",
    ),
    head_start(
        "missing",
        "The five-card head start is not given",
        lambda right, rules, players, dealer, first: right(rules, players, dealer, False),
    ),
    head_start(
        "every-deal",
        "The five-card head start is given in every deal",
        lambda right, rules, players, dealer, first: right(rules, players, dealer, True),
    ),
    head_start(
        "dealer",
        "The five-card head start goes to the dealer",
        seats_with(head_start=lambda setup: setup.head_start[::-1]),
    ),
    throw(
        "by-value", "A throw removes another card of the same value", _throws_first_with(by_value)
    ),
    throw("by-rank", "A throw removes another card of the same rank", _throws_first_with(by_rank)),
    throw(
        "any-number",
        "A throw of the wrong number of cards is accepted",
        lambda right, rules, dealt, thrown: right(
            replace(rules, thrown=len(thrown)), dealt, thrown
        ),
    ),
    throw(
        "not-held",
        "A card that the player does not hold can be thrown",
        lambda right, rules, dealt, thrown: right(rules, dealt + without(thrown, dealt), thrown),
    ),
    legal("past-31", "A card may take the count past 31", lambda right, pile, hand: hand),
    legal("up-to-32", "A card may take the count to 32", _fits(by_value, LIMIT + 1)),
    legal("below-31", "A card that would make exactly 31 is refused", TOO_STRICT),
    legal("courts-by-rank", "Court cards need room for 11, 12 and 13", _fits(by_rank, LIMIT)),
]

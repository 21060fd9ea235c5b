"""Mistakes in counting a hand's flush and his nobs."""

from collections import Counter
from collections.abc import Callable

from cribbage.diagnosis.mistakes.model import MistakesIn, WrongPart, nothing, when, worth
from cribbage.engine import show
from cribbage.engine.cards import Card, Cards, Rank, Suit
from cribbage.engine.score import Combination, Combinations, Kind
from cribbage.engine.show import Holding


def _flush_of(cards: Cards, size: int) -> Combinations:
    [(suit, count)] = Counter(card.suit for card in cards).most_common(1)
    alike = tuple(card for card in cards if card.suit is suit)
    return [Combination(Kind.FLUSH, alike, count)] if count >= size else []


def _nobs_if(test: Callable[[Card, Holding], bool]) -> WrongPart:
    return lambda right, holding: [
        Combination(Kind.NOBS, (card,), holding.rules.points.nobs)
        for card in holding.hand
        if test(card, holding)
    ]


def _is_jack(card: Card) -> bool:
    return card.rank is Rank.JACK


def is_red(card: Card) -> bool:
    return card.suit in (Suit.HEARTS, Suit.DIAMONDS)


def _starter_differs(holding: Holding) -> bool:
    return holding.starter.suit is not holding.hand[0].suit


def _turned_jack(points: int) -> WrongPart:
    return when(
        lambda holding: _is_jack(holding.starter),
        lambda right, holding: [
            *right(holding),
            Combination(Kind.NOBS, (holding.starter,), points),
        ],
    )


flush = MistakesIn("show.flush", "flush", "show.flush.hand")
crib_flush = MistakesIn("show.flush", "flush", "show.flush.crib")
nobs = MistakesIn("show.nobs", "nobs", "show.nobs.one")

MISTAKES = [
    flush("missing", "Flushes are not counted", nothing),
    flush(
        "four-missed", "A four-card flush is missed in the hand", when(_starter_differs, nothing)
    ),
    flush(
        "any-four",
        "Any four of the five cards make a flush",
        when(lambda s: not s.crib, lambda right, s: _flush_of(s.cards, len(s.hand))),
    ),
    flush(
        "any-four-anywhere",
        "Any four of the five cards make a flush, even in the crib",
        lambda right, holding: _flush_of(holding.cards, len(holding.hand)),
    ),
    flush(
        "five-worth-four",
        "A five-card flush is paid 4",
        lambda right, holding: [each._replace(points=len(holding.hand)) for each in right(holding)],
    ),
    flush(
        "four-worth-five",
        "A four-card flush is paid 5",
        lambda right, holding: [
            each._replace(points=len(holding.cards)) for each in right(holding)
        ],
    ),
    flush(
        "four-and-five",
        "A five-card flush is also paid as a four-card flush",
        when(
            lambda holding: not _starter_differs(holding), worth(lambda each: 2 * each.points - 1)
        ),
    ),
    flush(
        "last-unchecked",
        "The last card of the hand is not checked for a flush",
        lambda right, holding: [
            each._replace(points=each.points + 1)
            for each in right(holding._replace(hand=holding.hand[:-1]))
        ],
    ),
    flush(
        "always-four-cards",
        "A flush needs exactly four cards in the hand, whatever the rule set",
        when(lambda holding: len(holding.hand) != 4, nothing),
        "variants.five-card.flush",
    ),
    crib_flush(
        "crib-four",
        "A four-card flush is paid in the crib",
        lambda right, holding: right(holding._replace(crib=False)),
        rule_of="box",
    ),
    crib_flush("crib-never", "The crib never scores a flush", when(lambda s: s.crib, nothing)),
    crib_flush(
        "box-four-missed",
        "A four-card flush is missed in the box",
        when(lambda holding: holding.crib and _starter_differs(holding), nothing),
        "variants.box.show",
        rule_of="six-card",
    ),
    nobs("missing", "His nobs is not counted", nothing),
    nobs("worth-two", "His nobs is paid 2", worth(lambda each: 2)),
    nobs(
        "not-in-crib", "His nobs is missed in the crib", when(lambda holding: holding.crib, nothing)
    ),
    nobs("any-jack", "Any jack scores his nobs", _nobs_if(lambda card, holding: _is_jack(card))),
    nobs(
        "same-colour",
        "A jack of the starter's colour scores his nobs",
        _nobs_if(lambda card, holding: _is_jack(card) and is_red(card) == is_red(holding.starter)),
    ),
    nobs(
        "queen",
        "The queen scores his nobs instead of the jack",
        _nobs_if(lambda card, holding: card == Card(Rank.QUEEN, holding.starter.suit)),
    ),
    nobs(
        "any-ten",
        "Any ten-card of the starter's suit scores his nobs",
        _nobs_if(lambda card, holding: card.value == 10 and card.suit is holding.starter.suit),
    ),
    nobs(
        "first-jack",
        "Only the first jack is checked for his nobs",
        lambda right, holding: right(
            holding._replace(hand=tuple(filter(_is_jack, holding.hand))[:1])
        ),
    ),
    nobs(
        "last-unchecked",
        "The last card of the hand is not checked for his nobs",
        lambda right, holding: right(holding._replace(hand=holding.hand[:-1])),
    ),
    nobs("not-with-flush", "His nobs is missed in a flush", when(show.flush, nothing)),
    nobs(
        "turned-jack",
        "A turned jack is counted as his nobs",
        _turned_jack(1),
        "show.nobs.not-the-starter",
    ),
    nobs(
        "heels-in-hand",
        "His heels is added to the hand's count",
        _turned_jack(2),
        "show.nobs.not-the-starter",
    ),
]

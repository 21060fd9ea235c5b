"""The total of a hand without its combinations, for programs that count millions."""

from collections.abc import Sequence
from functools import lru_cache

from cribbage.engine.cards import BY_CODE, PACK, RANK_BASE, Card, Cards, Codes, Rank, from_codes
from cribbage.engine.rules import SIX_CARD, Points, RuleSet, rule_set
from cribbage.engine.show import Holding, check_holding, fifteens, flush, nobs, pairs, runs


class RankPoints(dict[int, int]):
    """Points for fifteens, pairs and runs, by the sum of the ranks' keys. Filled on demand."""

    def __init__(self, points: Points) -> None:
        self._points = points

    def __missing__(self, key: int) -> int:
        cards: list[Card] = []
        for rank_key, of_the_rank in _BY_RANK_KEY.items():
            cards += of_the_rank[: key // rank_key % RANK_BASE]
        points = self._points
        found = (*fifteens(cards, points), *pairs(cards, points), *runs(cards, points))
        total = self[key] = sum([each.points for each in found])
        return total


@lru_cache(maxsize=16)
def rank_points(points: Points) -> RankPoints:
    return RankPoints(points)


_BY_RANK_KEY = {rank.key: [card for card in PACK if card.rank is rank] for rank in Rank}
_STANDARD = SIX_CARD.points
_STANDARD_RANK_POINTS = rank_points(_STANDARD)
_ONE_OF_EACH_SUIT = _BY_RANK_KEY[Rank.ACE.key]
_BIT_OF_THE_JACK = {card.suit: card.bit for card in PACK if card.rank is Rank.JACK}


def hand_points(
    hand: Sequence[Card], starter: Card, crib: bool = False, rules: RuleSet | str = SIX_CARD
) -> int:
    """The same as `score_hand(...).points`, with the same checks, but much faster."""
    if (rules is not SIX_CARD and rules != "six-card") or len(hand) != 4:
        return _any_hand_points(Holding(tuple(hand), starter, crib, rule_set(rules)))
    # The standard game is written out card by card, with no loop or call.
    a, b, c, d = hand
    try:
        held = a.bit | b.bit | c.bit | d.bit
        sound = (held | starter.bit).bit_count() == 5
    except AttributeError:
        sound = False
    if not sound:
        check_holding(Holding(tuple(hand), starter, crib, SIX_CARD))

    total = _STANDARD_RANK_POINTS[a.key + b.key + c.key + d.key + starter.key]
    suit = starter.suit
    if a.suit is b.suit is c.suit is d.suit:
        if a.suit is suit:
            total += 5 * _STANDARD.flush
        elif not (crib and SIX_CARD.crib_flush_needs_starter):
            total += 4 * _STANDARD.flush
    if held & _BIT_OF_THE_JACK[suit]:
        total += _STANDARD.nobs
    return total


def points_by_starter(hand: Codes, starters: Codes, crib: bool, rules: RuleSet) -> tuple[int, ...]:
    """`hand_points` with each starter in turn, with the same checks, and faster still."""
    if not starters:
        return ()
    cards = from_codes(hand)
    for starter in (starters[0], *sorted(set(hand).intersection(starters))):
        check_holding(Holding(cards, BY_CODE[starter], crib, rules))
    by_rank = _rank_points_by_starter(sum([card.key for card in cards]), rules.points)
    by_suit = _suit_points_by_suit(cards, crib, rules)
    if not any(by_suit.values()):  # As for most hands.
        return tuple([by_rank[starter] for starter in starters])
    return tuple([by_rank[starter] + by_suit[starter[1]] for starter in starters])


@lru_cache(maxsize=256)
def _rank_points_by_starter(key: int, points: Points) -> dict[str, int]:
    by_key = rank_points(points)
    return {starter.code: by_key[key + starter.key] for starter in PACK}


def _suit_points_by_suit(hand: Cards, crib: bool, rules: RuleSet) -> dict[str, int]:
    """For a flush and his nobs, to which only the starter's suit matters."""
    by_suit = dict.fromkeys("CDHS", 0)
    for card in hand:
        if card.rank is Rank.JACK:
            by_suit[card.suit] += rules.points.nobs
    if len({card.suit for card in hand}) == 1:
        for starter in _ONE_OF_EACH_SUIT:
            for each in flush(Holding(hand, starter, crib, rules)):
                by_suit[starter.suit] += each.points
    return by_suit


def _any_hand_points(holding: Holding) -> int:
    check_holding(holding)
    by_rank = rank_points(holding.rules.points)[sum([card.key for card in holding.cards])]
    return by_rank + sum([each.points for each in (*flush(holding), *nobs(holding))])

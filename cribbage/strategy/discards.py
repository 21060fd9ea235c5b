"""What each throw to the crib is worth."""

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import comb
from typing import Literal, get_args

from cribbage.engine.cards import PACK, Card, Cards, check_distinct, without
from cribbage.engine.errors import CardCountError, CribbageError
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet, rule_set
from cribbage.engine.totals import hand_points, rank_points
from cribbage.strategy.skilled import SkilledCrib, jacks_in, play_of
from cribbage.strategy.tables import is_tabled

Opponent = Literal["random", "skilled"]
OPPONENTS = get_args(Opponent)

ASSUMPTION = (
    "Every card that you cannot see is taken to be equally likely, as the starter and in the crib. "
    "Real opponents choose their throws, and points in the play are left out."
)
SKILLED_ASSUMPTION = (
    "Your opponent is taken to throw and keep cards as often as a good player does. "
    "Play is an estimate of what you will peg, less what they will. The score is left out."
)
NOT_TABLED = (
    "A skilled opponent has not been worked out for these rules, "
    "so the figures are for a random one."
)
WITHOUT_SUITS = (
    "No suits were given, so flush and nobs are left out of the hand and the crib. "
    "Fifteens, pairs and runs are exact."
)


@dataclass(frozen=True)
class Throw:
    """`hand` and `crib` are average points. `value` is the hand plus or minus the crib.

    Against a skilled opponent, `value` also has `play`: the points that the kept cards peg, less
    those that they give away. Against a random one, `play` is None.
    """

    thrown: Cards
    kept: Cards
    hand: float
    crib: float
    value: float
    by_starter: Mapping[Card, int] = field(repr=False, compare=False)
    play: float | None = None

    @property
    def low(self) -> int:
        return min(self.by_starter.values())

    @property
    def high(self) -> int:
        return max(self.by_starter.values())


def rank_discards(
    cards: Iterable[Card],
    own_crib: bool = True,
    rules: RuleSet | str = SIX_CARD,
    opponent: Opponent = "random",
) -> list[Throw]:
    """Every throw from the cards dealt, best first: in lowball, that is the lowest value.

    Each card that is not among them is taken to be equally likely as the starter. So it is in
    the crib, unless `opponent` is "skilled": one who chooses throws well. That is known only for
    rules that deal, play and score as six-card does. Others get the random figures, and a warning.
    """
    rules = rule_set(rules)
    return _ranked(tuple(cards), own_crib, rules, _is_skilled(opponent, rules))


def rank_discards_without_suits(
    dealt: Cards, own_crib: bool, rules: RuleSet, opponent: Opponent = "random"
) -> list[Throw]:
    """The same with no flush or nobs, so that throws of the same ranks are one throw."""
    _check_dealt(dealt, rules)
    suitless = replace(rules, points=replace(rules.points, flush=0, nobs=0))
    by_ranks: dict[int, Throw] = {}
    for throw in _ranked(dealt, own_crib, suitless, _is_skilled(opponent, rules)):
        by_ranks.setdefault(sum(card.key for card in throw.thrown), throw)
    return list(by_ranks.values())


def _is_skilled(opponent: Opponent, rules: RuleSet) -> bool:
    if opponent not in OPPONENTS:
        raise CribbageError(
            f"There is no opponent called {opponent!r}: choose from {', '.join(OPPONENTS)}."
        )
    if opponent == "skilled" and not is_tabled(rules):
        warnings.warn(NOT_TABLED, stacklevel=3)
        return False
    return opponent == "skilled"


def _ranked(dealt: Cards, own_crib: bool, rules: RuleSet, is_skilled: bool) -> list[Throw]:
    _check_dealt(dealt, rules)
    throws = _against_random(dealt, own_crib, rules)
    if is_skilled:
        crib = SkilledCrib(without(PACK, dealt), own_crib, rules)
        throws = [_against_skilled(throw, crib, own_crib) for throw in throws]
    return sorted(throws, key=lambda throw: throw.value, reverse=not rules.lowball)


def _against_random(dealt: Cards, own_crib: bool, rules: RuleSet) -> list[Throw]:
    unseen = without(PACK, dealt)
    crib = _Crib(unseen, rules)
    throws = []
    for thrown in combinations(dealt, rules.thrown):
        kept = without(dealt, thrown)
        by_starter = {starter: hand_points(kept, starter, False, rules) for starter in unseen}
        # Whole numbers over one denominator, so that equal throws tie exactly.
        in_hand = sum(by_starter.values()) * crib.ways // len(unseen)
        in_crib = crib.total(thrown)
        value = in_hand + (in_crib if own_crib else -in_crib)
        ways = crib.ways
        throws.append(Throw(thrown, kept, in_hand / ways, in_crib / ways, value / ways, by_starter))
    return throws


def _against_skilled(throw: Throw, skilled: SkilledCrib, own_crib: bool) -> Throw:
    crib, play = skilled.average(throw.thrown), play_of(throw.kept, own_crib)
    value = throw.hand + (crib if own_crib else -crib) + play
    return replace(throw, crib=crib, play=play, value=value)


def _check_dealt(dealt: Cards, rules: RuleSet) -> None:
    check_distinct(dealt)
    if len(dealt) != rules.dealt:
        raise CardCountError(f"The {rules.label} game deals {rules.dealt} cards, not {len(dealt)}.")


class _Crib:
    """Sums a crib's points over every starter and every way for others to fill it."""

    def __init__(self, unseen: Cards, rules: RuleSet) -> None:
        self.unseen = unseen
        self.rules = rules
        self.others = CRIB_SIZE - rules.thrown
        self.fillings = comb(len(unseen) - 1, self.others)
        self.ways = len(unseen) * self.fillings
        self.suits = Counter(card.suit for card in unseen)
        self.rank_sets = _rank_sets(unseen, self.others + 1)

    def total(self, thrown: Cards) -> int:
        key = sum(card.key for card in thrown)
        points = self.rules.points
        table = rank_points(points)
        by_rank = sum([table[key + more] * ways for more, ways in self.rank_sets])
        by_suit = self._flush_cards(thrown) * points.flush + self._nobs(thrown) * points.nobs
        # Any one of the unknown cards may be the starter.
        return by_rank * (self.others + 1) + by_suit

    def _flush_cards(self, thrown: Cards) -> int:
        if len({card.suit for card in thrown}) > 1:
            return 0
        alike = self.suits[thrown[0].suit]
        odd_starters = 0 if self.rules.crib_flush_needs_starter else len(self.unseen) - alike
        return comb(alike, self.others) * (5 * (alike - self.others) + 4 * odd_starters)

    def _nobs(self, thrown: Cards) -> int:
        with_a_given_card = comb(len(self.unseen) - 2, self.others - 1)
        return sum(self.suits[suit] * self.fillings for suit in jacks_in(thrown)) + sum(
            (self.suits[suit] - 1) * with_a_given_card for suit in jacks_in(self.unseen)
        )


def _rank_sets(cards: Cards, size: int) -> list[tuple[int, int]]:
    """Each set of `size` ranks as its key, with the number of ways to draw it from `cards`."""
    sets: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
    for key, left in Counter(card.key for card in cards).items():
        # Largest first, so that each set grows from one that lacks this rank.
        for drawn in range(size, 0, -1):
            for more in range(1, min(left, drawn) + 1):
                sets[drawn] += [
                    (total + more * key, ways * comb(left, more))
                    for total, ways in sets[drawn - more]
                ]
    return sets[size]

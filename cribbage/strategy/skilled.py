"""The crib, when the other two cards come from an opponent who chooses throws well."""

from collections import Counter
from itertools import combinations

from cribbage.engine.cards import Cards, Rank, Suit
from cribbage.engine.rules import RuleSet
from cribbage.engine.totals import rank_points
from cribbage.strategy.tables import habits_of, place_of


class SkilledCrib:
    """Averages a crib over the starters and the opponent's throws, by how often each is made."""

    def __init__(self, unseen: Cards, own_crib: bool, rules: RuleSet) -> None:
        self.rules = rules
        self.starters = len(unseen) - 2
        self.ranks = Counter(card.key for card in unseen)
        self.suits = Counter(card.suit for card in unseen)
        often = habits_of(is_dealer=not own_crib)["throws"]
        # Each is a total of the weights of the opponent's throws.
        self.by_ranks: Counter[tuple[int, int]] = Counter()
        self.by_suits: Counter[tuple[Suit, Suit, tuple[Suit, ...]]] = Counter()
        for one, other in combinations(unseen, 2):
            weight = often[place_of((one, other))]
            self.by_ranks[one.key, other.key] += weight
            self.by_suits[one.suit, other.suit, jacks_in((one, other))] += weight

    def average(self, thrown: Cards) -> float:
        total = self._by_rank(thrown) + self._by_suit(thrown)
        return total / (self.by_ranks.total() * self.starters)

    def _by_rank(self, thrown: Cards) -> int:
        table, ours = rank_points(self.rules.points), sum(card.key for card in thrown)
        return sum(
            weight * starters * table[ours + sum(theirs) + key]
            for theirs, weight in self.by_ranks.items()
            for key, left in self.ranks.items()
            if (starters := left - theirs.count(key))
        )

    def _by_suit(self, thrown: Cards) -> int:
        our_suits, our_jacks = {card.suit for card in thrown}, jacks_in(thrown)
        flush_cards = nobs = 0
        for (one, other, jacks), weight in self.by_suits.items():
            for suit in our_jacks + jacks:
                nobs += weight * (self.suits[suit] - (one, other).count(suit))
            if len(our_suits | {one, other}) == 1:
                alike = self.suits[one] - 2
                odd = 0 if self.rules.crib_flush_needs_starter else self.starters - alike
                flush_cards += weight * (5 * alike + 4 * odd)
        return flush_cards * self.rules.points.flush + nobs * self.rules.points.nobs


def jacks_in(cards: Cards) -> tuple[Suit, ...]:
    return tuple(card.suit for card in cards if card.rank is Rank.JACK)


def play_of(kept: Cards, own_crib: bool) -> float:
    """What these cards peg in the play, less what they give away, on average."""
    return habits_of(is_dealer=own_crib)["margins"][place_of(kept)] / 100

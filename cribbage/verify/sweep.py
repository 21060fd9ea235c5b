"""Cases beyond the scenarios, with the reference engine's answers: --sweep and --exhaustive."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, combinations_with_replacement, product
from math import comb
from random import Random

from cribbage.engine.cards import BY_CODE, PACK, Card, Cards, Rank, Suit, codes, count_of, without
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet
from cribbage.engine.totals import hand_points
from cribbage.protocol.messages import as_sent
from cribbage.protocol.ops.show import ShowReply, ShowRequest
from cribbage.protocol.ops.starters import StartersRequest
from cribbage.scenarios.model import Case, answered
from cribbage.verify.chance import Chance
from cribbage.verify.program import NoVerdictError
from cribbage.verify.requests import long_pile, peg_request, random_deal

LONG_PILES = 3000
DEALS = 3000
_SUITS = tuple(Suit)
_CARD = {(card.rank, card.suit): card for card in PACK}


@dataclass(frozen=True)
class Batch:
    """Generated cases of one op and rule set. Each has the batch's id until it fails.

    `by_hand` is the same batch as `starters` cases, for a program that takes those.
    """

    id: str
    op: str
    rules: RuleSet
    cases: Callable[[], Iterable[Case]]
    size: int | None = None
    by_hand: "Batch | None" = None


def sweep(rules: RuleSet, seed: int) -> list[Batch]:
    def batch(name: str, op: str, make: Callable[[str, RuleSet, Random], Iterable[Case]]) -> Batch:
        id = f"sweep.{rules.based_on}.{name}"
        return Batch(id, op, rules, lambda: make(id, rules, Chance(f"{id} {seed}")))

    return [
        batch("hands", "show", partial(_shows, crib=False)),
        batch("cribs", "show", partial(_shows, crib=True)),
        batch("piles", "peg", _piles),
        batch("deals", "deal", _deals),
    ]


def exhaustive(rules: RuleSet = SIX_CARD) -> list[Batch]:
    if rules.kept != CRIB_SIZE:
        raise NoVerdictError(
            f"--exhaustive is for hands of 4 cards, not {rules.kept}: use --sweep."
        )
    hands, starters = comb(len(PACK), CRIB_SIZE), len(PACK) - CRIB_SIZE

    def batch(name: str, crib: bool) -> Batch:
        id = f"exhaustive.{rules.based_on}.{name}"
        by_hand = Batch(id, "starters", rules, partial(_every_hand, id, rules, crib), hands)
        shows = partial(_every_show, id, rules, crib)
        return Batch(id, "show", rules, shows, hands * starters, by_hand)

    return [batch("hands", crib=False), batch("cribs", crib=True)]


def all_hands() -> Iterator[Cards]:
    return combinations(PACK, CRIB_SIZE)


def _show_cases(
    id: str, rules: RuleSet, crib: bool, hands: Iterable[tuple[Sequence[Card], Card]]
) -> Iterator[Case]:
    sent = as_sent(rules)
    for hand, starter in hands:
        right = ShowReply(hand_points(hand, starter, crib, rules))
        yield Case(id, ShowRequest(sent, codes(hand), starter.code, crib), right, ("points",))


def _every_show(id: str, rules: RuleSet, crib: bool) -> Iterator[Case]:
    hands = ((hand, card) for hand in all_hands() for card in without(PACK, hand))
    return _show_cases(id, rules, crib, hands)


def _every_hand(id: str, rules: RuleSet, crib: bool) -> Iterator[Case]:
    sent = as_sent(rules)
    for hand in map(codes, all_hands()):
        starters = list(BY_CODE)
        for card in hand:
            starters.remove(card)
        request = StartersRequest(sent, hand, tuple(starters), crib)
        yield Case(id, request, request.totals(), ("points",))


def _shows(id: str, rules: RuleSet, random: Random, crib: bool) -> Iterator[Case]:
    def hands() -> Iterator[tuple[Sequence[Card], Card]]:
        every_rank = tuple(Rank)
        for ranks in combinations_with_replacement(Rank, CRIB_SIZE if crib else rules.kept):
            for rank in every_rank:
                starter = _CARD[rank, random.choice(_SUITS)]
                for hand in _suitings(ranks, starter, random):
                    random.shuffle(hand)
                    yield hand, starter

    return _show_cases(id, rules, crib, hands())


def _suitings(ranks: Sequence[Rank], starter: Card, random: Random) -> Iterator[list[Card]]:
    """These ranks in every situation that matters to a flush or to his nobs."""
    same = starter.suit
    others = random.sample([suit for suit in _SUITS if suit is not same], 3)
    size, different = len(ranks), len(set(ranks))
    # Equal ranks are neighbours, so suits taken in rotation never repeat a card.
    has_four_alike = size - different >= 3 and any(ranks.count(rank) == 4 for rank in ranks)
    cycle = [same, *others] if has_four_alike else others
    mixed = [cycle[place % len(cycle)] for place in range(size)]
    suitings = [mixed, [same] * size, [others[0]] * size] if different == size else [mixed]
    odd_ones = [random.randrange(size)]
    if Rank.JACK in ranks:
        jack = ranks.index(Rank.JACK)
        suitings.append([same if place == jack else mixed[place] for place in range(size)])
        odd_ones = [jack, (jack + 1) % size]
    # One card short of a flush with the starter.
    if different >= size - 1:
        for odd in odd_ones:
            suitings.append([others[0] if place == odd else same for place in range(size)])
    for suits in suitings:
        hand = [_CARD[pair] for pair in zip(ranks, suits, strict=True)]
        if len({starter.bit, *[card.bit for card in hand]}) > size:
            yield hand


def _piles(id: str, rules: RuleSet, random: Random) -> Iterator[Case]:
    for length in range(1, 5):
        for ranks in product(Rank, repeat=length):
            suits = random.sample(_SUITS, length)
            pile = [_CARD[pair] for pair in zip(ranks, suits, strict=True)]
            if count_of(pile) <= LIMIT:
                yield answered(id, peg_request(rules, pile))
    for _ in range(LONG_PILES):
        yield answered(id, long_pile(rules, random))


def _deals(id: str, rules: RuleSet, random: Random) -> Iterator[Case]:
    return (answered(id, random_deal(rules, random)) for _ in range(DEALS))

"""Cases beyond the scenarios, with the reference engine's answers: --sweep and --exhaustive."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, combinations_with_replacement, product
from math import comb
from random import Random

from cribbage.engine.cards import PACK, Card, Cards, Rank, Suit, count_of, shuffled
from cribbage.engine.play import LIMIT, playable
from cribbage.engine.rules import CRIB_SIZE, SIX_CARD, RuleSet
from cribbage.engine.totals import hand_points
from cribbage.protocol.reference import answer, codes
from cribbage.protocol.shapes import Message
from cribbage.scenarios.model import Case

LONG_PILES = 3000
DEALS = 3000
_CARD = {(card.rank, card.suit): card for card in PACK}


@dataclass(frozen=True)
class Batch:
    """Generated cases of one op and rule set. Each has the batch's id until it fails."""

    id: str
    op: str
    rules: str
    cases: Callable[[], Iterable[Case]]
    size: int | None = None


def answered(id: str, requests: Iterable[Message]) -> Iterator[Case]:
    return (Case(id, request, answer(request)) for request in requests)


def sweep(rules: RuleSet, seed: int) -> list[Batch]:
    def batch(name: str, op: str, make: Callable[[str, RuleSet, Random], Iterable[Case]]) -> Batch:
        id = f"sweep.{rules.name}.{name}"
        return Batch(id, op, rules.name, lambda: make(id, rules, Random(f"{id} {seed}")))

    return [
        batch("hands", "show", partial(_shows, crib=False)),
        batch("cribs", "show", partial(_shows, crib=True)),
        batch("piles", "peg", _piles),
        batch("deals", "deal", _deals),
    ]


def exhaustive() -> list[Batch]:
    size = comb(len(PACK), 5) * 5
    return [
        Batch(id, "show", SIX_CARD.name, partial(_every_show, id, crib), size)
        for id, crib in (("exhaustive.six-card.hands", False), ("exhaustive.six-card.cribs", True))
    ]


def show_request(rules: RuleSet, hand: Sequence[Card], starter: Card, crib: bool) -> Message:
    cards = {"hand": codes(hand), "starter": starter.code}
    return {"op": "show", "rules": rules.name, **cards, "crib": crib}


def peg_request(rules: RuleSet, cards: Iterable[Card]) -> Message:
    """A pile of those of the cards that fit."""
    pile: Cards = ()
    for card in cards:
        pile += playable(pile, (card,))
    return {"op": "peg", "rules": rules.name, "pile": codes(pile)}


def deal_request(
    rules: RuleSet, players: int, dealer: int, scores: Sequence[int], pack: Sequence[Card]
) -> Message:
    starter, *rest = codes(pack)
    crib, rest = rest[:CRIB_SIZE], rest[CRIB_SIZE:]
    return {
        "op": "deal",
        "rules": rules.name,
        "dealer": dealer,
        "scores": list(scores),
        "starter": starter,
        "hands": [rest[seat * rules.kept :][: rules.kept] for seat in range(players)],
        "crib": crib,
    }


def _show_case(id: str, rules: RuleSet, hand: Sequence[Card], starter: Card, crib: bool) -> Case:
    points = hand_points(hand, starter, crib, rules)
    return Case(id, show_request(rules, hand, starter, crib), {"points": points})


def _every_show(id: str, crib: bool) -> Iterator[Case]:
    for hand in combinations(PACK, 4):
        held = sum(card.bit for card in hand)
        for starter in PACK:
            if not starter.bit & held:
                yield _show_case(id, SIX_CARD, hand, starter, crib)


def _shows(id: str, rules: RuleSet, random: Random, crib: bool) -> Iterator[Case]:
    for ranks in combinations_with_replacement(Rank, CRIB_SIZE if crib else rules.kept):
        for rank in Rank:
            starter = _CARD[rank, random.choice(list(Suit))]
            for hand in _suitings(ranks, starter, random):
                random.shuffle(hand)
                yield _show_case(id, rules, hand, starter, crib)


def _suitings(ranks: Sequence[Rank], starter: Card, random: Random) -> Iterator[list[Card]]:
    """These ranks in every situation that matters to a flush or to his nobs."""
    same = starter.suit
    others = random.sample([suit for suit in Suit if suit is not same], 3)
    size = len(ranks)
    # Equal ranks are neighbours, so suits taken in rotation never repeat a card.
    cycle = [same, *others] if any(ranks.count(rank) == 4 for rank in ranks) else others
    mixed = [cycle[place % len(cycle)] for place in range(size)]
    suitings = [mixed, [same] * size, [others[0]] * size]
    odd_ones = [random.randrange(size)]
    if Rank.JACK in ranks:
        jack = ranks.index(Rank.JACK)
        suitings.append([same if place == jack else mixed[place] for place in range(size)])
        odd_ones = [jack, (jack + 1) % size]
    # One card short of a flush with the starter.
    suitings += [[others[0] if place == odd else same for place in range(size)] for odd in odd_ones]
    for suits in suitings:
        hand = [_CARD[pair] for pair in zip(ranks, suits, strict=True)]
        if len({starter.bit, *(card.bit for card in hand)}) > size:
            yield hand


def _piles(id: str, rules: RuleSet, random: Random) -> Iterator[Case]:
    def short() -> Iterator[Iterable[Card]]:
        for length in range(1, 5):
            for ranks in product(Rank, repeat=length):
                suits = random.sample(list(Suit), length)
                pile = [_CARD[pair] for pair in zip(ranks, suits, strict=True)]
                if count_of(pile) <= LIMIT:
                    yield pile

    def long() -> Iterator[Iterable[Card]]:
        """Drawn from a few neighbouring low ranks, so that runs and repeats are common."""
        most = max(rules.players) * rules.kept
        for _ in range(LONG_PILES):
            low, span = random.randint(0, 3), random.randint(3, 7)
            near = PACK[4 * low : 4 * (low + span)]
            stretch = [random.choice(near[4 * step :][:4]) for step in range(span)]
            pile = [*random.sample(near, random.randint(0, 5)), *random.sample(stretch, span)]
            yield list(dict.fromkeys(pile))[:most]

    return answered(id, (peg_request(rules, pile) for make in (short, long) for pile in make()))


def _deals(id: str, rules: RuleSet, random: Random) -> Iterator[Case]:
    def request() -> Message:
        players = random.choice(rules.players)
        # Half begin near the target, where the order of scoring decides the game.
        reach = random.choice((3, 20, rules.target, rules.target))
        scores = [rules.target - random.randint(1, reach) for _ in range(rules.sides(players))]
        return deal_request(rules, players, random.randrange(players), scores, shuffled(random))

    return answered(id, (request() for _ in range(DEALS)))

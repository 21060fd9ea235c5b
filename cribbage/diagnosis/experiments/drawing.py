"""Draws hands, piles and deals that are rich in whatever programs get wrong."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from msgspec import structs

from cribbage.engine.cards import PACK, Card, Cards, Rank, Suit, codes, count_of, without
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import CRIB_SIZE
from cribbage.engine.totals import hand_points
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest

_RANKS = tuple(Rank)
_OF_RANK = {rank: [card for card in PACK if card.rank is rank] for rank in Rank}
_WEIGHT_FOR_FIFTEENS = {Rank.FIVE: 8, Rank.TEN: 3, Rank.JACK: 6, Rank.QUEEN: 3, Rank.KING: 3}
_TRIES_FOR_NOTHING = 20


def hand_like(model: ShowRequest, random: Random) -> ShowRequest:
    """Under the same rules, and a crib if that is one."""
    *hand, starter = _cards_of(_ranks(len(model.hand) + 1, random), random)
    if random.random() < 0.1:
        hand.sort()
    return structs.replace(model, hand=codes(hand), starter=starter.code)


def pile_like(model: PegRequest, random: Random) -> PegRequest:
    rules = model.rule_set
    longest = min(rules.players) * rules.kept
    length = min(random.choice((2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 8)), longest)
    top = min(Rank.KING, 2 * LIMIT // length) if length > 3 else Rank.KING
    pile = _cards_of(_ranks(length, random, _RANKS[:top]), random)
    while count_of(pile) > LIMIT:
        pile = pile[1:]
    # A card underneath can bring the count to a number that scores.
    wanted = random.choice((0, 0, 15, LIMIT, LIMIT)) - count_of(pile)
    fillers = [card for card in without(PACK, pile) if card.value == wanted]
    if fillers and len(pile) < longest:
        pile = (random.choice(fillers), *pile)
    return structs.replace(model, pile=codes(pile))


def deal_like(model: DealRequest, random: Random) -> DealRequest:
    """Most of its hands are worth nothing. One in three ends the game."""
    rules, players = model.rule_set, len(model.hands)
    [starter] = random.choices(PACK, [3 if card.rank is Rank.JACK else 1 for card in PACK])
    ranks = _RANKS[: random.choice((6, 9, 13, 13))]
    is_quiet = random.random() < 0.6
    pack = [card for card in without(PACK, [starter]) if card.rank in ranks]
    hands: list[Cards] = []
    for size in (*[rules.kept] * players, CRIB_SIZE):
        pack = pack if len(pack) > 2 * size else list(without(PACK, [starter, *sum(hands, ())]))
        suited = [card for card in pack if card.suit is pack[-1].suit]
        is_flush = len(suited) >= size and random.random() < 0.08
        for _ in range(_TRIES_FOR_NOTHING if is_quiet and not is_flush else 1):
            hand = tuple(random.sample(suited if is_flush else pack, size))
            if not hand_points(hand, starter, len(hands) == players, rules):
                break
        hands.append(hand)
        pack = list(without(pack, hand))
    *kept, crib = map(codes, hands)
    nil = (0,) * len(model.scores)
    deal = DealRequest(model.rules, random.randrange(players), nil, starter.code, tuple(kept), crib)
    anywhere = tuple(random.randrange(rules.target) for _ in nil)
    endings = list(going_out(deal)) if random.random() < 0.35 else []
    return random.choice(endings or [deal, structs.replace(deal, scores=anywhere)])


def going_out(deal: DealRequest) -> Iterator[DealRequest]:
    """The deal begun so that each score in turn wins it: just, with ease, or not quite.

    Everybody else is then one hole from home, so any point pegged too early or too late shows.
    """
    target = deal.rule_set.target
    played = deal.in_detail().answer()
    assert isinstance(played, DealReply)
    for event in played.events or ():
        if event.points and event.scores and max(event.scores) < target:
            side = deal.rule_set.side(event.seat)
            for spare in (0, -1, 1) if event.points > 1 else (0, -1):
                scores = [target - 1 - pegged for pegged in event.scores]
                scores[side] += 1 + spare
                yield structs.replace(deal, scores=tuple(scores))


def _ranks(size: int, random: Random, among: Sequence[Rank] = _RANKS) -> list[Rank]:
    """Anything, or a run with strays, or a few neighbours repeated, or a few ranks repeated."""
    span = random.randint(3, max(3, min(size, 7)))
    start = random.randrange(len(among))
    if random.random() < 0.9:  # The rest may turn the corner from king to ace.
        start = random.randint(0, max(len(among) - span, 0))
    stretch = [among[(start + step) % len(among)] for step in range(span)]
    match random.choice(("any", "any", "run", "run", "double run", "near", "few", "fives")):
        case "run":
            ranks = random.choices(among, k=size) + random.sample(stretch, span)
        case "double run":
            ranks = random.choices(stretch, k=size) + stretch
            ranks = random.sample(ranks[-size:], size)
        case "near":
            ranks = random.choices(stretch, k=size)
        case "few":
            ranks = random.choices(random.sample(among, random.randint(2, 3)), k=size)
        case "fives":
            ranks = random.choices(among, [_WEIGHT_FOR_FIFTEENS.get(r, 1) for r in among], k=size)
        case _:
            ranks = random.choices(among, k=size)
    return ranks[-size:]


def _cards_of(ranks: Collection[Rank], random: Random) -> Cards:
    """Often most are of one suit. A fifth card of a rank is changed for any other."""
    favourite, loyalty = random.choice(tuple(Suit)), random.choice((0, 0, 0.7, 0.9))
    cards: list[Card] = []
    for rank in ranks:
        left = without(_OF_RANK[rank], cards) or without(PACK, cards)
        suited = [card for card in left if card.suit is favourite]
        cards.append(random.choice(suited if suited and random.random() < loyalty else left))
    return tuple(cards)

"""Makes legal requests out of cards, for the cases that are generated."""

from collections.abc import Iterable, Sequence
from random import Random

from cribbage.engine.cards import PACK, Card, codes, shuffled
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import CRIB_SIZE, RuleSet
from cribbage.protocol.messages import as_sent
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.peg import PegRequest


def peg_request(rules: RuleSet, cards: Iterable[Card]) -> PegRequest:
    """A pile of those of the cards that fit."""
    pile, count = [], 0
    for card in cards:
        if count + card.value <= LIMIT:
            pile.append(card)
            count += card.value
    return PegRequest(as_sent(rules), codes(pile))


def deal_request(
    rules: RuleSet, players: int, dealer: int, scores: Sequence[int], pack: Sequence[Card]
) -> DealRequest:
    starter, crib, rest = pack[0], pack[1 : 1 + CRIB_SIZE], pack[1 + CRIB_SIZE :]
    hands = tuple(codes(rest[seat * rules.kept :][: rules.kept]) for seat in range(players))
    return DealRequest(as_sent(rules), dealer, tuple(scores), starter.code, hands, codes(crib))


def long_pile(rules: RuleSet, random: Random) -> PegRequest:
    """Drawn from a few neighbouring low ranks, so that runs and repeats are common."""
    low, span = random.randint(0, 3), random.randint(3, 7)
    near = PACK[4 * low : 4 * (low + span)]
    stretch = [random.choice(near[4 * step :][:4]) for step in range(span)]
    pile = [*random.sample(near, random.randint(0, 5)), *random.sample(stretch, span)]
    cards_in_play = max(rules.players) * rules.kept
    return peg_request(rules, list(dict.fromkeys(pile))[:cards_in_play])


def random_deal(rules: RuleSet, random: Random) -> DealRequest:
    players = random.choice(rules.players)
    # Half begin near the target, where the order of scoring decides the game.
    reach = min(random.choice((3, 20, rules.target, rules.target)), rules.target)
    scores = [rules.target - random.randint(1, reach) for _ in range(rules.sides(players))]
    return deal_request(rules, players, random.randrange(players), scores, shuffled(random))

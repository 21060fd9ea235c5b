"""Random cases that are rich in whatever scores: --fuzz."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from cribbage.engine.cards import PACK, Card, Rank, Suit, codes, count_of, without
from cribbage.engine.play import LIMIT
from cribbage.engine.rules import CRIB_SIZE, RuleSet
from cribbage.protocol.messages import Request, as_sent
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.model import Case, answered
from cribbage.verify.chance import Chance
from cribbage.verify.requests import deal_request, peg_request
from cribbage.verify.sweep import Batch


def fuzz(questions: list[tuple[str, RuleSet]], size: int, seed: int) -> list[Batch]:
    """`size` cases in all, shared among these ops and rule sets."""
    batches = []
    for place, (op, rules) in enumerate(questions):
        id = f"fuzz.{rules.based_on}.{op}"
        if share := len(range(place, size, len(questions))):
            batches.append(Batch(id, op, rules, partial(_cases, id, op, rules, share, seed), share))
    return batches


def _cases(id: str, op: str, rules: RuleSet, size: int, seed: int) -> Iterator[Case]:
    random = Chance(f"{id} {seed}")
    return (answered(id, _REQUESTS[op](rules, random)) for _ in range(size))


def _cards(size: int, random: Random) -> list[Card]:
    """As many as there are of a favoured part of the pack, and then any others."""
    low, span, suit = random.randint(1, 11), random.randint(3, 6), random.choice(tuple(Suit))
    for_runs_and_pairs = [card for card in PACK if low <= card.rank < low + span]
    for_flushes_and_nobs = [card for card in PACK if card.suit is suit or card.rank is Rank.JACK]
    favoured = random.choice([list(PACK), for_runs_and_pairs, for_flushes_and_nobs])
    cards = random.sample(favoured, min(size, len(favoured)))
    return cards + random.sample(without(PACK, cards), size - len(cards))


def _show(rules: RuleSet, random: Random) -> Request:
    crib = random.choice((False, True))
    *hand, starter = _cards((CRIB_SIZE if crib else rules.kept) + 1, random)
    return ShowRequest(as_sent(rules), codes(hand), starter.code, crib)


def _pile(rules: RuleSet, random: Random) -> Request:
    most = max(rules.players) * rules.kept
    ending = random.choice((_cards, _ending_in_a_run, _ending_on_a_count))
    return peg_request(rules, ending(random.randint(1, most), random)[:most])


def _ending_in_a_run(size: int, random: Random) -> list[Card]:
    low, length = random.randint(1, 9), random.randint(3, 5)
    ranks = random.sample(range(low, low + length), length)
    run = [random.choice([card for card in PACK if card.rank == rank]) for rank in ranks]
    return [*random.sample(without(PACK, run), min(size - 1, 2)), *run]


def _ending_on_a_count(size: int, random: Random) -> list[Card]:
    """On fifteen or 31, if one card can take it there."""
    cards = _cards(size, random)
    while count_of(cards) >= LIMIT:
        cards.pop()
    making = [card for card in without(PACK, cards) if count_of([*cards, card]) in (15, LIMIT)]
    return cards + random.sample(making, min(len(making), 1))


def _deal(rules: RuleSet, random: Random) -> Request:
    players = random.choice(rules.players)
    # Half the scores are near the target, where the order of scoring decides the game.
    reaches = (min(12, rules.target), rules.target)
    to_go = [random.randint(1, random.choice(reaches)) for _ in range(rules.sides(players))]
    scores = [rules.target - each for each in to_go]
    pack = _cards(players * rules.kept + CRIB_SIZE + 1, random)
    return deal_request(rules, players, random.randrange(players), scores, pack)


_REQUESTS: dict[str, Callable[[RuleSet, Random], Request]] = {
    "show": _show,
    "peg": _pile,
    "deal": _deal,
}

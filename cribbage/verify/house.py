"""The cases for a program that plays house rules on purpose."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from msgspec import structs

from cribbage.engine.cards import PACK, Rank, Suit, codes, shuffled, without
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import CRIB_SIZE, RuleSet
from cribbage.engine.setup import added_from_the_pack
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.game import DealToPlay, GameRequest
from cribbage.protocol.ops.result import ResultRequest
from cribbage.protocol.ops.setup import SetupRequest
from cribbage.protocol.ops.show import ShowRequest
from cribbage.protocol.ops.throw import ThrowRequest
from cribbage.scenarios.model import Case, Rulebook, ScenarioError, answered
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.chance import Chance
from cribbage.verify.requests import deal_request, long_pile, random_deal

# The title of a case whose scenario, and so whose rule, has another answer.
CHANGED = "As your house rules have it: "

# Between them, these deal hands that are rich in every combination.
_PACKS = (
    PACK,
    [card for card in PACK if card.suit is Suit.CLUBS or card.rank is Rank.JACK],
    [card for card in PACK if card.rank <= Rank.SEVEN],
    [card for card in PACK if card.rank > Rank.SEVEN],
    [card for card in PACK[::2] if card.rank in (1, 2, 3, 7, 8, 9)],  # For two separate runs.
)


def house_cases(rulebook: Rulebook, house: RuleSet, seed: int) -> list[Case]:
    """The scenarios of the base, answered under the house rules, and then generated cases.

    A user's own scenarios keep the answers that they state, and nothing is added to them.
    """
    is_ours = rulebook is the_rulebook()
    cases = []
    for case in rulebook.cases:
        is_the_base = case.request.rules == house.based_on
        if not (is_the_base or replace(case.request.rule_set, name=house.name) == house):
            continue
        request = structs.replace(case.request, rules=house)
        try:
            is_changed = request.answer() != case.request.answer()
        except CribbageError as error:
            if is_ours:
                continue
            raise ScenarioError(f"{case.id} does not fit the house rules. {error}") from None
        if is_ours and is_the_base:
            title = CHANGED + case.title if is_changed else case.title
            cases.append(answered(case.id, request, title))
        else:
            cases.append(case._replace(request=request))
    return cases + list(_generated(house, seed)) if is_ours else cases


def _generated(rules: RuleSet, seed: int) -> Iterator[Case]:
    for op, requests in _REQUESTS.items():
        id = f"generated.{rules.based_on}.{op}"
        for number, request in enumerate(requests(rules, Chance(f"{id} {seed}")), 1):
            yield answered(f"{id}.{number}", request.in_detail())


def _shows(rules: RuleSet, random: Random) -> Iterator[Request]:
    for pack, crib, _ in product(_PACKS, (False, True), range(12)):
        starter, *hand = codes(random.sample(pack, 1 + (CRIB_SIZE if crib else rules.kept)))
        yield ShowRequest(rules, tuple(hand), starter, crib)


def _piles(rules: RuleSet, random: Random) -> Iterator[Request]:
    return (long_pile(rules, random) for _ in range(40))


def _deals(rules: RuleSet, random: Random) -> Iterator[Request]:
    yield from (random_deal(rules, random) for _ in range(60))
    # Everyone is one or two holes from home, with and without his heels.
    jacks = [card for card in PACK if card.rank is Rank.JACK]
    for short, starter, _ in product((1, 2), (*jacks[:2], *PACK[4:24:4]), range(3)):
        players = random.choice(rules.players)
        scores = [rules.target - short] * rules.sides(players)
        pack = (starter, *without(shuffled(random), [starter]))
        yield deal_request(rules, players, random.randrange(players), scores, pack)


def _games(rules: RuleSet, random: Random) -> Iterator[Request]:
    for players, to_go in product(rules.players, (rules.target, 40, 25, 10)):
        cut = codes(random.sample(PACK[::4], players))
        scores = (max(rules.target - to_go, 0),) * rules.sides(players)
        deals = tuple(_deal_to_play(rules, players, random) for _ in range(4))
        yield GameRequest(rules, (cut,), scores, deals)


def _deal_to_play(rules: RuleSet, players: int, random: Random) -> DealToPlay:
    pack = iter(codes(shuffled(random)))

    def take(size: int) -> tuple[str, ...]:
        return tuple(next(pack) for _ in range(size))

    hands = tuple(take(rules.kept) for _ in range(players))
    throws = tuple(take(rules.thrown) for _ in range(players))
    return DealToPlay(hands, throws, take(added_from_the_pack(rules, players)), next(pack))


def _setups(rules: RuleSet, random: Random) -> Iterator[Request]:
    for players, first in product(rules.players, (True, False)):
        for dealer in range(players):
            top = codes(shuffled(random)[: players * rules.dealt])
            yield SetupRequest(rules, players, dealer, first, top)


def _throws(rules: RuleSet, random: Random) -> Iterator[Request]:
    for size in (rules.thrown, rules.thrown - 1, rules.thrown + 1):
        dealt = codes(random.sample(PACK, rules.dealt))
        yield ThrowRequest(rules, dealt, dealt[:size])


def _results(rules: RuleSet, random: Random) -> Iterator[Request]:
    """The loser is on each line and just past it."""
    lines = [n for n in (rules.skunk, rules.double_skunk, rules.triple_skunk) if n is not None]
    trailing = {0, *lines, *(line + 1 for line in lines), rules.target - 1} - {rules.target}
    for sides in sorted({rules.sides(players) for players in rules.players}):
        yield ResultRequest(rules, (rules.target - 1,) * sides)
        for score in sorted(trailing):
            home = random.randrange(sides)
            scores = tuple(rules.target if side == home else score for side in range(sides))
            yield ResultRequest(rules, scores)


_REQUESTS: dict[str, Callable[[RuleSet, Random], Iterator[Request]]] = {
    "show": _shows,
    "peg": _piles,
    "deal": _deals,
    "game": _games,
    "setup": _setups,
    "throw": _throws,
    "result": _results,
}

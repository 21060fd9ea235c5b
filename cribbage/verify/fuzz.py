"""Cases drawn by hypothesis: --fuzz."""

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, configuration, given, seed, settings
from hypothesis import strategies as st

from cribbage.engine.cards import PACK, Card, codes
from cribbage.engine.rules import CRIB_SIZE, RuleSet
from cribbage.protocol.messages import Request, as_sent
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.model import Case, answered
from cribbage.verify.requests import deal_request, peg_request
from cribbage.verify.sweep import Batch

_AT_ONCE = 1000


def fuzz(questions: list[tuple[str, RuleSet]], size: int, seed: int) -> list[Batch]:
    """`size` cases in all, shared among these ops and rule sets."""
    batches = []
    for place, (op, rules) in enumerate(questions):
        id = f"fuzz.{rules.based_on}.{op}"
        if share := len(range(place, size, len(questions))):
            cases = partial(_cases, id, _STRATEGIES[op](rules), share, seed)
            batches.append(Batch(id, op, rules, cases, share))
    return batches


def _cases(id: str, strategy: st.SearchStrategy[Request], size: int, start: int) -> Iterator[Case]:
    for done in range(0, size, _AT_ONCE):
        for request in _draw(strategy, min(_AT_ONCE, size - done), f"{id} {start} {done}"):
            yield answered(id, request)


def _draw(strategy: st.SearchStrategy[Request], size: int, salt: str) -> list[Request]:
    drawn: list[Request] = []

    @seed(salt)
    @settings(
        max_examples=size,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def collect(request: Request) -> None:
        drawn.append(request)

    with TemporaryDirectory() as home:  # Or it leaves a .hypothesis folder in the user's project.
        configuration.set_hypothesis_home_dir(home)
        try:
            collect()
        finally:
            configuration.set_hypothesis_home_dir(None)
    return drawn[:size]


def _cards(least: int, most: int) -> st.SearchStrategy[list[Card]]:
    return st.lists(st.sampled_from(PACK), min_size=least, max_size=most, unique=True)


@st.composite
def _shows(draw: st.DrawFn, rules: RuleSet) -> Request:
    crib = draw(st.booleans())
    size = (CRIB_SIZE if crib else rules.kept) + 1
    *hand, starter = draw(_cards(size, size))
    return ShowRequest(as_sent(rules), codes(hand), starter.code, crib)


@st.composite
def _piles(draw: st.DrawFn, rules: RuleSet) -> Request:
    return peg_request(rules, draw(_cards(1, max(rules.players) * rules.kept)))


@st.composite
def _deals(draw: st.DrawFn, rules: RuleSet) -> Request:
    players = draw(st.sampled_from(rules.players))
    to_go = st.integers(1, min(12, rules.target)) | st.integers(1, rules.target)
    scores = [rules.target - draw(to_go) for _ in range(rules.sides(players))]
    size = players * rules.kept + CRIB_SIZE + 1
    dealer = draw(st.integers(0, players - 1))
    return deal_request(rules, players, dealer, scores, draw(_cards(size, size)))


_STRATEGIES = {"show": _shows, "peg": _piles, "deal": _deals}

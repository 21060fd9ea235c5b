"""Cases drawn by hypothesis: --fuzz."""

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, configuration, given, seed, settings
from hypothesis import strategies as st

from cribbage.engine.cards import PACK, Card
from cribbage.engine.rules import CRIB_SIZE, RuleSet
from cribbage.protocol.shapes import Message
from cribbage.scenarios.model import Case
from cribbage.verify.sweep import Batch, answered, deal_request, peg_request, show_request

_AT_ONCE = 1000


def fuzz(questions: list[tuple[str, RuleSet]], size: int, seed: int) -> list[Batch]:
    """`size` cases in all, shared among these ops and rule sets."""
    batches = []
    for place, (op, rules) in enumerate(questions):
        id = f"fuzz.{rules.name}.{op}"
        if share := len(range(place, size, len(questions))):
            cases = partial(_cases, id, _STRATEGIES[op](rules), share, seed)
            batches.append(Batch(id, op, rules.name, cases, share))
    return batches


def _cases(id: str, strategy: st.SearchStrategy[Message], size: int, start: int) -> Iterator[Case]:
    for done in range(0, size, _AT_ONCE):
        yield from answered(id, _draw(strategy, min(_AT_ONCE, size - done), f"{id} {start} {done}"))


def _draw(strategy: st.SearchStrategy[Message], size: int, salt: str) -> list[Message]:
    drawn: list[Message] = []

    @seed(salt)
    @settings(
        max_examples=size,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def collect(request: Message) -> None:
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
def _shows(draw: st.DrawFn, rules: RuleSet) -> Message:
    crib = draw(st.booleans())
    size = (CRIB_SIZE if crib else rules.kept) + 1
    *hand, starter = draw(_cards(size, size))
    return show_request(rules, hand, starter, crib)


@st.composite
def _piles(draw: st.DrawFn, rules: RuleSet) -> Message:
    return peg_request(rules, draw(_cards(1, max(rules.players) * rules.kept)))


@st.composite
def _deals(draw: st.DrawFn, rules: RuleSet) -> Message:
    players = draw(st.sampled_from(rules.players))
    to_go = st.integers(1, 12) | st.integers(1, rules.target)
    scores = [rules.target - draw(to_go) for _ in range(rules.sides(players))]
    size = players * rules.kept + CRIB_SIZE + 1
    dealer = draw(st.integers(0, players - 1))
    return deal_request(rules, players, dealer, scores, draw(_cards(size, size)))


_STRATEGIES = {"show": _shows, "peg": _piles, "deal": _deals}

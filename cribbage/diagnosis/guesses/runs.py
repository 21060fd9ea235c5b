"""Ways to look for a run. It is the hardest part of a scorer, and no two programs do it alike."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, dropwhile, groupby, pairwise, product, takewhile

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, observed
from cribbage.diagnosis.mistakes.ranks import spans_a_run, sum_fits_a_run
from cribbage.engine.cards import Card, Cards
from cribbage.engine.play import is_run
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind

Test = Callable[[Cards], bool]
Key = Callable[[Card], int | str]

# What the cards are sorted by, in place of their rank.
_ORDERS: dict[str, Key] = {
    "the cards are not sorted, so they must be in rising order already": lambda card: 0,
    "the cards are sorted by value, which leaves tens and court cards unsorted": lambda c: c.value,
    "the cards are sorted as text, which gives 9, A, J, K, Q, T": lambda card: card.code[0],
    "the ranks 1 to 13 are sorted as text, so 10 comes before 2": lambda card: str(int(card.rank)),
    "the ranks 0 to 12 are sorted as text, so 10 comes before 2": lambda card: str(card.rank - 1),
    "the cards are sorted by suit before rank": lambda card: f"{card.suit}{card.rank:02}",
}


def _rises(key: Key, cards: Cards) -> bool:
    return all(high.rank == low.rank + 1 for low, high in pairwise(sorted(cards, key=key)))


def _falls(cards: Cards) -> bool:
    return all(first.rank == second.rank + 1 for first, second in pairwise(cards))


def _has_no_gap(cards: Cards) -> bool:
    return all(high.rank - low.rank <= 1 for low, high in pairwise(sorted(cards)))


# What the program takes for a run.
_TESTS: dict[str, Test] = {
    **{fault: partial(_rises, key) for fault, key in _ORDERS.items()},
    "the cards must be in falling order": _falls,
    "the cards must be in order, up or down": lambda c: _falls(c) or _falls(c[::-1]),
    "only the highest and lowest cards are checked, so a repeated rank gets through": spans_a_run,
    "only the span and the sum of the ranks are checked, so 3, 3, 6, 6 gets through": (
        lambda cards: spans_a_run(cards) and sum_fits_a_run(cards)
    ),
    "a step of 0 between ranks is allowed, so a repeated rank gets through": _has_no_gap,
    "only the first three of the sorted cards are checked": lambda c: is_run(tuple(sorted(c))[:3]),
}
# Which of the pile's endings are paid, given them all from the shortest up.
_SEARCHES: dict[str, Callable[[Test, list[Cards]], list[Cards]]] = {
    "": lambda test, tails: list(filter(test, tails))[-1:],
    "the shortest is paid, not the longest": lambda test, tails: list(filter(test, tails))[:1],
    "every length is paid, not just the longest": lambda test, tails: list(filter(test, tails)),
    "the search works up from three cards, and stops at the first length that is no run": (
        lambda test, tails: list(takewhile(test, tails))[-1:]
    ),
    "having found one, the search stops at the next length that is no run": lambda test, tails: (
        list(takewhile(test, dropwhile(lambda tail: not test(tail), tails)))[-1:]
    ),
    "only the whole pile is tried": lambda test, tails: list(filter(test, tails[-1:])),
    "the whole pile is never tried": lambda test, tails: list(filter(test, tails[:-1]))[-1:],
    "the pile's first cards are tried, not its last": lambda test, tails: [
        head for head in (tails[-1][: len(each)] for each in tails) if test(head)
    ][-1:],
}


@cache
def run_guesses(op: str) -> list[Mistake]:
    return list(_in_the_show() if op == "show" else _in_the_play())


def _in_the_play() -> Iterator[Mistake]:
    tests = {"": is_run, **_TESTS}
    for (wrong_test, test), (wrong_search, search) in product(tests.items(), _SEARCHES.items()):
        if faults := list(filter(None, (wrong_test, wrong_search))):
            summary = f"In the play, when you look for runs, {'; and '.join(faults)}"
            guess = observed(
                "peg", summary, "play.runs.any-order", run=partial(_pegged, test, search)
            )
            yield replace(guess, size=guess.size * len(faults))


def _pegged(
    test: Test, search: WrongPart, right: WrongPart, pile: Cards, points: Points
) -> Combinations:
    tails = [pile[-length:] for length in range(3, len(pile) + 1)]
    return _as_runs(search(test, tails), points)


def _in_the_show() -> Iterator[Mistake]:
    def guess(fault: str, runs: WrongPart) -> Mistake:
        summary = f"In the show, when you look for runs, {fault}"
        return observed("show", summary, "show.runs.one-a-card", runs=runs)

    for fault, test in _TESTS.items():
        yield guess(fault, partial(_longest_sets, test))
    for fault, key in _ORDERS.items():
        scan = guess(fault, partial(_scanned, key))
        yield replace(scan, id=f"{scan.id}-scan")
    yield guess(
        "the sorted cards must be side by side, so a repeated rank breaks a run", _side_by_side
    )


def _longest_sets(test: Test, right: WrongPart, cards: Cards, points: Points) -> Combinations:
    """As a program does that tries every set of five cards, then of four, then of three."""
    for size in range(len(cards), 2, -1):
        if found := list(filter(test, combinations(cards, size))):
            return _as_runs(found, points)
    return []


def _scanned(key: Key, right: WrongPart, cards: Cards, points: Points) -> Combinations:
    """As a program does that sorts the cards, and then steps along them."""
    stretches: list[list[Cards]] = []
    for rank, same in groupby(sorted(cards, key=key), lambda card: card.rank):
        if not stretches or rank != stretches[-1][-1][0].rank + 1:
            stretches.append([])
        stretches[-1].append(tuple(same))
    return _as_runs([run for each in stretches if len(each) >= 3 for run in product(*each)], points)


def _side_by_side(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    in_order = tuple(sorted(cards))
    for size in range(len(cards), 2, -1):
        windows = (in_order[start : start + size] for start in range(len(cards) - size + 1))
        if found := list(filter(is_run, windows)):
            return _as_runs(found, points)
    return []


def _as_runs(runs: list[Cards], points: Points) -> Combinations:
    return [Combination(Kind.RUN, run, len(run) * points.run) for run in runs]

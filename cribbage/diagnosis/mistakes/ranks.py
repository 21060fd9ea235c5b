"""Mistakes in counting a hand's fifteens, pairs and runs."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise

from cribbage.diagnosis.mistakes.model import (
    MistakesIn,
    WrongPart,
    first_only,
    nothing,
    only,
    worth,
)
from cribbage.engine import play
from cribbage.engine.cards import PACK, Card, Cards, Rank, count_of
from cribbage.engine.play import is_run
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind

Value = Callable[[Card], int]


def by_rank(card: Card) -> int:
    return card.rank


def by_value(card: Card) -> int:
    return card.value


def ace_eleven(card: Card) -> int:
    return 11 if card.rank is Rank.ACE else card.value


def ace_high(card: Card) -> int:
    return 14 if card.rank is Rank.ACE else card.rank


def consecutive(cards: Cards, place: Value) -> bool:
    return all(high == low + 1 for low, high in pairwise(sorted(map(place, cards))))


def round_the_corner(cards: Cards) -> bool:
    return is_run(cards) or consecutive(cards, lambda card: (card.rank + 6) % 13)


def spans_a_run(cards: Cards) -> bool:
    return max(map(by_rank, cards)) - min(map(by_rank, cards)) + 1 == len(cards)


def sum_fits_a_run(cards: Cards) -> bool:
    ranks = list(map(by_rank, cards))
    return 2 * sum(ranks) == (min(ranks) + max(ranks)) * len(ranks)


def in_text_order(cards: Cards, ace: int = 1) -> bool:
    """As after JavaScript's sort() with no comparator, when ranks are numbered from `ace`."""
    ranks = sorted((card.rank - 1 + ace for card in cards), key=str)
    return all(high == low + 1 for low, high in pairwise(ranks))


def _sets(cards: Cards, smallest: int) -> Iterator[Cards]:
    for size in range(smallest, len(cards) + 1):
        yield from combinations(cards, size)


def _fifteens_if(test: Callable[[Cards], bool]) -> WrongPart:
    return lambda right, cards, points: [
        Combination(Kind.FIFTEEN, each, points.fifteen) for each in _sets(cards, 2) if test(each)
    ]


def _runs_if(test: Callable[[Cards], bool], smallest: int = 3, inner: bool = False) -> WrongPart:
    def runs(right: WrongPart, cards: Cards, points: Points) -> Combinations:
        found = [each for each in _sets(cards, smallest) if test(each)]
        return [
            Combination(Kind.RUN, run, len(run) * points.run)
            for run in found
            if inner or not any(set(run) < set(other) for other in found)
        ]

    return runs


def _without_starter(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    return list(right(cards[:-1], points))


def _unshared(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = []
    for each in right(cards, points):
        if not any(set(each.cards) & set(earlier.cards) for earlier in found):
            found.append(each)
    return found


def _kinds_worth(table: dict[int, int]) -> WrongPart:
    """Pays three or four of a kind from a wrong table."""

    def pairs(right: WrongPart, cards: Cards, points: Points) -> Combinations:
        held = Counter(card.rank for card in cards)
        found = [each for each in right(cards, points) if held[each.cards[0].rank] not in table]
        return found + [
            Combination(Kind.PAIR, tuple(c for c in cards if c.rank is rank), table[size])
            for rank, size in held.items()
            if size in table
        ]

    return pairs


def _doubled_by_any_pair(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = right(cards, points)
    has_a_pair = len({card.rank for card in cards}) < len(cards)
    return found * 2 if len(found) == 1 and has_a_pair else found


def _three_for_four(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = right(cards, points)
    return found[:3] if len(found) == 4 else found


def _four_for_three(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = right(cards, points)
    return [*found, found[0]] if len(found) == 3 else found


def _long_runs_once(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = right(cards, points)
    return found[:1] if found and len(found[0].cards) == 4 else found


def _starter_one_higher(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    higher = [card for card in PACK if card.rank == cards[-1].rank + 1]
    return list(right((*cards[:-1], *higher[:1]), points))


def _first_rank_only(right: WrongPart, cards: Cards, points: Points) -> Combinations:
    found: Combinations = right(cards, points)
    return [each for each in found if each.cards[0].rank is found[0].cards[0].rank]


fifteens = MistakesIn("show.fifteens", "fifteens", "show.fifteens.two-each")
pairs = MistakesIn("show.pairs", "pairs", "show.pairs.two-each")
kinds = MistakesIn("show.pairs", "pairs", "show.pairs.of-a-kind")
runs = MistakesIn("show.runs", "runs", "show.runs.one-a-card")
doubles = MistakesIn("show.runs", "runs", "show.runs.double")

MISTAKES = [
    fifteens("missing", "Fifteens are not counted in the show", nothing),
    fifteens("worth-one", "A fifteen in the show is paid 1", worth(lambda each: 1)),
    fifteens("first-only", "Only one fifteen is counted in a hand", first_only),
    fifteens("unshared", "A card serves in only one fifteen", _unshared),
    fifteens("no-starter", "The starter is left out of fifteens", _without_starter),
    fifteens("two-cards", "Only fifteens of two cards count", only(lambda c: len(c.cards) < 3)),
    fifteens(
        "three-cards", "Fifteens of four cards or more are missed", only(lambda c: len(c.cards) < 4)
    ),
    fifteens(
        "four-cards", "A fifteen of all five cards is missed", only(lambda c: len(c.cards) < 5)
    ),
    fifteens(
        "five-cards",
        "A fifteen of six cards is missed",
        only(lambda each: len(each.cards) < 6),
        "variants.seven-card.show",
    ),
    fifteens(
        "once-per-values",
        "Fifteens made of the same values are counted once",
        lambda right, cards, points: list(
            {
                tuple(sorted(map(by_value, each.cards))): each for each in right(cards, points)
            }.values()
        ),
    ),
    fifteens(
        "thirty",
        "Cards that add up to thirty score as a fifteen",
        _fifteens_if(lambda cards: count_of(cards) % 15 == 0),
    ),
    fifteens(
        "courts-by-rank",
        "Court cards count 11, 12 and 13 in the show",
        _fifteens_if(lambda cards: sum(map(by_rank, cards)) == 15),
        "show.fifteens.values",
    ),
    fifteens(
        "ace-eleven",
        "The ace counts 11 in the show",
        _fifteens_if(lambda cards: sum(map(ace_eleven, cards)) == 15),
        "show.fifteens.values",
    ),
    fifteens(
        "two-cards-ace-eleven",
        "Only fifteens of two cards count, with the ace as 11",
        _fifteens_if(lambda cards: len(cards) == 2 and sum(map(ace_eleven, cards)) == 15),
    ),
    pairs("missing", "Pairs are not counted in the show", nothing),
    pairs("worth-one", "A pair in the show is paid 1", worth(lambda each: 1)),
    pairs("twice", "Each pair is counted both ways round", worth(lambda each: 4)),
    pairs("no-starter", "The starter is left out of pairs", _without_starter),
    pairs(
        "one-rank",
        "Only one rank's pairs are counted",
        _first_rank_only,
    ),
    pairs(
        "side-by-side",
        "Only cards listed side by side make a pair",
        lambda right, cards, points: [
            each for each in right(cards, points) if each.cards in pairwise(cards)
        ],
    ),
    pairs(
        "by-value",
        "Different ten-cards make a pair in the show",
        lambda right, cards, points: [
            Combination(Kind.PAIR, (one, other), points.pair)
            for one, other in combinations(cards, 2)
            if one.value == other.value
        ],
    ),
    pairs(
        "as-in-the-play",
        "Only the last cards listed make a pair, as in the play",
        lambda right, cards, points: play.pair(cards, points),
    ),
    kinds("three-worth-three", "Three of a kind in the show is paid 3", _kinds_worth({3: 3})),
    kinds("two-a-card", "Three and four of a kind are paid 4 and 6", _kinds_worth({3: 4, 4: 6})),
    kinds("one-pair", "Three or four of a kind is paid as one pair", _kinds_worth({3: 2, 4: 2})),
    kinds("four-worth-eight", "Four of a kind in the show is paid 8", _kinds_worth({4: 8})),
    kinds("four-worth-ten", "Four of a kind in the show is paid 10", _kinds_worth({4: 10})),
    kinds("four-missing", "Four of a kind in the show scores nothing", _kinds_worth({4: 0})),
    runs("missing", "Runs are not counted in the show", nothing),
    runs("worth-three", "Every run in the show is paid 3", worth(lambda each: 3)),
    runs("up-to-four", "A run of five is paid 4", worth(lambda each: min(each.points, 4))),
    runs(
        "up-to-five",
        "A run of six in the show is paid 5",
        worth(lambda each: min(each.points, 5)),
        "variants.seven-card.show",
    ),
    runs("no-starter", "The starter is left out of runs", _without_starter),
    runs("inner", "Runs inside a longer run are counted too", _runs_if(is_run, inner=True)),
    runs("two-cards", "Two cards make a run in the show", _runs_if(is_run, smallest=2)),
    runs(
        "four-cards", "A run of three is missed in the show", only(lambda each: len(each.cards) > 3)
    ),
    runs(
        "by-value",
        "Court cards all rank as ten in a hand's runs",
        _runs_if(lambda cards: consecutive(cards, by_value)),
    ),
    runs(
        "sorted-as-text",
        "Ranks in a hand are sorted as text, so 10 comes before 9",
        _runs_if(in_text_order),
    ),
    runs(
        "sorted-as-text-from-0",
        "Ranks in a hand are numbered from 0 and sorted as text, so the jack comes before the ten",
        _runs_if(lambda cards: in_text_order(cards, ace=0)),
    ),
    runs("starter-too-high", "The starter joins runs one rank too high", _starter_one_higher),
    runs(
        "span-only",
        "Cards make a run in the show if the highest and lowest fit, even with a repeat between",
        _runs_if(spans_a_run),
    ),
    runs(
        "span-and-sum",
        "Cards make a run in the show if their span and their sum fit, even with repeats",
        _runs_if(lambda cards: spans_a_run(cards) and sum_fits_a_run(cards)),
    ),
    runs(
        "one-suit",
        "A run must be all one suit",
        only(lambda each: len({card.suit for card in each.cards}) == 1),
    ),
    runs(
        "no-king",
        "A run that ends on the king is missed or cut short",
        lambda right, cards, points: right(
            tuple(card for card in cards if card.rank is not Rank.KING), points
        ),
    ),
    runs(
        "no-ace",
        "A run that starts on the ace is missed or cut short",
        lambda right, cards, points: right(
            tuple(card for card in cards if card.rank is not Rank.ACE), points
        ),
        "show.runs.ace-low",
    ),
    runs(
        "ace-high",
        "Queen, king, ace makes a run in the show",
        _runs_if(lambda cards: is_run(cards) or consecutive(cards, ace_high)),
        "show.runs.ace-low",
    ),
    runs(
        "round-the-corner",
        "Runs in the show turn the corner from king to ace to two",
        _runs_if(round_the_corner),
        "show.runs.ace-low",
    ),
    runs(
        "one-stretch",
        "Only one of two separate runs is counted",
        _first_rank_only,
        "variants.seven-card.show",
    ),
    doubles("first-only", "A double run is counted as a single run", first_only),
    doubles("four-once", "A double run of four is counted only once", _long_runs_once),
    doubles("triple-four-times", "A triple run is counted four times", _four_for_three),
    doubles(
        "twice-at-most",
        "A triple or double-double run is counted only twice",
        lambda right, cards, points: right(cards, points)[:2],
    ),
    doubles(
        "pairs-added",
        "Two pairs in a run make it three times, not four",
        _three_for_four,
    ),
    doubles(
        "four-at-most",
        "A run is counted at most four times, though six cards can make it eight times",
        lambda right, cards, points: right(cards, points)[:4],
        "variants.seven-card.show",
    ),
    doubles(
        "pair-outside",
        "A pair outside the run doubles it",
        _doubled_by_any_pair,
    ),
]

"""Mistakes in scoring one card of the play."""

from collections.abc import Callable
from itertools import dropwhile, takewhile
from math import comb

from cribbage.diagnosis.mistakes.model import MistakesIn, WrongPart, nothing, only, when, worth
from cribbage.diagnosis.mistakes.ranks import (
    ace_eleven,
    ace_high,
    by_rank,
    by_value,
    consecutive,
    in_text_order,
    round_the_corner,
    spans_a_run,
    sum_fits_a_run,
)
from cribbage.engine import play, show
from cribbage.engine.cards import Card, Cards, Rank, count_of
from cribbage.engine.play import is_run
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind


def _pays(kind: Kind, times: Callable[[Cards], int]) -> WrongPart:
    """Pays what one fifteen, 31, pair or card of a run is worth, this many times."""

    def part(right: WrongPart, pile: Cards, points: Points) -> Combinations:
        paid = times(pile) * getattr(points, kind.name.lower())
        return [Combination(kind, pile, paid)] if paid else []

    return part


def _fifteen_if(test: Callable[[Cards], object]) -> WrongPart:
    return _pays(Kind.FIFTEEN, lambda pile: 1 if test(pile) else 0)


def _thirty_one_by(value: Callable[[Card], int]) -> WrongPart:
    return _pays(Kind.THIRTY_ONE, lambda pile: 1 if sum(map(value, pile)) == 31 else 0)


def _pairs_among(alike: Callable[[Cards], int]) -> WrongPart:
    return _pays(Kind.PAIR, lambda pile: comb(alike(pile), 2))


def _kind_worth(table: dict[int, int]) -> WrongPart:
    return worth(lambda each: table.get(len(each.cards), each.points))


def _earlier_pairs(pile: Cards) -> int:
    """Adds pairs for each step back, without checking that the chain reaches the last card."""
    ranks = [card.rank for card in reversed(pile)]

    def are_alike(start: int, size: int) -> bool:
        span = ranks[start : start + size]
        return len(span) == size and len(set(span)) == 1

    steps = {1: are_alike(0, 2), 2: are_alike(1, 2), 3: are_alike(1, 3)}
    return sum(pairs for pairs, found in steps.items() if found)


def _tails(pile: Cards, shortest: int = 3) -> list[Cards]:
    return [pile[-length:] for length in range(shortest, len(pile) + 1)]


def _run_if(test: Callable[[Cards], bool], shortest: int = 3) -> WrongPart:
    return _pays(
        Kind.RUN, lambda pile: max(map(len, filter(test, _tails(pile, shortest))), default=0)
    )


def _ranks(cards: Cards) -> list[int]:
    return [card.rank for card in cards]


def _through_repeats(pile: Cards) -> int:
    tails = (tuple({card.rank: card for card in tail}.values()) for tail in _tails(pile))
    return max((len(tail) for tail in tails if len(tail) >= 3 and is_run(tail)), default=0)


def _first_stretch(pile: Cards) -> int:
    from_first_run = dropwhile(lambda tail: not is_run(tail), _tails(pile))
    return max(map(len, takewhile(is_run, from_first_run)), default=0)


def _down_from_the_highest(pile: Cards) -> int:
    ranks = sorted(_ranks(pile), reverse=True)
    length = len(list(takewhile(lambda at: ranks[at] == ranks[0] - at, range(len(ranks)))))
    return length if length >= 3 else 0


def _with_flush(right: WrongPart, pile: Cards, points: Points) -> Combinations:
    alike = tuple(takewhile(lambda card: card.suit is pile[-1].suit, reversed(pile)))
    flush = [Combination(Kind.FLUSH, alike, len(alike))] if len(alike) >= 4 else []
    return [*right(pile, points), *flush]


fifteen = MistakesIn("peg.fifteen", "fifteen", "play.count.fifteen")
limit = MistakesIn("peg.thirty-one", "thirty_one", "play.count.thirty-one")
pair = MistakesIn("peg.pair", "pair", "play.pairs.in-a-row")
run = MistakesIn("peg.run", "run", "play.runs.any-order")
broken = MistakesIn("peg.run", "run", "play.runs.unbroken")
ADD_UP = "play.count.add-up"

MISTAKES = [
    fifteen("missing", "Fifteen is not pegged in the play", nothing),
    fifteen("worth-one", "Fifteen in the play is paid 1", worth(lambda each: 1)),
    fifteen("two-cards", "Only two cards can peg fifteen", only(lambda c: len(c.cards) == 2)),
    fifteen(
        "thirty", "A count of 30 pegs as fifteen", _fifteen_if(lambda p: count_of(p) % 15 == 0)
    ),
    fifteen(
        "any-tail",
        "The last few cards peg fifteen, whatever the count",
        _fifteen_if(lambda pile: 15 in map(count_of, _tails(pile, 2))),
    ),
    fifteen(
        "as-in-the-show",
        "Any cards of the pile peg fifteen, as in the show",
        lambda right, pile, points: show.fifteens(pile, points),
    ),
    fifteen(
        "courts-by-rank",
        "Court cards count 11, 12 and 13 in the play",
        _fifteen_if(lambda pile: sum(map(by_rank, pile)) == 15),
        thirty_one=_thirty_one_by(by_rank),
    ),
    fifteen(
        "ace-eleven",
        "The ace counts 11 in the play",
        _fifteen_if(lambda pile: sum(map(ace_eleven, pile)) == 15),
        thirty_one=_thirty_one_by(ace_eleven),
    ),
    fifteen(
        "lost-to-run", "Fifteen is lost when the card makes a run", when(play.run, nothing), ADD_UP
    ),
    fifteen(
        "lost-to-pair",
        "Fifteen is lost when the card makes a pair",
        when(play.pair, nothing),
        ADD_UP,
    ),
    limit(
        "missing",
        '31 pegs nothing (if your game loop pays it, say "thirty_one": 0 in hello)',
        nothing,
    ),
    limit(
        "worth-one",
        '31 pegs 1 (if your game loop pays the other, say "thirty_one": 1 in hello)',
        worth(lambda each: 1),
    ),
    limit("worth-three", "31 pegs 3", worth(lambda each: 3)),
    limit("lost-to-run", "31 is lost when the card makes a run", when(play.run, nothing), ADD_UP),
    limit(
        "lost-to-pair", "31 is lost when the card makes a pair", when(play.pair, nothing), ADD_UP
    ),
    pair("missing", "Pairs are not pegged in the play", nothing),
    pair("always-two", "Three or four of a kind pegs as one pair", _kind_worth({3: 2, 4: 2})),
    pair("two-a-card", "Three and four of a kind peg 4 and 6", _kind_worth({3: 4, 4: 6})),
    pair("cumulative", "Three and four of a kind peg 8 and 20", _kind_worth({3: 8, 4: 20})),
    pair("added-twice", "Every pair in the play is added twice", worth(lambda c: 2 * c.points)),
    pair("four-as-three", "Four of a kind pegs only 6", _kind_worth({4: 6})),
    pair("four-worth-eight", "Four of a kind pegs 8", _kind_worth({4: 8})),
    pair(
        "across",
        "A pair is pegged across another card",
        _pairs_among(lambda pile: _ranks(pile).count(pile[-1].rank)),
    ),
    pair(
        "kind-across",
        "A pair pegs as three of a kind with an earlier, separate card",
        when(play.pair, _pairs_among(lambda pile: _ranks(pile).count(pile[-1].rank))),
    ),
    pair("earlier", "An earlier pair is pegged again", _pays(Kind.PAIR, _earlier_pairs)),
    pair(
        "as-in-the-show",
        "Every pair in the pile is pegged with each card, as in the show",
        lambda right, pile, points: show.pairs(pile, points),
    ),
    pair(
        "by-value",
        "Different ten-cards peg as a pair",
        _pairs_among(
            lambda pile: len(list(takewhile(lambda c: c.value == pile[-1].value, reversed(pile))))
        ),
    ),
    pair("flush", "A flush is pegged in the play", _with_flush, ADD_UP),
    run("missing", "Runs are not pegged in the play", nothing),
    run("worth-three", "Every run in the play pegs 3", worth(lambda each: 3)),
    run(
        "up-to-five",
        "Runs of six and seven are missed",
        _run_if(lambda t: is_run(t) and len(t) <= 5),
    ),
    run("up-to-six", "A run of seven is missed", _run_if(lambda t: is_run(t) and len(t) <= 6)),
    run("two-cards", "Two cards peg as a run", _run_if(is_run, shortest=2)),
    run(
        "rising",
        "Runs in the play count only when laid in rising order",
        _run_if(lambda tail: is_run(tail) and _ranks(tail) == sorted(_ranks(tail))),
    ),
    run(
        "in-order",
        "Runs in the play count only when laid in order, up or down",
        _run_if(lambda t: is_run(t) and sorted(_ranks(t)) in (_ranks(t), _ranks(t)[::-1])),
    ),
    run(
        "shortest",
        "The shortest run is pegged, not the longest",
        _pays(Kind.RUN, lambda pile: min(map(len, filter(is_run, _tails(pile))), default=0)),
    ),
    run(
        "every-length",
        "The shorter runs inside a run are pegged too",
        _pays(Kind.RUN, lambda pile: sum(map(len, filter(is_run, _tails(pile))))),
    ),
    run(
        "stops-early",
        "The search for a run stops at the first length that is not one",
        _run_if(lambda tail: all(map(is_run, _tails(tail)))),
    ),
    run(
        "stops-after-a-run",
        "Having found a run, the search stops at the next length that is not one",
        _pays(Kind.RUN, _first_stretch),
    ),
    run(
        "sorted-as-text",
        "Ranks in the play are sorted as text, so 10 comes before 9",
        _run_if(in_text_order),
    ),
    run(
        "whole-pile",
        "A run pegs only if it is the whole pile",
        when(lambda pile, points: not is_run(pile), nothing),
    ),
    run(
        "by-value",
        "Court cards all rank as ten in the play's runs",
        _run_if(lambda tail: consecutive(tail, by_value)),
    ),
    run(
        "ace-high",
        "Queen, king, ace pegs as a run",
        _run_if(lambda tail: is_run(tail) or consecutive(tail, ace_high)),
    ),
    run("round-the-corner", "King, ace, two pegs as a run", _run_if(round_the_corner)),
    run(
        "lost-to-fifteen",
        "A run is lost when it makes fifteen",
        when(play.fifteen, nothing),
        ADD_UP,
    ),
    run(
        "lost-to-count",
        "A run is lost when it makes fifteen or 31",
        when(lambda pile, points: count_of(pile) in (15, play.LIMIT), nothing),
        ADD_UP,
    ),
    run(
        "no-king",
        "A run that ends on the king is missed in the play",
        only(lambda each: Rank.KING not in _ranks(each.cards)),
    ),
    broken(
        "from-the-highest",
        "The whole pile is sorted, and a run is read down from its highest card",
        _pays(Kind.RUN, _down_from_the_highest),
    ),
    broken(
        "early-repeat",
        "A rank repeated earlier in the pile cancels a later run",
        when(lambda pile, points: len(set(_ranks(pile))) < len(pile), nothing),
    ),
    broken(
        "through-repeat", "A run is read through a repeated rank", _pays(Kind.RUN, _through_repeats)
    ),
    broken(
        "span-only",
        "Cards peg as a run if the highest and lowest fit, even with a repeat between",
        _run_if(spans_a_run),
    ),
    broken(
        "span-and-sum",
        "Cards peg as a run if their span and their sum fit, even with repeats",
        _run_if(lambda tail: spans_a_run(tail) and sum_fits_a_run(tail)),
    ),
    broken(
        "anywhere",
        "A run is pegged from cards anywhere in the pile",
        lambda right, pile, points: show.runs(pile, points)[:1],
    ),
]

"""What a pattern can say about a pile, and the card just laid on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, takewhile
from math import comb

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, stand_in
from cribbage.diagnosis.mistakes.ranks import spans_a_run, sum_fits_a_run
from cribbage.diagnosis.patterns.model import Fact, Pattern, Sort, Tallies, Thing, Traits, a_card
from cribbage.engine import play, show
from cribbage.engine.cards import Cards, Rank, count_of
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind
from cribbage.notation.saying import name_of, number_word

NAMES = {
    Kind.FIFTEEN: "a fifteen",
    Kind.THIRTY_ONE: "31",
    Kind.PAIR: "a pair",
    Kind.RUN: "a run",
}
_RULES = {
    "repeat|anywhere": "play.runs.unbroken",
    "run": "play.runs.any-order",
    "pair|of a kind|same rank|same value": "play.pairs.in-a-row",
    "31": "play.count.thirty-one",
    "fifteen|count": "play.count.fifteen",
}


def as_mistake(pattern: Pattern) -> Mistake:
    def run(right: WrongPart, pile: Cards, points: Points) -> Combinations:
        return [*right(pile, points), stand_in(pattern.amount(traits(pile, points)))]

    return pattern.as_mistake("peg", "In the play", _RULES, run=run)


@lru_cache(maxsize=8192)
def traits(pile: Cards, points: Points) -> Traits:
    pegged = _pegged(pile, points)
    tallies = Tallies()
    tallies.add(Thing(Sort.CASE))
    tallies.add(Thing(Sort.SCORE, "the card in all"), worth=_worth(pegged))
    for combination in pegged:
        for name, clause in _names(combination, pile):
            tallies.add(Thing(Sort.SCORE, name, clause), worth=combination.points)
    for name, number in _numbers(pile, pegged).items():
        tallies.add(Thing(Sort.STRAY, name), number)
    for name, worth in (*_earlier_scores(pile, points), *_near_runs(pile, points)):
        tallies.add(Thing(Sort.STRAY, name), 0, worth)
    facts = [*_scoring_facts(pile, points), *_card_facts(pile), *_tail_facts(pile)]
    return Traits(dict.fromkeys(facts), tallies)


def _pegged(pile: Cards, points: Points) -> Combinations:
    finders = (play.fifteen, play.thirty_one, play.pair, play.run)
    return [each for find in finders for each in find(pile, points)] if pile else []


def _worth(found: Combinations) -> int:
    return sum(each.points for each in found)


def _tails(pile: Cards, shortest: int) -> list[Cards]:
    return [pile[-length:] for length in range(shortest, len(pile) + 1)]


def _names(combination: Combination, pile: Cards) -> Iterator[tuple[str, str]]:
    """Ways of speaking of this combination, each a name and a clause."""
    kind, cards, _ = combination
    name, ranks = NAMES[kind], [card.rank for card in cards]
    yield name, ""
    yield from ((name, f"that uses {a_card(rank)}") for rank in dict.fromkeys(ranks))
    yield from ((name, f"of {number_word(n)} cards or more") for n in range(3, len(cards) + 1))
    is_of_a_kind = kind is Kind.PAIR and len(cards) > 2
    yield (name_of(combination), "") if is_of_a_kind else (name, f"of {_size(cards)} cards")
    if max(ranks) > Rank.TEN:
        yield name, "that uses a court card"
    if kind in (Kind.PAIR, Kind.RUN):
        yield name, f"that is {'not ' if len(cards) < len(pile) else ''}the whole pile"
    if kind is Kind.RUN:
        rising = sorted(ranks)
        clauses = {
            "that is not laid in rising order": ranks != rising,
            "that is not laid in falling order": ranks != rising[::-1],
            "that is laid out of order": ranks not in (rising, rising[::-1]),
            "whose last three cards are no run": not play.is_run(cards[-3:]),
            "that was no run until this card": len(cards) > 3 and not play.is_run(cards[:-1]),
            "whose last three, last four and so on are not all runs": not all(
                map(play.is_run, _tails(cards, 3))
            ),
        }
        yield from ((name, clause) for clause, holds in clauses.items() if holds)


def _size(cards: Cards) -> str:
    return number_word(len(cards))


def _numbers(pile: Cards, pegged: Combinations) -> dict[str, int]:
    *before, card = pile
    in_a_row = sum(1 for _ in takewhile(lambda each: each.rank is card.rank, reversed(pile)))
    of_the_rank = sum(each.rank is card.rank for each in pile)
    of_the_value = sum(1 for _ in takewhile(lambda e: e.value == card.value, reversed(pile)))
    of_the_suit = sum(1 for _ in takewhile(lambda each: each.suit is card.suit, reversed(pile)))
    run = [each for each in pegged if each.kind is Kind.RUN]
    return {
        "a card in the pile": len(pile),
        "a card of the run": len(run[0].cards) if run else 0,
        "a card of one suit at the end of the pile": of_the_suit,
        "an earlier card of the same rank, with another between": of_the_rank - in_a_row,
        "a pair of the last card's rank that is not laid in a row": (
            comb(of_the_rank, 2) - comb(in_a_row, 2)
        ),
        "a pair of different ten-cards": comb(of_the_value, 2) - comb(in_a_row, 2),
        "a pair laid earlier in the pile": sum(a.rank is b.rank for a, b in pairwise(before)),
        "a pair anywhere in the pile, besides those that the card makes": (
            len(show.pairs(pile, Points())) - comb(in_a_row, 2)
        ),
        "a set of cards that adds up to fifteen but is not the whole pile": (
            _fifteens_among(pile) - (count_of(pile) == 15)
        ),
    }


def _fifteens_among(pile: Cards) -> int:
    ways = [1] + [0] * 15
    for card in pile:
        for total in range(15, card.value - 1, -1):
            ways[total] += ways[total - card.value]
    return ways[15]


def _earlier_scores(pile: Cards, points: Points) -> Iterator[tuple[str, int]]:
    for length in range(1, len(pile)):
        for kind, _, worth in _pegged(pile[:length], points):
            who = ["an earlier card", *(["the card before"] if length == len(pile) - 1 else [])]
            for each in who:
                yield f"whatever {each} pegged", worth
                yield f"{NAMES[kind]} that {each} pegged", worth


def _near_runs(pile: Cards, points: Points) -> Iterator[tuple[str, int]]:
    """Each is worth what it would add to the true run, if there is one."""
    tails = _tails(pile, 3)
    runs = [len(tail) for tail in tails if play.is_run(tail)]
    distinct = [tuple({card.rank: card for card in tail}.values()) for tail in tails]
    stretches = [len(each.cards) for each in show.runs(distinct[-1], points)] if tails else []
    lengths = {
        "a run read through a repeated rank": [
            len(tail) for tail in distinct if len(tail) >= 3 and play.is_run(tail)
        ],
        "last cards whose highest and lowest fit a run, though a rank is repeated": [
            len(tail) for tail in tails if spans_a_run(tail)
        ],
        "a run from cards anywhere in the pile": stretches[:1],
    }
    true_run = max(runs, default=0)
    for name, found in lengths.items():
        yield name, (max(found, default=0) - true_run) * points.run
    yield "a shorter run inside the run", (sum(runs) - true_run) * points.run


def _scoring_facts(pile: Cards, points: Points) -> Iterator[Fact]:
    for who, pegged in (("the card", pile), ("the card before", pile[:-1])):
        found = _pegged(pegged, points)
        verb = "makes" if pegged is pile else "made"
        yield f"{who} {verb} {'a score' if found else 'no score'}"
        for each in found:
            yield f"{who} {verb} {NAMES[each.kind]}"
            if each.kind is Kind.RUN:
                yield f"{who} {verb} a {name_of(each)}"
            elif each.kind is Kind.PAIR and len(each.cards) > 2:
                yield f"{who} {verb} {name_of(each)}"
    if points != Points():
        yield "house rules are played"
    count = count_of(pile)
    yield f"the count is {count}"
    yield from (f"the count is over {n}" for n in (10, 15, 20, 21, 25, 29) if count > n)
    if count in (15, play.LIMIT):
        yield "the count is 15 or 31"
    if count % 5 == 0:
        yield "the count is a multiple of 5"
    if count - pile[-1].value < 15 < count:
        yield "the card takes the count past 15"
    if 15 in map(count_of, _tails(pile[1:], 2)):
        yield "the last few cards add up to fifteen"


def _card_facts(pile: Cards) -> Iterator[Fact]:
    ranks = [card.rank for card in pile]
    yield f"the pile has {_size(pile)} cards"
    yield from (f"the pile has {number_word(n)} cards or more" for n in range(2, len(pile) + 1))
    yield f"the card is {a_card(ranks[-1])}"
    yield f"the first card is {a_card(ranks[0])}"
    yield from (f"the card before is {a_card(rank)}" for rank in ranks[-2:-1])
    yield from (f"the pile holds {a_card(rank)}" for rank in ranks)
    facts = {
        "the card is a court card": ranks[-1] > Rank.TEN,
        "the pile holds a court card": max(ranks) > Rank.TEN,
        "the card is the highest in the pile": ranks[-1] == max(ranks),
        "the card is the lowest in the pile": ranks[-1] == min(ranks),
        "the pile repeats a rank": len(set(ranks)) < len(ranks),
        "the card's rank was laid earlier": ranks[-1] in ranks[:-1],
        "the card has the first card's rank": ranks[-1] in ranks[:-1][:1],
        "the card has the rank of the card two before": ranks[-1] in ranks[-3:-2],
        "the two cards before it are the same rank": len(ranks) > 2 and ranks[-2] == ranks[-3],
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _tail_facts(pile: Cards) -> Iterator[Fact]:
    for tail in _tails(pile, 2):
        last = f"the last {_size(tail)} cards"
        ranks = sorted(card.rank for card in tail)
        is_distinct = len(set(ranks)) == len(ranks)
        yield f"{last} {'are all different ranks' if is_distinct else 'repeat a rank'}"
        span = ranks[-1] - ranks[0] + 1
        yield f"{last} span {number_word(span)} ranks" if span > 1 else f"{last} are one rank"
        if play.is_run(tail):
            yield f"{last} are {'neighbours' if len(tail) == 2 else 'a run'}"
        if sum_fits_a_run(tail):
            yield f"{last} have ranks that balance about their middle"
        if len({card.suit for card in tail}) == 1:
            yield f"{last} are one suit"
        if len({card.value for card in tail}) == 1:
            yield f"{last} have the same value"

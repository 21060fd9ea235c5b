"""What a pattern can say about a hand or a crib."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import comb

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, stand_in
from cribbage.diagnosis.mistakes.suits import is_red
from cribbage.diagnosis.patterns.model import (
    ORDINALS,
    Fact,
    Pattern,
    Sort,
    Tallies,
    Thing,
    Traits,
    a_card,
    game_fact,
)
from cribbage.engine import show
from cribbage.engine.cards import Card, Cards, Rank
from cribbage.engine.score import Combination, Combinations, Kind
from cribbage.engine.scorer import SCORER
from cribbage.engine.show import Holding
from cribbage.notation.saying import number_word

Found = dict[Kind, list[Cards]]
# A thing's name, how many there are, and their worth.
Tallied = tuple[str, int, int]

_NAMES = {
    Kind.FIFTEEN: "a fifteen",
    Kind.PAIR: "a pair",
    Kind.RUN: "a run",
    Kind.FLUSH: "a flush",
    Kind.NOBS: "his nobs",
}
_RULES = {
    "double run|triple run|double-double": "show.runs.double",
    "run|neighbouring": "show.runs.one-a-card",
    "nobs|jack": "show.nobs.one",
    "flush|suit|colour": "show.flush.hand",
    "of a kind": "show.pairs.of-a-kind",
    "pair|ten-cards": "show.pairs.two-each",
    "fifteen|adds up": "show.fifteens.two-each",
}
_LOWEST_CAP = 12
_MULTIPLES = {2: "double", 3: "triple", 4: "double-double"}


def as_mistake(pattern: Pattern) -> Mistake:
    def nobs(right: WrongPart, holding: Holding) -> Combinations:
        return [*right(holding), stand_in(pattern.amount(traits(holding)))]

    return pattern.as_mistake("show", "In the show", _RULES, nobs=nobs)


@lru_cache(maxsize=8192)
def traits(holding: Holding) -> Traits:
    score = SCORER.count(holding)
    found: Found = {kind: [] for kind in _NAMES}
    tallies = Tallies()
    tallies.add(Thing(Sort.CASE))
    tallies.add(Thing(Sort.SCORE, "the whole hand"), worth=score.points)
    for most in range(_LOWEST_CAP, score.points):
        tallies.add(
            Thing(Sort.SCORE, f"a point over {most}"), score.points - most, score.points - most
        )
    for combination in score.combinations:
        name = _NAMES[combination.kind]
        for clause in ("", *_clauses(combination, holding, found[combination.kind])):
            tallies.add(Thing(Sort.SCORE, name, clause), worth=combination.points)
        found[combination.kind].append(combination.cards)
    for name, number, worth in _gathered(holding, found[Kind.RUN]):
        tallies.add(Thing(Sort.SCORE, name), number, worth)
    for name, number, worth in _strays(holding, found[Kind.RUN]):
        tallies.add(Thing(Sort.STRAY, name), number, worth)
    facts = [
        *_scoring_facts(holding, found, score.points),
        *_run_facts(holding, found[Kind.RUN]),
        *_rank_facts(holding),
        *_suit_facts(holding),
    ]
    return Traits(dict.fromkeys(facts), tallies)


def _clauses(combination: Combination, holding: Holding, earlier: list[Cards]) -> Iterator[str]:
    """Ways of telling this combination from others of its kind."""
    kind, cards, _ = combination
    places = sorted(map(holding.cards.index, cards))
    last = len(holding.hand) - 1
    for place, card in ((0, "the first card listed"), (last, "the hand's last card")):
        yield f"{_uses(kind, place in places)} {card}"
    yield from (
        f"{_uses(kind, True)} the {ORDINALS[at]} card listed" for at in places if 0 < at < last
    )
    if kind is Kind.NOBS:
        return
    with_starter = f"{_uses(kind, holding.starter in cards)} the starter"
    yield with_starter
    if kind is not Kind.PAIR:
        yield f"of {number_word(len(cards))} cards"
        yield f"of {number_word(len(cards))} cards {with_starter}"
        yield from (f"of {number_word(n)} cards or more" for n in range(3, len(cards) + 1))
    if kind is not Kind.FLUSH:
        yield from _rank_clauses(cards, holding, earlier)
        if kind is Kind.FIFTEEN:
            yield from _twin_clauses(cards, earlier)
        if places[-1] - places[0] >= len(places):
            yield "whose cards are not listed side by side"
        if kind is Kind.RUN and list(map(holding.cards.index, cards)) != places:
            yield "whose cards are not listed in rising order"


def _uses(kind: Kind, does: bool) -> str:
    if kind is Kind.NOBS:
        return "when the jack is" if does else "when the jack is not"
    return "that uses" if does else "that does not use"


def _rank_clauses(cards: Cards, holding: Holding, earlier: list[Cards]) -> Iterator[str]:
    ranks = sorted(card.rank for card in cards)
    held = sorted(card.rank for card in holding.cards)
    values = sorted(card.value for card in cards)
    yield from (f"that uses {a_card(rank)}" for rank in dict.fromkeys(ranks))
    clauses = {
        "that uses a court card": ranks[-1] > Rank.TEN,
        "that uses a ten-card": values[-1] == 10,
        "that uses the lowest rank held": ranks[0] == held[0],
        "that uses the highest rank held": ranks[-1] == held[-1],
        "that does not use the lowest rank held": ranks[0] != held[0],
        "that does not use the highest rank held": ranks[-1] != held[-1],
        "that uses a rank twice": len(set(ranks)) < len(ranks) > 2,
        "of mixed suits": len({card.suit for card in cards}) > 1,
        "after the first": earlier,
        "after the first two": len(earlier) >= 2,
        "of a second rank": earlier and earlier[0][0].rank != cards[0].rank,
        "that shares a card with an earlier one": any(set(cards) & set(e) for e in earlier),
        "made of the same values as an earlier one": any(
            sorted(card.value for card in each) == values for each in earlier
        ),
    }
    yield from (clause for clause, holds in clauses.items() if holds)


def _twin_clauses(cards: Cards, earlier: list[Cards]) -> Iterator[str]:
    """A search that stops on reaching fifteen misses the other cards that would have reached it."""
    if any(each[:-1] == cards[:-1] for each in earlier):
        yield "that differs from an earlier one only in the last card listed"
    if any(_but_highest(each) == _but_highest(cards) for each in earlier):
        yield "that differs from an earlier one only in its highest card"


def _but_highest(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: card.value)[:-1]


def _gathered(holding: Holding, runs: list[Cards]) -> Iterator[Tallied]:
    """Combinations that players count together."""
    points = holding.rules.points
    for size in Counter(card.rank for card in holding.cards).values():
        if size > 1:
            worth = comb(size, 2) * points.pair
            yield "a rank that is held more than once", 1, worth
            name = f"{number_word(size)} of a kind" if size > 2 else "a lone pair"
            yield name, 1, worth
    if multiple := _MULTIPLES.get(len(runs)):
        worth = sum(map(len, runs)) * points.run
        yield f"the runs of a {multiple} run", 1, worth


def _strays(holding: Holding, runs: list[Cards]) -> Iterator[Tallied]:
    yield from ((name, 1, 0) for name in (*_cards_of_note(holding), *_near_misses(holding.cards)))
    if runs:
        yield "a rank in the run", len(runs[0]), 0
    inner = {
        run[start:end]
        for run in runs
        for start, end in combinations(range(len(run) + 1), 2)
        if 3 <= end - start < len(run)
    }
    for length in sorted(map(len, inner)):
        worth = length * holding.rules.points.run
        yield "a shorter run inside a run", 1, worth
        yield f"a run of {number_word(length)} inside a longer run", 1, worth
    [(_, most)] = Counter(card.suit for card in holding.cards).most_common(1)
    if most == len(holding.hand) and not show.flush(holding):
        is_the_hand = len({card.suit for card in holding.hand}) == 1
        name = "a flush in the crib that the starter does not match"
        yield (
            name if is_the_hand else "a flush that needs the starter to make it up",
            1,
            most * holding.rules.points.flush,
        )


def _cards_of_note(holding: Holding) -> Iterator[str]:
    starter = holding.starter
    for card in holding.hand:
        names = [a_card(card.rank), *(["a ten-card"] if card.value == 10 else [])]
        for name in names:
            yield f"{name} in the hand"
            if card.suit is starter.suit:
                yield f"{name} of the starter's suit"
            elif card.rank is Rank.JACK:
                yield f"{name} that is not of the starter's suit"
                if is_red(card) == is_red(starter):
                    yield f"{name} of the starter's colour but not its suit"
        if card.suit is starter.suit:
            yield "a card of the starter's suit"


def _near_misses(cards: Cards) -> Iterator[str]:
    """What would score if a rule were a little different."""
    totals = [0]
    for card in cards:
        totals += [total + card.value for total in totals]
    yield from (f"a set of cards that adds up to {n}" for n in totals if n in (14, 16, 30, 31, 45))
    ranks = Counter(card.rank for card in cards)
    for one, other in combinations(sorted(cards), 2):
        yield from _near_pairs(one, other, ranks)
    for corner in ((Rank.QUEEN, Rank.KING, Rank.ACE), (Rank.KING, Rank.ACE, Rank.TWO)):
        first, second, third = (ranks[rank] for rank in corner)
        name = f"a run of {', '.join(rank.name.lower() for rank in corner)}"
        yield from [name] * (first * second * third)


def _near_pairs(low: Card, high: Card, ranks: Counter[Rank]) -> Iterator[str]:
    if low.value == high.value and low.rank != high.rank:
        yield "a pair of different ten-cards"
    if low.suit is high.suit:
        yield "a couple of cards of one suit"
    if high.rank == low.rank + 1:
        yield "a couple of neighbouring ranks"
        if low.rank - 1 not in ranks and high.rank + 1 not in ranks:
            yield "a run of only two cards"


def _scoring_facts(holding: Holding, found: Found, points: int) -> Iterator[Fact]:
    yield "it is the crib" if holding.crib else "it is not the crib"
    yield game_fact(holding.rules)
    yield f"the hand has {number_word(len(holding.hand))} cards"
    for kind, each in found.items():
        yield f"the hand holds {_NAMES[kind]}" if each else f"the hand holds no {kind}"
    if not points:
        yield "the hand is worth nothing"
    for fifteens in range(2, len(found[Kind.FIFTEEN]) + 1):
        yield f"the hand holds {number_word(fifteens)} fifteens or more"
    for cards in found[Kind.FLUSH]:
        yield f"the hand holds a flush of {number_word(len(cards))}"


def _run_facts(holding: Holding, runs: list[Cards]) -> Iterator[Fact]:
    if not runs:
        return
    held = Counter(card.rank for card in holding.cards)
    ranks = [card.rank for card in runs[0]]
    length = number_word(len(ranks))
    yield f"the hand holds a run of {length}"
    if len(ranks) > 3:
        yield "the hand holds a run of four or more"
    if len(runs) > 1:
        yield "the hand holds more than one run"
    if multiple := _MULTIPLES.get(len(runs)):
        yield f"the hand holds a {multiple} run"
        yield f"the hand holds a {multiple} run of {length}"
    outside = [rank for rank in held if rank not in ranks]
    facts = {
        "the hand holds a pair outside its run": any(held[rank] > 1 for rank in outside),
        "the hand holds a pair below its run": any(held[r] > 1 for r in outside if r < ranks[0]),
        "the hand holds a pair above its run": any(held[r] > 1 for r in outside if r > ranks[0]),
        "the hand holds a card below its run": min(held) < ranks[0],
        "the hand holds a card above its run": max(held) > ranks[-1],
        "the run's lowest rank is repeated": held[ranks[0]] > 1,
        "the run's highest rank is repeated": held[ranks[-1]] > 1,
        "a rank in the middle of the run is repeated": any(held[r] > 1 for r in ranks[1:-1]),
        "the starter is in the run": holding.starter.rank in ranks,
        f"the run starts on {a_card(ranks[0])}": True,
        f"the run ends on {a_card(ranks[-1])}": True,
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _rank_facts(holding: Holding) -> Iterator[Fact]:
    hand, starter = holding.hand, holding.starter
    held = Counter(card.rank for card in holding.cards)
    ranks = sorted(held)
    yield f"the starter is {a_card(starter.rank)}"
    yield f"the first card listed is {a_card(hand[0].rank)}"
    yield f"the hand's last card is {a_card(hand[-1].rank)}"
    yield f"the cards are of {number_word(len(ranks))} ranks"
    yield f"the highest card is {ranks[-1] - ranks[0]} ranks above the lowest"
    yield from (f"the hand holds {a_card(card.rank)}" for card in hand)
    yield from (f"there is {a_card(rank)} among the cards" for rank in ranks)
    yield from (f"the hand holds {number_word(n)} of a kind" for n in held.values() if n > 2)
    steps = [high - low for low, high in pairwise(ranks)]
    facts = {
        "the starter is a court card": starter.rank > Rank.TEN,
        "the starter is a ten-card": starter.value == 10,
        "the starter makes a pair": held[starter.rank] > 1,
        "the hand holds two pairs": sum(n > 1 for n in held.values()) > 1,
        "the hand holds three or four of a kind": max(held.values()) > 2,
        "the hand holds two jacks or more": sum(card.rank is Rank.JACK for card in hand) > 1,
        "the lowest rank is repeated": held[ranks[0]] > 1,
        "the highest rank is repeated": held[ranks[-1]] > 1,
        "two ranks are neighbours": 1 in steps,
        "two separate couples of ranks are neighbours": steps.count(1) > 1
        and (1, 1) not in pairwise(steps),
        "a gap of one rank spoils a run": not {(1, 2), (2, 1)}.isdisjoint(pairwise(steps)),
        "the hand is listed in rising order": all(a.rank <= b.rank for a, b in pairwise(hand)),
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _suit_facts(holding: Holding) -> Iterator[Fact]:
    hand, starter = holding.hand, holding.starter
    suits = [card.suit for card in hand]
    in_hand = max(Counter(suits).values())
    in_all = max(in_hand, suits.count(starter.suit) + 1)
    yield f"exactly {number_word(in_hand)} cards of the hand share a suit"
    yield f"exactly {number_word(in_all)} cards share a suit, counting the starter"
    yield f"the starter's suit is {starter.suit.name.lower()}"
    yield f"the first card's suit is {suits[0].name.lower()}"
    yield f"the starter is the {starter.name}"
    yield from (f"the hand holds the {card.name}" for card in hand)
    facts = {
        "the starter has the first card's suit": starter.suit is suits[0],
        "the starter has the suit of the hand's last card": starter.suit is suits[-1],
        "the hand is one suit but for its last card": len(set(suits[:-1])) == 1 < len(set(suits)),
        "the hand is one suit but for its first card": len(set(suits[1:])) == 1 < len(set(suits)),
        "the hand's first and last cards share a suit": suits[0] is suits[-1],
        "the hand's first two cards share a suit": len(set(suits[:2])) == 1,
        "the hand's last two cards share a suit": len(set(suits[-2:])) == 1,
        "the hand is all one colour": len(set(map(is_red, hand))) == 1,
        "the starter has the first card's colour": is_red(starter) == is_red(hand[0]),
    }
    yield from (fact for fact, holds in facts.items() if holds)

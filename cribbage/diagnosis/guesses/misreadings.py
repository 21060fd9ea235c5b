"""The right test, applied to the wrong cards: some misread, left out or put in another order."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache, partial
from typing import NamedTuple

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, observed
from cribbage.diagnosis.patterns.model import ORDINALS, a_card
from cribbage.engine.cards import Card, Cards, Rank
from cribbage.engine.rules import Points
from cribbage.engine.score import Combinations

_SUSPECT_RANKS = 3

# The cards as the program sees them.
View = Callable[[Cards], Cards]


class _Search(NamedTuple):
    """Parts of the referee that look for one kind of thing."""

    words: str
    parts: tuple[str, ...]
    rule: str


class Stage(NamedTuple):
    op: str
    words: str
    last_card: str
    sums: _Search
    pairs: _Search
    runs: _Search

    @property
    def everything(self) -> _Search:
        return _Search("", (*self.sums.parts, *self.pairs.parts, *self.runs.parts), self.sums.rule)

    def guess(self, search: _Search, fault: str, view: View) -> Mistake:
        def part(right: WrongPart, cards: Cards, points: Points) -> Combinations:
            seen = view(cards)
            return list(right(seen, points)) if seen else []

        summary = ", ".join(filter(None, (self.words, search.words, fault)))
        return observed(self.op, summary, search.rule, **dict.fromkeys(search.parts, part))


SHOW = Stage(
    "show",
    "In the show",
    "the starter",
    _Search("when you add up fifteens", ("fifteens",), "show.fifteens.values"),
    _Search("when you look for pairs", ("pairs",), "show.pairs.two-each"),
    _Search("when you look for runs", ("runs",), "show.runs.one-a-card"),
)
PLAY = Stage(
    "peg",
    "In the play",
    "the card just laid",
    _Search("when you add up the count", ("fifteen", "thirty_one"), "play.count.fifteen"),
    _Search("when you look for pairs", ("pair",), "play.pairs.in-a-row"),
    _Search("when you look for runs", ("run",), "play.runs.any-order"),
)


def misreadings(stage: Stage, wrong: list[Cards], right: list[Cards]) -> list[Mistake]:
    """Single ranks are suspected only if they are commoner in the wrong answers."""
    in_wrong, in_right = (
        Counter(r for cards in each for r in _ranks(cards)) for each in (wrong, right)
    )
    ranks = sorted(Rank, key=lambda r: in_right[r] * len(wrong) - in_wrong[r] * len(right))
    by_rank = [each for rank in ranks[:_SUSPECT_RANKS] for each in _of_one_rank(stage, rank)]
    return [*_of_any_rank(stage), *by_rank]


@cache
def _of_any_rank(stage: Stage) -> list[Mistake]:
    return [*_of_values(stage), *_of_order(stage), *_of_places(stage)]


@cache
def _of_one_rank(stage: Stage, rank: Rank) -> list[Mistake]:
    card, worth = a_card(rank), min(rank, 10)
    guesses = [
        stage.guess(stage.sums, f"{card} counts {value}", _valued({rank: value}))
        for value in dict.fromkeys((0, 1, 10, 11, 14, int(rank), worth - 1, worth + 1))
        if value != worth
    ]
    others = {Rank.ACE, Rank.TEN, *(each for each in Rank if abs(each - rank) == 1)} - {rank}
    for search in (stage.pairs, stage.runs, stage.everything):
        guesses.append(stage.guess(search, f"{card} is left out", partial(_all_but, rank)))
        for other in sorted(others):
            fault = f"{card} is taken for {a_card(other)}"
            guesses.append(stage.guess(search, fault, _ranked({rank: other})))
    return guesses


def _of_values(stage: Stage) -> Iterator[Mistake]:
    courts = (Rank.JACK, Rank.QUEEN, Rank.KING)
    schemes: dict[str, dict[Rank, int]] = {
        "the jack, queen and king count 11, 12 and 13": {rank: rank for rank in courts},
        "court cards count 0": dict.fromkeys(courts, 0),
        "court cards count 11": dict.fromkeys(courts, 11),
        "every card counts one too few": {rank: min(rank, 10) - 1 for rank in Rank},
        "ranks count from 0, so an ace to a ten count one too few": {
            rank: min(rank - 1, 10) for rank in Rank
        },
        "an ace to a nine count one too many": {rank: min(rank + 1, 10) for rank in Rank},
    }
    for fault, values in schemes.items():
        yield stage.guess(stage.sums, fault, _valued(values))
    as_tens = _ranked(dict.fromkeys(courts, 10))
    for search in (stage.pairs, stage.runs, stage.everything):
        yield stage.guess(search, "cards go by value, so court cards are taken for tens", as_tens)
    for by, words in ((1, "high"), (-1, "low")):
        for search in (stage.sums, stage.pairs, stage.runs, stage.everything):
            fault = f"{stage.last_card} is read one rank too {words}"
            yield stage.guess(search, fault, partial(_last_moved, by))


def _of_order(stage: Stage) -> Iterator[Mistake]:
    """Ranks that the program keeps in the wrong order."""
    for rank in list(Rank)[1:]:
        fault = f"{a_card(rank)} does not follow {a_card(rank - 1)}"
        yield stage.guess(stage.runs, fault, _ranked({r: r + 1 for r in Rank if r >= rank}))
    yield stage.guess(stage.runs, "the ace is high and never low", _ranked({Rank.ACE: 14}))
    for fault, highest in (("the ace is high as well as low", 1), ("runs turn the corner", 4)):
        [part] = stage.runs.parts
        summary = f"{stage.words}, {stage.runs.words}, {fault}: an ace follows a king"
        wrong: dict[str, WrongPart] = {part: partial(_round_the_corner, highest)}
        yield observed(stage.op, summary, stage.runs.rule, **wrong)


def _of_places(stage: Stage) -> Iterator[Mistake]:
    views: dict[str, View] = {f"{stage.last_card} is left out": lambda cards: cards[:-1]}
    if stage is SHOW:
        for place in range(4):
            views[f"the {ORDINALS[place]} card listed is left out"] = partial(_all_but_place, place)
        views["the starter is used twice"] = lambda cards: (*cards, cards[-1])
    else:
        views["the first card is left out"] = lambda cards: cards[1:]
        views["the card just laid is used twice"] = lambda cards: (*cards, cards[-1])
        views["the pile is read from the wrong end"] = lambda cards: cards[::-1]
        views["the whole pile is sorted, and its highest cards are taken for the last"] = _rising
        views["the whole pile is sorted, and its lowest cards are taken for the last"] = _falling
        for size in range(2, 7):
            views[f"only the last {size} cards are looked at"] = partial(_last, size)
    views["cards of the same rank are taken as one"] = _one_of_each_rank
    for fault, view in views.items():
        for search in (stage.sums, stage.pairs, stage.runs, stage.everything):
            yield stage.guess(search, fault, view)


def _ranks(cards: Iterable[Card]) -> set[Rank]:
    return {card.rank for card in cards}


@cache
def _misread(card: Card, rank: int, value: int) -> Card:
    """No pack has such a card, so it is made by force."""
    seen = copy(card)
    object.__setattr__(seen, "rank", Rank(rank) if 1 <= rank <= Rank.KING else rank)
    object.__setattr__(seen, "value", value)
    return seen


def _valued(values: dict[Rank, int]) -> View:
    return lambda cards: tuple(_misread(c, c.rank, values.get(c.rank, c.value)) for c in cards)


def _ranked(ranks: dict[Rank, int]) -> View:
    return lambda cards: tuple(_at_rank(card, ranks.get(card.rank, card.rank)) for card in cards)


def _at_rank(card: Card, rank: int) -> Card:
    return card if rank == card.rank else _misread(card, rank, min(rank, 10))


def _last_moved(by: int, cards: Cards) -> Cards:
    return (*cards[:-1], _at_rank(cards[-1], cards[-1].rank + by))


def _all_but(rank: Rank, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.rank is not rank)


def _all_but_place(place: int, cards: Cards) -> Cards:
    return cards[:place] + cards[place + 1 :] if place < len(cards) - 1 else cards


def _last(size: int, cards: Cards) -> Cards:
    return cards[-size:]


def _rising(cards: Cards) -> Cards:
    return tuple(sorted(cards))


def _falling(cards: Cards) -> Cards:
    return tuple(sorted(cards, reverse=True))


def _one_of_each_rank(cards: Cards) -> Cards:
    return tuple({card.rank: card for card in reversed(cards)}.values())[::-1]


def _round_the_corner(highest: int, right: WrongPart, cards: Cards, points: Points) -> Combinations:
    """Ranks up to `highest` may also follow the king. The reading that pays more is taken."""
    high = _ranked({rank: rank + Rank.KING for rank in Rank if rank <= highest})(cards)
    readings: list[Combinations] = [right(cards, points), right(high, points)]
    return max(readings, key=lambda found: sum(each.points for each in found))

"""The mistakes that a pupil is likely to make, and the wrong answer that each would give."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cribbage.classroom.bank import Question
from cribbage.classroom.keys import EVERY_KIND
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.mistakes.model import mistaken
from cribbage.engine.cards import Cards, Rank, count_of, from_codes
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import SCORER, Scorer
from cribbage.engine.show import Holding


class Slip(NamedTuple):
    """`words` follow a pupil's name. The sheet that mends it has this topic and level."""

    words: str
    topic: str
    level: int


_KING_AS_13 = Slip("counts the king as 13, the queen as 12 or the jack as 11", "values", 1)
_ACE_AS_11 = Slip("counts the ace as 11", "values", 1)
_TENS_PAIRED = "pairs cards that both count 10, such as a king and a queen"

# Those of hands and of the play have their ids in the catalogue. Likelier ones come first.
SLIPS = {
    "show.fifteens.courts-by-rank": _KING_AS_13,
    "show.fifteens.two-cards": Slip("looks only for fifteens of two cards", "fifteens", 2),
    "show.fifteens.unshared": Slip("uses a card in only one fifteen", "fifteens", 1),
    "show.fifteens.first-only": Slip("stops at the first fifteen", "fifteens", 1),
    "show.fifteens.no-starter": Slip("leaves the starter out of fifteens", "fifteens", 1),
    "show.fifteens.worth-one": Slip("scores 1 for a fifteen", "fifteens", 1),
    "show.fifteens.ace-eleven": _ACE_AS_11,
    "show.pairs.by-value": Slip(_TENS_PAIRED, "pairs", 1),
    "show.pairs.three-worth-three": Slip("scores 3 for three of a kind", "pairs", 2),
    "show.pairs.one-pair": Slip("scores three or four of a kind as one pair", "pairs", 2),
    "show.pairs.two-a-card": Slip("finds too few pairs in three or four of a kind", "pairs", 2),
    "show.pairs.no-starter": Slip("leaves the starter out of pairs", "pairs", 1),
    "show.pairs.worth-one": Slip("scores 1 for a pair", "pairs", 1),
    "show.runs.first-only": Slip("counts a double run once", "runs", 2),
    "show.runs.inner": Slip("counts the short runs inside a longer one", "runs", 1),
    "show.runs.ace-high": Slip("puts the ace after the king in a run", "runs", 1),
    "show.runs.two-cards": Slip("counts two cards as a run", "runs", 1),
    "show.runs.worth-three": Slip("scores 3 for a run of any length", "runs", 1),
    "show.runs.no-starter": Slip("leaves the starter out of runs", "runs", 1),
    "show.flush.missing": Slip("misses flushes", "flush", 1),
    "show.flush.any-four": Slip("counts three cards and the starter as a flush", "flush", 1),
    "show.flush.five-worth-four": Slip("leaves the starter out of a flush", "flush", 1),
    "show.flush.crib-four": Slip("counts a flush in the crib without the starter", "flush", 2),
    "show.nobs.missing": Slip("misses his nobs", "flush", 1),
    "show.nobs.any-jack": Slip("scores any jack as his nobs", "flush", 1),
    "peg.fifteen.courts-by-rank": _KING_AS_13,
    "peg.fifteen.missing": Slip("misses 15 in the play", "play", 1),
    "peg.fifteen.as-in-the-show": Slip("picks a fifteen out of the cards laid", "play", 1),
    "peg.thirty-one.missing": Slip("misses 31 in the play", "play", 1),
    "peg.pair.missing": Slip("misses pairs in the play", "play", 1),
    "peg.pair.by-value": Slip(_TENS_PAIRED, "pairs", 1),
    "peg.pair.always-two": Slip("pegs only 2 for three or four of a kind", "play", 2),
    "peg.pair.across": Slip("pairs with a card that is not the one just before", "play", 2),
    "peg.run.missing": Slip("misses runs in the play", "play", 2),
    "peg.run.in-order": Slip("misses a run that is laid out of order", "play", 2),
    "peg.run.anywhere": Slip("pegs a run that another card has broken", "play", 2),
    "play.count": Slip("gives the count, not the points", "play", 1),
    "values.courts-by-rank": _KING_AS_13,
    "values.ace-eleven": _ACE_AS_11,
    "values.total": Slip("gives the total, not how many more make 15", "values", 3),
    "chances.ranks": Slip("counts the ranks that help, not the cards", "chances", 1),
    "chances.held": Slip("forgets that some of the cards are in the hand", "chances", 1),
}
_PART_FOR = {
    Kind.FIFTEEN: "show.fifteens.",
    Kind.PAIR: "show.pairs.",
    Kind.RUN: "show.runs.",
    Kind.FLUSH: "show.flush.",
    Kind.NOBS: "show.nobs.",
}
_PLACES = {id: place for place, id in enumerate(SLIPS)}

Answers = Iterator[tuple[str, int]]


def wrong_answers(topic: str, question: Question) -> dict[int, int]:
    """What each slip makes of the question, by its place in SLIPS, where that is wrong."""
    cards = from_codes(code for _, codes in question.groups for code in codes)
    match topic:
        case "values":
            answers = _sums(cards, is_total=question.answer == count_of(cards))
        case "play":
            answers = _pegs(cards)
        case "chances":
            answers = _chances(question)
        case "throw":
            answers = iter(())
        case _:
            answers = _counts(cards, question)
    return {_PLACES[id]: answer for id, answer in answers if answer != question.answer}


@cache
def _scorers(prefix: str) -> dict[str, Scorer]:
    return {id: mistaken([CATALOGUE[id]]) for id in SLIPS if id.startswith(prefix)}


def _counts(cards: Cards, question: Question) -> Answers:
    holding = Holding(cards[:-1], cards[-1], question.groups[0][0] == "Crib", SIX_CARD)
    for kind in question.task.kinds or EVERY_KIND:
        others = int(question.answer) - _points_for(kind, SCORER, holding)
        for id, scorer in _scorers(_PART_FOR[kind]).items():
            yield id, others + _points_for(kind, scorer, holding)


def _points_for(kind: Kind, scorer: Scorer, holding: Holding) -> int:
    """One kind alone, which is several times quicker than a whole count."""
    by_rank = {Kind.FIFTEEN: scorer.fifteens, Kind.PAIR: scorer.pairs, Kind.RUN: scorer.runs}
    if kind in by_rank:
        return Score(tuple(by_rank[kind](holding.cards, SIX_CARD.points))).points
    by_suit = scorer.flush if kind is Kind.FLUSH else scorer.nobs
    return Score(tuple(by_suit(holding))).points


def _pegs(pile: Cards) -> Answers:
    for id, scorer in _scorers("peg.").items():
        yield id, scorer.peg(pile, SIX_CARD).points
    yield "play.count", count_of(pile)


def _sums(cards: Cards, is_total: bool) -> Answers:
    aces = sum(card.rank is Rank.ACE for card in cards)
    totals = {
        "values.courts-by-rank": sum(card.rank for card in cards),
        "values.ace-eleven": count_of(cards) + 10 * aces,
    }
    for id, total in totals.items():
        # Past 15, a pupil writes how far off it is.
        yield id, total if is_total else abs(15 - total)
    yield "values.total", count_of(cards)


def _chances(question: Question) -> Answers:
    ranks = sum(1 for line in question.working if line.cards)
    yield "chances.ranks", ranks
    yield "chances.held", 4 * ranks

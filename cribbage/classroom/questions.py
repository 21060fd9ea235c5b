"""Turns cards into questions, each with its answer and the working for its key."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from cribbage.analysis.discards import rank_discards
from cribbage.engine.cards import PACK, Card, Cards, count_of, without
from cribbage.engine.play import score_play
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.score import Combination, Kind, Score
from cribbage.engine.show import Show, score_hand
from cribbage.mistakes.model import Mistake, mistaken
from cribbage.notation.saying import name_of
from cribbage.protocol.reference import codes

EVERY_KIND = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)

# The catalogue words a mistake for programmers, and a child could take its sentence for the rule.
_SLIPS = {
    "fifteens.courts-by-rank": "counted the jack, queen and king as 11, 12 and 13",
    "fifteens.four-cards": "missed the fifteen that uses all five cards",
    "pairs.by-value": "paired cards that count ten but have different ranks",
    "pairs.four-worth-ten": "scored 10 for four of a kind",
    "runs.two-cards": "counted just two cards as a run",
    "runs.inner": "counted the short runs inside a longer one",
    "runs.first-only": "found only one of the runs",
    "runs.ace-high": "put the ace after the king in a run",
    "runs.pair-outside": "doubled the run for a pair that is not in it",
    "flush.four-missed": "missed the flush",
    "flush.five-worth-four": "left the starter out of the flush",
    "flush.crib-four": "counted a flush in the crib without the starter",
    "flush.any-four": "counted three cards and the starter as a flush",
    "nobs.missing": "missed his nobs",
    "nobs.turned-jack": "counted the starter as his nobs",
}


class Line(NamedTuple):
    """One line of a key."""

    name: str
    cards: list[str]
    figure: str


@dataclass(frozen=True)
class Question:
    """On screen the answer is typed as a number, unless `task` names another widget."""

    groups: list[tuple[str, list[str]]]
    answer: int | str
    working: list[Line]
    prompt: str = ""
    task: dict[str, Any] = field(default_factory=dict)


def counted(cards: Cards, crib: bool, kinds: tuple[Kind, ...] = EVERY_KIND) -> Score:
    """The last card is the starter."""
    found = score_hand(cards[:-1], cards[-1], crib).combinations
    return Score(tuple(each for each in found if each.kind in kinds))


def add_up(cards: Cards, crib: bool) -> Question:
    return Question([("", codes(cards))], count_of(cards), [_sum(cards)])


def make_fifteen(cards: Cards, crib: bool) -> Question:
    short = 15 - count_of(cards)
    working = [_sum(cards), Line(f"15 − {count_of(cards)} =", [], str(short))]
    return Question([("", codes(cards))], short, working)


def count(cards: Cards, crib: bool, kinds: tuple[Kind, ...]) -> Question:
    score = counted(cards, crib, kinds)
    task = {"widget": "count", "kinds": kinds, "crib": crib, "cards": codes(cards)}
    return Question(_hand(cards, crib), score.points, _lines(score), task=task)


def peg(cards: Cards, crib: bool) -> Question:
    score = score_play(cards)
    groups = [("Already laid", codes(cards[:-1])), ("You lay", codes(cards[-1:]))]
    hint = "Is the count 15 or 31? Does your card make a pair or a run with those just before it?"
    return Question(groups, score.points, [_sum(cards), *_lines(score)], task={"hint": hint})


def throw(cards: Cards, crib: bool) -> Question:
    dealt = tuple(sorted(cards))
    throws = rank_discards(dealt, own_crib=crib)
    return Question(
        [("", codes(dealt))],
        " ".join(card.label for card in throws[0].thrown),
        [
            Line(place, codes(each.thrown), f"{each.value:.1f} on average")
            for place, each in zip(("best", "second", "third"), throws, strict=False)
        ],
        "It is your crib." if crib else "It is the other player's crib.",
        {"widget": "throw", "cards": codes(dealt), "ownCrib": crib},
    )


def miscount(cards: Cards, crib: bool, mistake: Mistake) -> int:
    return mistaken([mistake]).count(Show(cards[:-1], cards[-1], crib, SIX_CARD)).points


def put_right(cards: Cards, crib: bool, mistake: Mistake) -> Question:
    score = counted(cards, crib)
    slip = Line(f"They {_SLIPS[mistake.id.removeprefix('show.')]}.", [], "")
    prompt = f"A player counts {miscount(cards, crib, mistake)}."
    return Question(_hand(cards, crib), score.points, [slip, *_lines(score)], prompt)


def helpful_starters(hand: Cards, helps: Callable[[Cards, Card], bool]) -> list[Cards]:
    """The starters that help, a rank at a time."""
    by_rank = [tuple(same) for _, same in groupby(without(PACK, hand), lambda card: card.rank)]
    return [same for same in by_rank if helps(hand, same[0])]


def chances(hand: Cards, crib: bool, helps: Callable[[Cards, Card], bool]) -> Question:
    starters = helpful_starters(hand, helps)
    total = sum(map(len, starters))
    working = [Line("", codes(same), str(len(same))) for same in starters]
    about = "about " if total * 100 % 48 else ""
    chance = Line(f"The chance is {total} in 48, or {about}{(total * 100 + 24) // 48}%.", [], "")
    hint = "Try each rank in turn. It has four cards, less any that you hold."
    return Question([("Hand", codes(sorted(hand)))], total, [*working, chance], task={"hint": hint})


def _hand(cards: Cards, crib: bool) -> list[tuple[str, list[str]]]:
    return [("Crib" if crib else "Hand", codes(cards[:-1])), ("Starter", codes(cards[-1:]))]


def _sum(cards: Cards) -> Line:
    return Line(" + ".join(str(card.value) for card in cards) + " =", [], str(count_of(cards)))


def _line(combination: Combination) -> Line:
    return Line(name_of(combination), codes(combination.cards), str(combination.points))


def _lines(score: Score) -> list[Line]:
    return list(map(_line, score.combinations)) or [Line("Nothing scores.", [], "")]

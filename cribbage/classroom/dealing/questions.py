"""Turns cards into questions, each with its answer and the working for its key."""

from collections.abc import Callable
from itertools import groupby

from cribbage.classroom.bank import Line, Question, Task
from cribbage.classroom.keys import counted, hand_and_starter, lines_of
from cribbage.diagnosis.mistakes.model import Mistake, mistaken
from cribbage.engine.cards import PACK, Card, Cards, codes, count_of, without
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.scorer import score_play
from cribbage.engine.show import Holding
from cribbage.strategy.discards import rank_discards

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


def add_up(cards: Cards, crib: bool) -> Question:
    return Question([("", codes(cards))], count_of(cards), [_sum(cards)])


def make_fifteen(cards: Cards, crib: bool) -> Question:
    short = 15 - count_of(cards)
    working = [_sum(cards), Line(f"15 − {count_of(cards)} =", (), str(short))]
    return Question([("", codes(cards))], short, working)


def peg(cards: Cards, crib: bool) -> Question:
    score = score_play(cards)
    groups = [("Already laid", codes(cards[:-1])), ("You lay", codes(cards[-1:]))]
    hint = "Is the count 15 or 31? Does your card make a pair or a run with those just before it?"
    return Question(groups, score.points, [_sum(cards), *lines_of(score)], task=Task(hint=hint))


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
        Task("throw", cards=codes(dealt), own_crib=crib),
    )


def miscount(cards: Cards, crib: bool, mistake: Mistake) -> int:
    return mistaken([mistake]).count(Holding(cards[:-1], cards[-1], crib, SIX_CARD)).points


def put_right(cards: Cards, crib: bool, mistake: Mistake) -> Question:
    score = counted(cards, crib)
    slip = Line(f"They {_SLIPS[mistake.id.removeprefix('show.')]}.", (), "")
    prompt = f"A player counts {miscount(cards, crib, mistake)}."
    return Question(hand_and_starter(cards, crib), score.points, [slip, *lines_of(score)], prompt)


def helpful_starters(hand: Cards, helps: Callable[[Cards, Card], bool]) -> list[Cards]:
    """The starters that help, a rank at a time."""
    by_rank = [tuple(same) for _, same in groupby(without(PACK, hand), lambda card: card.rank)]
    return [same for same in by_rank if helps(hand, same[0])]


def chances(hand: Cards, crib: bool, helps: Callable[[Cards, Card], bool]) -> Question:
    starters = helpful_starters(hand, helps)
    total = sum(map(len, starters))
    working = [Line("", codes(same), str(len(same))) for same in starters]
    about = "about " if total * 100 % 48 else ""
    chance = Line(f"The chance is {total} in 48, or {about}{(total * 100 + 24) // 48}%.", (), "")
    hint = "Try each rank in turn. It has four cards, less any that you hold."
    return Question(
        [("Hand", codes(sorted(hand)))], total, [*working, chance], task=Task(hint=hint)
    )


def _sum(cards: Cards) -> Line:
    return Line(" + ".join(str(card.value) for card in cards) + " =", (), str(count_of(cards)))

"""A hand to count, as a question with the working for its key."""

from cribbage.classroom.bank import Line, Question, Task
from cribbage.engine.cards import Cards, Codes, codes
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_hand
from cribbage.notation.saying import name_of

EVERY_KIND = (Kind.FIFTEEN, Kind.PAIR, Kind.RUN, Kind.FLUSH, Kind.NOBS)


def counted(
    cards: Cards, crib: bool, kinds: tuple[Kind, ...] = EVERY_KIND, rules: RuleSet = SIX_CARD
) -> Score:
    """The last card is the starter."""
    found = score_hand(cards[:-1], cards[-1], crib, rules).combinations
    return Score(tuple(each for each in found if each.kind in kinds))


def count(cards: Cards, crib: bool, kinds: tuple[Kind, ...], rules: RuleSet = SIX_CARD) -> Question:
    score = counted(cards, crib, kinds, rules)
    task = Task("count", kinds, crib, codes(cards))
    return Question(hand_and_starter(cards, crib), score.points, lines_of(score), task=task)


def hand_and_starter(cards: Cards, crib: bool) -> list[tuple[str, Codes]]:
    return [("Crib" if crib else "Hand", codes(cards[:-1])), ("Starter", codes(cards[-1:]))]


def lines_of(score: Score) -> list[Line]:
    lines = [
        Line(name_of(each), codes(each.cards), str(each.points)) for each in score.combinations
    ]
    return lines or [Line("Nothing scores.", (), "")]

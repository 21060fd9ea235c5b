"""The one bank of questions, from which every sheet and all practice is drawn."""

from collections import Counter
from functools import cache

from cribbage.classroom.dice import Dice
from cribbage.classroom.grading import Grade
from cribbage.classroom.questions import Question
from cribbage.classroom.topics import TOPICS, Level
from cribbage.engine.cards import BY_CODE, PACK, Cards, Rank, Suit
from cribbage.scenarios.reader import the_rulebook
from cribbage.scenarios.telling import cards_in

VERSION = 1
CHOICES = 16

# Random hands seldom hold a long run or a flush, so most are dealt from a part of the pack.
_STRETCHES = [(PACK * 2)[4 * low :][: 4 * span] for low in range(13) for span in (2, 3, 4, 5, 6)]
_SUITS = [
    tuple(card for card in PACK if card.suit is suit or card.rank in strays)
    for suit in Suit
    for strays in ((), (Rank.JACK,), (Rank.THREE, Rank.EIGHT))
]
_PACKS = ([PACK], [PACK], _STRETCHES, _SUITS)


@cache
def slots(topic: str, number: int) -> list[list[Question]]:
    """For each question of a sheet at this level, the choices that are equally hard."""
    level = TOPICS[topic].levels[number - 1]
    dice = Dice(ord(TOPICS[topic].letter) * 10 + number)
    wanted = Counter(level.grades * CHOICES)
    found: dict[Grade, list[Question]] = {grade: [] for grade in wanted}
    seen = set()
    while wanted.total():
        # Hands dealt for a throw are ordinary ones, as in a game.
        pack = PACK if topic == "throw" else dice.pick(dice.pick(_PACKS))
        cards = tuple(dice.sample(pack, dice.pick(level.sizes)))
        crib = level.cribs and dice.below(2) == 1
        grade = level.grade(cards, crib)
        if wanted[grade] and frozenset(cards) not in seen:
            seen.add(frozenset(cards))
            wanted[grade] -= 1
            found[grade].append(level.ask(cards, crib))
    return [[found[grade].pop() for _ in range(CHOICES)] for grade in level.grades]


def worked_example(level: Level) -> Question:
    [request] = [case.request for case in the_rulebook().cases if case.id == level.example]
    listed = dict.fromkeys(code for _, group in cards_in(request) for code in group)
    cards: Cards = tuple(BY_CODE[code] for code in listed)
    return level.ask(cards[: max(level.sizes)], request.get("crib", False))

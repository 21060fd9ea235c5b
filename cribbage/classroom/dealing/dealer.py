"""Deals cards until every slot of a level has its questions."""

from collections import Counter
from pathlib import Path

from cribbage.classroom import bank
from cribbage.classroom.bank import Level, Question, Topic
from cribbage.classroom.dealing.grading import Grade
from cribbage.classroom.dealing.recipes import LevelRecipe, TopicRecipe
from cribbage.classroom.dice import Dice
from cribbage.engine.cards import PACK, Rank, Suit, from_codes
from cribbage.files import write_new
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.reader import the_rulebook

CHOICES = 16

# Random hands seldom hold a long run or a flush, so most are dealt from a part of the pack.
_STRETCHES = [(PACK * 2)[4 * low :][: 4 * span] for low in range(13) for span in (2, 3, 4, 5, 6)]
_SUITS = [
    tuple(card for card in PACK if card.suit is suit or card.rank in strays)
    for suit in Suit
    for strays in ((), (Rank.JACK,), (Rank.THREE, Rank.EIGHT))
]
_PACKS = ([PACK], [PACK], _STRETCHES, _SUITS)


def add_bank(recipes: dict[str, TopicRecipe]) -> Path:
    """Write the next bank beside the others, and return its file."""
    number = max(bank.banks()) + 1
    dealt = {name: _topic(recipe, number) for name, recipe in recipes.items()}
    bank.check_letters({**bank.banks(), number: dealt})
    file = bank.FOLDER / f"{number}.json"
    write_new(file, bank.bank_file(dealt))
    bank.banks.cache_clear()
    return file


def _topic(recipe: TopicRecipe, bank_number: int) -> Topic:
    dice = Dice(1000 * bank_number + ord(recipe.letter))
    levels = [
        Level(level.instruction, _worked_example(level), _slots(level, dice))
        for level in recipe.levels
    ]
    return Topic(recipe.letter, recipe.title, recipe.kinds, recipe.answer_label, levels)


def _slots(level: LevelRecipe, dice: Dice) -> list[list[Question]]:
    wanted = Counter(level.grades * CHOICES)
    found: dict[Grade, list[Question]] = {grade: [] for grade in wanted}
    seen = set()
    while wanted.total():
        pack = PACK if level.whole_pack else dice.pick(dice.pick(_PACKS))
        cards = tuple(dice.sample(pack, dice.pick(level.sizes)))
        crib = level.cribs and dice.below(2) == 1
        grade = level.grade(cards, crib)
        if wanted[grade] and frozenset(cards) not in seen:
            seen.add(frozenset(cards))
            wanted[grade] -= 1
            found[grade].append(level.ask(cards, crib))
    return [[found[grade].pop() for _ in range(CHOICES)] for grade in level.grades]


def _worked_example(level: LevelRecipe) -> Question:
    [request] = [case.request for case in the_rulebook().cases if case.id == level.example]
    listed = dict.fromkeys(code for group in request.groups() for code in group.cards)
    cards = from_codes(listed)
    is_crib = isinstance(request, ShowRequest) and request.crib
    return level.ask(cards[: max(level.sizes)], is_crib)

"""How to deal each topic at its three levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cribbage.classroom import keys
from cribbage.classroom.bank import Question
from cribbage.classroom.dealing import grading, questions
from cribbage.classroom.dealing.grading import NEAR_MISS, Grade
from cribbage.classroom.keys import EVERY_KIND
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.engine.cards import Card, Cards
from cribbage.engine.score import Kind


@dataclass(frozen=True)
class LevelRecipe:
    """Every sheet has one question of each of the `grades`, which makes sheets equally hard.

    `example` is the id of the scenario whose cards are worked at the top of the sheet.
    """

    instruction: str
    example: str
    grades: tuple[Grade, ...]
    grade: Callable[[Cards, bool], Grade]
    ask: Callable[[Cards, bool], Question]
    sizes: tuple[int, ...] = (5,)
    cribs: bool = False
    whole_pack: bool = False


@dataclass(frozen=True)
class TopicRecipe:
    """`letter` stands for it in a code. `kinds` are what it counts, if it counts hands."""

    letter: str
    title: str
    levels: tuple[LevelRecipe, ...]
    kinds: tuple[Kind, ...] = ()
    answer_label: str = "Points"


def _counting(
    letter: str,
    title: str,
    instruction: str,
    kinds: tuple[Kind, ...],
    *levels: tuple[str, tuple[Grade, ...], Callable[[Cards, bool], Grade]],
    cribs_from: int = 4,
) -> TopicRecipe:
    ask = partial(keys.count, kinds=kinds)
    made = (
        LevelRecipe(instruction, example, grades, grade, ask, cribs=number >= cribs_from)
        for number, (example, grades, grade) in enumerate(levels, 1)
    )
    return TopicRecipe(letter, title, tuple(made), kinds)


def _values(size: int, example: str, grades: tuple[Grade, ...]) -> LevelRecipe:
    instruction = "Add up the cards. An ace counts 1. A jack, queen or king counts 10."
    return LevelRecipe(
        instruction, example, grades, grading.picture_cards, questions.add_up, (size,)
    )


def _play(example: str, sizes: tuple[int, ...], *grades: Grade) -> LevelRecipe:
    instruction = "The cards go down from left to right. How many points does your card score?"
    return LevelRecipe(instruction, example, grades, grading.pegs, questions.peg, sizes)


def _throw(least_lead: float, most_lead: float) -> LevelRecipe:
    return LevelRecipe(
        "Keep four cards. Which two are best to give to the crib?",
        "examples.nineteen-thirteen.dealers-throw",
        ("own", "their") * 4,
        partial(grading.clear_throw, margin=(least_lead, most_lead)),
        questions.throw,
        sizes=(6,),
        cribs=True,
        whole_pack=True,  # Hands dealt for a throw are ordinary ones, as in a game.
    )


def _mistakes(example: str, most_points: int, *names: str) -> LevelRecipe:
    among = tuple(CATALOGUE[f"show.{name}"] for name in dict.fromkeys(names))

    def grade(cards: Cards, crib: bool) -> Grade:
        if keys.counted(cards, crib).points > most_points:
            return None
        mistake = grading.mistake_shown(cards, crib, among)
        return mistake.id.removeprefix("show.") if mistake else None

    def ask(cards: Cards, crib: bool) -> Question:
        mistake = grading.mistake_shown(cards, crib, among)
        assert mistake
        return questions.put_right(cards, crib, mistake)

    instruction = "Somebody has counted wrongly. Find the mistake, and the right score."
    return LevelRecipe(instruction, example, names, grade, ask, cribs="flush.crib-four" in names)


def _chances(
    would: str, example: str, helps: Callable[[Cards, Card], bool], *grades: Grade
) -> LevelRecipe:
    return LevelRecipe(
        f"Any of the other 48 cards could be the starter. How many of them would {would}?",
        example,
        grades,
        partial(grading.helpful_ranks, helps=helps),
        partial(questions.chances, helps=helps),
        sizes=(4,),
    )


# fmt: off
RECIPES = {
    "values": TopicRecipe("V", "Card values", (
        _values(2, "show.fifteens.court-card-is-ten", (0, 0, 1, 1, 1, 1, 2, 2)),
        _values(3, "show.fifteens.ace-is-one", (0, 1, 1, 1, 2, 2, 2, 3)),
        LevelRecipe(
            "Add up the cards. How many more are needed to make 15?",
            "play.runs.three", (0, 0, 0, 1, 1, 1, 2, 2),
            partial(grading.picture_cards, below=15), questions.make_fifteen, (3,),
        ),
    ), answer_label="Answer"),
    "fifteens": _counting(
        "F", "Fifteens",
        "Find every set of cards that adds up to 15. Each scores 2. Count nothing else.",
        (Kind.FIFTEEN,),
        ("show.runs.lengths.four-to-six",
         (1, 1, 1, 2, 2, "three cards", "three cards", NEAR_MISS), grading.first_fifteens),
        ("show.fifteens.three-cards", (1, 1, 2, 2, 2, 3, 3, NEAR_MISS),
         partial(grading.fifteens, largest=(3,))),
        ("show.fifteens.sizes.four-cards", (1, 2, 2, 2, 3, 3, 4, NEAR_MISS),
         partial(grading.fifteens, largest=(4, 5))),
    ),
    "pairs": _counting(
        "P", "Pairs",
        "Find every pair of cards of the same rank. Each scores 2. Count nothing else.",
        (Kind.PAIR,),
        ("show.pairs.with-the-starter", (2, 2, 2, 2, 4, 4, NEAR_MISS, NEAR_MISS), grading.pairs),
        ("show.pairs.three-of-a-kind", (2, 2, 4, 4, 6, 6, 6, NEAR_MISS), grading.pairs),
        ("show.pairs.four-of-a-kind", (4, 6, 6, 8, 8, 12, 12, NEAR_MISS), grading.pairs),
    ),
    "runs": _counting(
        "R", "Runs",
        "A run is three or more cards in order. Find every run. "
        "Score 1 for each card in it. Count nothing else.",
        (Kind.RUN,),
        ("show.runs.four", (3, 3, 3, 3, 4, 4, NEAR_MISS, NEAR_MISS), grading.runs),
        ("show.runs.double-run", (3, 4, 5, 6, 6, 6, NEAR_MISS, NEAR_MISS), grading.runs),
        ("show.runs.doubles.triple-high", (5, 6, 8, 8, 9, 12, 12, NEAR_MISS), grading.runs),
    ),
    "flush": _counting(
        "N", "Flush and nobs",
        "A hand of one suit scores 4, or 5 if the starter matches. A crib needs all five. "
        "A jack of the starter's suit scores 1.",
        (Kind.FLUSH, Kind.NOBS),
        ("show.flush.five",
         ("4", "4", "5", "5", "1", "1", "three and starter", "other jack"), grading.suits),
        ("show.flush.crib-five",
         ("4", "5", "1", "crib 1", "crib 5", "crib 5", "crib four alike", "three and starter"),
         grading.suits),
        ("show.nobs.jacks.in-a-flush-of-five",
         ("4", "6", "crib 6", "crib 5", "crib 1", "crib four alike", "turned jack", "other jack"),
         grading.suits),
        cribs_from=2,
    ),
    "hands": _counting(
        "H", "Whole hands",
        "Count everything: fifteens, then pairs, then runs, then flush and nobs.",
        EVERY_KIND,
        ("show.runs.pair-outside", (1, 1, 2, 2, 2, 2, 3, 3),
         partial(grading.things_to_find, largest_fifteen=2)),
        ("examples.nineteen-thirteen.crib", (3, 3, 3, 4, 4, 5, 5, 0),
         partial(grading.things_to_find, largest_fifteen=3)),
        ("show.hands.a-bit-of-everything", (4, 5, 5, 6, 6, 7, 7, 8),
         partial(grading.things_to_find, largest_fifteen=5)),
        cribs_from=3,
    ),
    "play": TopicRecipe("G", "The play", (
        _play("play.count.fifteen", (2, 3, 4),
              "fifteen 2", "fifteen 2", "fifteen 2", "pair 2", "pair 2", "thirty-one 2",
              NEAR_MISS, NEAR_MISS),
        _play("play.runs.out-of-order", (3, 4),
              "run 3", "run 3", "run 4", "pair 6", "thirty-one 2", "fifteen 2",
              "broken pair", "broken run"),
        _play("play.count.fifteen-and-run", (3, 4, 5),
              "fifteen 2 and run 3", "fifteen 2 and pair 2", "thirty-one 2 and pair 2", "run 4",
              "run 5", "pair 12", "broken run", "broken run"),
    )),
    "throw": TopicRecipe("T", "What to throw", (
        _throw(1.5, 30), _throw(0.7, 1.5), _throw(0.2, 0.7),
    ), answer_label="Throw"),
    "mistakes": TopicRecipe("M", "Find the mistake", (
        _mistakes("show.pairs.king-and-ten", 6,
                  *["flush.four-missed", "nobs.missing", "pairs.by-value", "runs.two-cards"] * 2),
        _mistakes("show.runs.four", 10,
                  "runs.inner", "runs.inner", "runs.first-only", "runs.first-only", "runs.ace-high",
                  "flush.five-worth-four", "nobs.turned-jack", "fifteens.courts-by-rank"),
        _mistakes("show.runs.pair-outside", 16,
                  "runs.pair-outside", "runs.pair-outside", "flush.crib-four", "flush.any-four",
                  "fifteens.four-cards", "fifteens.four-cards", "pairs.four-worth-ten",
                  "runs.first-only"),
    ), answer_label="Right score"),
    "chances": TopicRecipe("C", "Chances of a starter", (
        _chances("make a pair with a card in the hand", "show.pairs.one-pair",
                 grading.makes_pair, 4, 4, 4, 3, 3, 3, 2, 2),
        _chances("make 15 with just one card of the hand", "show.fifteens.two-cards",
                 grading.makes_fifteen_with_one, 1, 1, 2, 2, 3, 3, 4, 5),
        _chances("be part of a run", "show.runs.three",
                 grading.joins_run, 1, 1, 2, 2, 3, 3, 5, 0),
    ), answer_label="Cards out of 48"),
}
# fmt: on

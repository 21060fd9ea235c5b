"""The data that Python hands to the browser, so that none of it is written twice."""

import json
from functools import cache

from msgspec import to_builtins

from cribbage.classroom import sheets
from cribbage.classroom.bank import Level, banks, banks_with, topics
from cribbage.classroom.slips import SLIPS, wrong_answers
from cribbage.drawing.board import PEGS
from cribbage.drawing.cards import drawings
from cribbage.engine import soundness
from cribbage.engine.rules import RULE_SETS
from cribbage.guide.digests import hashed_name
from cribbage.notation import house, list_words, words
from cribbage.strategy.discards import ASSUMPTION, NOT_TABLED, SKILLED_ASSUMPTION, WITHOUT_SUITS
from cribbage.strategy.tables import tables


def data_module() -> str:
    """The module crib/data. Its types are in web/data.d.ts."""
    return "".join(data_parts().values())


def data_parts() -> dict[str, str]:
    """The same, as a module for each export."""
    exports = {
        "RULE_SETS": RULE_SETS,
        "HOUSE_LIMITS": {
            "mostDealt": soundness.MOST_DEALT,
            "highestTarget": soundness.HIGHEST_TARGET,
            "mostPoints": soundness.MOST_POINTS,
            "longestText": house.LONGEST_TEXT,
        },
        "TOPICS": {
            name: {
                "letter": topic.letter,
                "title": topic.title,
                "kinds": topic.kinds,
                "answer_label": topic.answer_label,
                "banks": banks_with(name),
                "adds": name in sheets.ADDING_TOPICS,
            }
            for name, topic in topics().items()
        },
        "SLIPS": [{"id": id, **slip._asdict()} for id, slip in SLIPS.items()],
        "WORDS": {
            "ranks": {word: rank.code for word, rank in words.RANKS.items()},
            "ranksWithSuit": {word: rank.code for word, rank in words.RANKS_WITH_SUIT.items()},
            "suits": words.SUITS,
            "marks": words.MARKS,
            "fillers": words.FILLERS,
            "rank": words.RANK,
            "suit": words.SUIT,
            "pause": words.PAUSE,
            "gap": words.GAP,
            "invisible": words.INVISIBLE,
            "phrases": words.PHRASES,
            "numberFirst": words.NUMBER_FIRST,
            "how": words.HOW,
            "doubt": words.DOUBT,
        },
        "LIST_WORDS": {
            "ruled": list_words.RULED,
            "numbering": list_words.NUMBERING,
            "registerHeadings": list_words.REGISTER_HEADINGS,
            "registerCells": list_words.REGISTER_CELLS,
            "handHeadings": list_words.HAND_HEADINGS,
            "handSigns": list_words.HAND_SIGNS,
        },
        "PEGS": PEGS,
        "SHEETS": {
            "seeds": sheets.SEEDS,
            "maxClass": sheets.MAX_CLASS,
            "maxQuestions": sheets.MAX_QUESTIONS,
            "maxOwnHands": sheets.MAX_OWN_HANDS,
        },
        "ASSUMPTION": ASSUMPTION,
        "SKILLED_ASSUMPTION": SKILLED_ASSUMPTION,
        "NOT_TABLED": NOT_TABLED,
        "WITHOUT_SUITS": WITHOUT_SUITS,
        "TABLES": tables(),
        "DRAWINGS": drawings(),
        "BANK_FILES": bank_files(),
    }
    return {
        f"crib/data/{name}": f"export const {name} = {_json(value)};\n"
        for name, value in exports.items()
    }


@cache
def bank_scripts() -> dict[str, str]:
    """A script for each topic of each bank, by its plain name."""
    return {
        f"cribbage-bank-{number}-{name}.js": (
            f"globalThis.cribbageBank_{number}_{name} = "
            f"{_json([_with_slips(name, level) for level in topic.levels])};\n"
        )
        for number, bank in banks().items()
        for name, topic in bank.items()
    }


def _with_slips(topic: str, level: Level) -> dict[str, object]:
    slots = [
        [{**to_builtins(each), "slips": wrong_answers(topic, each)} for each in choices]
        for choices in level.slots
    ]
    return {"instruction": level.instruction, "example": level.example, "slots": slots}


def bank_files() -> dict[str, str]:
    return {name: hashed_name(name, script) for name, script in bank_scripts().items()}


def _json(value: object) -> str:
    return json.dumps(to_builtins(value), separators=(",", ":"))

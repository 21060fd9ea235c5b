"""The data that Python hands to the browser, so that none of it is written twice."""

import json
from dataclasses import asdict

from cribbage.analysis.discards import ASSUMPTION
from cribbage.classroom import bank, sheets
from cribbage.classroom.topics import TOPICS
from cribbage.drawing.board import PEGS, board, peg_icon
from cribbage.engine.rules import RULE_SETS
from cribbage.notation import words

_TOPIC_FIELDS = ("letter", "title", "kinds", "answer_label")


def data_module() -> str:
    """The module crib/data. Its types are in browser/data.d.ts."""
    targets = sorted({rules.target for rules in RULE_SETS.values()})
    exports = {
        "RULE_SETS": {name: asdict(rules) for name, rules in RULE_SETS.items()},
        "TOPICS": {
            name: {field: getattr(topic, field) for field in _TOPIC_FIELDS}
            for name, topic in TOPICS.items()
        },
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
            "how": words.HOW,
        },
        "BOARDS": {f"{to}-{sides}": board(to, sides) for to in targets for sides in (2, 3, 4)},
        "PEG_ICONS": [peg_icon(side) for side in range(len(PEGS))],
        "SHEETS": {
            "version": bank.VERSION,
            "seeds": sheets.SEEDS,
            "maxClass": sheets.MAX_CLASS,
            "maxQuestions": sheets.MAX_QUESTIONS,
            "maxOwnHands": sheets.MAX_OWN_HANDS,
        },
        "ASSUMPTION": ASSUMPTION,
    }
    return "".join(f"export const {name} = {_json(value)};\n" for name, value in exports.items())


def bank_script(topic: str) -> str:
    levels = [
        {
            "instruction": level.instruction,
            "example": bank.worked_example(level),
            "slots": bank.slots(topic, number),
        }
        for number, level in enumerate(TOPICS[topic].levels, 1)
    ]
    return f"globalThis.cribbageBank_{topic} = {_json(levels)};\n"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=vars)

"""Compares an answer with what a scenario states, as `cribbage verify` does."""

from typing import Any

from .errors import WrongAnswerError
from .program import Answer
from .vocabulary import Keys


def judge(expected: Keys, answer: Answer, rules: Keys) -> None:
    """A key that the function does not give is not checked."""
    faults = []
    for key, stated in expected.items():
        if key not in answer.reply:
            continue
        right = stated - answer.unpaid if key == "points" else stated
        got = answer.reply[key]
        if _tidied(key, got, rules) != _tidied(key, right, rules):
            faults.append(f"{key} should be {_shown(key, right)}, not {_shown(key, got)}.")
    if faults:
        raise WrongAnswerError("\n".join([*faults, answer.told]))


def _tidied(key: str, value: Any, rules: Keys) -> object:
    """In one form, so that two ways of saying the same thing are equal."""
    match key:
        case "scores":
            return [min(score, rules["target"]) for score in value]
        case "seats" | "cards" | "kept":
            return value and sorted(value)
        case "hands":
            return [sorted(hand) for hand in value]
    return value


def _shown(key: str, value: object) -> str:
    return "[] (refused)" if key == "kept" and value is None else repr(value)

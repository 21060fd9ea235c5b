"""Finds the steps and rows that Gherkin has taken for prose.

Below a heading, Gherkin reads whatever it does not recognise as a description. One mistyped keyword
can so hide a step, or a whole scenario, and the file would pass without it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from gherkin.dialect import Dialect

from cribbage.engine.rules import RULE_SETS
from cribbage.scenarios.steps import STEPS

_SENTENCE_END = re.compile(r"[.!?…。！？][\"'’”)*_`]*$")  # noqa: RUF001 (Chinese and Japanese)
_PLACEHOLDER = re.compile(r"<[^<>]+>")
_VALUE = re.compile("|".join([r"[\d♣♦♥♠<]", r"\b[AJQKT][CDHS]\b", *RULE_SETS]))
# How like a keyword the start of a line must be. Less is enough if a whole step follows it.
_LIKE, _VERY_LIKE = 0.6, 0.8


class Line(NamedTuple):
    number: int
    text: str


class Prose:
    """Reads descriptions in one of Gherkin's languages. English keywords count in all of them."""

    def __init__(self, language: str) -> None:
        dialects = [each for name in (language, "en") if (each := Dialect.for_name(name))]
        self._givens = _folded(each.given_keywords for each in dialects)
        self._steps = self._givens | _folded(
            each.when_keywords + each.then_keywords + each.and_keywords + each.but_keywords
            for each in dialects
        )
        self._headings = _folded(
            each.scenario_keywords + each.scenario_outline_keywords + each.background_keywords
            for each in dialects
        )

    def lost_step(self, description: Sequence[Line]) -> Line | None:
        lines = _outside_sentences(description)
        return next((line for line in lines if self._is_step(line.text)), None)

    def lost_heading(self, description: Sequence[Line], step: Line) -> Line | None:
        """The line above a lost step that was meant to begin its scenario."""
        above = [line for line in description if line.number < step.number]
        return next((each for each in reversed(above) if _begins(each.text, self._headings)), None)

    def _is_step(self, text: str) -> bool:
        # A lost Given changes what is asked without any other sign, so its wording may be off too.
        if _begins(text, self._givens) and _VALUE.search(text):
            return True
        # Every place is tried, since a keyword may be several words, or have no space after it.
        return any(
            self._could_be_keyword(text[:cut]) and _reads_as_step(text[cut:].strip())
            for cut in range(min(len(text), max(map(len, self._steps)) + 3))
        )

    def _could_be_keyword(self, text: str) -> bool:
        """It may be missing, and what is not in ASCII is no part of an English sentence."""
        if text in ("", "*") or (text.isalpha() and not text.isascii()):
            return True
        return bool(get_close_matches(text.strip(" :").casefold(), self._steps, 1, _LIKE))


def lost_row(description: Sequence[Line]) -> Line | None:
    return next((line for line in _outside_sentences(description) if "|" in line.text), None)


def _outside_sentences(description: Sequence[Line]) -> Iterator[Line]:
    """The lines that neither end a sentence nor run on into one that does."""
    outside = []
    runs_on = False
    for line in reversed(description):
        in_sentence = bool(line.text) and (runs_on or bool(_SENTENCE_END.search(line.text)))
        runs_on = in_sentence and not line.text[0].isupper()
        if line.text and not in_sentence:
            outside.append(line)
    return reversed(outside)


def _reads_as_step(text: str) -> bool:
    if _PLACEHOLDER.search(text):
        return any(step.matches(_PLACEHOLDER.sub("1", text)) for step in STEPS)
    return any(step.can_read(text) for step in STEPS)


def _begins(text: str, keywords: set[str]) -> bool:
    folded = text.casefold()
    return any(get_close_matches(folded[: len(each)], [each], 1, _VERY_LIKE) for each in keywords)


def _folded(keywords: Iterable[list[str]]) -> set[str]:
    """Without the asterisk, which every language has as a keyword, and prose as a bullet."""
    return {keyword.strip().casefold() for each in keywords for keyword in each} - {"*"}

"""Reads records from text, which may be a program's whole log."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cribbage.engine.errors import CribbageError, RecordError
from cribbage.engine.record import Record
from cribbage.engine.rules import SIX_CARD, RuleSet, rule_set
from cribbage.notation.house import rules_from
from cribbage.notation.records.recorder import WORDS, Recorder


class _Line(NamedTuple):
    number: int
    word: str
    rest: list[str]
    text: str


def parse_records(text: str, rules: RuleSet | str | None = None) -> list[Record]:
    """Every game in the text. `rules` overrides those that it names.

    A line that begins with no word of a record is passed over. An illegal move, or pegs that the
    cards do not bear out, raise `RecordError` with the number of the line.
    """
    playing, muggins = rule_set(rules or SIX_CARD), False
    records = []
    for lines in _sections(text):
        first = lines[0]
        if first.word == "players":
            records.append(_game(lines, playing, muggins))
            continue
        if first.word == "rules":
            muggins = first.rest[-2:] == ["with", "muggins"]
            with _blaming(first):
                playing = rule_set(rules or _rules(first, muggins))
        if strays := [line for line in lines if line.word not in ("rules", "cut")]:
            with _blaming(strays[0]):
                raise RecordError("A game begins with any rules line, and then its players line.")
    return records


def _sections(text: str) -> list[list[_Line]]:
    """The lines of a record, parted before each `rules` and each `players`."""
    sections: list[list[_Line]] = []
    for number, line in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        word, *rest = line.partition("#")[0].split() or [""]
        word = word.lower()
        if word in ("rules", "players") or (word in WORDS and not sections):
            sections.append([_Line(number, word, rest, line)])
        elif word in WORDS:
            sections[-1].append(_Line(number, word, rest, line))
    return sections


def _game(lines: list[_Line], rules: RuleSet, muggins: bool) -> Record:
    with _blaming(lines[0]):
        recorder = Recorder(Record(rules, tuple(lines[0].rest), muggins=muggins))
    for line in lines[1:]:
        with _blaming(line):
            recorder.read(line.word, line.rest)
    with _blaming(lines[-1]):
        return recorder.finish()


def _rules(line: _Line, muggins: bool) -> RuleSet:
    written = " ".join(line.rest[:-2] if muggins else line.rest)
    if not written.startswith("{"):
        return rule_set(written.lower())
    try:
        settings, _ = json.JSONDecoder().raw_decode(line.text, line.text.index("{"))
    except (ValueError, RecursionError):
        raise RecordError('House rules are one JSON object, as in {"target": 91}.') from None
    return rules_from(settings)


@contextmanager
def _blaming(line: _Line) -> Iterator[None]:
    try:
        yield
    except CribbageError as error:
        raise RecordError(f"Line {line.number}: {error}") from None

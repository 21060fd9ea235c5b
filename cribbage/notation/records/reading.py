"""Reads records from text, which may be a program's whole log."""

from collections.abc import Iterator
from contextlib import contextmanager

from cribbage.engine.errors import CribbageError, RecordError
from cribbage.engine.record import Record
from cribbage.engine.rules import SIX_CARD, RuleSet, rule_set
from cribbage.notation.records.lines import BEGIN_WITH_PLAYERS, Line, has_muggins, read_rules
from cribbage.notation.records.recorder import WORDS, Recorder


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
            muggins = has_muggins(first)
            with _blaming(first):
                playing = rule_set(rules or read_rules(first))
        if strays := [line for line in lines if line.word not in ("rules", "cut")]:
            with _blaming(strays[0]):
                raise RecordError(BEGIN_WITH_PLAYERS)
    return records


def _sections(text: str) -> list[list[Line]]:
    """The lines of a record, parted before each `rules` and each `players`."""
    sections: list[list[Line]] = []
    for number, written in enumerate(text.split("\n"), 1):
        line = Line.of(number, written)
        if line.word in ("rules", "players") or (line.word in WORDS and not sections):
            sections.append([line])
        elif line.word in WORDS:
            sections[-1].append(line)
    return sections


def _game(lines: list[Line], rules: RuleSet, muggins: bool) -> Record:
    with _blaming(lines[0]):
        recorder = Recorder(Record(rules, tuple(lines[0].rest), muggins=muggins))
    for line in lines[1:]:
        with _blaming(line):
            recorder.read(line.word, line.rest)
    with _blaming(lines[-1]):
        return recorder.finish()


@contextmanager
def _blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except CribbageError as error:
        raise RecordError(f"Line {line.number}: {error}") from None

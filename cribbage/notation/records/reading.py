"""Reads records from text, which may be a program's whole log."""

import json

from cribbage.engine.errors import CribbageError, RecordError
from cribbage.engine.record import Record
from cribbage.engine.rules import SIX_CARD, RuleSet, rule_set
from cribbage.notation.house import rules_from
from cribbage.notation.records.recorder import WORDS, Recorder

_MUGGINS = " with muggins"


def parse_records(text: str, rules: RuleSet | str | None = None) -> list[Record]:
    """Every game in the text. `rules` overrides those that it names.

    A line that begins with no word of a record is passed over. An illegal move, or pegs that the
    cards do not bear out, raise `RecordError` with the number of the line.
    """
    override = None if rules is None else rule_set(rules)
    named, muggins = SIX_CARD, False
    games: list[Recorder] = []
    for number, line in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        word, _, rest = " ".join(line.partition("#")[0].split()).partition(" ")
        word = word.lower()
        try:
            if word == "rules":
                muggins = rest.endswith(_MUGGINS)
                named = override or _rules(line, rest.removesuffix(_MUGGINS))
            elif word == "players":
                games.append(
                    Recorder(Record(override or named, tuple(rest.split()), muggins=muggins))
                )
            elif word in WORDS and games:
                games[-1].read(word, rest.split())
            elif word in WORDS and word != "cut":
                raise RecordError("A game begins with its players, as in: players Ann Bob")
        except CribbageError as error:
            raise RecordError(f"Line {number}: {error}") from None
    return [game.record for game in games]


def _rules(line: str, written: str) -> RuleSet:
    if not written.startswith("{"):
        return rule_set(written.lower())
    try:
        settings, _ = json.JSONDecoder().raw_decode(line, line.index("{"))
    except (ValueError, RecursionError):
        raise RecordError('House rules are one JSON object, as in {"target": 91}.') from None
    return rules_from(settings)

"""The kinds of value on the wire: how each is described, checked and made comparable."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cribbage.engine.cards import BY_CODE, Card
from cribbage.engine.errors import CribbageError
from cribbage.engine.score import Kind

Message = dict[str, Any]


class ProtocolError(CribbageError):
    """A message is missing a key, or holds the wrong kind of value."""


@dataclass(frozen=True)
class Shape:
    """`read` raises `TypeError` or `KeyError` on a value of any other shape."""

    name: str
    schema: Message
    read: Callable[[Any], Any]


@dataclass(frozen=True)
class Key:
    shape: Shape
    meaning: str = ""
    required: bool = True


Keys = Mapping[str, Key]


def read_keys(keys: Keys, message: Message) -> Message:
    """The known keys of a message, checked and converted. Other keys are ignored."""
    values = {}
    for name, key in keys.items():
        if name in message:
            try:
                values[name] = key.shape.read(message[name])
            except (TypeError, KeyError):
                raise ProtocolError(
                    f'"{name}" must be {key.shape.name}, not {brief(message[name])}.'
                ) from None
        elif key.required:
            raise ProtocolError(f'The key "{name}" is missing.')
    return values


def brief(value: object, length: int = 200) -> str:
    """A value as JSON, cut short if it is long."""
    text = json.dumps(value)
    return text if len(text) <= length else text[:length] + "…"


def schema_of(keys: Keys) -> Message:
    return {
        "type": "object",
        "properties": {name: key.shape.schema for name, key in keys.items()},
        "required": [name for name, key in keys.items() if key.required],
    }


def _only(kind: type, value: Any) -> Any:
    if type(value) is not kind:  # Not isinstance: true is no number.
        raise TypeError
    return value


def _whole(value: Any) -> int:
    whole: int = _only(int, int(value) if type(value) is float and value.is_integer() else value)
    return whole


def one_of(*words: Any) -> Shape:
    allowed = {word: word for word in words}
    name = "one of " + ", ".join(map(json.dumps, words))
    return Shape(name, {"enum": list(words)}, lambda value: allowed[_only(type(words[0]), value)])


def list_of(item: Shape, name: str, tidy: Callable[[list[Any]], Any] = tuple) -> Shape:
    def read(value: Any) -> Any:
        return tidy([item.read(each) for each in _only(list, value)])

    return Shape(name, {"type": "array", "items": item.schema}, read)


def or_null(shape: Shape) -> Shape:
    schema = {"anyOf": [shape.schema, {"type": "null"}]}
    return Shape(f"{shape.name} or null", schema, lambda v: None if v is None else shape.read(v))


def object_of(keys: Keys, name: str) -> Shape:
    return Shape(name, schema_of(keys), lambda value: read_keys(keys, _only(dict, value)))


def _canonical(combinations: list[Message]) -> list[Message]:
    """One order, and the pairs of a rank as one, since programs list them either way."""
    gathered: dict[object, Message] = {}
    for place, each in enumerate(combinations):
        key: object = place
        if each["kind"] == Kind.PAIR and each.get("cards") and "points" in each:
            key = (Kind.PAIR, each["cards"][0].rank)
        if before := gathered.get(key):
            cards = sorted({*before["cards"], *each["cards"]})
            each = {**each, "cards": cards, "points": before["points"] + each["points"]}
        gathered[key] = each
    return sorted(gathered.values(), key=lambda each: (each["kind"], each.get("cards", [])))


def _card(value: Any) -> Card:
    return BY_CODE[value]


WHOLE = Shape("a whole number", {"type": "integer"}, _whole)
TEXT = Shape("text", {"type": "string"}, lambda value: _only(str, value))
FLAG = Shape("true or false", {"type": "boolean"}, lambda value: _only(bool, value))
CARD = Shape('a card such as "TC"', {"type": "string", "pattern": "^[A2-9TJQK][CDHS]$"}, _card)
CARDS = list_of(CARD, 'a list of cards such as ["5H", "TC"]')
CARD_SET = list_of(CARD, "a list of cards, in any order", sorted)
HANDS = list_of(CARDS, "a list of cards for each seat")
WHOLES = list_of(WHOLE, "a list of whole numbers")
SEATS = list_of(WHOLE, "a list of seats, in any order", sorted)
TEXTS = list_of(TEXT, "a list of names")

PART_OF = {
    Kind.FIFTEEN: "fifteens",
    Kind.PAIR: "pairs",
    Kind.RUN: "runs",
    Kind.FLUSH: "flush",
    Kind.NOBS: "nobs",
}
PARTS = object_of(
    {part: Key(WHOLE, required=False) for part in PART_OF.values()}, "an object of points"
)
COMBINATION = {
    "kind": Key(one_of(*(kind.value for kind in Kind)), "What scores."),
    "cards": Key(
        CARD_SET,
        "The cards that make it: the jack alone for nobs, the whole pile for a fifteen or 31 in "
        "the play, the last card for a go. Three of a kind may be one entry or three.",
        required=False,
    ),
    "points": Key(WHOLE, "What it is worth.", required=False),
}
COMBINATIONS = list_of(object_of(COMBINATION, "an object"), "a list of combinations", _canonical)
EVENT = {
    "type": Key(one_of("heels", "lay", "hand", "crib"), "What happened."),
    "seat": Key(WHOLE, "Who pegs."),
    "points": Key(WHOLE, "What it is worth, even past the target. A go is part of its `lay`."),
    "card": Key(CARD, "For `lay`: the card.", required=False),
    "count": Key(WHOLE, "For `lay`: the count after it.", required=False),
    "combinations": Key(COMBINATIONS, "What makes up the points.", required=False),
    "scores": Key(WHOLES, "The scores afterwards.", required=False),
}
EVENTS = list_of(object_of(EVENT, "an object"), "a list of events")

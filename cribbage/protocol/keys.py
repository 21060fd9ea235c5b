"""The keys of a message: how they are declared, read from JSON and described."""

import json
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, TypeVar

from msgspec import NODEFAULT, Meta, Struct, ValidationError, convert, inspect, structs

from cribbage.engine.cards import BY_CODE
from cribbage.engine.errors import CribbageError
from cribbage.notation.text import shortened

# A message as it is on the wire, before anything is known about it.
Json = Mapping[str, object]
S = TypeVar("S", bound=Struct)

Code = Annotated[str, Meta(pattern="^[A2-9TJQK][CDHS]$", max_length=2)]
Codes = tuple[Code, ...]
# The same, for most of a pack at a time: to look a card up is far quicker than to match it.
if TYPE_CHECKING:
    ManyCodes = Codes
else:
    ManyCodes = tuple[Literal[*BY_CODE], ...]


class ProtocolError(CribbageError):
    """A message is missing a key, or holds the wrong kind of value."""


class Key(NamedTuple):
    shape: str
    meaning: str
    required: bool


def means(description: str) -> Meta:
    return Meta(description=description)


def read(kind: type[S], message: Json) -> S:
    """The message, checked and typed. Keys that it has no use for are ignored."""
    try:
        return convert(message, kind)
    except (ValidationError, UnicodeError) as error:
        raise ProtocolError(_fault(kind, message) or f"{error}.") from None


def _fault(kind: type[Struct], message: Json) -> str:
    for field in structs.fields(kind):
        if field.name not in message:
            if field.required:
                return f'The key "{field.name}" is missing.'
            continue
        try:
            convert(message[field.name], field.type)
        except (ValidationError, UnicodeError) as error:
            shape = keys_of(kind)[field.name].shape
            within = f" {error}." if "object" in shape else ""
            return f'"{field.name}" must be {shape}, not {brief(message[field.name])}.{within}'
    return ""


def brief(value: object, length: int = 200) -> str:
    """A value as JSON, cut short if it is long."""
    return shortened(json.dumps(value), length)


def given(message: Struct) -> dict[str, object]:
    """The keys that a message has: those it must, and the optional ones that were filled in."""
    return {
        name: value
        for name, default in _defaults(type(message)).items()
        if (value := getattr(message, name)) is not default
    }


@cache
def required_keys(kind: type[Struct]) -> tuple[str, ...]:
    return tuple(name for name, default in _defaults(kind).items() if default is NODEFAULT)


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    return {field.name: field.default for field in structs.fields(kind)}


@cache
def keys_of(kind: type[Struct]) -> dict[str, Key]:
    about = inspect.type_info(kind)
    assert isinstance(about, inspect.StructType)
    keys = {}
    for field in about.fields:
        extra = field.type.extra_json_schema if isinstance(field.type, inspect.Metadata) else None
        shape = _shape(field.type)
        if field.default is None:  # Null is then just a way of leaving the key out.
            shape = shape.removesuffix(" or null")
        keys[field.name] = Key(shape, (extra or {}).get("description", ""), field.required)
    return keys


def _shape(kind: inspect.Type, plural: bool = False) -> str:
    """A kind of value in words, such as "a list of whole numbers"."""
    match kind:
        case inspect.Metadata(type=inner):
            return _shape(inner, plural)
        case inspect.UnionType(types=choices):
            return " or ".join(_shape(choice, plural) for choice in choices)
        case inspect.VarTupleType(item_type=item):
            return f"{'lists' if plural else 'a list'} of {_shape(item, plural=True)}"
        case inspect.EnumType(cls=words):
            return "one of " + ", ".join(json.dumps(word.value) for word in words)
        case inspect.StrType(pattern=str()) | inspect.LiteralType():
            return 'cards such as "TC"' if plural else 'a card such as "TC"'
    one, many = _NOUNS.get(type(kind), ("an object", "objects"))
    return many if plural else one


_NOUNS = {
    inspect.IntType: ("a whole number", "whole numbers"),
    inspect.StrType: ("text", "names"),
    inspect.BoolType: ("true or false", "true or false"),
    inspect.NoneType: ("null", "null"),
}

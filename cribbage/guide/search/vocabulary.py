"""The words and questions that people use, which are kept in docs/_search."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from msgspec import MsgspecError, Struct, toml
from sphinx.errors import ExtensionError

T = TypeVar("T")
Phrases = dict[str, list[str]]


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    """words.toml says what each of these is for."""

    ignored: list[str]
    synonyms: Phrases
    topics: Phrases
    exceptions: Phrases
    variants: Phrases

    def faults(self, rules: Collection[str]) -> Iterator[str]:
        for start in (*self.topics, *self.exceptions, *self.variants):
            if not any(f"{id}.".startswith(f"{start}.") for id in rules):
                yield f"No rule's id begins with {start}."
        yield from _repeats(self.synonyms.values())


class Questions(Struct, frozen=True, forbid_unknown_fields=True):
    """By the id of a rule, or the name of a page. `common` are offered on an empty page."""

    common: list[str]
    rules: Phrases
    pages: Phrases

    def faults(
        self, rules: Collection[str], pages: Collection[str], glossary: Iterable[str]
    ) -> Iterator[str]:
        yield from (f"There is no rule {id}." for id in self.rules if id not in rules)
        yield from (f"There is no page {name}." for name in self.pages if name not in pages)
        yield from (f"The rule {id} has no questions." for id in rules if not self.rules.get(id))
        asked = {question for questions in self.rules.values() for question in questions}
        for word in glossary:
            if word not in asked:
                yield f"The glossary's {word!r} is not listed under the rule that settles it."
        yield from _repeats([*self.rules.values(), *self.pages.values()])


def read(file: Path, kind: type[T]) -> T:
    try:
        return toml.decode(file.read_bytes(), type=kind)
    except MsgspecError as error:
        raise ExtensionError(f"{file}: {error}.") from None


def refuse(file: Path, faults: Iterable[str]) -> None:
    if said := " ".join(faults):
        raise ExtensionError(f"{file}: {said}")


def _repeats(lists: Iterable[list[str]]) -> Iterator[str]:
    times = Counter(phrase.casefold() for phrases in lists for phrase in phrases)
    return (f"{phrase!r} is listed twice." for phrase in times if times[phrase] > 1)

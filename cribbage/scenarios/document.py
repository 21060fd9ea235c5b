"""A feature file as Gherkin's syntax tree. One that would run only in part is refused."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gherkin import Compiler, Parser
from gherkin.errors import ParserError

from cribbage.files import read_text
from cribbage.notation.text import shortened
from cribbage.scenarios.model import ScenarioError
from cribbage.scenarios.prose import Line, Prose, lost_row

MAX_FEATURE_BYTES = 5_000_000
ID_TAG = "@id:"

# A part of the syntax tree that Gherkin's parser makes.
Node = dict[str, Any]


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        text = read_text(path, MAX_FEATURE_BYTES).replace("\u00a0", " ")
        self.lines = text.split("\n")
        self._tree = self._parse(text)
        if "feature" not in self._tree:
            raise ScenarioError(f"{path}: The file has no Feature: line.")
        self.feature: Node = self._tree["feature"]
        self._prose = Prose(self.feature["language"])
        for node in walk(self.feature):
            self._check(node)

    def pickles(self) -> list[Any]:
        """The steps of each example and each row, with its background and its values filled in."""
        return Compiler().compile(self._tree | {"uri": str(self.path)})

    def place(self, node: Node) -> str:
        return f"{self.path}:{line_of(node)}"

    def _parse(self, text: str) -> Any:
        try:
            return Parser().parse(text)
        except ParserError as error:
            first = getattr(error, "errors", [error])[0]
            line = min(first.location["line"], len(self.lines))
            found = self.lines[line - 1].strip()[:80] or "the end of the file"
            cause = "the table's rows differ in length" if "cell count" in str(first) else ""
            raise self._fault(
                line, f"This is not valid Gherkin: {cause or f'did not expect {found!r}'}."
            ) from None

    def _check(self, node: Node) -> None:
        if node.get("description"):
            self._check_description(node)
        if "tags" in node:
            self._check_id(node)
        if "children" in node:
            self._check_background(node)
        if "tableBody" in node:
            self._check_examples(node)
        if "cells" in node:
            self._check_row(node)
        if "docString" in node:
            raise self._fault(line_of(node["docString"]), "No step takes a doc string.")

    def _check_description(self, node: Node) -> None:
        description = self._description(node)
        if "tableBody" in node and (row := lost_row(description)):
            raise self._fault(row.number, "This row would not be run: begin it with |.")
        if not (step := self._prose.lost_step(description)):
            return
        if heading := self._prose.lost_heading(description, step):
            raise self._fault(
                heading.number,
                f"{_quoted(heading)} is not a heading, so the step on line {step.number} is "
                "outside any scenario: check its keyword, and its colon.",
            )
        raise self._fault(
            step.number,
            f"{_quoted(step)} would not be run: check its keyword and the heading above it, or "
            "end it with a full stop if it is prose.",
        )

    def _description(self, node: Node) -> list[Line]:
        """The tree gives its text, without the comments among it, but not where it is."""
        numbers = iter(range(line_of(node) + 1, len(self.lines) + 1))
        lines = []
        for text in node["description"].split("\n"):
            number = next(n for n in numbers if self.lines[n - 1].strip() == text.strip())
            lines.append(Line(number, " ".join(text.split())))
        return lines

    def _check_id(self, node: Node) -> None:
        tags = [tag for tag in node["tags"] if tag["name"].lower().startswith(ID_TAG)]
        for tag in tags:
            line = line_of(tag)
            if "steps" not in node:
                raise self._fault(
                    line, "Only a scenario takes an @id: tag. Name its rows in an id column."
                )
            if tag is not tags[0]:
                raise self._fault(line, "A scenario has one @id: tag, and this is its second.")
            if not re.fullmatch(f"{ID_TAG}.+", tag["name"]):
                raise self._fault(line, f"An id is written @id:NAME, not {tag['name']}.")

    def _check_background(self, parent: Node) -> None:
        for background in children(parent, "background"):
            if background["steps"] and not any("examples" in node for node in walk(parent)):
                raise self._fault(line_of(background), "No scenario follows this background.")

    def _check_examples(self, examples: Node) -> None:
        if not examples["tableBody"]:
            raise self._fault(
                line_of(examples), "These examples have no rows: they need a header, then values."
            )
        header = examples["tableHeader"]
        names = [cell["value"] for cell in header["cells"] if cell["value"]]
        if len(set(names)) < len(names):
            raise self._fault(line_of(header), "Two columns have the same name.")
        for name in names:
            try:
                re.compile(f"<{name}>")  # As Gherkin does, to fill it in.
            except re.error:
                raise self._fault(
                    line_of(header), f"Gherkin cannot use the column {name!r}: name it in words."
                ) from None

    def _check_row(self, row: Node) -> None:
        """Gherkin ignores whatever follows the last bar."""
        rest = self.lines[line_of(row) - 1].rpartition("|")[2].strip()
        if rest and not rest.startswith("#"):
            raise self._fault(line_of(row), "The last cell would be ignored: end the row with |.")

    def _fault(self, line: int, message: str) -> ScenarioError:
        return ScenarioError(f"{self.path}:{line}: {message}")


def walk(node: Node) -> Iterator[Node]:
    yield node
    for key, value in node.items():
        if key not in ("location", "cells"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, dict):
                    yield from walk(child)


def children(node: Node, kind: str) -> list[Node]:
    return [child[kind] for child in node["children"] if kind in child]


def line_of(node: Node) -> int:
    return int(node["location"]["line"])


def _quoted(line: Line) -> str:
    return repr(shortened(line.text, 80))

"""Reads feature files into a rulebook."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

from gherkin.errors import ParserError
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from cribbage.about import FEATURES
from cribbage.engine.errors import CribbageError
from cribbage.files import read_text
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.model import Case, Feature, Rule, Rulebook, Scenario, ScenarioError
from cribbage.scenarios.steps import STEPS, step_for

MAX_FEATURE_BYTES = 5_000_000

# A part of the syntax tree that Gherkin's parser makes.
Node = dict[str, Any]


@cache
def the_rulebook() -> Rulebook:
    """The scenarios that ship with this package."""
    return read_features([FEATURES])


def read_features(paths: Iterable[Path]) -> Rulebook:
    """Read these files, and every feature file in these folders."""
    features = []
    for path in paths:
        files = sorted(path.rglob("*.feature")) if path.is_dir() else [path]
        if not files:
            raise ScenarioError(f"There are no .feature files in {path}.")
        for file in files:
            name = file.relative_to(path if path.is_dir() else path.parent).with_suffix("")
            features.append(_FeatureFile(file, ".".join(map(_slug, name.parts))).feature())
    rulebook = Rulebook(tuple(features))
    places: dict[str, str] = {}
    for scenario in rulebook.scenarios:
        for case in scenario.cases:
            if case.id in places:
                raise ScenarioError(
                    f"{scenario.place}: The id {case.id} is already used at {places[case.id]}."
                )
            places[case.id] = scenario.place
    return rulebook


class _FeatureFile:
    def __init__(self, path: Path, id: str) -> None:
        self.path = path
        self.id = id
        text = read_text(path, MAX_FEATURE_BYTES).replace("\u00a0", " ")
        self.lines = text.split("\n")
        try:
            document: Any = Parser().parse(text)
        except ParserError as error:
            first = getattr(error, "errors", [error])[0]
            line = min(first.location["line"], len(self.lines))
            found = self.lines[line - 1].strip()[:80] or "the end of the file"
            cause = "the table's rows differ in length" if "cell count" in str(first) else ""
            raise ScenarioError(
                f"{path}:{line}: This is not valid Gherkin: {cause or f'did not expect {found!r}'}."
            ) from None
        if "feature" not in document:
            raise ScenarioError(f"{path}: The file has no Feature: line.")
        self.node: Node = document["feature"]
        self.nodes = {node["id"]: node for node in _walk(self.node) if "id" in node}
        self.pickles: dict[str, list[Any]] = {}
        for pickle in Compiler().compile(document | {"uri": str(path)}):
            self.pickles.setdefault(pickle["astNodeIds"][0], []).append(pickle)

    def feature(self) -> Feature:
        self._refuse_stray_steps()
        rules = [
            Rule(self._id(rule, "@rule:"), rule["name"], _prose(rule), self._scenarios(rule))
            for rule in _children(self.node, "rule")
        ]
        if loose := self._scenarios(self.node):
            rules.insert(0, Rule(self.id, "", "", loose))
        return Feature(self.id, self.node["name"], _prose(self.node), tuple(rules))

    def _refuse_stray_steps(self) -> None:
        """After a mistyped heading, Gherkin reads a whole scenario as prose and runs none of it."""
        for node in (self.node, *self.nodes.values()):
            for text in re.findall(r"(?m)^\s*(?:When|Then) (.+?)\s*$", node.get("description", "")):
                if any(step.matches(text) for step in STEPS):
                    raise ScenarioError(
                        f"{self._place(node)}: The step {text!r} below is outside any scenario: "
                        "check the heading above it, and its colon."
                    )

    def _scenarios(self, parent: Node) -> tuple[Scenario, ...]:
        return tuple(self._scenario(node) for node in _children(parent, "scenario"))

    def _scenario(self, node: Node) -> Scenario:
        id = self._id(node, "@id:")
        lines = [each["location"]["line"] for each in _walk(node) if "location" in each]
        gherkin = dedent("\n".join(self.lines[min(lines) - 1 : max(lines)]))
        if node["id"] not in self.pickles:
            raise ScenarioError(f"{self._place(node)}: The outline has no rows of examples.")
        cases = tuple(self._case(id, node, pickle) for pickle in self.pickles[node["id"]])
        is_outline = bool(node["examples"])
        return Scenario(
            id, node["name"], _prose(node), gherkin, self._place(node), is_outline, cases
        )

    def _case(self, id: str, scenario: Node, pickle: Node) -> Case:
        draft = Draft()
        for step in pickle["steps"]:
            text = " ".join(step["text"].split())
            rows = step.get("argument", {}).get("dataTable", {}).get("rows", [])
            cells = [[cell["value"] for cell in row["cells"]] for row in rows]
            with self._blaming(self.nodes[step["astNodeIds"][-1]]):
                step_for(text).apply(draft, text, cells)
        source = self.nodes[pickle["astNodeIds"][-1]]
        if source is not scenario:
            id = f"{id}.{_row_id(scenario, source)}"
        with self._blaming(source):
            return draft.case(id, pickle["name"])

    def _id(self, node: Node, prefix: str) -> str:
        """The tag, or else the file and the title."""
        tags: list[str] = [tag["name"] for tag in node["tags"] if tag["name"].startswith(prefix)]
        return tags[0].removeprefix(prefix) if tags else f"{self.id}.{_slug(node['name'])}"

    def _place(self, node: Node) -> str:
        return f"{self.path}:{node['location']['line']}"

    @contextmanager
    def _blaming(self, node: Node) -> Iterator[None]:
        try:
            yield
        except CribbageError as error:
            raise ScenarioError(f"{self._place(node)}: {error}") from None


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for key, value in node.items():
        if key not in ("location", "cells"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, dict):
                    yield from _walk(child)


def _children(node: Node, kind: str) -> list[Node]:
    return [child[kind] for child in node["children"] if kind in child]


def _prose(node: Node) -> str:
    return dedent(node["description"]).strip()


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[\w♣♦♥♠]+", text.lower()))


def _row_id(outline: Node, row: Node) -> str:
    """The row's `id` column, or else all of its cells."""
    [header] = [each["tableHeader"] for each in outline["examples"] if row in each["tableBody"]]
    cells = {
        name["value"]: cell["value"]
        for name, cell in zip(header["cells"], row["cells"], strict=True)
    }
    return _slug(cells.get("id") or " ".join(cells.values()))

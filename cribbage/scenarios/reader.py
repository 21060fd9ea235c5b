"""Reads feature files into a rulebook."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from textwrap import dedent

from cribbage.about import FEATURES
from cribbage.engine.errors import CribbageError
from cribbage.scenarios.document import ID_TAG, Document, Node, children, walk
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.model import Case, Feature, Rule, Rulebook, Scenario, ScenarioError
from cribbage.scenarios.steps import step_for


@cache
def the_rulebook() -> Rulebook:
    """The scenarios that ship with this package."""
    return read_features([FEATURES])


def read_features(paths: Iterable[Path]) -> Rulebook:
    """Read these files, and every feature file in these folders."""
    features = []
    for path in paths:
        files = feature_files_in(path) if path.is_dir() else [path]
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


def feature_files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() == ".feature")


class _FeatureFile:
    def __init__(self, path: Path, id: str) -> None:
        self.id = id
        self.document = Document(path)
        self.node = self.document.feature
        self.nodes = {node["id"]: node for node in walk(self.node) if "id" in node}
        self.pickles: dict[str, list[Node]] = {}
        for pickle in self.document.pickles():
            self.pickles.setdefault(pickle["astNodeIds"][0], []).append(pickle)

    def feature(self) -> Feature:
        rules = [
            Rule(self._id(rule, "@rule:"), rule["name"], _prose(rule), self._scenarios(rule))
            for rule in children(self.node, "rule")
        ]
        if loose := self._scenarios(self.node):
            rules.insert(0, Rule(self.id, "", "", loose))
        return Feature(self.id, self.node["name"], _prose(self.node), tuple(rules))

    def _scenarios(self, parent: Node) -> tuple[Scenario, ...]:
        return tuple(self._scenario(node) for node in children(parent, "scenario"))

    def _scenario(self, node: Node) -> Scenario:
        id = self._id(node, ID_TAG)
        lines = [each["location"]["line"] for each in walk(node) if "location" in each]
        gherkin = dedent("\n".join(self.document.lines[min(lines) - 1 : max(lines)]))
        ids = {node["id"]: id} | {
            row["id"]: f"{id}.{_row_id(examples['tableHeader'], row)}"
            for examples in node["examples"]
            for row in examples["tableBody"]
        }
        pickles = self.pickles[node["id"]]
        cases = tuple(self._case(ids[pickle["astNodeIds"][-1]], pickle) for pickle in pickles)
        place, is_outline = self.document.place(node), bool(node["examples"])
        return Scenario(id, node["name"], _prose(node), gherkin, place, is_outline, cases)

    def _case(self, id: str, pickle: Node) -> Case:
        draft = Draft()
        for step in pickle["steps"]:
            text = " ".join(step["text"].split())
            rows = step.get("argument", {}).get("dataTable", {}).get("rows", [])
            cells = [[cell["value"] for cell in row["cells"]] for row in rows]
            with self._blaming(self.nodes[step["astNodeIds"][-1]]):
                step_for(text).apply(draft, text, cells)
        with self._blaming(self.nodes[pickle["astNodeIds"][-1]]):
            return draft.case(id, pickle["name"])

    def _id(self, node: Node, prefix: str) -> str:
        """The tag, or else the file and the title."""
        tags: list[str] = [tag["name"] for tag in node["tags"] if tag["name"].startswith(prefix)]
        return tags[0].removeprefix(prefix) if tags else f"{self.id}.{_slug(node['name'])}"

    @contextmanager
    def _blaming(self, node: Node) -> Iterator[None]:
        try:
            yield
        except CribbageError as error:
            raise ScenarioError(f"{self.document.place(node)}: {error}") from None


def _prose(node: Node) -> str:
    return dedent(node["description"]).strip()


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[\w♣♦♥♠]+", text.lower()))


def _row_id(header: Node, row: Node) -> str:
    """The row's `id` column, or else all of its cells."""
    cells = {
        name["value"]: cell["value"]
        for name, cell in zip(header["cells"], row["cells"], strict=True)
    }
    return _slug(cells.get("id") or " ".join(cells.values()))

"""The feature files, with each scenario tagged by its op and its rule set."""

from collections.abc import Iterator
from pathlib import Path

from cribbage.about import FEATURES
from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.ops import OPS
from cribbage.scenarios.document import Document, Node, line_of, walk
from cribbage.scenarios.model import Case, Rulebook
from cribbage.scenarios.reader import the_rulebook

HOUSE_TAG = "house-rules"
# Bare words, because pytest cannot register a marker with a colon in its name.
TAGS = {
    **{op: f"a scenario of the {op} op" for op in OPS},
    **{name: f"a scenario under the {name} rules" for name in RULE_SETS},
    HOUSE_TAG: "a scenario under house rules",
}

Tags = list[str]
# Lines to add, and the number of the line that they go above.
Insertion = tuple[int, list[str]]


def feature_files() -> dict[str, str]:
    """Each file's text, by its path."""
    return {
        f"features/{file.relative_to(FEATURES).as_posix()}": tagged(file, the_rulebook())
        for file in sorted(FEATURES.rglob("*.feature"))
    }


def tagged(file: Path, rulebook: Rulebook) -> str:
    """The text of one of the rulebook's files, with lines added and none changed."""
    document = Document(file)
    cases_at = {scenario.place: scenario.cases for scenario in rulebook.scenarios}
    insertions: dict[int, list[str]] = {}
    for node in walk(document.feature):
        if "examples" in node:
            tags = [_tags_of(case) for case in cases_at[document.place(node)]]
            insertions.update(_tag_scenario(document, node, tags))
    lines = []
    for number, line in enumerate(document.lines, 1):
        lines += [*insertions.get(number, []), line]
    return "\n".join(lines)


def _tags_of(case: Case) -> Tags:
    rules = case.request.rule_set
    return [case.request.op, HOUSE_TAG if rules.is_house else rules.name]


def _tag_scenario(document: Document, scenario: Node, of_cases: list[Tags]) -> Iterator[Insertion]:
    """The scenario takes the tags that all its cases share, and its examples take the rest."""
    shared = [tag for tag in of_cases[0] if all(tag in tags for tags in of_cases)]
    yield line_of(scenario), _tag_lines(scenario, shared)
    rest = iter([tag for tag in tags if tag not in shared] for tags in of_cases)
    for examples in scenario["examples"]:
        yield from _tag_examples(document, examples, [next(rest) for _ in examples["tableBody"]])


def _tag_examples(document: Document, examples: Node, of_rows: list[Tags]) -> Iterator[Insertion]:
    """A row cannot be tagged, so a new block begins wherever the tags change."""
    yield line_of(examples), _tag_lines(examples, of_rows[0])
    heading = [document.lines[line_of(node) - 1] for node in (examples, examples["tableHeader"])]
    for row, tags, above in zip(examples["tableBody"][1:], of_rows[1:], of_rows, strict=False):
        if tags != above:
            yield line_of(row), ["", *_tag_lines(examples, tags), *heading]


def _tag_lines(node: Node, tags: Tags) -> list[str]:
    indent = " " * (node["location"]["column"] - 1)
    return [indent + " ".join(f"@{tag}" for tag in tags)] if tags else []

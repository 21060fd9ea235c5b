"""Guards against pytest-bdd, which silently drops the first of two scenarios with one title."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gherkin.parser import Parser  # It comes with pytest-bdd.

from .errors import ScenarioError


def check_titles(file: Path) -> None:
    document: Any = Parser().parse(file.read_text("utf-8"))
    lines: dict[str, int] = {}
    for scenario in _scenarios(document.get("feature", {})):
        title, line = scenario["name"], scenario["location"]["line"]
        if title in lines:
            raise ScenarioError(
                f"{file}:{line}: The scenario on line {lines[title]} has this title too, and "
                "pytest-bdd would not run it: rename one of them."
            )
        lines[title] = line


def _scenarios(parent: Any) -> Iterator[Any]:
    for child in parent.get("children", []):
        if "scenario" in child:
            yield child["scenario"]
        elif "rule" in child:
            yield from _scenarios(child["rule"])

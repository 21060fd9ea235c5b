"""Binds the steps to pytest-bdd, and the tags to pytest's markers."""

import re
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest
import pytest_bdd
from pytest_bdd.parsers import StepParser

from .errors import ScenarioError, UncheckedError, WrongAnswerError
from .scenario import Scenario
from .values import READERS, Rows
from .vocabulary import VOCABULARY, Keys


def pytest_configure(config: pytest.Config) -> None:
    for tag, meaning in VOCABULARY["tags"].items():
        config.addinivalue_line("markers", f"{tag}: {meaning}")


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag: str) -> bool | None:
    """Ids are not markers."""
    return tag.startswith(("id:", "rule:")) or None


@pytest.fixture(scope="session")
def program() -> ModuleType:
    sys.path.append(str(Path(__file__).parents[1]))  # Not every --import-mode does this.
    return import_module("my_cribbage")


@pytest.fixture(autouse=True)
def scenario(program: ModuleType) -> Scenario:
    return Scenario(program)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    """Finishes the scenario within the test, since a teardown is too late to stop it passing."""
    result = yield
    scenario = pyfuncitem.funcargs["scenario"]
    assert isinstance(scenario, Scenario)
    with _reporting("After the last step"):
        scenario.finish()
    return result


@contextmanager
def _reporting(place: str) -> Iterator[None]:
    """An exception from the user's own code passes through, and so keeps its traceback."""
    try:
        yield
    except UncheckedError as reason:
        pytest.skip(str(reason))
    except (ScenarioError, WrongAnswerError) as fault:
        raise pytest.fail.Exception(f"{place}: {fault}", pytrace=False) from None


class _Form(StepParser):
    def __init__(self, step: Keys) -> None:
        super().__init__(step["form"])
        self._pattern = re.compile(step["pattern"])

    def is_matching(self, name: str) -> bool:
        return self.parse_arguments(name) is not None

    def parse_arguments(self, name: str) -> Keys | None:
        found = self._pattern.fullmatch(" ".join(name.split()))
        return {"text": name, "words": found.groups()} if found else None


def _definition(step: Keys) -> Callable[..., None]:
    readers = [READERS[name] for name in step["values"]]

    def run(
        scenario: Scenario,
        text: str,
        words: list[str],
        datatable: Rows | None = None,
        docstring: str | None = None,
    ) -> None:
        with _reporting(f"{step['keyword']} {text.removesuffix(':')}"):
            if docstring is not None:
                raise ScenarioError("No step takes a doc string.")
            values = [read(word) for read, word in zip(readers, words, strict=True)]
            scenario.run_step(step, values, datatable or [])

    return run


for _step in VOCABULARY["steps"]:
    pytest_bdd.step(_Form(_step))(_definition(_step))

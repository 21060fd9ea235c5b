"""The runners that steps can be exported for, and the files that each needs."""

import json
from importlib.resources import files
from typing import NamedTuple

from msgspec import to_builtins

from cribbage.engine.rules import RuleSet
from cribbage.scenarios.export.vocabulary import vocabulary

_SOURCES = files("cribbage.scenarios.export")


class Runner(NamedTuple):
    """The steps are copied from `source` to `steps_folder`. The user edits `own_file`."""

    source: str
    suffix: str
    steps_folder: str

    @property
    def own_file(self) -> str:
        return f"my_cribbage{self.suffix}"

    def step_files(self) -> dict[str, str]:
        """Each file's text, by its path."""
        texts = {
            file.name: file.read_text("utf-8")
            for file in (_SOURCES / self.source).iterdir()
            if file.name.endswith(self.suffix)
        }
        texts["vocabulary.json"] = json.dumps(to_builtins(vocabulary()), indent=1) + "\n"
        return {f"{self.steps_folder}/{name}": text for name, text in texts.items()}

    def own_text(self, rules: RuleSet) -> str:
        """The user's file before it is filled in, for a program that plays these rules."""
        text = (_SOURCES / self.source / f"{self.own_file}.txt").read_text("utf-8")
        return text.replace('RULES = ["six-card"]', f'RULES = ["{rules.name}"]')


# Each has a folder to itself, so that an export into a project replaces none of its files, such as
# a conftest.py. cucumber-js loads whatever is under features/, and so needs no configuration.
PYTEST_BDD = Runner("python", ".py", "cribbage_steps")
CUCUMBER_JS = Runner("javascript", ".mjs", "features/cribbage_steps")
RUNNERS = {"pytest-bdd": PYTEST_BDD, "cucumber-js": CUCUMBER_JS}

"""Runs an export under the real runners, as installed by the commands that it prints."""

import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from collections import defaultdict
from typing import NamedTuple
from xml.etree import ElementTree

from cribbage.scenarios.export.runners import RUNNERS

# The user's own conftest.py, which here puts each scenario's id in the JUnit report.
CONFTEST = """
def pytest_bdd_before_scenario(request, scenario):
    [id] = [tag for tag in scenario.tags if tag.startswith("id:")]
    request.node.user_properties.append(("id", id.removeprefix("id:")))
"""


class Result(NamedTuple):
    outcome: str
    message: str


def export(folder, *arguments):
    """What the command prints, to a user who has activated no environment."""
    command = [sys.executable, "-m", "cribbage", "export", *arguments]
    env = os.environ | {"VIRTUAL_ENV": "", "CONDA_PREFIX": ""}
    return subprocess.check_output(command, cwd=folder, env=env, encoding="utf-8")


def follow(printed, folder):
    """Run the commands that an export printed, and return their output."""
    script = " && ".join(re.findall(r"^  (.+)", printed, re.MULTILINE))
    return subprocess.check_output(script, shell=True, cwd=folder, encoding="utf-8")


class Runner:
    """`home` is where it was installed, and `folder` holds an export."""

    name = ""

    def __init__(self, home, folder):
        self.home = home
        self.folder = folder
        self.own_file = folder / RUNNERS[self.name].own_file

    def results(self, *tags):
        """By scenario id, a result for each of its cases that has all these tags."""
        found = defaultdict(list)
        for id, result in self._results(tags):
            found[id].append(result)
        return dict(found)

    def _run(self, *command, cwd=None):
        folder = cwd or self.folder
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


class PytestBdd(Runner):
    name = "pytest-bdd"

    def fill_in(self, bodies, **settings):
        """`bodies` are expressions, by op. In them, REQUEST is all the function's arguments."""
        text = self.own_file.read_text("utf-8")
        for op, body in bodies.items():
            text = text.replace(f"None  # {op}\n", body.replace("REQUEST", "locals()") + "\n")
        for name, value in settings.items():
            text = re.sub(f"(?m)^{name} = .*", f"{name} = {value!r}", text)
        self.own_file.write_text(text, "utf-8")

    def run(self, *arguments, cwd=None):
        """In an environment that has the runner, and not our package."""
        pytest = [self.home / ".venv/bin/python", "-m", "pytest"]
        return self._run(*pytest, "-W", "error", "--strict-markers", *arguments, cwd=cwd)

    def _results(self, tags):
        (self.folder / "conftest.py").write_text(CONFTEST)
        done = self.run("--junitxml=report.xml", "--tb=native", "-m", " and ".join(tags))
        assert done.returncode in (0, 1), done.stdout + done.stderr
        for case in ElementTree.parse(self.folder / "report.xml").iter("testcase"):
            result = Result("passed", "")
            for element, outcome in {"skipped": "skipped", "failure": "failed"}.items():
                if (found := case.find(element)) is not None:
                    result = Result(outcome, found.text)
            assert case.find("error") is None
            yield case.find("properties/property").get("value"), result


class CucumberJs(Runner):
    name = "cucumber-js"

    def fill_in(self, bodies, **settings):
        """As for pytest-bdd."""

        def filled(function):
            start, parameters, op = function.groups()
            body = bodies.get(op, "null").replace("REQUEST", parameters)
            return f"{start}({parameters}) {{\n  return {body};"

        text = self.own_file.read_text("utf-8")
        text = re.sub(r"(function \w+)\((.*)\) {\n  return null; // (\w+)", filled, text)
        for name, value in settings.items():
            text = re.sub(f"const {name} = .*", f"const {name} = {json.dumps(value)};", text)
        self.own_file.write_text(text, "utf-8")

    def _results(self, tags):
        modules = self.folder / "node_modules"
        if not modules.exists():
            modules.symlink_to(self.home / "node_modules")
        selection = [f"--tags=@{tag}" for tag in tags]
        done = self._run(modules / ".bin/cucumber-js", "--format=json", *selection)
        assert done.stdout, done.stderr
        for feature in json.loads(done.stdout):
            for case in feature["elements"]:
                [id] = [tag["name"] for tag in case["tags"] if tag["name"].startswith("@id:")]
                yield id.removeprefix("@id:"), self._result(case["steps"])

    def _result(self, steps):
        """That of the first step or hook not to pass. It may be undefined or ambiguous."""
        for step in steps:
            if (status := step["result"]["status"]) != "passed":
                logs = step.get("embeddings", [])
                logged = "".join(b64decode(log["data"]).decode() for log in logs)
                return Result(status, step["result"].get("error_message", logged))
        return Result("passed", "")

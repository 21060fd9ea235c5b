"""Starter adapters for `cribbage init`."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from cribbage.files import write_new
from cribbage.verify.shell import PYTHON


class Starter(NamedTuple):
    file: str
    command: tuple[str, ...]
    build: tuple[str, ...] = ()

    @property
    def run(self) -> str:
        """The line that verifies it."""
        verify = f"cribbage verify -- {' '.join(self.command)}"
        return f"{' '.join(self.build)} && {verify}" if self.build else verify


STARTERS = {
    "python": Starter("adapter.py", (PYTHON, "adapter.py")),
    "javascript": Starter("adapter.mjs", ("node", "adapter.mjs")),
    "java": Starter("Adapter.java", ("java", "-cp", ".", "Adapter"), ("javac", "Adapter.java")),
    "cpp": Starter(
        "adapter.cpp", ("./adapter",), ("c++", "-std=c++17", "-O2", "adapter.cpp", "-o", "adapter")
    ),
    "go": Starter("adapter.go", ("./adapter",), ("go", "build", "-o", "adapter", "adapter.go")),
    "ruby": Starter("adapter.rb", ("ruby", "adapter.rb")),
}


def write_starter(starter: Starter, folder: Path) -> None:
    write_new(folder / starter.file, (files(__name__) / f"{starter.file}.txt").read_bytes())

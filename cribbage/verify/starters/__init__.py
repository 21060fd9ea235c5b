"""Starter adapters for `cribbage init`."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from cribbage.files import write_new
from cribbage.verify.shell import PYTHON


class Starter(NamedTuple):
    file: str
    run: str


STARTERS = {
    "python": Starter("adapter.py", f"cribbage verify -- {PYTHON} adapter.py"),
    "javascript": Starter("adapter.mjs", "cribbage verify -- node adapter.mjs"),
    "java": Starter("Adapter.java", "javac Adapter.java && cribbage verify -- java -cp . Adapter"),
    "cpp": Starter(
        "adapter.cpp", "c++ -std=c++17 -O2 adapter.cpp -o adapter && cribbage verify -- ./adapter"
    ),
    "go": Starter("adapter.go", "go build -o adapter adapter.go && cribbage verify -- ./adapter"),
    "ruby": Starter("adapter.rb", "cribbage verify -- ruby adapter.rb"),
}


def write_starter(starter: Starter, folder: Path) -> None:
    write_new(folder / starter.file, (files(__name__) / f"{starter.file}.txt").read_bytes())

"""Starter adapters for `cribbage init`."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from cribbage.notation.files import FileError


class Starter(NamedTuple):
    file: str
    run: str


STARTERS = {
    "python": Starter("adapter.py", "cribbage verify -- python adapter.py"),
    "javascript": Starter("adapter.mjs", "cribbage verify -- node adapter.mjs"),
    "java": Starter("Adapter.java", "javac Adapter.java && cribbage verify -- java -cp . Adapter"),
    "cpp": Starter(
        "adapter.cpp", "c++ -std=c++17 adapter.cpp -o adapter && cribbage verify -- ./adapter"
    ),
}


def write_starter(starter: Starter, folder: Path) -> None:
    text = (files(__name__) / f"{starter.file}.txt").read_bytes()
    try:
        with (folder / starter.file).open("xb") as file:
            file.write(text)
    except FileExistsError:
        raise FileError(f"{starter.file} already exists, and was left as it is.") from None
    except OSError as error:
        raise FileError(f"Cannot write {starter.file}: {error.strerror}.") from None

"""Reads the lists that commands are given, and tells the user what was passed over."""

from pathlib import Path

import click

from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Kind
from cribbage.files import STANDARD, FileError, read_list_text
from cribbage.notation.lists import HandList, read_list
from cribbage.notation.register import Pupil, read_register
from cribbage.notation.rows import MAX_LIST_BYTES, ListError
from cribbage.notation.text import printable


def read_hands(
    path: Path, crib: bool, rules: RuleSet, most: int | None = None, kinds: tuple[Kind, ...] = ()
) -> HandList:
    found = read_list(_text_of(path), crib, rules, most, kinds)
    _tell(found.notes + found.wrong + found.errors)
    if not (found.hands or found.errors):
        raise FileError(f"There are no hands in {_name_of(path)}.")
    return found


def read_pupils(path: Path, most: int) -> list[Pupil]:
    try:
        pupils, notes = read_register(_text_of(path), most)
    except ListError as error:
        raise ListError(f"In {_name_of(path)}: {error}") from None
    _tell(notes if pupils else [*notes, f"There are no names in {_name_of(path)}."])
    return pupils


def _text_of(path: Path) -> str:
    text, notes = read_list_text(path, MAX_LIST_BYTES)
    _tell(notes)
    return text


def _name_of(path: Path) -> str:
    return "the input" if path == STANDARD else str(path)


def _tell(lines: list[str]) -> None:
    for line in lines:
        click.echo(printable(line), err=True)

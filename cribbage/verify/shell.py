"""Command lines for people to read and to paste. We never give one to a shell ourselves."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence

# Windows has no python3, and stock macOS and Debian have no python.
PYTHON = "py" if sys.platform == "win32" else "python3"

_PLAIN_WORD = re.compile(r"[\w./\\:-]+")
# What cmd or PowerShell would act on between double quotes, or not pass on as UTF-8, and our own ~.
_UNSAFE_IN_JSON = re.compile(r"[$`%!'~]|[^\x00-\x7f]+")


def shell_line(command: Sequence[str]) -> str:
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def line_to_paste(command: Sequence[str], requests: Sequence[str] = ()) -> str:
    """Runs the command, with these lines of JSON as its input."""
    if sys.platform == "win32":
        return windows_line(command, requests)
    feed = f"printf '%s\\n' {shlex.join(requests)} | " if requests else ""
    return feed + shlex.join(command)


def windows_line(command: Sequence[str], requests: Sequence[str]) -> str:
    """The same in Command Prompt and in PowerShell, since we cannot tell which is in use.

    They share no way to escape a double quote, so ~ stands for it until the line is run.
    """
    if not requests and all(map(_PLAIN_WORD.fullmatch, command)):
        return " ".join(command)
    # PowerShell, unlike us, does not look in the current folder.
    words = [shutil.which(command[0]) or command[0], *command[1:]]
    script = "& " + " ".join(map(_quoted, words))
    if requests:
        lines = (_UNSAFE_IN_JSON.sub(_escaped, line).replace('"', "~") for line in requests)
        script = f"{','.join(map(_quoted, lines))} -replace '~',[char]34 | {script}"
    return f'powershell -NoProfile -Command "{script}"'


def _quoted(word: str) -> str:
    return "'" + word.replace("'", "''") + "'"


def _escaped(found: re.Match[str]) -> str:
    """As JSON can write any character of a string."""
    return "".join(f"\\u{unit}" for unit in found[0].encode("utf-16-be").hex(" ", 2).split())

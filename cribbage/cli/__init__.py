"""The `cribbage` command. Each subcommand parses, calls and prints."""

import codecs
import gc
import io
import os
import sys
from importlib import import_module

import click

from cribbage.about import __version__
from cribbage.engine.errors import CribbageError
from cribbage.notation.text import printable

# Each is imported only when used, which keeps `cribbage score` quick.
COMMANDS = {
    "guide": "guide",
    "score": "score",
    "peg": "peg",
    "discard": "discard",
    "verify": "verify",
    "referee": "referee",
    "mark": "mark",
    "init": "adapters",
    "engine": "adapters",
    "export": "export",
    "worksheet": "worksheet",
}
# Python's own 700 has a sweep, or a build of the guide, looking for garbage that is not there.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000
_PLAIN = str.maketrans("♣♦♥♠–−→←×", "CDHS--><x")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name
        )
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cribbage rulebook", message="%(prog)s %(version)s")
def cribbage() -> None:
    """The rules of cribbage, as something you can run."""


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    _tolerate_any_terminal()
    try:
        status = cribbage.main(
            prog_name="cribbage", standalone_mode=False, windows_expand_args=False
        )
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 0
    except click.ClickException as error:
        status = _refuse(" ".join(error.format_message().split()))
    except CribbageError as error:
        status = _refuse(str(error), *getattr(error, "details", ()))
    except click.Abort:
        status = _refuse("Interrupted.")
    except OSError as error:
        # Python flushes again at exit, which would report the same fault with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1 if isinstance(error, BrokenPipeError) else _refuse(f"{error}.")
    gc.freeze()  # Collecting garbage on the way out would be a tenth of `cribbage score`.
    sys.exit(status)


def _refuse(*lines: str) -> int:
    click.echo("\n  ".join(map(printable, lines)), err=True)
    return 2


def _tolerate_any_terminal() -> None:
    """Where the output cannot take Unicode, 5♥ is written 5H."""
    codecs.register_error("plain", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN).replace("…", "...")
    return text.encode("ascii", "backslashreplace").decode(), error.end

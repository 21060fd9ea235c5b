"""The verify command."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cribbage.cli.options import PATH
from cribbage.cli.overwriting import protect
from cribbage.cli.reports import Output, deliver, notice_if_slow, report_options, tell
from cribbage.cli.settings import settings_options
from cribbage.verify import interrupts
from cribbage.verify.adapter import HELLO_TIMEOUT
from cribbage.verify.program import Answer, Program, Unheard
from cribbage.verify.report import Report
from cribbage.verify.reporter import check_that_any_ran, report
from cribbage.verify.reports.json import as_json
from cribbage.verify.reports.junit import junit as as_junit
from cribbage.verify.reports.terminal import terminal
from cribbage.verify.run import run
from cribbage.verify.settings import Settings
from cribbage.verify.sweep import Batch


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, metavar="[-- COMMAND...]")
@settings_options
@click.option(
    "--write-known-failures", type=PATH, metavar="FILE", help="Write or update such a list."
)
@report_options
@click.option(
    "--all", "everything", is_flag=True, help="Print every failure, not one for each diagnosis."
)
@click.option("--trace", is_flag=True, help="Show each line sent and received, on standard error.")
def verify(
    write_known_failures: Path | None,
    json: Path | None,
    junit: Path | None,
    html: Path | None,
    everything: bool,
    trace: bool,
    **given: Any,
) -> int:
    """Run the scenarios against your program's adapter.

    With no command, they are run against the reference engine.
    For example: cribbage verify -- python3 adapter.py
    """
    with interrupts.caught():
        settings = _rewriting(Settings(**given), write_known_failures)
        protect([*settings.sources, settings.known_failures], [json, junit, html])
        protect(settings.sources, [write_known_failures])
        plan = settings.plan()
        with closing(_started(settings, trace)) as program:
            tally = run(program, plan, _progress)
            found = report(program, plan, tally)
        ids = [case.id for case in plan.rulebook.cases]
        outputs: list[Output] = [
            (json, lambda: as_json(found)),
            (junit, lambda: as_junit(found, tally.seconds)),
            (html, lambda: _as_html(found)),
            (write_known_failures, lambda: plan.known.rewritten(found.failures_to_list(), ids)),
        ]
        deliver(terminal(found, everything), outputs)
        check_that_any_ran(found, "for the reasons given above.")
        return 0 if found.is_clean else 1


def _rewriting(settings: Settings, known_failures: Path | None) -> Settings:
    if known_failures is None:
        return settings
    if settings.known_failures not in (None, known_failures):
        raise click.UsageError("--write-known-failures reads its own file: give just one list.")
    return replace(settings, known_failures=known_failures if known_failures.is_file() else None)


def _started(settings: Settings, trace: bool) -> Program:
    waiting = (
        f"Waiting up to {HELLO_TIMEOUT:g} s for a reply to hello. "
        "It must be JSON, on one line, and flushed: --trace shows what has come."
    )
    try:
        with notice_if_slow(waiting):
            return settings.start(tell if trace else None)
    except KeyboardInterrupt:
        return Unheard(" ".join(settings.command))


def _progress(batch: Batch, answers: Iterable[Answer]) -> Iterator[Answer]:
    """A bar in a terminal, and a line for each batch in a log."""
    bar = click.progressbar(
        answers, batch.size, batch.id, show_pos=True, file=sys.stderr, update_min_steps=2000
    )
    with bar:
        yield from bar


def _as_html(found: Report) -> str:
    from cribbage.verify.reports.html import html  # Jinja is slow to import.

    return html(found)

"""The referee command."""

from pathlib import Path

import click

from cribbage.cli.options import PATH, rules_given
from cribbage.cli.overwriting import protect
from cribbage.cli.reports import Output, deliver, notice_if_slow, report_options
from cribbage.files import read_lines
from cribbage.verify.refereeing import reporter
from cribbage.verify.refereeing.reports.html import html as as_html
from cribbage.verify.refereeing.reports.junit import junit as as_junit
from cribbage.verify.refereeing.reports.terminal import terminal
from cribbage.verify.reports.json import as_json


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option(
    "--rules", metavar="NAME|FILE", help="Judge by these rules, whatever the records name."
)
@report_options
@click.option("--all", "everything", is_flag=True, help="Print every fault, not one of each kind.")
def referee(
    files: tuple[Path, ...],
    rules: str | None,
    json: Path | None,
    junit: Path | None,
    html: Path | None,
    everything: bool,
) -> int:
    """Judge the games that your program has logged. Use - for standard input.

    For example: cribbage referee games.log --html report.html
    """
    ruled = None if rules is None else rules_given(click.get_current_context(), rules)
    protect(files, [json, junit, html])
    logs = {str(file): read_lines(file) for file in files}
    with notice_if_slow("Still at work. Ctrl-C gives the verdict on the deals so far."):
        found = reporter.referee(logs, ruled)
    outputs: list[Output] = [
        (json, lambda: as_json(found)),
        (junit, lambda: as_junit(found)),
        (html, lambda: as_html(found)),
    ]
    deliver(terminal(found, everything), outputs)
    return 0 if found.is_clean else 1

"""The verify command."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Timer
from typing import Any

import click

from cribbage.cli.options import PATH, rules_called
from cribbage.cli.reports import Output, deliver, report_options
from cribbage.engine.rules import RuleSet
from cribbage.notation.text import printable
from cribbage.scenarios.model import Rulebook
from cribbage.scenarios.reader import read_features, the_rulebook
from cribbage.verify import interrupts
from cribbage.verify.adapter import HELLO_TIMEOUT, Adapter
from cribbage.verify.command import PlainCommands, Spelling
from cribbage.verify.known import KnownFailures
from cribbage.verify.plan import QUESTIONS, QUESTIONS_OF_A_COMMAND, Plan
from cribbage.verify.program import Answer, Engine, NoVerdictError, Program, Unheard
from cribbage.verify.report import Report
from cribbage.verify.reporter import report
from cribbage.verify.reports.json import as_json
from cribbage.verify.reports.junit import junit
from cribbage.verify.reports.terminal import terminal
from cribbage.verify.run import run
from cribbage.verify.sweep import Batch

option = click.option


@dataclass(frozen=True)
class _Options:
    show_command: str | None
    crib_command: str | None
    peg_command: str | None
    ten: str
    join: str | None
    thirty_one: int
    rules: tuple[str, ...]
    only: tuple[str, ...]
    features: tuple[Path, ...]
    sweep: bool
    exhaustive: bool
    fuzz: int
    seed: int
    questions: int | None
    timeout: float
    known_failures: Path | None
    write_known_failures: Path | None
    json: Path | None
    junit: Path | None
    html: Path | None
    all: bool
    trace: bool

    @property
    def plain_commands(self) -> dict[str, str]:
        lines = {"show": self.show_command, "crib": self.crib_command, "peg": self.peg_command}
        return {kind: line for kind, line in lines.items() if line is not None}


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, metavar="[-- COMMAND...]")
@option("--show-command", metavar="LINE", help="A plain command that prints a hand's points.")
@option("--crib-command", metavar="LINE", help="The same, for a crib.")
@option("--peg-command", metavar="LINE", help="The same, for the last card of a pile.")
@option("--ten", type=click.Choice(["T", "10"]), default="T", help="How those are given a ten.")
@option(
    "--join", metavar="TEXT", help="Give those a list of cards as one argument, joined by this."
)
@option(
    "--thirty-one", type=click.IntRange(0, 2), default=2, help="What --peg-command pays for 31."
)
@option(
    "--rules",
    multiple=True,
    metavar="NAME|FILE",
    help="Run only this rule set, or check that these house rules are played. May be repeated.",
)
@option("--only", multiple=True, metavar="PATTERN", help="Run only ids that hold or match this.")
@option("--features", multiple=True, type=PATH, help="Run your own feature file or folder instead.")
@option("--sweep", is_flag=True, help="Add every set of ranks, every short pile, and 3,000 deals.")
@option("--exhaustive", is_flag=True, help="Add all 12,994,800 hands, as hand and as crib.")
@option("--fuzz", type=click.IntRange(0), default=0, metavar="N", help="Add N random cases.")
@option("--seed", default=0, metavar="N", help="The seed for --sweep and --fuzz.")
@option(
    "--questions",
    type=click.IntRange(0),
    metavar="N",
    help=f"The most further questions about each op, to explain its failures. The default is "
    f"{QUESTIONS}, or {QUESTIONS_OF_A_COMMAND} for plain commands.",
)
@option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    default=5.0,
    metavar="SECONDS",
    help="How long one reply may take. The default is 5.",
)
@option("--known-failures", type=PATH, metavar="FILE", help="The ids that are expected to fail.")
@option("--write-known-failures", type=PATH, metavar="FILE", help="Write or update such a list.")
@report_options
@option("--all", is_flag=True, help="Print every failure, not one for each diagnosis.")
@option("--trace", is_flag=True, help="Show each line sent and received, on standard error.")
def verify(command: tuple[str, ...], **given: Any) -> int:
    """Run the scenarios against your program's adapter.

    With no command, they are run against the reference engine.
    For example: cribbage verify -- python3 adapter.py
    """
    with interrupts.caught():
        return _verify(command, _Options(**given))


def _verify(command: tuple[str, ...], options: _Options) -> int:
    plan = _plan(options)
    with closing(_program(command, plan, options)) as program:
        tally = run(program, plan, _progress)
        found = report(program, plan, tally)
    ids = [case.id for case in plan.rulebook.cases]
    outputs: list[Output] = [
        (options.json, lambda: as_json(found)),
        (options.junit, lambda: junit(found, tally.seconds)),
        (options.html, lambda: _html(found)),
        (options.write_known_failures, lambda: plan.known.rewritten(found.failures_to_list(), ids)),
    ]
    deliver(terminal(found, options.all), outputs)
    if not (found.summary.passed or found.summary.failed or found.summary.errors):
        raise NoVerdictError("No case ran: every one was skipped, for the reasons given above.")
    return 0 if found.is_clean else 1


def _plan(options: _Options) -> Plan:
    listed, rewritten = options.known_failures, options.write_known_failures
    if listed and rewritten and listed != rewritten:
        raise click.UsageError("--write-known-failures reads its own file: give just one list.")
    if rewritten:
        listed = rewritten if rewritten.is_file() else None
    rulebook = _own_scenarios(options.features) if options.features else the_rulebook()
    ids = [case.id for case in rulebook.cases]
    usual_questions = QUESTIONS_OF_A_COMMAND if options.plain_commands else QUESTIONS
    return Plan(
        rulebook,
        _rule_sets(options.rules),
        only=options.only,
        sweep=options.sweep,
        exhaustive=options.exhaustive,
        fuzz=options.fuzz,
        seed=options.seed,
        questions=usual_questions if options.questions is None else options.questions,
        known=KnownFailures.read(listed, ids) if listed else KnownFailures(),
    )


def _own_scenarios(paths: Iterable[Path]) -> Rulebook:
    """These may be slow to read. One Ctrl-C waits for them, so as to report, but two do not."""
    with interrupts.anywhere(signals=2):
        return read_features(paths)


def _rule_sets(given: Iterable[str]) -> tuple[RuleSet, ...]:
    by_base: dict[str, RuleSet] = {}
    for rules in map(rules_called, given):
        if by_base.setdefault(rules.based_on, rules) != rules:
            raise click.UsageError(
                f"Two --rules are based on {rules.based_on}, so their ids would clash: "
                f"check them one at a time."
            )
    return tuple(by_base.values())


def _program(command: tuple[str, ...], plan: Plan, options: _Options) -> Program:
    trace = _tell if options.trace else None
    if templates := options.plain_commands:
        if command:
            raise click.UsageError("Give an adapter or plain commands, not both: quote each LINE.")
        spelling = Spelling(options.ten, options.join)
        rules = tuple(each.based_on for each in plan.rules) or ("six-card",)
        return PlainCommands(templates, spelling, rules, options.thirty_one, options.timeout, trace)
    if not command:
        return Engine()
    waiting = (
        f"Waiting up to {HELLO_TIMEOUT:g} s for a reply to hello. "
        "It must be JSON, on one line, and flushed: --trace shows what has come."
    )
    notice = Timer(5, _tell, [waiting])
    notice.start()
    try:
        return Adapter(command, options.timeout, trace)
    except KeyboardInterrupt:
        return Unheard(" ".join(command))
    finally:
        notice.cancel()


def _tell(line: str) -> None:
    click.echo(printable(line), err=True)


def _progress(batch: Batch, answers: Iterable[Answer]) -> Iterator[Answer]:
    """A bar in a terminal, and a line for each batch in a log."""
    bar = click.progressbar(
        answers, batch.size, batch.id, show_pos=True, file=sys.stderr, update_min_steps=5000
    )
    with bar:
        yield from bar


def _html(found: Report) -> str:
    from cribbage.verify.reports.html import html  # Jinja is slow to import.

    return html(found)

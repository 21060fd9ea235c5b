"""Verify a program from Python, and make a pytest test of each case."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, TypedDict, Unpack, cast

from click import unstyle

from cribbage.engine.rules import RuleSet
from cribbage.files import rules_called
from cribbage.protocol.ops import OPS
from cribbage.protocol.ops.hello import PROTOCOL
from cribbage.scenarios.judge import Outcome
from cribbage.verify import reporter
from cribbage.verify.command import split_line
from cribbage.verify.functions import Function, Functions
from cribbage.verify.program import Greeting, NoVerdictError, Program
from cribbage.verify.report import BadCase, CaseReport, Report
from cribbage.verify.reports import wording
from cribbage.verify.reports.terminal import labelled, terminal
from cribbage.verify.run import run
from cribbage.verify.settings import Settings

__all__ = ["NoVerdictError", "Report", "as_test", "format_report", "verify"]

_Path = str | Path


class _Ops(TypedDict, total=False):
    show: Function
    peg: Function
    deal: Function
    game: Function
    setup: Function
    cut: Function
    throw: Function
    legal: Function
    result: Function
    muggins: Function


def verify(
    command: str | Sequence[_Path] = (),
    *,
    show_command: str | None = None,
    crib_command: str | None = None,
    peg_command: str | None = None,
    ten: Literal["T", "10", "0"] = "T",
    join: str | None = None,
    thirty_one: Literal[0, 1, 2] = 2,
    last_card: bool = False,
    rules: RuleSet | _Path | Iterable[RuleSet | _Path] = (),
    only: str | Iterable[str] = (),
    features: _Path | Iterable[_Path] = (),
    sweep: bool = False,
    exhaustive: bool = False,
    fuzz: int = 0,
    seed: int = 0,
    questions: int | None = None,
    timeout: float = 5.0,
    known_failures: _Path | None = None,
    jobs: int | None = None,
    **functions: Unpack[_Ops],
) -> Report:
    """Check functions such as `show=score`, an adapter's `command`, or plain commands.

    The other arguments are the options of `cribbage verify`. If nothing could be checked, it
    raises `NoVerdictError`.
    """
    settings = Settings(
        command=tuple(split_line(command) if isinstance(command, str) else map(str, command)),
        show_command=show_command,
        crib_command=crib_command,
        peg_command=peg_command,
        ten=ten,
        join=join,
        thirty_one=thirty_one,
        last_card=last_card,
        rules=tuple(r if isinstance(r, RuleSet) else rules_called(str(r)) for r in _each(rules)),
        only=tuple(map(str, _each(only))),
        features=tuple(Path(str(each)) for each in _each(features)),
        sweep=sweep,
        exhaustive=exhaustive,
        fuzz=fuzz,
        seed=seed,
        questions=questions,
        timeout=timeout,
        known_failures=None if known_failures is None else Path(known_failures),
        jobs=jobs,
    )
    plan = settings.plan()
    with closing(_program(settings, cast(dict[str, Function], functions))) as program:
        report = reporter.report(program, plan, run(program, plan))
    if report.interrupted:
        raise KeyboardInterrupt
    reporter.check_that_any_ran(report, f"as follows. {' '.join(wording.skips(report))}")
    return report


def format_report(report: Report, everything: bool = False) -> str:
    """What `cribbage verify` would print, without colour."""
    return unstyle(terminal(report, everything))


def as_test(report: Report) -> Callable[..., None]:
    """A pytest test for each case. Assign it to a name that begins with `test_`."""
    import pytest  # Only those who ask for this need have it.

    cases = [*report.cases, *map(_stale, report.known_failure_problems.items())]

    @pytest.mark.parametrize("case", cases, ids=[case.id for case in cases])
    def test(case: CaseReport) -> None:
        if case.outcome is Outcome.SKIPPED:
            pytest.skip(case.reason)
        if isinstance(case, BadCase):
            cause = report.causes_of(case) or case.reason or "Not explained"
            if case.known:
                pytest.xfail(cause)
            facts = map(unstyle, labelled(wording.facts(case)))
            pytest.fail("\n".join([cause, *facts]), pytrace=False)

    return test


def _program(settings: Settings, functions: dict[str, Function]) -> Program:
    if unknown := functions.keys() - OPS:
        raise TypeError(f"verify() has no argument {unknown.pop()!r}.")
    if bool(functions) == bool(settings.command or settings.plain_commands):
        raise TypeError("Give verify() either functions, such as show=score, or a command.")
    if not functions:
        return settings.start()
    name = getattr(next(iter(functions.values())), "__module__", None) or "functions"
    greeting = Greeting(
        PROTOCOL,
        name,
        tuple(functions),
        rules=settings.rules_played,
        thirty_one=settings.thirty_one,
        last_card=settings.last_card,
    )
    return Functions(functions, greeting)


def _stale(problem: tuple[str, str]) -> BadCase:
    entry, why = problem
    id, reason = f"known-failures.{entry}", f"{entry} {why}."
    return BadCase(id=id, outcome=Outcome.ERROR, reason=reason, title="", known=False, batch=None)


def _each(given: object) -> Iterable[object]:
    """One alone will do for a list of them."""
    return given if isinstance(given, Iterable) and not isinstance(given, str) else [given]

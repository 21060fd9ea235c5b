"""Marks one submission. It changes the working folder, so it needs a process of its own."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing

from cribbage.protocol.ops.hello import PROTOCOL
from cribbage.protocol.ops.show import ShowRequest
from cribbage.scenarios.model import Case
from cribbage.verify.marking.assignment import Assignment, Submission, files_expected, missing_file
from cribbage.verify.marking.building import BUILD_TIMEOUT, build
from cribbage.verify.marking.marks import Marked
from cribbage.verify.marking.watched import Watched
from cribbage.verify.plan import Plan
from cribbage.verify.program import Answer, Engine, Greeting, NoVerdictError, Program, Trouble
from cribbage.verify.report import Report
from cribbage.verify.reporter import report
from cribbage.verify.run import run
from cribbage.verify.settings import Settings


def marked(assignment: Assignment, submission: Submission) -> Marked:
    plan, expected = assignment.settings.plan(), files_expected(assignment)
    try:
        os.chdir(submission.folder)
        found = _verified(_started(assignment, submission), plan)
    except NoVerdictError as error:
        missing = missing_file(submission.folder, expected)
        log = [line.removeprefix("log: ") for line in error.details]
        obstacle, log = (missing, []) if missing else (str(error), log)
        return unstarted(assignment, plan, submission, obstacle, log)
    except OSError as error:
        return unstarted(assignment, plan, submission, f"It cannot be read: {error.strerror}.", [])
    has_answered = found.summary.passed or found.summary.failed
    if not has_answered and (obstacle := missing_file(submission.folder, expected)):
        return unstarted(assignment, plan, submission, obstacle, [])
    return Marked(submission, found)


def unstarted(
    assignment: Assignment, plan: Plan, submission: Submission, obstacle: str, log: list[str]
) -> Marked:
    program = _Unstarted(assignment.settings, submission.name, obstacle, log)
    return Marked(submission, _verified(program, plan), obstacle)


class _Unstarted(Engine):
    """Stands for a submission that could not be started, so that every case is its error."""

    def __init__(self, settings: Settings, name: str, obstacle: str, log: list[str]) -> None:
        commands = settings.plain_commands
        ops = tuple({"peg" if kind == "peg" else "show" for kind in commands}) or ("show",)
        self.greeting = Greeting(PROTOCOL, name, ops, rules=settings.rules_played)
        self._is_asked_cribs = (
            not commands or "crib" in commands or "{crib}" in commands.get("show", "")
        )
        self._trouble = Trouble(obstacle, final=True)
        self._log = log

    def ask(self, cases: Iterable[Case], bulk: bool = False) -> Iterator[Answer]:
        for case in cases:
            is_crib = isinstance(case.request, ShowRequest) and case.request.crib
            is_asked = self._is_asked_cribs or not is_crib
            yield case, self._trouble if is_asked else {"unsupported": True}

    def log(self) -> list[str]:
        return self._log


def _started(assignment: Assignment, submission: Submission) -> Program:
    assignment = assignment.as_done_in(submission.folder)
    for command in assignment.builds:
        build(command, min(BUILD_TIMEOUT, assignment.time_limit))
    return Watched(assignment.settings, submission.name, assignment.time_limit)


def _verified(program: Program, plan: Plan) -> Report:
    with closing(program):
        return report(program, plan, run(program, plan))

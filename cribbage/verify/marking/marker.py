"""Marks one submission. It changes the working folder, so it needs a process of its own."""

import os
from contextlib import closing
from dataclasses import replace

from cribbage.protocol.ops.hello import PROTOCOL
from cribbage.verify.marking.assignment import Assignment, Submission, missing_file
from cribbage.verify.marking.building import BUILD_TIMEOUT, build
from cribbage.verify.marking.marks import Marked
from cribbage.verify.marking.watched import Unstarted, Watched
from cribbage.verify.plan import Plan
from cribbage.verify.program import Greeting, NoVerdictError, Program
from cribbage.verify.report import Report
from cribbage.verify.reporter import report
from cribbage.verify.run import run

# In time-outs: how long it may take to start, and how long an op may go without any answer.
_TO_START = 2.0
_TO_ANSWER = 1.5


def marked(assignment: Assignment, submission: Submission, expected: list[str]) -> Marked:
    """`expected` are the files that the commands need."""
    plan = assignment.settings.plan()
    try:
        os.chdir(submission.folder)
        found = _verified(_started(assignment, submission), plan)
    except NoVerdictError as error:
        missing = missing_file(submission.folder, expected)
        obstacle, log = (missing, []) if missing else (str(error), error.details)
        return unstarted(assignment, plan, submission, obstacle, log)
    except OSError as error:
        return unstarted(assignment, plan, submission, f"It cannot be read: {error.strerror}.", [])
    has_answered = found.summary.passed or found.summary.failed
    if not has_answered and (obstacle := missing_file(submission.folder, expected)):
        return unstarted(assignment, plan, submission, obstacle, [])
    return Marked(submission, found)


def unstarted(
    assignment: Assignment, plan: Plan, submission: Submission, problem: str, log: list[str]
) -> Marked:
    settings = assignment.settings
    ops = ("show", "peg") if settings.peg_command else ("show",)
    greeting = Greeting(PROTOCOL, submission.name, ops, rules=settings.rules_played)
    return Marked(submission, _verified(Unstarted(greeting, problem, log), plan), problem)


def _started(assignment: Assignment, submission: Submission) -> Program:
    assignment = assignment.as_done_in(submission.folder)
    for command in assignment.builds:
        build(command, min(BUILD_TIMEOUT, assignment.time_limit))
    # Submissions run side by side, so each one's commands take turns.
    settings = replace(assignment.settings, jobs=1)
    program = settings.start(hello_timeout=_TO_START * settings.timeout)
    return Watched(program, submission.name, _TO_ANSWER * settings.timeout, assignment.time_limit)


def _verified(program: Program, plan: Plan) -> Report:
    with closing(program):
        return report(program, plan, run(program, plan))

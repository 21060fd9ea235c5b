"""Marks submissions side by side, each in a process that nothing else depends on."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait

from cribbage.verify import interrupts
from cribbage.verify.marking.assignment import Assignment, Submission
from cribbage.verify.marking.marker import marked, unstarted
from cribbage.verify.marking.marks import NOT_REACHED, Marked
from cribbage.verify.program import Engine

_TICK = 0.1


def mark_each(assignment: Assignment, submissions: list[Submission]) -> Iterator[Marked]:
    """As each is finished. After Ctrl-C, the rest are given as not marked."""
    settings = assignment.settings
    plan = settings.plan()
    # Whatever is wrong with the options is said once, and not put down to every student.
    plan.check_patterns(plan.cases(), plan.batches(Engine.greeting))
    if settings.plain_commands:
        settings.start().close()
    waiting = deque(submissions)
    running: dict[Connection, tuple[Submission, Process]] = {}
    jobs = settings.jobs or os.cpu_count() or 1
    while running or (waiting and not interrupts.is_pending()):
        while waiting and len(running) < jobs and not interrupts.is_pending():
            ours, theirs = Pipe(duplex=False)
            submission = waiting.popleft()
            process = Process(target=_work, args=(theirs, assignment, submission))
            process.start()
            theirs.close()
            running[ours] = submission, process
        if interrupts.is_pending():
            for _, process in running.values():
                process.terminate()
        ready = wait(list(running), _TICK)
        for pipe in [each for each in running if each in ready]:
            submission, process = running.pop(pipe)
            result = _received(pipe)
            process.join()
            if result and result.report and not result.report.interrupted:
                yield result
            elif interrupts.is_pending():
                waiting.appendleft(submission)
            else:
                yield unstarted(assignment, plan, submission, "Its marking was killed.", [])
    for submission in waiting:
        yield Marked(submission, None, NOT_REACHED)


def _work(pipe: Connection, assignment: Assignment, submission: Submission) -> None:
    with interrupts.caught(), suppress(KeyboardInterrupt):
        pipe.send(marked(assignment, submission))


def _received(pipe: Connection) -> Marked | None:
    with pipe, suppress(EOFError):
        result: Marked = pipe.recv()
        return result
    return None

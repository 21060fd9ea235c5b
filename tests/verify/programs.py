"""Programs for the verifier to check."""

import subprocess
import sys
from pathlib import Path

from msgspec import structs, to_builtins

from cribbage import CribbageError
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.mistakes.model import answering, mistaken
from cribbage.engine.referee import REFEREE
from cribbage.protocol.ops import OPS
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.plan import Plan
from cribbage.verify.program import Engine
from cribbage.verify.reporter import report
from cribbage.verify.run import run


class TotalsOnly(Engine):
    def __init__(self, referee, spoil, mistakes=(), **declared):
        self.greeting = structs.replace(Engine.greeting, **declared)
        self.referee = referee
        self.spoil = spoil
        self.mistakes = mistakes

    def answer(self, request):
        return answering(self.mistakes, request.op)(request, self.referee)

    def ask(self, cases, bulk=False):
        for case in cases:
            try:
                reply = to_builtins(self.answer(case.request.in_detail(False)))
            except CribbageError as error:
                reply = {"error": str(error)}
            yield case, self.spoil(case.request, reply)


def checked(faults=REFEREE, ops=OPS, spoil=lambda request, reply: reply, thirty_one=2, **plan):
    """The report on an engine in this process that gives totals only.

    `faults` are a referee, or else mistakes.
    """
    mistakes = faults if isinstance(faults, tuple) else ()
    referee = mistaken(mistakes) if isinstance(faults, tuple) else faults
    program = TotalsOnly(referee, spoil, mistakes, ops=tuple(ops), thirty_one=thirty_one)
    plan = Plan(the_rulebook(), **plan)
    return report(program, plan, run(program, plan))


def making(*ids):
    return tuple(CATALOGUE[id] for id in ids)


def named(report):
    return {diagnosed.id for diagnosed in report.diagnoses}


def unruly(*habits):
    return [sys.executable, str(Path(__file__).with_name("unruly.py")), *habits]


def is_running(pid):
    if sys.platform == "win32":
        return pid in subprocess.check_output(["tasklist", "/FI", f"PID eq {pid}"], text=True)
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")

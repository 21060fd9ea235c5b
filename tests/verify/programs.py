"""Programs for the verifier to check."""

import sys
from pathlib import Path

from cribbage import RULE_SETS
from cribbage.engine.referee import REFEREE
from cribbage.protocol.ops import OPS
from cribbage.protocol.reference import answer
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.program import Engine, Greeting
from cribbage.verify.report import report
from cribbage.verify.run import Plan, run


class TotalsOnly(Engine):
    def __init__(self, referee, greeting, spoil):
        super().__init__(referee, greeting)
        self.spoil = spoil

    def ask(self, cases, bulk=False):
        for case in cases:
            reply = answer(case.request | {"detail": False}, self.referee)
            yield case, self.spoil(case.request, reply)


def checked(referee=REFEREE, ops=OPS, spoil=lambda request, reply: reply, thirty_one=2, **plan):
    """The report on an engine in this process that gives totals only."""
    greeting = Greeting("under test", tuple(ops), tuple(RULE_SETS), thirty_one=thirty_one)
    program, plan = TotalsOnly(referee, greeting, spoil), Plan(the_rulebook(), **plan)
    return report(program, plan, run(program, plan))


def unruly(*habits):
    return [sys.executable, str(Path(__file__).with_name("unruly.py")), *habits]

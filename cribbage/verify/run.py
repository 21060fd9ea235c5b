"""Puts the cases of a run to the program."""

from collections.abc import Callable, Iterable
from itertools import takewhile

from cribbage.protocol.keys import Json
from cribbage.scenarios.judge import PASS, Outcome, Verdict, judge
from cribbage.scenarios.model import Case
from cribbage.verify.plan import Plan, matches
from cribbage.verify.program import Answer, Greeting, NoVerdictError, Program, Trouble
from cribbage.verify.sweep import Batch
from cribbage.verify.tally import CaseResult, Tally

Progress = Callable[[Batch, Iterable[Answer]], Iterable[Answer]]

_INTERRUPTED = Verdict(Outcome.ERROR, reason="Not run, because the run was interrupted.")


def run(program: Program, plan: Plan, progress: Progress = lambda batch, each: each) -> Tally:
    """Ctrl-C stops the run, and what was not reached is recorded as an error."""
    greeting = program.greeting
    cases, batches = plan.cases(), plan.batches(greeting)
    ids = [case.id for case in cases] + [batch.id for batch in batches]
    for pattern in plan.only:
        if not any(matches(pattern, id) for id in ids):
            raise NoVerdictError(f"--only {pattern!r} matches no case: ids look like show.flush.*.")
    tally = Tally(plan.known)
    finished = 0
    try:
        for case in cases:
            if why := plan.why_skipped(greeting, case.request.op, case.request.rule_set):
                tally.add(CaseResult(case, {}, Verdict(Outcome.SKIPPED, reason=why)))
            else:
                tally.add(ask(program, case))
        for batch in batches:
            if why := plan.why_skipped(greeting, batch.op, batch.rules):
                tally.add_unrun(batch.id, Verdict(Outcome.SKIPPED, reason=why))
            else:
                _run_batch(program, batch, tally, progress)
            finished += 1
    except KeyboardInterrupt:
        program.close()
        _record_interruption(tally, cases, batches[finished:])
    return tally


def ask(program: Program, case: Case) -> CaseResult:
    """Put one case alone, so that the program's log belongs to it."""
    [(_, reply)] = program.ask([case])
    result = _judged(program.greeting, case, reply)
    return result._replace(log=tuple(program.log())) if result.is_bad else result


def _run_batch(program: Program, batch: Batch, tally: Tally, progress: Progress) -> None:
    given_up = False
    cases = takewhile(lambda case: not given_up, batch.cases())
    for case, reply in progress(batch, program.ask(cases, bulk=True)):
        result = _judged(program.greeting, case, reply)
        if result.verdict is PASS:
            tally.add_generated_pass(result)
        else:
            tally.add_generated(result)
            given_up = given_up or (isinstance(reply, Trouble) and reply.final)


def _judged(greeting: Greeting, case: Case, reply: Json | Trouble) -> CaseResult:
    if isinstance(reply, Trouble):
        return CaseResult(case, {}, Verdict(Outcome.ERROR, reason=reply.cause))
    if greeting.unpaid(case.request):
        case = case._replace(expected=greeting.adapt(case.request, case.expected))
    return CaseResult(case, reply, judge(case, reply))


def _record_interruption(tally: Tally, cases: list[Case], batches: list[Batch]) -> None:
    tally.interrupted = True
    reached = {result.case.id for result in tally.results}
    for case in cases:
        if case.id not in reached:
            tally.add(CaseResult(case, {}, _INTERRUPTED))
    for batch in batches:
        tally.add_unrun(batch.id, _INTERRUPTED)

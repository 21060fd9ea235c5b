"""Puts the cases of a run to the program."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile

from cribbage.engine.rules import RuleSet
from cribbage.notation.text import plural
from cribbage.protocol.keys import Json
from cribbage.scenarios.judge import PASS, Outcome, Verdict, judge
from cribbage.scenarios.model import Case
from cribbage.verify import every_starter, interrupts
from cribbage.verify.known import LAPSES
from cribbage.verify.plan import Plan
from cribbage.verify.program import (
    INTERRUPTED,
    Answer,
    Breakdown,
    Greeting,
    Lapse,
    Program,
    SelfTimed,
    Trouble,
)
from cribbage.verify.sweep import Batch
from cribbage.verify.tally import CaseResult, Tally

# It is given as many answers as the batch's `size`.
Progress = Callable[[Batch, Iterable[Answer]], Iterable[Answer]]

_NOT_REACHED = Verdict(Outcome.ERROR, reason=INTERRUPTED.cause)


def run(program: Program, plan: Plan, progress: Progress = lambda batch, each: each) -> Tally:
    """Ctrl-C stops the run, and what was not reached is recorded as an error."""
    greeting = program.greeting
    cases, batches = plan.cases(), plan.batches(greeting)
    plan.check_patterns(cases, batches)
    tally = Tally(plan.known)
    cases_left, batches_left = deque(cases), deque(batches)
    try:
        for result in _results(program, plan, cases, tally):
            tally.add(result)
            cases_left.popleft()
        while batches_left:
            _run_batch(program, plan, batches_left[0], tally, progress)
            batches_left.popleft()
        program.finish()
    except KeyboardInterrupt:
        program.close()
        interrupts.obeyed()
        tally.interrupted = True
        for case in cases_left:
            verdict = _skip(plan, greeting, case.request.op, case.request.rule_set)
            tally.add(CaseResult(case, {}, verdict or _NOT_REACHED))
        for batch in batches_left:
            tally.add_unrun(batch.id, _skip(plan, greeting, batch.op, batch.rules) or _NOT_REACHED)
    _record_lapses([*program.lapses(), *tally.lapses], tally)
    return tally


def ask(program: Program, case: Case) -> CaseResult:
    """Put one case alone, so that the program's log belongs to it."""
    [(_, reply)] = program.ask([case])
    return _with_its_log(program, case, reply)


def _with_its_log(program: Program, case: Case, reply: Json | Trouble) -> CaseResult:
    result = _judged(program.greeting, case, reply)
    return result._replace(log=tuple(program.log())) if result.is_bad else result


def _skip(plan: Plan, greeting: Greeting, op: str, rules: RuleSet) -> Verdict | None:
    why = plan.why_skipped(greeting, op, rules)
    return Verdict(Outcome.SKIPPED, reason=why) if why else None


def _results(program: Program, plan: Plan, cases: list[Case], tally: Tally) -> Iterator[CaseResult]:
    """In order. The program is given them all, so that it can work ahead if it is able to."""
    greeting = program.greeting
    skips = [_skip(plan, greeting, case.request.op, case.request.rule_set) for case in cases]
    answers = program.ask(case for case, skip in zip(cases, skips, strict=True) if not skip)
    self_timed = program if isinstance(program, SelfTimed) else None
    for case, skip in zip(cases, skips, strict=True):
        interrupts.check()
        if skip:
            yield CaseResult(case, {}, skip)
            continue
        with tally.timing(case.id):
            result = _with_its_log(program, *next(answers))
        if self_timed:
            tally.seconds[case.id] = self_timed.seconds()
        yield result


def _run_batch(
    program: Program, plan: Plan, batch: Batch, tally: Tally, progress: Progress
) -> None:
    if skip := _skip(plan, program.greeting, batch.op, batch.rules):
        tally.add_unrun(batch.id, skip)
        return
    with tally.timing(batch.id):
        if batch.by_hand and program.greeting.every_starter:
            for _ in progress(batch.by_hand, _ask_by_hand(program, batch.by_hand, tally)):
                interrupts.check()
        else:
            _ask_each(program, batch.cases(), tally, partial(progress, batch))


def _ask_by_hand(program: Program, batch: Batch, tally: Tally) -> Iterator[Answer]:
    """Gives each answer once it has been tallied."""
    for (case, reply), hand, totals in every_starter.ask(program, batch.cases()):
        if totals:
            every_starter.tally_totals(hand, totals, tally)
        elif trouble := _ask_each(program, hand.shows(), tally):
            if trouble.final:
                return
        elif isinstance(reply, Trouble) and reply.breakdown:
            asked = f"It had been asked for every starter with {' '.join(hand.request.hand)}."
            tally.lapses.append(Lapse(reply.breakdown, f"{reply.cause} {asked}"))
        yield case, reply


def _ask_each(
    program: Program,
    cases: Iterable[Case],
    tally: Tally,
    progress: Callable[[Iterable[Answer]], Iterable[Answer]] = iter,
) -> Trouble | None:
    """Stops if the program is given up on. Returns that trouble, or else the latest, if any."""
    trouble: Trouble | None = None
    wanted = takewhile(lambda case: not (trouble and trouble.final), cases)
    for case, reply in progress(program.ask(wanted, bulk=True)):
        interrupts.check()
        result = _judged(program.greeting, case, reply)
        if result.verdict is PASS:
            tally.add_generated_pass(result)
            continue
        tally.add_generated(result)
        if isinstance(reply, Trouble) and not (trouble and trouble.final):
            trouble = reply
    return trouble


def _judged(greeting: Greeting, case: Case, reply: Json | Trouble) -> CaseResult:
    if isinstance(reply, Trouble):
        return CaseResult(case, {}, Verdict(Outcome.ERROR, reason=reply.cause))
    if (declared := greeting.adapt(case.request, case.expected)) is not case.expected:
        case = case._replace(expected=declared)
    return CaseResult(case, reply, judge(case, reply))


def _record_lapses(lapses: list[Lapse], tally: Tally) -> None:
    """One error for each kind, under an id that does not depend on when it happened."""
    for kind in Breakdown:
        if causes := [lapse.cause for lapse in lapses if lapse.kind is kind]:
            often = f"This happened {plural(len(causes), 'time')}, with no one request to blame."
            verdict = Verdict(Outcome.ERROR, reason=f"{often} {causes[0]}")
            tally.add_unrun(f"{LAPSES}.{kind}", verdict)

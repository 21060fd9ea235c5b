"""Chooses the cases of a run and puts them to the program."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import takewhile

from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.shapes import Message
from cribbage.scenarios.judge import PASS, Outcome, Verdict, judge
from cribbage.scenarios.model import Case, Rulebook
from cribbage.verify.known import KnownFailures
from cribbage.verify.program import Answer, Greeting, NoVerdictError, Program, Trouble
from cribbage.verify.sweep import Batch, exhaustive, sweep
from cribbage.verify.tally import Result, Tally

Progress = Callable[[Batch, Iterable[Answer]], Iterable[Answer]]

_INTERRUPTED = Verdict(Outcome.ERROR, reason="Not run, because the run was interrupted.")


@dataclass(frozen=True)
class Plan:
    """What to ask. Empty `rules` and `only` mean everything."""

    rulebook: Rulebook
    rules: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    sweep: bool = False
    exhaustive: bool = False
    fuzz: int = 0
    seed: int = 0
    known: KnownFailures = field(default_factory=KnownFailures)

    def cases(self) -> list[Case]:
        return [each for each in self.rulebook.cases if self._wants(each.id, each.request["rules"])]

    def batches(self, greeting: Greeting) -> list[Batch]:
        rule_sets = [RULE_SETS[name] for name in self.rules or RULE_SETS]
        batches = [each for rules in rule_sets if self.sweep for each in sweep(rules, self.seed)]
        if self.fuzz:
            from cribbage.verify.fuzz import fuzz  # Hypothesis is slow to import.

            questions = [
                (op, rules)
                for rules in rule_sets
                for op in ("show", "peg", "deal")
                if not greeting.lacks(op, rules.name)
            ]
            batches += fuzz(questions, self.fuzz, self.seed)
        batches += exhaustive() if self.exhaustive else []
        return [batch for batch in batches if self._wants(batch.id, batch.rules)]

    def _wants(self, id: str, rules: str) -> bool:
        named = not self.only or any(matches(pattern, id) for pattern in self.only)
        return named and (not self.rules or rules in self.rules)


def matches(pattern: str, id: str) -> bool:
    return pattern in id or fnmatchcase(id, pattern)


def run(program: Program, plan: Plan, progress: Progress = lambda batch, each: each) -> Tally:
    """Ctrl-C stops the run, and what was not reached is recorded as an error."""
    cases, batches = plan.cases(), plan.batches(program.greeting)
    ids = [case.id for case in cases] + [batch.id for batch in batches]
    for pattern in plan.only:
        if not any(matches(pattern, id) for id in ids):
            raise NoVerdictError(f"--only {pattern!r} matches no case: ids look like show.flush.*.")
    tally = Tally(plan.known)
    finished = 0
    try:
        _run_scenarios(program, cases, tally)
        for batch in batches:
            _run_batch(program, batch, tally, progress)
            finished += 1
    except KeyboardInterrupt:
        program.close()
        tally.interrupted = True
        reached = {result.case.id for result in tally.results}
        for case in cases + [_stand_in(batch) for batch in batches[finished:]]:
            if case.id not in reached:
                tally.add(Result(case, {}, _INTERRUPTED))
    return tally


def _run_scenarios(program: Program, cases: list[Case], tally: Tally) -> None:
    for case in cases:
        if lack := program.greeting.lacks(case.request["op"], case.request["rules"]):
            tally.add(Result(case, {}, Verdict(Outcome.SKIPPED, reason=lack)))
        else:
            tally.add(ask(program, case))


def ask(program: Program, case: Case) -> Result:
    """Put one case alone, so that the program's log belongs to it."""
    [(_, reply)] = program.ask([case])
    result = _judged(program.greeting, case, reply)
    return result._replace(log=tuple(program.log())) if result.is_bad else result


def _run_batch(program: Program, batch: Batch, tally: Tally, progress: Progress) -> None:
    greeting = program.greeting
    if lack := greeting.lacks(batch.op, batch.rules):
        tally.add(Result(_stand_in(batch), {}, Verdict(Outcome.SKIPPED, reason=lack)))
        return
    given_up = False
    cases = takewhile(lambda case: not given_up, batch.cases())
    for case, reply in progress(batch, program.ask(cases, bulk=True)):
        result = _judged(greeting, case, reply)
        if result.verdict is PASS:
            tally.add_generated_pass(result.case, PASS)
        else:
            tally.add_generated(result)
            given_up = given_up or (isinstance(reply, Trouble) and reply.final)


def _judged(greeting: Greeting, case: Case, reply: Message | Trouble) -> Result:
    if isinstance(reply, Trouble):
        return Result(case, {}, Verdict(Outcome.ERROR, reason=reply.cause))
    if greeting.unpaid(case.request):
        case = case._replace(expected=greeting.adapt(case.request, case.expected))
    return Result(case, reply, judge(case, reply))


def _stand_in(batch: Batch) -> Case:
    """One case that stands for a whole batch which was not run."""
    return Case(batch.id, {}, {})

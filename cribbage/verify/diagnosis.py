"""Names the mistakes behind a program's wrong answers."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache

from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.inference import Inference, Observation, Theory
from cribbage.diagnosis.mistakes import house
from cribbage.diagnosis.mistakes.model import Mistake, mistaken
from cribbage.engine.errors import CribbageError
from cribbage.engine.referee import Referee
from cribbage.protocol.keys import read, required_keys
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.peg import PegReply
from cribbage.protocol.ops.show import ShowReply
from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import answered
from cribbage.verify.own_scores import MiscountingReferee, questions_in
from cribbage.verify.program import Program
from cribbage.verify.run import ask
from cribbage.verify.tally import CaseResult

OWN_SCORES = Mistake(
    "deal.own-scores",
    "Deals go wrong only because of the program's own hand or pile scores",
    rule="",
    parts={},
)
# The ops in which hands and piles are scored along the way.
_PLAYED_OUT = ("deal", "game")
# A game goes wrong by the mistakes of these ops, and has none of its own.
_PARTS_OF_A_GAME = ("cut", "setup", "deal")
# Enough to tell mistakes apart. A deal takes ten times as long to replay as anything else.
_MOST_OBSERVATIONS = {"deal": 250}
_MOST_OTHERWISE = 2000


class Diagnosis:
    """One theory for each op. Deals are replayed with the program's own hand and pile scores."""

    def __init__(self, program: Program, evidence: Iterable[CaseResult]) -> None:
        self._program = program
        self._miscounts: dict[Hashable, int] = {}
        self._probed: dict[Hashable, Observation | None] = {}
        self._referee = lru_cache(maxsize=256)(self._new_referee)
        self.theories: dict[str, Theory] = defaultdict(tuple)
        self.alternatives: dict[Mistake, Theory] = {}

        observed: dict[str, list[Observation]] = defaultdict(list)
        for result in evidence:
            observed[result.case.request.op].append(self._observe(result))
        observed = {op: _sample(op, each) for op, each in observed.items()}
        played_out = [each for op in _PLAYED_OUT for each in observed.get(op, ())]
        if not all(each.right for each in played_out):
            for each in played_out:
                self._probe(each.request)
            for probe in self._probed.values():
                if probe and not probe.right:
                    observed.setdefault(probe.request.op, []).append(probe)
        for op in sorted(observed, key=lambda op: op == "game"):  # Last, as it builds on others.
            if not all(each.right for each in observed[op]):
                self._infer(op, observed[op])

    def causes(self, result: CaseResult) -> Theory:
        """The mistakes that together give this wrong answer, or none if it is not explained."""
        if result.verdict.outcome is not Outcome.FAILED:
            return ()
        seen = self._observe(result)
        return self._causes_of_details(result) if seen.right else self._causes(seen)

    def _causes_of_details(self, result: CaseResult) -> Theory:
        """A house rule can change who wins, or what scores, and leave the totals as they were."""
        request = result.case.request
        got = read(request.reply_type, result.reply).tidied(request.rule_set)
        keys = (*required_keys(request.reply_type), *result.verdict.wrong)

        def foretells(*theory: Mistake) -> bool:
            reply = self._answer(request.in_detail(), mistaken(theory))
            return all(getattr(reply, key, ()) == getattr(got, key) for key in keys)

        fitting = [mistake for mistake in house.MISTAKES if foretells(mistake)]
        return () if foretells() else tuple(fitting[:1])

    def _causes(self, seen: Observation) -> Theory:
        request = seen.request
        theory = self.theories[request.op]
        miscounts = self._probe(request) if request.op in _PLAYED_OUT else []
        if self._predict(theory, request) != seen.got:
            return ()
        causes = [
            mistake
            for mistake in theory
            if self._predict(tuple(m for m in theory if m is not mistake), request) != seen.got
        ]
        if miscounts and self._answer(request, mistaken(theory)) != seen.got:
            for miscount in miscounts:
                causes += self._causes(miscount) or [OWN_SCORES]
        return tuple(dict.fromkeys(causes or theory))

    def _infer(self, op: str, observations: list[Observation]) -> None:
        ops = list(_PARTS_OF_A_GAME) if op == "game" else [op]
        found = tuple(mistake for each in ops for mistake in self.theories[each])
        if op in _PLAYED_OUT:  # A program that answers only these may be miscounting inside them.
            ops += [each for each in ("show", "peg") if each not in self._program.greeting.ops]
        candidates = [
            mistake
            for each in ops
            for mistake in CATALOGUE.values()
            if mistake.op == each and mistake not in found
        ]
        inference = Inference(observations, lambda more, ask: self._predict(found + more, ask))
        theory = inference.best(candidates)
        self.theories[op] = found + theory
        for mistake in theory:
            self.alternatives[mistake] = inference.alternatives(theory, mistake, candidates)

    def _new_referee(self, theory: Theory, is_played_out: bool) -> Referee:
        miscounts = self._miscounts if is_played_out else {}
        return mistaken(theory, MiscountingReferee(miscounts=miscounts))

    def _predict(self, theory: Theory, request: Request) -> Reply | None:
        return self._answer(request, self._referee(theory, request.op in _PLAYED_OUT))

    def _answer(self, request: Request, referee: Referee) -> Reply | None:
        try:
            return self._as_declared(request, request.answer(referee))
        except CribbageError:
            return None

    def _as_declared(self, request: Request, reply: Reply) -> Reply:
        return self._program.greeting.adapt(request, reply).tidied(request.rule_set)

    def _observe(self, result: CaseResult) -> Observation:
        request = result.case.request.in_detail(False)
        got = read(request.reply_type, result.reply).totals().tidied(request.rule_set)
        return Observation(request, got, got == self._as_declared(request, request.totals()))

    def _probe(self, played_out: Request) -> list[Observation]:
        """Ask the program for each hand and pile of a deal or game. Returns its wrong answers."""
        greeting = self._program.greeting
        miscounts = []
        for key, request in questions_in(played_out).items():
            if key not in self._probed and request.op in greeting.ops:
                result = ask(self._program, answered("", request))
                usable = result.verdict.outcome in (Outcome.PASSED, Outcome.FAILED)
                self._probed[key] = self._observe(result) if usable else None
            if (seen := self._probed.get(key)) and not seen.right:
                assert isinstance(seen.got, ShowReply | PegReply)
                self._miscounts[key] = seen.got.points + greeting.unpaid(request)
                miscounts.append(seen)
        return miscounts


def _sample(op: str, observations: list[Observation]) -> list[Observation]:
    """The first, which are the scenarios, are all kept. The rest are thinned evenly."""
    half = _MOST_OBSERVATIONS.get(op, _MOST_OTHERWISE) // 2
    first, rest = observations[:half], observations[half:]
    wrong = [each for each in rest if not each.right]
    right = [each for each in rest if each.right]
    return first + _thinned(wrong, half // 2) + _thinned(right, half // 2)


def _thinned(observations: list[Observation], most: int) -> list[Observation]:
    step = len(observations) // most + 1
    return observations[::step]

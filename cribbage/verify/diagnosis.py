"""Names the mistakes behind a program's wrong answers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.inference import Inference, Observation, Theory
from cribbage.diagnosis.mistakes.model import Mistake, mistaken
from cribbage.engine.cards import Cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.referee import Referee
from cribbage.engine.score import Combination, Kind, Score
from cribbage.engine.show import Show
from cribbage.protocol.reference import answer, codes
from cribbage.protocol.shapes import Message
from cribbage.scenarios.judge import Outcome, totals
from cribbage.scenarios.model import Case
from cribbage.verify.program import Program
from cribbage.verify.run import ask
from cribbage.verify.sweep import show_request
from cribbage.verify.tally import Result

OWN_SCORES = Mistake(
    "deal.own-scores",
    "Deals go wrong only because of the program's own hand or pile scores",
    rule="",
    parts={},
)
# Enough to tell mistakes apart. A deal takes ten times as long to replay as anything else.
_MOST_OBSERVATIONS = {"deal": 250}
_MOST_OTHERWISE = 2000

Key = tuple[object, ...]


def _key(request: Message) -> Key:
    if request["op"] == "peg":
        return tuple(request["pile"])
    return request["rules"], request["crib"], request["starter"], *request["hand"]


@dataclass(frozen=True)
class _Copycat(Referee):
    """Scores a hand or a pile as the program did, where the program got it wrong."""

    slips: dict[Key, int] = field(default_factory=dict, compare=False)

    def count(self, shown: Show) -> Score:
        if not self.slips:
            return super().count(shown)
        request = show_request(shown.rules, shown.hand, shown.starter, shown.crib)
        return self._copy(_key(request)) or super().count(shown)

    def peg(self, pile: Cards) -> Score:
        return self._copy(tuple(codes(pile))) or super().peg(pile)

    def _copy(self, key: Key) -> Score | None:
        return Score((Combination(Kind.RUN, (), self.slips[key]),)) if key in self.slips else None


class Diagnosis:
    """One theory for each op. Deals are replayed with the program's own hand and pile scores."""

    def __init__(self, program: Program, evidence: Iterable[Result]) -> None:
        self._program = program
        self._slips: dict[Key, int] = {}
        self._probed: dict[Key, Observation | None] = {}
        self._referee = lru_cache(maxsize=256)(self._new_referee)
        self.theories: dict[str, Theory] = defaultdict(tuple)
        self.twins: dict[Mistake, Theory] = {}

        observed: dict[str, list[Observation]] = defaultdict(list)
        for result in evidence:
            observed[result.case.request["op"]].append(self._observe(result))
        observed = {op: _sample(op, each) for op, each in observed.items()}
        if not all(each.right for each in observed.get("deal", ())):
            for deal in observed["deal"]:
                self._probe(deal.request)
            for probe in filter(None, self._probed.values()):
                if not probe.right:
                    observed.setdefault(probe.request["op"], []).append(probe)
        for op, observations in observed.items():
            if not all(each.right for each in observations):
                self._infer(op, observations)

    def causes(self, result: Result) -> Theory:
        """The mistakes that together give this wrong answer, or none if it is not explained."""
        if result.verdict.outcome is not Outcome.FAILED:
            return ()
        return self._causes(self._observe(result))

    def _causes(self, seen: Observation) -> Theory:
        request = seen.request
        theory = self.theories[request["op"]]
        slips = self._probe(request) if request["op"] == "deal" and not seen.right else []
        if seen.right or self._predict(theory, request) != seen.got:
            return ()
        causes = [
            mistake
            for mistake in theory
            if self._predict(tuple(m for m in theory if m is not mistake), request) != seen.got
        ]
        if slips and totals(request, answer(request, mistaken(theory))) != seen.got:
            for slip in slips:
                causes += self._causes(slip) or [OWN_SCORES]
        return tuple(dict.fromkeys(causes or theory))

    def _infer(self, op: str, observations: list[Observation]) -> None:
        # A program that answers only deals may still be miscounting inside them.
        hidden = {"show", "peg"} - set(self._program.greeting.ops) if op == "deal" else set()
        candidates = [each for each in CATALOGUE.values() if each.op == op]
        candidates += [each for each in CATALOGUE.values() if each.op in hidden]
        inference = Inference(observations, self._predict)
        theory = self.theories[op] = inference.best(candidates)
        for mistake in theory:
            self.twins[mistake] = inference.twins(theory, mistake, candidates)

    def _new_referee(self, theory: Theory, in_a_deal: bool) -> Referee:
        return mistaken(theory, _Copycat(slips=self._slips if in_a_deal else {}))

    def _predict(self, theory: Theory, request: Message) -> Message | None:
        try:
            reply = answer(request, self._referee(theory, request["op"] == "deal"))
        except CribbageError:
            return None
        return totals(request, self._program.greeting.adapt(request, reply))

    def _observe(self, result: Result) -> Observation:
        request = result.case.request | {"detail": False}
        got = totals(request, result.reply)
        right = self._program.greeting.adapt(request, answer(request))
        return Observation(request, got, got == totals(request, right))

    def _probe(self, deal: Message) -> list[Observation]:
        """Ask the program for each hand and pile of a deal, and return its wrong answers."""
        greeting = self._program.greeting
        slips = []
        for request in _questions_in(deal):
            key = _key(request)
            if key not in self._probed and not greeting.lacks(request["op"], request["rules"]):
                result = ask(self._program, Case("", request, answer(request)))
                usable = result.verdict.outcome in (Outcome.PASSED, Outcome.FAILED)
                self._probed[key] = self._observe(result) if usable else None
            if (seen := self._probed.get(key)) and not seen.right:
                self._slips[key] = seen.got["points"] + greeting.unpaid(request)
                slips.append(seen)
        return slips


def _questions_in(deal: Message) -> Iterator[Message]:
    rules = {"rules": deal["rules"]}
    for hand in (*deal["hands"], deal["crib"]):
        crib = hand is deal["crib"]
        yield {"op": "show", **rules, "hand": hand, "starter": deal["starter"], "crib": crib}
    from_nothing = deal | {"scores": [0] * len(deal["scores"]), "detail": True}
    pile: list[str] = []
    count = 0
    for event in answer(from_nothing)["events"]:
        if event["type"] == "lay":
            # A new count starts at ten or less, and the one before it ended above twenty.
            pile = [*pile, event["card"]] if event["count"] > count else [event["card"]]
            count = event["count"]
            yield {"op": "peg", **rules, "pile": pile}


def _sample(op: str, observations: list[Observation]) -> list[Observation]:
    """The first, which are the scenarios, are all kept. The rest are thinned evenly."""
    half = _MOST_OBSERVATIONS.get(op, _MOST_OTHERWISE) // 2
    first, rest = observations[:half], observations[half:]
    wrong = [each for each in rest if not each.right]
    right = [each for each in rest if each.right]
    return first + wrong[:: len(wrong) * 2 // half + 1] + right[:: len(right) * 2 // half + 1]

"""Puts the investigation to a program, and relates what it finds to the cases of a run."""

from collections.abc import Iterable, Sequence
from functools import partial

from cribbage.diagnosis.evidence import Observation
from cribbage.diagnosis.investigation import Investigation
from cribbage.diagnosis.mistakes import house
from cribbage.diagnosis.mistakes.model import NO_ANSWER, Theory, mistaken, without
from cribbage.diagnosis.witness import Witness
from cribbage.protocol.keys import Json, ProtocolError, read
from cribbage.protocol.messages import Reply, Request
from cribbage.scenarios.judge import Outcome, bears_out
from cribbage.scenarios.model import Case
from cribbage.verify.program import Program, Trouble
from cribbage.verify.tally import CaseResult


class Diagnosis:
    def __init__(self, program: Program, evidence: Iterable[CaseResult], questions: int) -> None:
        greeting = program.greeting
        self.witness = Witness(partial(_ask, program), greeting.adapt, greeting.ops, questions)
        self.observations = [self.observe(result) for result in evidence]
        self.investigation = Investigation(self.witness)
        self.investigation.pursue(self.observations)
        self.witness.release_the_rest()

    def observe(self, result: CaseResult) -> Observation:
        request = result.case.request
        return self.witness.observe(request, read(request.reply_type, result.reply))

    def causes(self, result: CaseResult) -> Theory:
        """The mistakes that together give this wrong answer, or none if it is not explained."""
        if result.verdict.outcome is not Outcome.FAILED:
            return ()
        seen = self.observe(result)
        return self._causes_of_details(result) if seen.is_right else self.investigation.causes(seen)

    def _causes_of_details(self, result: CaseResult) -> Theory:
        """A mistake can change who wins, or what scores, and leave the totals as they were."""
        request = result.case.request.in_detail()
        got = read(request.reply_type, result.reply)

        def foretells(theory: Theory) -> bool:
            if any(each.around for each in theory):  # A slip of the adapter foretells totals only.
                return False
            try:
                reply = request.answer(mistaken(theory))
            except NO_ANSWER:
                return False
            return bears_out(self.witness.as_declared(request, reply), got, request)

        if foretells(()):
            return ()
        inquiry = self.investigation.inquiries.get(request.op)
        if inquiry and foretells(theory := inquiry.theory):
            return tuple(each for each in theory if not foretells(without(theory, each)))
        is_of_events = result.verdict.wrong == ("events",)
        if (
            is_of_events
            and inquiry
            and (misdirecting := inquiry.evidence.misdirecting(inquiry.theory, request))
        ):
            return misdirecting
        return tuple(each for each in house.MISTAKES if foretells((each,)))[:1]


def _ask(program: Program, requests: Sequence[Request]) -> list[Reply | None]:
    cases = [Case("", request, Reply(), ()) for request in requests]
    return [_usable(case.request, message) for case, message in program.ask(cases, bulk=True)]


def _usable(request: Request, message: Json | Trouble) -> Reply | None:
    if isinstance(message, Trouble) or message.get("error") or message.get("unsupported"):
        return None
    try:
        return read(request.reply_type, message)
    except ProtocolError:
        return None

"""Looks into a program's wrong answers, op by op, carrying what is found from each to the next."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from math import inf

from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.effort import Effort
from cribbage.diagnosis.evidence import PLAYED_OUT, SCORING, Evidence, Observation, Predict, gap
from cribbage.diagnosis.inquiry import Inquiry
from cribbage.diagnosis.mistakes.model import NO_ANSWER, Mistake, Theory, answering, mistaken
from cribbage.diagnosis.own_scores import OWN_SCORES, OwnScores
from cribbage.diagnosis.sampling import spread
from cribbage.diagnosis.subjects import Deals, Hands, Piles, Subject
from cribbage.diagnosis.witness import Witness
from cribbage.protocol.messages import Reply, Request

# Each op, in the order of inquiry, with the others whose mistakes can show in its answers.
_SHOWS_TOO = {
    "show": (),
    "peg": (),
    "deal": ("show", "peg", "setup", "legal", "result"),
    "legal": ("deal",),
    "setup": ("deal",),
    "result": ("deal",),
    "cut": (),
    "throw": ("setup",),
    "muggins": (),
    "game": ("show", "peg", "deal", "setup", "legal", "cut", "throw", "result"),
}
_ASKED_AGAIN = 12
_DEALS_TAKEN_APART = 30


class Investigation:
    """`unsteady` holds two different answers to one question, for each op that gave such."""

    def __init__(self, witness: Witness) -> None:
        self.witness = witness
        self.inquiries: dict[str, Inquiry] = {}
        self.unsteady: dict[str, tuple[Observation, Observation]] = {}
        self._own_scores = OwnScores(witness, self._unexplained_points)

    def pursue(self, observations: Iterable[Observation]) -> None:
        by_op: dict[str, list[Observation]] = defaultdict(list)
        for seen in observations:
            by_op[seen.request.op].append(seen)
        # A hand or a pile that no case asks about alone may be what goes wrong in a deal.
        wrong = [seen.request for op in PLAYED_OUT for seen in by_op[op] if not seen.is_right]
        for seen in self._own_scores.ask_about(spread(wrong, _DEALS_TAKEN_APART)).values():
            if not (seen.is_right and by_op[seen.request.op]):
                by_op[seen.request.op].append(seen)
        for op in _SHOWS_TOO:
            is_suspect = not all(seen.is_right for seen in by_op[op]) or (op in SCORING and wrong)
            if by_op[op] and is_suspect and self._is_steady(by_op[op]):
                self.inquiries[op] = self._inquiry(op, len(by_op[op]))
                self.inquiries[op].pursue(by_op[op])

    def causes(self, seen: Observation) -> Theory:
        """The mistakes that together give this wrong answer, or none if it is not foretold."""
        inquiry = self.inquiries.get(seen.request.op)
        if inquiry is None:
            return ()
        if seen.request not in inquiry.evidence:
            self._prepare(inquiry.evidence, inquiry.theory, [seen.request])
        return inquiry.evidence.causes(inquiry.theory, seen)

    def inquiry_into(self, mistake: Mistake) -> Inquiry | None:
        """The one that found it."""
        return next((each for each in self.inquiries.values() if mistake in each.found), None)

    def _is_steady(self, observations: list[Observation]) -> bool:
        """No theory can foretell a program that often disagrees with itself."""
        before = {seen.request: seen for seen in spread(observations, _ASKED_AGAIN)}
        again = self.witness.ask(list(before))
        changed = [(before[seen.request], seen) for seen in again if seen != before[seen.request]]
        if changed:
            self.unsteady[observations[0].request.op] = changed[0]
        return 3 * len(changed) < len(before)

    def _inquiry(self, op: str, cases: int) -> Inquiry:
        related = _SHOWS_TOO[op]
        earlier = [self.inquiries[each] for each in related if each in self.inquiries]
        # A slip of the adapter has no parts, and is in one op only.
        known = tuple(dict.fromkeys(m for inquiry in earlier for m in inquiry.found if m.parts))
        scoring = [each for each in earlier if each.evidence.op in SCORING]
        if any(each.evidence.missed(each.theory) for each in scoring):
            known = (*known, OWN_SCORES)
        # Hands and piles have been looked into already, if the program can be asked for them.
        others = [each for each in related if each not in SCORING or each not in self.witness.ops]
        catalogued = [
            mistake
            for each in (op, *others)
            for mistake in CATALOGUE.values()
            if mistake.op == each and (each == op or mistake.parts)
        ]
        spent = sum(each.evidence.effort.spent for each in self.inquiries.values())
        # Taking every deal apart for the program's own scores uses up the rest.
        effort = Effort(op, inf if OWN_SCORES in known else spent, cases)
        evidence = Evidence(op, partial(self._predictor, op), effort)
        prepare = partial(self._prepare, evidence, known)
        return Inquiry(evidence, self._subject(evidence), self.witness, prepare, known, catalogued)

    def _subject(self, evidence: Evidence) -> Subject | None:
        match evidence.op:
            case "show":
                return Hands(evidence)
            case "peg":
                return Piles(evidence)
            case "deal":
                return Deals(evidence, self._own_scores.referee)
        return None

    def _predictor(self, op: str, theory: Theory) -> Predict:
        referee = self._own_scores.referee(theory) if op in PLAYED_OUT else mistaken(theory)
        answer = answering(theory, op)

        def predict(request: Request) -> Reply | None:
            try:
                return self.witness.as_declared(request, answer(request, referee))
            except NO_ANSWER:
                return None

        return predict

    def _prepare(self, evidence: Evidence, theory: Theory, requests: list[Request]) -> None:
        if OWN_SCORES in theory:
            self._own_scores.learn(requests)
            evidence.forget(requests)

    def _unexplained_points(self, seen: Observation) -> int:
        inquiry = self.inquiries.get(seen.request.op)
        said = inquiry.evidence.forecast(inquiry.theory)[seen.request] if inquiry else seen.right
        return gap(seen.got, said)

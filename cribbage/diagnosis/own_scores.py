"""Lets a deal be replayed with the scores that the program gives its hands and piles."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, fields

from cribbage.diagnosis.evidence import SCORING, Observation
from cribbage.diagnosis.mistakes.model import Mistake, Theory, mistaken, stand_in
from cribbage.diagnosis.witness import Witness
from cribbage.engine.cards import Cards, codes
from cribbage.engine.position import Position
from cribbage.engine.referee import Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Score
from cribbage.engine.scorer import Scorer
from cribbage.engine.show import Holding
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest

OWN_SCORES = Mistake(
    "deal.own-scores",
    "Some deals go wrong through scores for their hands or piles that are not explained",
    rule="",
    parts={},
)
_SCORING_PARTS = {part.name for part in fields(Scorer)} - {"playable"}


class OwnScores:
    """`unexplained` gives the points of an answer that no mistake accounts for."""

    def __init__(self, witness: Witness, unexplained: Callable[[Observation], int]) -> None:
        self._witness = witness
        self._unexplained = unexplained
        self._answers: dict[Hashable, Observation | None] = {}
        self._gaps: dict[Hashable, int] = {}
        self._scorers: dict[Theory, Referee] = {}

    def ask_about(self, played_out: Iterable[Request]) -> dict[Hashable, Observation]:
        """The program's answer for each hand and pile of these deals or games."""
        questions = _questions_in(played_out)
        for op in SCORING:
            new = {
                r: key for key, r in questions.items() if r.op == op and key not in self._answers
            }
            self._answers.update(dict.fromkeys(new.values()))
            self._answers.update((new[seen.request], seen) for seen in self._witness.ask(list(new)))
        return {key: seen for key in questions if (seen := self._answers[key])}

    def learn(self, played_out: Iterable[Request]) -> None:
        """Make `OWN_SCORES` hold for these."""
        answers = self.ask_about(played_out)
        self._gaps.update((key, self._unexplained(seen)) for key, seen in answers.items())

    def referee(self, theory: Theory) -> Referee:
        """Theories that score alike share what they have scored, which halves a replay."""
        scoring = tuple(m for m in theory if m is OWN_SCORES or m.parts.keys() & _SCORING_PARTS)
        if scoring not in self._scorers:
            gaps = self._gaps if OWN_SCORES in scoring else {}
            self._scorers[scoring] = mistaken(scoring, _RememberingReferee(gaps=gaps))
        return mistaken((each for each in theory if each not in scoring), self._scorers[scoring])


@dataclass(frozen=True, eq=False, repr=False)
class _RememberingReferee(Referee):
    gaps: Mapping[Hashable, int] = field(default_factory=dict)
    scores: dict[Hashable, Score] = field(default_factory=dict)

    def count(self, holding: Holding) -> Score:
        key = _hand_key(holding)
        if key not in self.scores:
            self.scores[key] = super().count(holding)
        return self._with_gap(key)

    def peg(self, pile: Cards, rules: RuleSet) -> Score:
        key = _pile_key(pile, rules)
        if key not in self.scores:
            self.scores[key] = super().peg(pile, rules)
        return self._with_gap(key)

    def _with_gap(self, key: Hashable) -> Score:
        score, gap = self.scores[key], self.gaps.get(key)
        return Score((*score.combinations, stand_in(gap))) if gap else score


@dataclass(frozen=True)
class _ListeningReferee(Referee):
    """Notes what it is asked to score, and scores nothing, so that nobody goes out early."""

    sent: str | RuleSet = ""
    heard: dict[Hashable, Request] = field(default_factory=dict, compare=False)

    def count(self, holding: Holding) -> Score:
        hand, starter = codes(holding.hand), holding.starter.code
        self.heard[_hand_key(holding)] = ShowRequest(self.sent, hand, starter, holding.crib)
        return Score()

    def peg(self, pile: Cards, rules: RuleSet) -> Score:
        self.heard[_pile_key(pile, rules)] = PegRequest(self.sent, codes(pile))
        return Score()


def _questions_in(played_out: Iterable[Request]) -> dict[Hashable, Request]:
    heard: dict[Hashable, Request] = {}
    for request in played_out:
        request.answer(_ListeningReferee(sent=request.rules, heard=heard, award=_no_pegging))
    return heard


def _no_pegging(deal: Position, seat: int, points: int) -> tuple[int, ...]:
    return deal.scores


def _hand_key(holding: Holding) -> Hashable:
    rules, cards = holding.rules, codes(holding.cards)
    return rules.name, rules.points, rules.crib_flush_needs_starter, holding.crib, cards


def _pile_key(pile: Cards, rules: RuleSet) -> Hashable:
    return rules.points, codes(pile)

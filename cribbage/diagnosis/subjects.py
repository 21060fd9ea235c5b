"""Hands, piles and deals: the ops that can be experimented on, and what differs between them."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from random import Random
from typing import Any, ClassVar

from cribbage.diagnosis.effort import PATTERN_SEARCH, TRAITS
from cribbage.diagnosis.evidence import Evidence, Observation, gap
from cribbage.diagnosis.experiments import drawing
from cribbage.diagnosis.experiments.probes import every_probe, is_for
from cribbage.diagnosis.guesses.flow import flow_guesses
from cribbage.diagnosis.guesses.misreadings import PLAY, SHOW, Stage, misreadings
from cribbage.diagnosis.guesses.runs import run_guesses
from cribbage.diagnosis.guesses.winning import ROUND_TARGETS, target_guesses, winning_guesses
from cribbage.diagnosis.mistakes.model import Mistake, Theory
from cribbage.diagnosis.mistakes.slips import same_number
from cribbage.diagnosis.patterns import deals, hands, piles
from cribbage.diagnosis.patterns.model import Pattern, Traits
from cribbage.diagnosis.patterns.search import Index
from cribbage.diagnosis.sampling import spread
from cribbage.engine.cards import BY_CODE, from_codes
from cribbage.engine.referee import Referee
from cribbage.engine.show import Holding
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.show import ShowReply, ShowRequest

_PATTERNS_TRIED = 2
_DEALS_INDEXED = 50  # Of those missed, and as many again of those foretold.


class Subject(ABC):
    """`opening_size` cases are drawn to begin with. `trials` test one mistake."""

    where: ClassVar[str]
    opening_size: ClassVar[int]
    trials: ClassVar[int]

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence

    def probes(self) -> Iterator[Request]:
        """Questions that are worth asking of any program that goes wrong."""
        return iter(())

    @abstractmethod
    def like(self, model: Any, random: Random) -> Request:
        """A new case, under the same rules as this request."""

    @abstractmethod
    def guesses(self, missed: list[Observation]) -> Sequence[Mistake]: ...

    @abstractmethod
    def patterns(self, theory: Theory, barred: Collection[Mistake]) -> list[Mistake]:
        """Those that best account for what the theory does not."""

    @abstractmethod
    def clue(self, theory: Theory) -> str:
        """What the answers that the theory misses have in common, or nothing."""


class _Scoring(Subject):
    """An op whose answer is one number."""

    stage: ClassVar[Stage]
    opening_size = 500
    trials = 40

    def __init__(self, evidence: Evidence) -> None:
        super().__init__(evidence)
        self._index = Index()
        self._traits_of = cache(self._traits)

    def guesses(self, missed: list[Observation]) -> Sequence[Mistake]:
        seen = self.evidence.observations
        wrong, every = ([from_codes(each.request.cards) for each in s] for s in (missed, seen))
        guesses = [*misreadings(self.stage, wrong, every), *run_guesses(self.evidence.op)]
        [(commonest, times)] = Counter(each.got for each in seen).most_common(1)
        assert isinstance(commonest, ShowReply | PegReply)
        return [same_number(commonest, self.evidence.op)] if times == len(seen) else guesses

    def patterns(self, theory: Theory, barred: Collection[Mistake]) -> list[Mistake]:
        self.evidence.effort.spent += PATTERN_SEARCH
        found = self._indexed().patterns(self._gaps(theory))
        chosen = _first_allowed(found, self._as_mistake, barred)
        for mistake, pattern in chosen.items():
            self.evidence.foresee(mistake, partial(self._amount, pattern))
        return list(chosen)

    def clue(self, theory: Theory) -> str:
        gaps = self._gaps(theory)
        wrong = [number for number, gap in gaps.items() if gap]
        facts = self._indexed().shared(wrong, [n for n, gap in gaps.items() if not gap])
        signs = {"too high" if gaps[number] > 0 else "too low" for number in wrong}
        said = [f"they are all {signs.pop()}"] if len(signs) == 1 else []
        said += [f"in every one, {' and '.join(facts)}"] if facts else []
        return ", and ".join(said)

    def _indexed(self) -> Index:
        for number, seen in enumerate(self.evidence.observations):
            if number not in self._index.traits:
                self.evidence.effort.spent += TRAITS[self.evidence.op]
                self._index.add(number, self._traits_of(seen.request))
        return self._index

    def _gaps(self, theory: Theory) -> dict[int, int]:
        forecast, observations = self.evidence.forecast(theory), self.evidence.observations
        return {at: gap(seen.got, forecast[seen.request]) for at, seen in enumerate(observations)}

    def _amount(self, pattern: Pattern, request: Request) -> int:
        return pattern.amount(self._traits_of(request))

    @abstractmethod
    def _traits(self, request: Any) -> Traits: ...

    @abstractmethod
    def _as_mistake(self, pattern: Pattern) -> Mistake: ...


class Hands(_Scoring):
    where, stage = "the show", SHOW

    def like(self, model: ShowRequest, random: Random) -> Request:
        return drawing.hand_like(model, random)

    def _traits(self, request: ShowRequest) -> Traits:
        hand, starter = from_codes(request.hand), BY_CODE[request.starter]
        return hands.traits(Holding(hand, starter, request.crib, request.rule_set))

    def _as_mistake(self, pattern: Pattern) -> Mistake:
        return hands.as_mistake(pattern)


class Piles(_Scoring):
    where, stage = "the play", PLAY

    def like(self, model: PegRequest, random: Random) -> Request:
        return drawing.pile_like(model, random)

    def _traits(self, request: PegRequest) -> Traits:
        return piles.traits(from_codes(request.pile), request.rule_set.points)

    def _as_mistake(self, pattern: Pattern) -> Mistake:
        return piles.as_mistake(pattern)


class Deals(Subject):
    where = "a deal"
    opening_size = 70
    trials = 20

    def __init__(self, evidence: Evidence, referee: Callable[[Theory], Referee]) -> None:
        super().__init__(evidence)
        self._referee = referee
        self._indexes: dict[Theory, Index] = {}

    def probes(self) -> Iterator[Request]:
        played = (seen.request for seen in self.evidence.observations)
        rules = next((each.rules for each in played if is_for(each.rule_set)), None)
        return iter(()) if rules is None else every_probe(rules, ROUND_TARGETS)

    def like(self, model: DealRequest, random: Random) -> Request:
        return drawing.deal_like(model, random)

    def guesses(self, missed: list[Observation]) -> Sequence[Mistake]:
        """Those about winning are tried only if some deal that is missed could show them."""
        if not any(map(_is_won, missed)):
            return flow_guesses()
        # If the target is too low, that shows in every deal that goes past it.
        lowest = min(_highest(seen.right) for seen in missed)
        targets = [each for each in ROUND_TARGETS if each <= lowest][-1:]
        return [*flow_guesses(), *winning_guesses(), *chain(*map(target_guesses, targets))]

    def patterns(self, theory: Theory, barred: Collection[Mistake]) -> list[Mistake]:
        gaps = self._gaps(theory)
        wrong, right = ([n for n in gaps if bool(gaps[n]) is each] for each in (True, False))
        if not wrong:
            return []
        chosen = [*spread(wrong, _DEALS_INDEXED), *spread(right, _DEALS_INDEXED)]
        self.evidence.effort.spent += PATTERN_SEARCH
        found = self._indexed(theory, chosen).patterns({n: gaps[n] for n in chosen})
        return list(_first_allowed(found, deals.as_mistake, barred))

    def clue(self, theory: Theory) -> str:
        gaps = self._gaps(theory)
        wrong, right = ([n for n in gaps if bool(gaps[n]) is each] for each in (True, False))
        if not wrong:
            return "in every one, somebody goes out"
        right = spread(right, _DEALS_INDEXED)
        facts = self._indexed(theory, [*wrong, *right]).shared(wrong, right, of_moments=True)
        return f"every one that nobody wins has {', and '.join(facts)}" if facts else ""

    def _gaps(self, theory: Theory) -> dict[int, int]:
        """Of the deals that nobody wins, where points simply add up."""
        forecast, gaps = self.evidence.forecast(theory), {}
        for number, (request, got, right) in enumerate(self.evidence.observations):
            said = forecast[request]
            if max(map(_highest, (got, said, right))) < request.rule_set.target:
                gaps[number] = _as_one_number(got) - _as_one_number(said)
        return gaps

    def _indexed(self, theory: Theory, numbers: list[int]) -> Index:
        """Who is paid does not change how a deal goes, so theories that differ in that share."""
        flow = tuple(each for each in theory if set(each.parts) - {"award", "is_won"})
        index, referee = self._indexes.setdefault(flow, Index()), self._referee(flow)
        for number in numbers:
            request = self.evidence.observations[number].request
            if number not in index.traits and isinstance(request, DealRequest):
                self.evidence.effort.spent += TRAITS["deal"]
                index.add(number, deals.traits(request, referee))
        return index


def _first_allowed(
    patterns: list[Pattern], as_mistake: Callable[[Pattern], Mistake], barred: Collection[Mistake]
) -> dict[Mistake, Pattern]:
    pairs = ((as_mistake(pattern), pattern) for pattern in patterns)
    return dict(islice((pair for pair in pairs if pair[0] not in barred), _PATTERNS_TRIED))


def _is_won(seen: Observation) -> bool:
    return max(_highest(seen.got), _highest(seen.right)) >= seen.request.rule_set.target


def _highest(reply: Reply | None) -> int:
    return max(reply.scores, default=0) if isinstance(reply, DealReply) else 0


def _as_one_number(reply: Reply | None) -> int:
    return deals.as_one_number(reply.scores if isinstance(reply, DealReply) else ())

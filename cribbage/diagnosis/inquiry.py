"""The inquiry into one op: form a theory, test it on new cases, and mend it until it holds."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random

from cribbage.diagnosis.evidence import SCORING, Evidence, Observation
from cribbage.diagnosis.experiments.neighbours import a_neighbour
from cribbage.diagnosis.inference import Inference
from cribbage.diagnosis.mistakes.model import Mistake, Theory, without
from cribbage.diagnosis.own_scores import OWN_SCORES
from cribbage.diagnosis.sampling import spread
from cribbage.diagnosis.soundness import Hearing
from cribbage.diagnosis.subjects import Subject
from cribbage.diagnosis.witness import Witness
from cribbage.protocol.messages import Request

ROUNDS = 3
LEAST_CONFIRMED = 10
_AMPLE_QUESTIONS = 1000
_FIRST_EXAMINED = {"deal": 160}
_FIRST_EXAMINED_OTHERWISE = 400
_TRIES_FOR_A_TRIAL = 6
_LONG = 7.5  # The size of a pattern with two conditions.
_LOOSE_ENDS = 0.05


class Inquiry:
    """`known` mistakes were found in other ops, and `catalogued` are those that may be named.

    `prepare` is told of each request before its answer is taken as evidence.
    """

    def __init__(
        self,
        evidence: Evidence,
        subject: Subject | None,
        witness: Witness,
        prepare: Callable[[list[Request]], None],
        known: Theory,
        catalogued: Sequence[Mistake],
    ) -> None:
        self.evidence = evidence
        self.subject = subject
        self.theory: Theory = known
        self._witness = witness
        self._prepare = prepare
        self._known = known
        self._catalogued = [*catalogued, *known]  # One that is dropped may be wanted again.
        self._inference = Inference(evidence, known)
        self._random = Random(evidence.op)
        self._has_opened = False
        self._found_after: dict[Mistake, int] = {}

    @property
    def found(self) -> Theory:
        return tuple(each for each in self.theory if each not in self._known)

    def pursue(self, observations: list[Observation]) -> None:
        """A long run's answers are examined a few at a time: first some, then any not foretold."""
        first = _FIRST_EXAMINED.get(self.evidence.op, _FIRST_EXAMINED_OTHERWISE)
        self._examine(observations[:first])
        self._examine(spread(self._surprises(observations[first:]), first // 2))
        if self.subject:
            self._ask(self.subject.probes())
            # A fault can hide behind another in every scenario, and yet show in a deal.
            if self._is_cheap_to_ask:
                self._open(self.subject)
            self.theory = self._inference.from_scratch(self._from_the_catalogue, is_hasty=True)
            self._experiment(self.subject, observations[first:])
        else:
            start = self._inference.from_scratch(self._from_the_catalogue)
            self.theory = self._inference.best([start], self._from_the_catalogue)
        self.theory = self._inference.borne_out(self._proven())
        # It was found in no op, and among answers given at random it would fit a few by luck.
        if (
            OWN_SCORES in self.theory
            and not Hearing(self.evidence, self.theory, OWN_SCORES).is_sound
        ):
            self.theory = without(self.theory, OWN_SCORES)

    @property
    def _is_cheap_to_ask(self) -> bool:
        op = self.evidence.op
        return op in SCORING and self._witness.questions_left(op) >= _AMPLE_QUESTIONS

    def confirmed(self, mistake: Mistake) -> int:
        """On how many cases, asked after it was found, it foretold the program's wrong answer."""
        forecast = self.evidence.forecast(self.theory)
        return sum(
            forecast.fits(seen) and self.evidence.matters(self.theory, mistake, seen.request)
            for seen in self.evidence.observations[self._found_after[mistake] :]
        )

    def near_miss(self) -> Hearing | None:
        """The withdrawn mistake that would account for most of what is left, if for half of it."""
        missed = set(self.evidence.missed(self.theory))

        def mended(hearing: Hearing) -> int:
            return len(missed.intersection(hearing.hits))

        best = max(self._inference.near_misses, key=mended, default=None)
        return best if best and mended(best) >= max(len(missed) / 2, LEAST_CONFIRMED) else None

    def alternatives(self, mistake: Mistake) -> Theory:
        among = () if mistake.is_observed else self._catalogued
        return self._inference.alternatives(self.theory, mistake, among)

    def _from_the_catalogue(self, *_: object) -> Sequence[Mistake]:
        return self._catalogued

    def _experiment(self, subject: Subject, unexamined: list[Observation]) -> None:
        def suggest(
            theory: Theory, missed: list[Observation], barred: Collection[Mistake]
        ) -> list[Mistake]:
            return [*self._catalogued, *subject.guesses(missed), *subject.patterns(theory, barred)]

        if not self.evidence.missed(self.theory):
            self._test(subject, self.found)
        for round in range(ROUNDS):
            self._examine(spread(self._surprises(unexamined), subject.trials))
            missed = self.evidence.missed(self.theory)
            if not missed:
                return
            if models := self._models(missed):
                self._open(subject)
                near = [
                    each for each in self._near(models, subject.trials) if each not in self.evidence
                ]
                self.evidence.aimed.update(near)
                self._ask(near)
            # The catalogue may have explained a part of some wider fault, so first start afresh.
            starts = (
                [self.theory] if round else [self.theory, self._inference.from_scratch(suggest)]
            )
            before, self.theory = self.theory, self._inference.best(starts, suggest)
            # More cases help only with a fault that is rare so far, or a theory that has moved.
            if self.theory == before and (round or len(missed) > subject.trials):
                return
            self._test(subject, [each for each in self.found if each not in self._found_after])

    def _test(self, subject: Subject, mistakes: Sequence[Mistake]) -> None:
        self._found_after.update(dict.fromkeys(mistakes, len(self.evidence.observations)))
        for mistake in mistakes:
            self._ask(self._trials(subject, mistake))

    def _proven(self) -> Theory:
        """A long-winded pattern is no help unless it completes the picture."""
        missed, wrong = (len(self.evidence.missed(each)) for each in (self.theory, ()))
        is_complete = missed <= _LOOSE_ENDS * wrong
        doubtful = [
            each
            for each in self.found
            if each.is_observed
            and (self.confirmed(each) < LEAST_CONFIRMED or not (is_complete or each.size < _LONG))
        ]
        return tuple(each for each in self.theory if each not in doubtful)

    def _surprises(self, observations: list[Observation]) -> list[Observation]:
        forecast = self.evidence.forecast(self.theory)
        return [seen for seen in observations if not forecast.fits(seen)]

    def _models(self, observations: list[Observation]) -> list[Request]:
        """Those to base new cases on. The rulebook's odd house rules would be a distraction."""
        requests = [seen.request for seen in observations]
        is_all_house = all(seen.request.rule_set.is_house for seen in self.evidence.observations)
        return [each for each in requests if is_all_house or isinstance(each.rules, str)]

    def _open(self, subject: Subject) -> None:
        """Once, ask a wide range of new cases, some under the same rules as those that failed."""
        every = self._models(self.evidence.observations)
        wrong = self._models([seen for seen in self.evidence.observations if not seen.is_right])
        size = min(subject.opening_size, self._witness.questions_left(self.evidence.op) // 2)
        if every and not self._has_opened:
            pools = self._random.choices((every, wrong or every), (7, 3), k=size)
            self._ask(subject.like(self._random.choice(pool), self._random) for pool in pools)
        self._has_opened = True

    def _near(self, missed: list[Request], size: int) -> Iterator[Request]:
        """Cases either side of the line between right and wrong show where it runs."""
        for _ in range(min(2 * size, self._witness.questions_left(self.evidence.op) // 4)):
            yield a_neighbour(self._random.choice(missed), self._random)

    def _trials(self, subject: Subject, mistake: Mistake) -> Iterator[Request]:
        """New cases that this mistake bears on: unlike those so far if possible, or else near."""

        def matters(request: Request) -> bool:
            return self.evidence.matters(self.theory, mistake, request)

        share = self._witness.questions_left(self.evidence.op) // (2 * len(self.found))
        size = min(subject.trials, max(share, LEAST_CONFIRMED + 2))
        known = list(filter(matters, self._models(self.evidence.observations)))
        found: dict[Request, None] = {}
        for attempt in range(size * _TRIES_FOR_A_TRIAL if known else 0):
            model = self._random.choice([*known, *found])
            is_near = attempt % 2 or attempt > 2 * size
            request = (a_neighbour if is_near else subject.like)(model, self._random)
            if request not in self.evidence and matters(request):
                found[request] = None
                if len(found) == size:
                    break
        return iter(found)

    def _ask(self, requests: Iterable[Request]) -> None:
        new = dict.fromkeys(each for each in requests if each not in self.evidence)
        self._examine(self._witness.ask(list(new)))

    def _examine(self, observations: list[Observation]) -> None:
        self._prepare([seen.request for seen in observations if seen.request not in self.evidence])
        self.evidence.add(observations)

"""Finds the mistakes under which a record's faults would be no faults."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cribbage.diagnosis.inquiry import LEAST_CONFIRMED
from cribbage.diagnosis.mistakes.model import Mistake, Theory
from cribbage.diagnosis.sampling import spread
from cribbage.verify.refereeing.casebook import Casebook
from cribbage.verify.refereeing.faults import Offence
from cribbage.verify.refereeing.replay import Replay
from cribbage.verify.refereeing.suspects import catalogued, guessed

# One fault alone could be any slip, and would fit some mistake by luck.
LEAST_REPEATS = 2
_MOST_MISTAKES = 12
_MOST_FAILURES = 5
_ATTEMPTS_AT_AN_OFFENCE = 2
_HEAT = 3
_TRIAL = 30
_FINALISTS = 3
_OBSERVED = 80
_COST_OF_SPOILING = 5
_MOST_SPOILED = 0.1


class Found(NamedTuple):
    """`confirmed` counts the faults that it mends in deals that were not used to find it."""

    mistake: Mistake
    confirmed: int
    alternatives: Theory


class _Effect(NamedTuple):
    """The faults in some deals that a mistake takes away, adds, and only turns into others."""

    mended: int = 0
    spoiled: int = 0
    changed: int = 0

    def plus(self, before: Replay, after: Replay | None) -> "_Effect":
        if after is None:
            return self._replace(spoiled=self.spoiled + 1)
        fewer = len(before.faults) - len(after.faults)
        is_changed = not fewer and _summaries(before) != _summaries(after)
        return _Effect(
            self.mended + max(fewer, 0), self.spoiled + max(-fewer, 0), self.changed + is_changed
        )

    @property
    def merit(self) -> float:
        return self.mended - _COST_OF_SPOILING * self.spoiled - self.changed / 2

    @property
    def is_hopeful(self) -> bool:
        return self.merit > 0 and self.changed <= self.mended + _HEAT

    @property
    def is_sound(self) -> bool:
        """Another fault may now and then cancel it, or spoil the same count."""
        is_borne_out = self.spoiled <= _MOST_SPOILED * self.mended and self.changed <= self.mended
        return self.mended >= LEAST_REPEATS and is_borne_out


def mistakes_in(casebook: Casebook) -> list[Found]:
    return _Search(casebook).run()


class _Search:
    """Every other faulty deal is kept back from the guessing, so as to confirm what is guessed."""

    def __init__(self, casebook: Casebook) -> None:
        self._faulty = [Replay(*each) for each in casebook.faulty]
        self._clean = [Replay(each, ()) for each in casebook.clean.kept]
        self._found: list[Found] = []
        self._refuted: set[Mistake] = set()

    def run(self) -> list[Found]:
        failures = Counter[Offence]()
        while len(self._found) < _MOST_MISTAKES and failures.total() < _MOST_FAILURES:
            left = Counter(fault.offence for deal in self._faulty for fault in deal.faults)
            hopeful = [o for o, _ in left.most_common() if failures[o] < _ATTEMPTS_AT_AN_OFFENCE]
            if not hopeful or left.total() < LEAST_REPEATS:
                break
            offence = min(hopeful, key=lambda each: failures[each])
            if self._explain(offence, failures[offence]):
                failures[offence] = 0
            else:
                failures[offence] += 1
        return self._found

    def _explain(self, offence: Offence, attempt: int) -> bool:
        """Try every suspect on a few deals, and the best of them on more, and then on all."""
        theory = tuple(each.mistake for each in self._found)
        suspects = catalogued()
        alike = _with(offence, self._faulty)
        if len(alike) >= 2 * LEAST_CONFIRMED:
            alike = _with(offence, self._faulty[::2]) or alike
            deals = [each.occasion for each in (*alike[:_OBSERVED], *self._clean[:_OBSERVED])]
            suspects = [*suspects, *guessed(offence, theory, deals, self._refuted)]
        plainest = sorted(alike, key=lambda deal: len(deal.faults))
        heat = spread(plainest, 3 * _HEAT) if attempt else plainest[:_HEAT]
        untried = (each for each in suspects if each not in self._refuted and each not in theory)
        menders = [each for each in untried if any(deal.is_mended_by(each) for deal in heat)]
        trial = [*heat, *spread(self._clean, _TRIAL), *spread(alike, _TRIAL)]
        effects = {each: _effect(each, trial) for each in menders}
        ranked = sorted(menders, key=lambda each: each.size - effects[each].merit)
        for mistake in [each for each in ranked if effects[each].is_hopeful][:_FINALISTS]:
            rivals = [each for each in ranked if effects[each] == effects[mistake]]
            if self._adopt(mistake, rivals):
                return True
            self._refuted.add(mistake)
        return False

    def _adopt(self, mistake: Mistake, rivals: list[Mistake]) -> bool:
        deals = [*self._faulty, *self._clean]
        replayed = [deal.with_(mistake) for deal in deals]
        effect = _sum(zip(deals, replayed, strict=True))
        kept_back = zip(self._faulty[1::2], replayed[1::2], strict=False)
        confirmed = _sum(kept_back).mended
        is_unproven = effect.spoiled or confirmed < LEAST_CONFIRMED
        if not effect.is_sound or (mistake.is_observed and is_unproven):
            return False
        self._found.append(Found(mistake, confirmed, _alternatives(mistake, rivals, deals)))
        deals = [after or before for before, after in zip(deals, replayed, strict=True)]
        self._faulty, self._clean = deals[: len(self._faulty)], deals[len(self._faulty) :]
        return True


def _alternatives(mistake: Mistake, rivals: list[Mistake], deals: list[Replay]) -> Theory:
    """A record cannot tell a scorer's mistake from the same one in the loop, so that is none."""
    others = [each for each in rivals if each != mistake and each.op == mistake.op]
    named = [each for each in others if not each.is_observed]
    if not named:
        return ()
    sample = spread(deals, 4 * _TRIAL)
    effect = _effect(mistake, sample)
    return tuple(each for each in named if _effect(each, sample) == effect)


def _summaries(deal: Replay) -> list[str]:
    return [fault.summary for fault in deal.faults]


def _with(offence: Offence, deals: list[Replay]) -> list[Replay]:
    return [deal for deal in deals if any(fault.offence is offence for fault in deal.faults)]


def _effect(mistake: Mistake, deals: list[Replay]) -> _Effect:
    """It is given up as soon as it is hopeless."""
    effect = _Effect()
    for deal in deals:
        effect = effect.plus(deal, deal.with_(mistake, is_hurried=True))
        if effect.merit < -_COST_OF_SPOILING or effect.changed > effect.mended + _HEAT:
            break
    return effect


def _sum(pairs: Iterable[tuple[Replay, Replay | None]]) -> _Effect:
    effect = _Effect()
    for before, after in pairs:
        effect = effect.plus(before, after)
    return effect

"""Finds the patterns that best account for how far out a program's answers are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import log
from typing import NamedTuple

from cribbage.diagnosis.patterns.model import Fact, Pattern, Payment, Tally, Thing, Traits, payments
from cribbage.diagnosis.sampling import spread

MOST_FACTS = 3
_FEWEST_MENDED = 4
_FEWEST_TO_COMPARE = 20  # Fewer have things in common by chance.
_GAPS_READ = 60
_PAYMENTS_TRIED = 24
# A pattern with more conditions must mend more of what is wrong, or it is only a corner of a fault.
_LEAST_SHARE = (0, 0, 0.1, 0.3)
# Against 1 for each wrong answer that a pattern foretells.
_COST_OF_SPOILING = 3.0
_COST_OF_MISSING = 0.3

# A set of cases, with one bit for each, which makes counting them quick.
Cases = int


class _Condition(NamedTuple):
    fact: Fact
    holds: bool
    cases: Cases


class _Trial(NamedTuple):
    """The cases in which a payment would account for the gap, and those that have no gap."""

    mended: Cases
    settled: Cases

    def weigh(self, cases: Cases) -> tuple[int, int, int]:
        """How many of these it would mend, spoil, and merely miss."""
        mended, spoiled = (cases & self.mended).bit_count(), (cases & self.settled).bit_count()
        return mended, spoiled, cases.bit_count() - mended - spoiled

    def merit(self, cases: Cases) -> float:
        mended, spoiled, missed = self.weigh(cases)
        return mended - _COST_OF_SPOILING * spoiled - _COST_OF_MISSING * missed

    def purity(self, cases: Cases) -> float:
        mended, spoiled, missed = self.weigh(cases)
        return log(mended / (mended + spoiled + _COST_OF_MISSING * missed))


class Index:
    """The traits of some cases, each known by its number."""

    def __init__(self) -> None:
        self.traits: dict[int, Traits] = {}
        self._with_fact: dict[Fact, Cases] = defaultdict(int)
        self._with_tally: dict[Thing, dict[Tally, Cases]] = defaultdict(lambda: defaultdict(int))

    def add(self, number: int, traits: Traits) -> None:
        self.traits[number] = traits
        case = 1 << number
        for fact in traits.facts:
            self._with_fact[fact] |= case
        for thing, tally in traits.tallies.items():
            self._with_tally[thing][tally] |= case

    def patterns(self, gaps: Mapping[int, int]) -> list[Pattern]:
        """The best first. `gaps` are the points still to be accounted for, 0 in a settled case."""
        with_gap: dict[int, Cases] = defaultdict(int)
        for number, gap in gaps.items():
            with_gap[gap] |= 1 << number
        known = _cases(gaps)
        conditions = self._conditions(known)
        unsettled = (known & ~with_gap[0]).bit_count()
        merits: dict[Pattern, float] = {}
        for (touched, mended), payment in self._promising(gaps, with_gap):
            if mended.bit_count() < max([_FEWEST_MENDED, *merits.values()]):
                break
            trial = _Trial(mended, with_gap[0])
            for pattern, cases in _narrowed(Pattern(payment), touched & known, trial, conditions):
                if trial.merit(cases) >= _LEAST_SHARE[len(pattern.conditions)] * unsettled:
                    merits[pattern] = trial.merit(cases) - pattern.size
        return sorted((each for each in merits if merits[each] > 0), key=lambda p: -merits[p])

    def shared(self, wrong: list[int], right: list[int], of_moments: bool = False) -> list[str]:
        """Up to two facts that hold in all the wrong cases, each ruling out many right ones.

        For deals, the facts are the moments that occur in them.
        """
        wanted, others = _cases(wrong), _cases(right)
        facts = self._moments() if of_moments else self._with_fact
        shared = sorted((fact for fact in facts if facts[fact] & wanted == wanted), key=len)
        chosen: list[Fact] = []
        while shared and len(chosen) < 2 and len(wrong) >= _FEWEST_TO_COMPARE:
            fact = min(shared, key=lambda fact: (facts[fact] & others).bit_count())
            left = facts[fact] & others
            if 3 * left.bit_count() >= 2 * others.bit_count():
                break
            chosen.append(fact)
            others = left
        return chosen

    def _moments(self) -> dict[Fact, Cases]:
        return {
            f"{thing.name} {thing.clause}".strip(): sum(by_tally.values())
            for thing, by_tally in self._with_tally.items()
        }

    def _promising(
        self, gaps: Mapping[int, int], with_gap: Mapping[int, Cases]
    ) -> list[tuple[tuple[Cases, Cases], Payment]]:
        """The payments that mend most, each with its reach. Of two alike, the shorter is kept."""
        numbers = spread([number for number, gap in gaps.items() if gap], _GAPS_READ)
        tallied = {(t, gaps[n]): None for n in numbers for t in self.traits[n].tallies.items()}
        found = {
            each: None for (thing, tally), gap in tallied for each in payments(thing, tally, gap)
        }
        distinct: dict[tuple[Cases, Cases], Payment] = {}
        for payment in found:
            reach = self._reach(payment, with_gap)
            distinct[reach] = min(distinct.get(reach, payment), payment, key=Payment.length)
        return sorted(distinct.items(), key=lambda each: -each[0][1].bit_count())[:_PAYMENTS_TRIED]

    def _reach(self, payment: Payment, with_gap: Mapping[int, Cases]) -> tuple[Cases, Cases]:
        """The cases in which it comes to anything, and those in which it comes to the gap."""
        touched = mended = 0
        for tally, cases in self._with_tally[payment.thing].items():
            if amount := payment.amount(tally):
                touched |= cases
                mended |= cases & with_gap.get(amount, 0)
        return touched, mended

    def _conditions(self, known: Cases) -> list[_Condition]:
        """Where two pick out the same cases, only the shorter is kept."""
        distinct: dict[Cases, _Condition] = {}
        for holds in (True, False):
            for fact in sorted(self._with_fact, key=lambda fact: len(fact.split())):
                cases = known & (self._with_fact[fact] if holds else ~self._with_fact[fact])
                distinct.setdefault(cases, _Condition(fact, holds, cases))
        return list(distinct.values())


def _narrowed(
    pattern: Pattern, cases: Cases, trial: _Trial, conditions: list[_Condition]
) -> Iterator[tuple[Pattern, Cases]]:
    """The pattern with no condition, and then with one more at a time, as in Quinlan's FOIL."""
    yield pattern, cases
    for _ in range(MOST_FACTS):
        mended, before = cases & trial.mended, trial.purity(cases)
        # A condition that loses most of what is mended has only found a corner of the fault.
        fewest = max(_FEWEST_MENDED, mended.bit_count() // 5)
        narrower = {cases & each.cases: each for each in reversed(conditions) if cases != mended}
        gains = {
            each: kept * (trial.purity(left) - before)
            for left, each in reversed(narrower.items())
            if (kept := (mended & left).bit_count()) >= fewest
        }
        if not gains:
            return
        fact, holds, where = max(gains, key=gains.__getitem__)
        cases &= where
        if holds:
            pattern = pattern._replace(whenever=(*pattern.whenever, fact))
        else:
            pattern = pattern._replace(unless=(*pattern.unless, fact))
        yield pattern, cases


def _cases(numbers: Iterable[int]) -> Cases:
    return sum(1 << number for number in numbers)

"""A mistake is a sentence, and a replacement for one part of the referee."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from zlib import crc32

from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Combination, Combinations, Kind
from cribbage.protocol.messages import Reply, Request

# Called with the part that it replaces and then that part's arguments, so mistakes can stack.
WrongPart = Callable[..., Any]
Answer = Callable[[Request, Referee], Reply]

# What is raised when one mistake makes a request impossible, or hands another what it cannot take.
NO_ANSWER = (ValueError, LookupError)

_SIZE_IF_CATALOGUED = 0.5
_SIZE_OF_A_GUESS = 3.5


@dataclass(frozen=True, eq=False)
class Mistake:
    """`rule` is the id of the rule broken. `rule_of` names a rule set in which this is right.

    `around` replaces the whole `Answer` to a request of this op, where no one part is at fault.
    `size` is how many wrong answers it must account for to be worth saying. A pattern only adds
    points to those of other mistakes, or takes them away.
    """

    id: str
    summary: str
    rule: str
    parts: Mapping[str, WrongPart] = field(repr=False)
    rule_of: str = ""
    around: WrongPart | None = field(default=None, repr=False)
    size: float = _SIZE_IF_CATALOGUED
    is_pattern: bool = False

    @property
    def op(self) -> str:
        return self.id.partition(".")[0]

    @property
    def is_observed(self) -> bool:
        return ".observed." in self.id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mistake) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)


# The mistakes that one program is thought to make.
Theory = tuple[Mistake, ...]


def observed(op: str, summary: str, rule: str, **parts: WrongPart) -> Mistake:
    """A mistake that is not in the catalogue. The same sentence always has the same id."""
    id = f"{op}.observed.{crc32(summary.encode()):08x}"
    return Mistake(id, summary, rule, parts, size=_SIZE_OF_A_GUESS)


def without(theory: Theory, mistake: Mistake) -> Theory:
    return tuple(each for each in theory if each != mistake)


def mistaken(mistakes: Iterable[Mistake], referee: Referee = REFEREE) -> Referee:
    """A referee who makes all of these mistakes."""
    for mistake in mistakes:
        parts: dict[str, Any] = {
            part: partial(wrong, getattr(referee, part)) for part, wrong in mistake.parts.items()
        }
        referee = replace(referee, **parts)
    return referee


def answering(theory: Theory, op: str) -> Answer:
    """How a program that makes these mistakes gets from a request and its referee to a reply."""
    answer: Answer = Request.answer
    for mistake in theory:
        if mistake.around and mistake.op == op:
            answer = partial(mistake.around, answer)
    return answer


@dataclass(frozen=True)
class MistakesIn:
    """Makes mistakes in one part of the referee, which share an id prefix and mostly a rule."""

    prefix: str
    part: str
    rule: str

    def __call__(
        self,
        name: str,
        summary: str,
        wrong: WrongPart,
        rule: str = "",
        rule_of: str = "",
        **more: WrongPart,
    ) -> Mistake:
        parts = {self.part: wrong, **more}
        return Mistake(f"{self.prefix}.{name}", summary, rule or self.rule, parts, rule_of)


def stand_in(points: int) -> Combination:
    """Points that no cards are known to make. Only its total is used, so any kind will do."""
    return Combination(Kind.NOBS, (), points)


def nothing(right: WrongPart, *arguments: Any) -> Combinations:
    return []


def only(test: Callable[[Combination], bool]) -> WrongPart:
    """Finds only the combinations that pass `test`."""
    return lambda right, *arguments: [each for each in right(*arguments) if test(each)]


def first_only(right: WrongPart, *arguments: Any) -> Combinations:
    return list(right(*arguments)[:1])


def worth(points: Callable[[Combination], int]) -> WrongPart:
    """Finds the right combinations, and pays them wrongly."""
    return lambda right, *arguments: [
        each._replace(points=points(each)) for each in right(*arguments)
    ]


def when(test: Callable[..., object], wrong: WrongPart) -> WrongPart:
    """Goes wrong only where the part's arguments pass `test`."""
    return lambda right, *arguments: (
        wrong(right, *arguments) if test(*arguments) else right(*arguments)
    )


def rules_with(only_in: str = "", **fields: Any) -> WrongPart:
    """Misreads one rule set, or all of them."""

    def misread(right: WrongPart, named: RuleSet | str) -> RuleSet:
        rules: RuleSet = right(named)
        return replace(rules, **fields) if only_in in ("", rules.based_on) else rules

    return misread

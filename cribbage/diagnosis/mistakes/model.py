"""A mistake is a sentence, and a replacement for one part of the referee."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Combination, Combinations

# Called with the part that it replaces and then that part's arguments, so mistakes can stack.
WrongPart = Callable[..., Any]


@dataclass(frozen=True)
class Mistake:
    """`rule` is the id of the rule broken. `rule_of` names a rule set in which this is right."""

    id: str
    summary: str
    rule: str
    parts: Mapping[str, WrongPart] = field(compare=False, repr=False)
    rule_of: str = ""

    @property
    def op(self) -> str:
        return self.id.partition(".")[0]


def mistaken(mistakes: Iterable[Mistake], referee: Referee = REFEREE) -> Referee:
    """A referee who makes all of these mistakes."""
    for mistake in mistakes:
        parts: dict[str, Any] = {
            part: partial(wrong, getattr(referee, part)) for part, wrong in mistake.parts.items()
        }
        referee = replace(referee, **parts)
    return referee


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

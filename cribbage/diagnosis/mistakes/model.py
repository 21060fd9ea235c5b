"""A mistake is a sentence, and a replacement for one part of the referee."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.score import Combination, Combinations

# Called with the part that it replaces and then that part's arguments, so mistakes can stack.
Wrong = Callable[..., Any]


@dataclass(frozen=True)
class Mistake:
    """`rule` is the id of the rule broken. `rule_of` names a rule set in which this is right."""

    id: str
    summary: str
    rule: str
    parts: Mapping[str, Wrong] = field(compare=False, repr=False)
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
class Family:
    """Makes mistakes that share an id prefix, a part of the referee and, mostly, a rule."""

    prefix: str
    part: str
    rule: str

    def __call__(
        self,
        name: str,
        summary: str,
        wrong: Wrong,
        rule: str = "",
        rule_of: str = "",
        **more: Wrong,
    ) -> Mistake:
        parts = {self.part: wrong, **more}
        return Mistake(f"{self.prefix}.{name}", summary, rule or self.rule, parts, rule_of)


def nothing(right: Wrong, *arguments: Any) -> Combinations:
    return []


def only(test: Callable[[Combination], bool]) -> Wrong:
    """Finds only the combinations that pass `test`."""
    return lambda right, *arguments: [each for each in right(*arguments) if test(each)]


def first_only(right: Wrong, *arguments: Any) -> Combinations:
    return list(right(*arguments)[:1])


def worth(points: Callable[[Combination], int]) -> Wrong:
    """Finds the right combinations, and pays them wrongly."""
    return lambda right, *arguments: [
        each._replace(points=points(each)) for each in right(*arguments)
    ]


def when(test: Callable[..., object], wrong: Wrong) -> Wrong:
    """Goes wrong only where the part's arguments pass `test`."""
    return lambda right, *arguments: (
        wrong(right, *arguments) if test(*arguments) else right(*arguments)
    )


def rules_with(only_in: str = "", **fields: Any) -> Wrong:
    """Misreads one rule set, or all of them."""
    return lambda right, name: (
        replace(right(name), **fields) if only_in in ("", name) else right(name)
    )

"""Finds house rules under which a program's wrong answers would be right."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from msgspec import structs

from cribbage.diagnosis.evidence import PLAYED_OUT, Observation
from cribbage.diagnosis.guesses.winning import ROUND_TARGETS
from cribbage.diagnosis.mistakes.model import Theory
from cribbage.diagnosis.witness import Witness
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Overclaim, RuleSet
from cribbage.notation.house import Settings, rules_from, settings_of

_POINTS_TRIED = range(6)


class HouseRules(NamedTuple):
    """`excused` are the mistakes that are no mistakes under these rules."""

    rules: RuleSet
    excused: Theory
    is_whole: bool


def house_rules(
    observations: list[Observation], causes: Callable[[Observation], Theory], witness: Witness
) -> HouseRules | None:
    """They give every answer behind each mistake that they excuse, and spoil no right one."""
    wrong = [seen for seen in observations if not seen.is_right]
    if not wrong:
        return None
    [(base, _)] = Counter(seen.request.rule_set for seen in wrong).most_common(1)
    under_it = [seen for seen in observations if seen.request.rule_set == base]
    behind = {seen: causes(seen) for seen in under_it if not seen.is_right}
    right = [seen for seen in under_it if seen.is_right]
    # Two house rules can cancel in a deal, so at first no one of them is held to the right deals.
    for held_to in ([seen for seen in right if seen.request.op not in PLAYED_OUT], right):
        rules, excused = _excusing(base, behind, held_to, witness)
        if not excused:
            return None
        if _all_fit(rules, right, witness):
            return HouseRules(rules, excused, _all_fit(rules, list(behind), witness))
    return None


def _excusing(
    rules: RuleSet, behind: dict[Observation, Theory], right: list[Observation], witness: Witness
) -> tuple[RuleSet, Theory]:
    """Change one key for each mistake in turn, where that gives all of its wrong answers."""
    excused: Theory = ()
    settled = right
    for mistake, _ in Counter(each for found in behind.values() for each in found).most_common():
        allowed = {mistake, *excused}
        cases = [seen for seen, found in behind.items() if mistake in found and allowed >= {*found}]
        for changed in _one_change(rules) if cases else ():
            is_unrefuted = _all_fit(changed, [*cases, *settled], witness)
            if is_unrefuted and any(_fits(changed, seen, witness) for seen in cases):
                rules, excused, settled = changed, (*excused, mistake), [*cases, *settled]
                break
    return rules, excused


def _all_fit(rules: RuleSet, observations: list[Observation], witness: Witness) -> bool:
    return all(_fits(rules, seen, witness) is not False for seen in observations)


def _fits(rules: RuleSet, seen: Observation, witness: Witness) -> bool | None:
    """None if the case could not arise under these rules."""
    request = structs.replace(seen.request, rules=rules)
    try:
        return witness.as_declared(request, request.totals()) == seen.got.tidied(rules)
    except CribbageError:
        return None


def _one_change(rules: RuleSet) -> Iterator[RuleSet]:
    """These rules first, as a change made for one mistake may excuse another."""
    yield rules
    so_far = {"based_on": rules.based_on, **settings_of(rules)}
    for change in _changes(rules):
        with suppress(CribbageError):
            yield rules_from({**so_far, **change})


def _changes(rules: RuleSet) -> Iterator[Settings]:
    points = asdict(rules.points)
    for key in points:
        yield from ({"points": points | {key: n}} for n in _POINTS_TRIED if n != points[key])
    for key in ("crib_flush_needs_starter", "stinkhole", "lowball", "single_count"):
        yield {key: not getattr(rules, key)}
    yield {"crib_to_dealers_left": not rules.crib_to_dealers_left}
    yield from ({"overclaim": each.value} for each in Overclaim if each is not rules.overclaim)
    for key in ("skunk", "double_skunk"):
        if (line := getattr(rules, key)) is not None:
            yield from ({key: other} for other in (False, line - 1, line + 1))
    # The highest first: a lower target fits too easily, since fewer cases can arise under it.
    targets = {*ROUND_TARGETS, rules.target - 1, rules.target + 1}
    yield from ({"target": target} for target in sorted(targets, reverse=True))

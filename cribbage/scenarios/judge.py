"""Compares a reply with what a case expects."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct

from cribbage.protocol.combinations import Listed
from cribbage.protocol.keys import Json, ProtocolError, given, read, required_keys
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.scenarios.model import Case


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    SKIPPED = "skipped"


class Verdict(NamedTuple):
    """`wrong` names the keys of a failed reply. `reason` explains an error or a skip."""

    outcome: Outcome
    wrong: tuple[str, ...] = ()
    reason: str = ""


PASS = Verdict(Outcome.PASSED)
_NOTHING_CHECKED = Verdict(
    Outcome.SKIPPED, reason="The scenario states only details, and the program gave none of them."
)


def judge(case: Case, message: Json, every_detail: bool = False) -> Verdict:
    """Optional keys are checked when given. With `every_detail`, all that are stated must be."""
    if message.get("unsupported") is True:
        return Verdict(Outcome.SKIPPED, reason="The program answered that this is unsupported.")
    if (error := message.get("error")) is not None:
        return Verdict(Outcome.ERROR, reason=f"The program reported: {str(error)[:500]}")
    try:
        reply = read(case.request.reply_type, message)
    except ProtocolError as fault:
        return Verdict(Outcome.ERROR, reason=str(fault))
    if reply == case.expected:
        return PASS
    if isinstance(case.request, DealRequest) and isinstance(reply, DealReply) and not every_detail:
        reply = case.request.pegged_in_full(reply)
    wrong = _differences(case.expected, reply, case.stated, case.request, every_detail)
    wrong = wrong or _untrue_details(case.request, reply)
    if wrong:
        return Verdict(Outcome.FAILED, wrong)
    return PASS if given(reply).keys() & case.stated else _NOTHING_CHECKED


def bears_out(fact: Reply, claim: Reply, request: Request) -> bool:
    """Whether all that one reply says agrees with another, which may say more."""
    return not _differences(claim, fact, given(claim), request, False)


def _untrue_details(request: Request, got: Reply) -> tuple[str, ...]:
    """Details beyond those that the scenario states are held to the reference engine's."""
    if got == got.totals():
        return ()
    wrong = _differences(got, request.in_detail().answer(), given(got), request, False)
    # If even the totals differ, the scenario states a rule of the user's own.
    return () if set(wrong) & set(required_keys(type(got))) else wrong


def _differences(
    claim: Reply, fact: Reply, keys: Iterable[str], request: Request, every_detail: bool
) -> tuple[str, ...]:
    unequal = [key for key in keys if getattr(claim, key) != getattr(fact, key)]
    if not unequal:
        return ()
    claim, fact = claim.tidied(request.rule_set), fact.tidied(request.rule_set)
    return tuple(key for key in unequal if not _agrees(claim, fact, key, every_detail))


def _agrees(claim: Struct, fact: Struct, key: str, every_detail: bool) -> bool:
    """Whether what `claim` says under `key` is borne out by `fact`."""
    if key not in given(fact):
        return not every_detail
    said: Any = getattr(claim, key)
    found: Any = getattr(fact, key)

    def all_agree(one: Struct, other: Struct) -> bool:
        return all(_agrees(one, other, inner, every_detail) for inner in given(one))

    if key == "events":  # In order, though not every one need be mentioned.
        rest = iter(found)
        return all(any(all_agree(event, each) for each in rest) for event in said)
    if key == "combinations":
        return _same_combinations(said, found)
    return all_agree(said, found) if key == "parts" else bool(said == found)


def _same_combinations(said: Listed, found: Listed) -> bool:
    if any(each.cards is None or each.points is None for each in said + found):
        return {each.kind for each in said} == {each.kind for each in found}
    return said == found

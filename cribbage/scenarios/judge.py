"""Compares a reply with what a case expects."""

from enum import StrEnum
from typing import Any, NamedTuple

from cribbage.engine.rules import RULE_SETS
from cribbage.protocol.ops import OPS
from cribbage.protocol.reference import answer
from cribbage.protocol.shapes import Message, ProtocolError, read_keys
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


def judge(case: Case, reply: Message, every_detail: bool = False) -> Verdict:
    """Optional keys are checked when given. With `every_detail`, all that are stated must be."""
    if reply == case.expected and len(reply) == 1 and type(reply.get("points")) is int:
        return PASS  # Bulk checks come this way millions of times.
    if reply.get("unsupported") is True:
        return Verdict(Outcome.SKIPPED, reason="The program answered that this is unsupported.")
    if reply.get("error") is not None:
        return Verdict(Outcome.ERROR, reason=f"The program reported: {str(reply['error'])[:500]}")
    try:
        got = comparable(case.request, reply)
    except ProtocolError as error:
        return Verdict(Outcome.ERROR, reason=str(error))
    keys = OPS[case.request["op"]].reply
    stated = {name: keys[name].shape.read(value) for name, value in case.expected.items()}
    wrong = [name for name in stated if not _holds(stated, got, name, every_detail)]
    if not wrong and any(not keys[name].required for name in got):
        wrong = _untrue_details(case.request, got)
    return Verdict(Outcome.FAILED, tuple(wrong)) if wrong else PASS


def comparable(request: Message, reply: Message) -> Message:
    """A reply's keys in one form, with scores capped at the target."""
    keys = OPS[request["op"]].reply
    # Many languages write null for a field that was never filled in.
    filled = {k: v for k, v in reply.items() if v is not None or (k in keys and keys[k].required)}
    got = read_keys(keys, filled)
    if "winner" in reply and "winner" in keys:
        got.setdefault("winner", None)
    target = RULE_SETS[request["rules"]].target
    for holder in (got, *got.get("events", ())):
        if "scores" in holder:
            holder["scores"] = tuple(min(score, target) for score in holder["scores"])
    return got


def totals(request: Message, reply: Message) -> Message:
    """The required keys of a reply, in comparable form."""
    keys = OPS[request["op"]].reply
    return comparable(request, {k: v for k, v in reply.items() if k in keys and keys[k].required})


def _untrue_details(request: Message, got: Message) -> list[str]:
    """Details beyond those that the scenario states are held to the reference engine's."""
    right = comparable(request, answer(request | {"detail": True}))
    keys = OPS[request["op"]].reply
    if any(got[name] != right[name] for name in got if keys[name].required):
        return []  # The scenario states a house rule, on which the engine has no say.
    return [name for name in got if not _holds(got, right, name, False)]


def _holds(claim: Message, fact: Message, name: str, every_detail: bool) -> bool:
    """Whether what `claim` says under `name` agrees with `fact`."""
    if name not in fact:
        return not every_detail
    said, found = claim[name], fact[name]

    def agree(one: Any, other: Any) -> bool:
        return all(_holds(one, other, key, every_detail) for key in one)

    if name == "events":  # In order, though not every one need be mentioned.
        rest = iter(found)
        return all(any(agree(event, each) for each in rest) for event in said)
    if name == "combinations":
        if not all("cards" in each and "points" in each for each in (*said, *found)):
            return {each["kind"] for each in said} == {each["kind"] for each in found}
        return bool(said == found)
    return agree(said, found) if name == "parts" else bool(said == found)

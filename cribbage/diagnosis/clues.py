"""What can be said of the wrong answers that no mistake foretells."""

from typing import NamedTuple

from cribbage.diagnosis.evidence import Observation
from cribbage.diagnosis.examples import contrast
from cribbage.diagnosis.inquiry import Inquiry
from cribbage.diagnosis.investigation import Investigation
from cribbage.diagnosis.subjects import Subject


class Clue(NamedTuple):
    """`beside` is a case to compare `fails` with, which is as a rule one that passes."""

    summary: str
    fails: Observation
    beside: Observation | None


def clue(investigation: Investigation, op: str) -> Clue | None:
    if op in investigation.unsteady:
        one, other = sorted(investigation.unsteady[op], key=lambda seen: seen.is_right)
        summary = (
            f"The same {op} request gets different answers. Look for something that is kept from "
            "one request to the next, such as a total that is never reset, or for a use of chance."
        )
        return Clue(summary, one, other)
    inquiry = investigation.inquiries.get(op)
    found = inquiry and contrast(inquiry, investigation.witness, None)
    if not (inquiry and inquiry.subject and found):
        return None
    return Clue(f"In {inquiry.subject.where}, {_lead(inquiry, inquiry.subject)}.", *found)


def _lead(inquiry: Inquiry, subject: Subject) -> str:
    if near := inquiry.near_miss():
        fit = f"it fits {len(near.hits)} of the {len(near.touched)} answers that it bears on"
        return f'this comes close, as {fit}: "{near.mistake.summary}"'
    opening = "some wrong answers fit no pattern that was found"
    return ": ".join(filter(None, (opening, subject.clue(inquiry.theory))))

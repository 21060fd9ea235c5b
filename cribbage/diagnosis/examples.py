"""The smallest case that fails in some way, beside the nearest one that passes."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from cribbage.diagnosis.evidence import Observation
from cribbage.diagnosis.experiments.neighbours import complexity, neighbours, unlikeness
from cribbage.diagnosis.experiments.probes import title_of
from cribbage.diagnosis.inquiry import Inquiry
from cribbage.diagnosis.mistakes.model import Mistake
from cribbage.diagnosis.sampling import spread
from cribbage.diagnosis.witness import Witness
from cribbage.protocol.ops.deal import DealRequest

_MOST_COMPARED = 80
_NEIGHBOURS_WEIGHED = {"deal": 25}
_NEIGHBOURS_WEIGHED_OTHERWISE = 100
_NEIGHBOURS_ASKED = 8


class Contrast(NamedTuple):
    fails: Observation
    passes: Observation | None


def contrast(inquiry: Inquiry, witness: Witness, mistake: Mistake | None) -> Contrast | None:
    """For this mistake, or with none, for the answers that the theory does not foretell."""
    evidence, theory = inquiry.evidence, inquiry.theory
    wrong = sorted((seen for seen in evidence.observations if not seen.is_right), key=_clutter)
    for _, alike in groupby(wrong, _clutter):
        causes = {seen: evidence.causes(theory, seen) for seen in alike}
        cases = [seen for seen, found in causes.items() if mistake in (found or [None])]
        if cases:
            fewest = min(len(causes[seen]) for seen in cases)
            purest = spread([seen for seen in cases if len(causes[seen]) == fewest], _MOST_COMPARED)
            fails = min(purest, key=lambda seen: complexity(seen.request))
            passes = _nearest_pass(inquiry, witness, fails) if inquiry.subject else None
            return Contrast(fails, passes)
    return None


def _clutter(seen: Observation) -> tuple[bool, ...]:
    """The usual game comes first, and of its deals, those from 0–0, and of those, the probes."""
    request = seen.request
    is_begun = isinstance(request, DealRequest) and any(request.scores)
    return request.rules != "six-card", is_begun, not title_of(request)


def _nearest_pass(inquiry: Inquiry, witness: Witness, fails: Observation) -> Observation | None:
    """One small change away, and as like it in what scores as can be."""
    foretold, right = inquiry.evidence.forecast(inquiry.theory), inquiry.evidence.forecast(())
    most = _NEIGHBOURS_WEIGHED.get(fails.request.op, _NEIGHBOURS_WEIGHED_OTHERWISE)
    near = spread(list(neighbours(fails.request)), most)
    hopeful = [each for each in near if foretold[each] == right[each]]
    hopeful.sort(key=partial(unlikeness, fails.request))
    for request in [*hopeful[:2], *spread(hopeful[2:], _NEIGHBOURS_ASKED)]:
        for seen in witness.ask([request]):
            if seen.is_right:
                return seen
    return None

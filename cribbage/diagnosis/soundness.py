"""Whether the program's answers bear out one mistake of a theory."""

from math import sqrt

from cribbage.diagnosis.evidence import Evidence, Observation
from cribbage.diagnosis.mistakes.model import Mistake, Theory

_COINCIDENCE = 0.001
_MOST_CANCELLED = 0.1
_LEAST_FORETOLD = 0.9


def is_sound(evidence: Evidence, theory: Theory, mistake: Mistake) -> bool:
    """It foretells the answers that it bears on, save as some other fault gets in the way."""
    forecast = evidence.forecast(theory)
    touched: list[Observation] = []
    untouched: list[Observation] = []
    for seen in evidence.observations:
        (touched if evidence.matters(theory, mistake, seen.request) else untouched).append(seen)
    hits = [seen for seen in touched if forecast.fits(seen)]
    # One that mostly restores right answers was made up to excuse another that says too much.
    if mistake.is_observed and 2 * sum(seen.is_right for seen in hits) >= len(hits):
        return False

    # How often the program is inexplicably wrong where this mistake makes no difference.
    noise = sum(not forecast.fits(seen) for seen in untouched) / max(len(untouched), 1)
    if 2 * len(hits) <= len(touched) or noise ** len(hits) > _COINCIDENCE:
        return False
    missed = len(touched) - len(hits)
    contradicted = sum(seen.is_right and not forecast.fits(seen) for seen in touched)
    expected = noise * len(touched)
    is_only_noise = missed <= expected + 2 * sqrt(expected * (1 - noise))
    if contradicted:  # Another fault may now and then cancel a catalogued one.
        is_rare = contradicted <= _MOST_CANCELLED * len(touched)
        return is_only_noise and is_rare and not mistake.is_observed
    return is_only_noise or len(hits) >= _LEAST_FORETOLD * len(touched)

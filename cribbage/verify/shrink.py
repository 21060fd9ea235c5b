"""Makes a failing generated case as plain as it can while it still fails the same way."""

from collections.abc import Callable
from itertools import islice

from cribbage.diagnosis.experiments.neighbours import complexity, neighbours
from cribbage.protocol.messages import Request

MOST_TRIES = 150


def shrink(request: Request, still_fails: Callable[[Request], bool]) -> None:
    """Offers ever plainer requests. The last that `still_fails` accepts is the plainest."""
    tries = MOST_TRIES
    while True:
        size = complexity(request)
        simpler = (each for each in neighbours(request) if complexity(each) < size)
        for candidate in islice(simpler, tries):
            tries -= 1
            if still_fails(candidate):
                request = candidate
                break
        else:
            return

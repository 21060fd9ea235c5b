"""Every catalogued mistake. An id begins with the op that shows it."""

from cribbage.diagnosis.mistakes import (
    ending,
    house,
    pegging,
    playing,
    ranks,
    results,
    seats,
    suits,
)

MODULES = (ranks, suits, pegging, playing, ending, seats, results, house)
CATALOGUE = {mistake.id: mistake for module in MODULES for mistake in module.MISTAKES}

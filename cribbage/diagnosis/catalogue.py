"""Every catalogued mistake. An id begins with the op that shows it."""

from cribbage.diagnosis.mistakes import (
    ending,
    games,
    house,
    pegging,
    playing,
    ranks,
    results,
    seats,
    slips,
    suits,
)

# Where two fit equally well, the earlier is named, and a house rule is the likelier cause.
MODULES = (house, ranks, suits, pegging, playing, ending, seats, results, games, slips)
CATALOGUE = {mistake.id: mistake for module in MODULES for mistake in module.MISTAKES}

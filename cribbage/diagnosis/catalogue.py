"""Every catalogued mistake. An id begins with the op that shows it."""

from cribbage.diagnosis.mistakes import ending, pegging, playing, ranks, results, seats, suits

CATALOGUE = {
    mistake.id: mistake
    for module in (ranks, suits, pegging, playing, ending, seats, results)
    for mistake in module.MISTAKES
}

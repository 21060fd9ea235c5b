"""Pegs that come before their card, in a log that ends before the card is laid."""

from collections.abc import Iterator

from cribbage.notation.records.logged import Scores
from cribbage.verify.refereeing.followed import Followed
from cribbage.verify.refereeing.reading import UNUSUAL, Reading, Table


def early_pegs(table: Table, deal: Followed, seat: int) -> Scores:
    """The most that each side could have pegged for the card that was to come."""
    rules = table.rules
    piles = [(*deal.pile, card) for card in deal.playable(seat)]
    best = max((deal.referee.peg(pile, rules).points for pile in piles), default=0)
    sides = range(len(deal.scores))
    return tuple(best + rules.points.go if side == rules.side(seat) else 0 for side in sides)


def won_ahead(table: Table, reading: Reading, seat: int) -> Iterator[Reading]:
    """The ways in which the seat whose turn it is could have gone out on such a peg."""
    deal, rules, steps = reading.deal, table.rules, table.log.steps
    if deal.is_won or not table.pegs(max(table.lays, default=0)):
        return
    can_lay = [each for each in range(len(deal.held)) if deal.playable(each)]
    if {rules.side(each) for each in can_lay} == {rules.side(seat)} and not rules.stinkhole:
        go_called = deal.at(deal.referee.award(deal, seat, rules.points.go))
        if go_called.is_won:
            yield reading._replace(deal=go_called).doubted(UNUSUAL)
    for card in deal.playable(seat):
        placed = deal.placed(seat, card)
        is_last = deal.referee.next_player(placed, seat) is None
        laid = placed.pegged_last(seat, None) if is_last else placed.pegged(seat, None)
        if laid.is_won:
            yield reading.after(steps[-1].line, placed, laid).doubted(UNUSUAL)

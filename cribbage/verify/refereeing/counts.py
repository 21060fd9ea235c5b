"""The ways to read the next count of the play."""

from collections.abc import Iterator
from typing import NamedTuple

from cribbage.engine.play import LIMIT
from cribbage.notation.records.logged import Go, Lay, Sequel
from cribbage.verify.refereeing.ahead import early_pegs, won_ahead
from cribbage.verify.refereeing.ending import after_the_win
from cribbage.verify.refereeing.faults import Fault, Offence
from cribbage.verify.refereeing.followed import Followed
from cribbage.verify.refereeing.mispegging import cards_in_play
from cribbage.verify.refereeing.reading import ILLEGAL_MOVE, SLIP, UNUSUAL, Reading, Stage, Table
from cribbage.verify.refereeing.settling import ends_among, settlements, stopped, unjudged


class _Card(NamedTuple):
    """A card on the pile, not yet pegged. `at` is its place among the steps.

    `followers` may lay the next, where None ends the count. Once a seat has wrongly passed, the
    program may or may not come back to it, so there can be two.
    """

    at: int
    lay: Lay
    reading: Reading
    deal: Followed
    followers: tuple[int | None, ...]


def readings_of_a_count(table: Table, reading: Reading, limit: int) -> Iterator[list[Reading]]:
    """In rounds, the likeliest first. None has more doubt than the `limit`."""
    if not any(at >= reading.at for at in table.lays):
        yield list(_with_no_more_cards(table, reading))
        return
    count = _Count(table, reading._replace(counts=reading.counts + 1), limit)
    cards = count.cards()
    if table.leads:
        last = next((card for card in cards if _is_before_a_lead(table, card)), None)
        yield list(count.ended_by(last)) if last else []
        return
    too_soon = []
    for card in cards:
        if None in card.followers or card.at == table.lays[-1]:
            yield list(count.ended_by(card))
            break
        too_soon.append(card)
    if reading.doubt + ILLEGAL_MOVE <= limit:
        yield [each for card in (*too_soon, *cards) for each in count.ended_by(card)]


def _is_before_a_lead(table: Table, card: _Card) -> bool:
    if card.at == table.lays[-1]:
        return True
    return table.log.steps[table.gap_after(card.at)].line in table.leads


def _with_no_more_cards(table: Table, reading: Reading) -> Iterator[Reading]:
    deal, log = reading.deal, table.log
    if deal.turn is not None:
        if log.may_be_unfinished and not table.shows:
            yield from stopped(table, reading, early_pegs(table, deal, deal.turn))
        for won in won_ahead(table, reading, deal.turn):
            yield from settlements(table, won, [len(log.steps)], spare=0)
        if not reading.has(Offence.COUNT_CUT_SHORT):
            rest = log.steps[reading.at :]
            said = f"The play stops, but {table.name(deal.turn)} should lead another count."
            cards = cards_in_play(table, deal)
            fault = Fault(Offence.UNLAID, rest[0].line if rest else log.last_line, said, cards)
            reading = reading.faulted(fault)
    yield reading._replace(stage=Stage.SHOW)


class _Count:
    def __init__(self, table: Table, reading: Reading, limit: int) -> None:
        self._table = table
        self._start = reading
        self._limit = limit

    def cards(self) -> Iterator[_Card]:
        """Each card in turn, supposing that the count goes on for ever."""
        reading, steps = self._start, self._table.log.steps
        followers: tuple[int | None, ...] = (reading.deal.turn,)
        passed = frozenset[int]()
        for at in (at for at in self._table.lays if at >= reading.at):
            lay = steps[at]
            assert isinstance(lay, Lay)
            if fault := self._illegal(reading, lay, followers):
                reading = reading.faulted(fault)
                if fault.offence is Offence.TURN and followers[0] is not None:
                    passed |= {followers[0]}
            deal = reading.deal.placed(lay.seat, lay.card)
            for go in steps[at + 1 : self._table.gap_after(at)]:
                if isinstance(go, Go) and go.seat not in passed and deal.playable(go.seat):
                    reading, passed = reading.faulted(self._false_go(deal, go)), passed | {go.seat}
            if reading.doubt > self._limit:
                return
            views = [deal, deal.without_the_cards_of(passed)] if passed else [deal]
            followers = tuple(deal.referee.next_player(view, lay.seat) for view in views)
            yield _Card(at, lay, reading, deal, followers)
            reading = reading.after(lay.line, deal, deal.pegged(lay.seat, lay.claim))

    def ended_by(self, card: _Card) -> Iterator[Reading]:
        reading, follower = card.reading, card.followers[0]
        if None not in card.followers:
            assert follower is not None
            if card.at == self._table.lays[-1]:
                yield from self._unfinished(card, follower)
            reading = reading.faulted(self._cut_short(card, follower))
        # It is no further fault if a count that has broken the rules pays no go.
        is_legal = follower is None and card.deal.count <= LIMIT
        for with_go in (True,) if is_legal else (True, False):
            deal = card.deal.pegged_last(card.lay.seat, card.lay.claim, with_go)
            ended = reading.after(card.lay.line, card.deal, deal)
            yield from self._settled(ended.doubted(0 if with_go else SLIP // 2), card)

    def _settled(self, reading: Reading, card: _Card) -> Iterator[Reading]:
        table, log = self._table, self._table.log
        gap = table.gap_after(card.at)
        if reading.doubt > self._limit:
            return
        if late := self._laid_after_the_win(reading, gap):
            yield late
            return
        ends = ends_among(table, card.at + 1, gap)
        yield from settlements(table, reading, ends, self._limit - reading.doubt)
        if log.sequel is Sequel.NOTHING and not log.winners and gap == len(log.steps):
            yield from stopped(table, reading)

    def _unfinished(self, card: _Card, follower: int) -> Iterator[Reading]:
        """The last card of the log, in a count that the win or the record's end has cut off."""
        table, lay = self._table, card.lay
        reading = card.reading.after(lay.line, card.deal, card.deal.pegged(lay.seat, lay.claim))
        is_open = table.log.may_be_unfinished and not table.shows
        if is_open:
            yield from stopped(table, reading, early_pegs(table, reading.deal, follower))
        for each in (reading, *won_ahead(table, reading, follower)):
            for settled in self._settled(each, card):
                if each is not reading and settled.faults != reading.faults:
                    continue  # A card that was never laid is supposed only if it fits.
                if settled.stage is not Stage.PLAY:
                    yield settled
                elif not table.pegs(settled.at) and (is_open or table.log.winners):
                    yield settled._replace(stage=Stage.END).doubted(UNUSUAL)

    def _laid_after_the_win(self, reading: Reading, gap: int) -> Reading | None:
        """If the program's own pegs fall short of the target, then they are the fault instead."""
        late = next((moment for moment in reading.unpegged[1:] if moment.deal.is_won), None)
        if late is None:
            return None
        table = self._table
        if table.is_pegged and not unjudged(table, reading, gap).deal.is_won:
            return None
        fault = after_the_win(table, late.deal, late.line, "A card is laid")
        return reading.faulted(fault)._replace(stage=Stage.NOTHING, board=late.deal.scores)

    def _illegal(self, reading: Reading, lay: Lay, due: tuple[int | None, ...]) -> Fault | None:
        table, deal, name = self._table, reading.deal, self._table.name(lay.seat)
        laid = f"{name} lays {lay.card.label}"
        if lay.card not in deal.playable(lay.seat):
            total = deal.count + lay.card.value
            should = "lay a card that fits" if deal.playable(lay.seat) else "say go"
            said = f"{laid}, taking the count from {deal.count} to {total}, and should {should}."
            return self._fault(Offence.PAST_31, lay.line, said, deal)
        if lay.seat in due or self._has(reading, Offence.LEAD, Offence.TURN):
            return None
        if due[0] is None:
            if reading.has(Offence.SECOND_COUNT):
                return None
            said = f"{laid}, but the {'count' if deal.pile else 'play'} should be over."
            return self._fault(Offence.SECOND_COUNT, lay.line, said, deal)
        if deal.pile:
            said = f"{laid}, but it is {table.name(due[0])}'s turn."
            return self._fault(Offence.TURN, lay.line, said, deal)
        said = f"{name} leads {lay.card.label}, but {table.name(due[0])} should lead."
        fault = self._fault(Offence.LEAD, lay.line, said, deal)
        return fault._replace(rule="play.go.one-point") if reading.counts > 1 else fault

    def _has(self, reading: Reading, *offences: Offence) -> bool:
        """Within this count, where one card out of turn puts the others out too."""
        return any(f.offence in offences for f in reading.faults[len(self._start.faults) :])

    def _false_go(self, deal: Followed, go: Go) -> Fault:
        fits = _either(deal, go.seat)
        said = f"{self._table.name(go.seat)} says go at {deal.count}, and should lay {fits}."
        return self._fault(Offence.FALSE_GO, go.line, said, deal)

    def _cut_short(self, card: _Card, follower: int) -> Fault:
        deal, steps, name = card.deal, self._table.log.steps, self._table.name(follower)
        said = f"The count ends at {deal.count}, but {name} should lay {_either(deal, follower)}."
        line = steps[min(card.at + 1, len(steps) - 1)].line
        return self._fault(Offence.COUNT_CUT_SHORT, line, said, deal)

    def _fault(self, offence: Offence, line: int, summary: str, deal: Followed) -> Fault:
        cards = cards_in_play(self._table, deal)
        return Fault(offence, line, summary, cards, f"count {self._start.counts}")


def _either(deal: Followed, seat: int) -> str:
    return " or ".join(card.label for card in deal.playable(seat))

"""Says what is wrong with the pegs of his heels, a count or a hand, and finds the line to blame."""

from bisect import bisect
from collections.abc import Iterator

from cribbage.engine.cards import Rank
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.play import LIMIT
from cribbage.engine.score import Kind, Score
from cribbage.notation.reading import format_cards
from cribbage.notation.records.logged import Peg
from cribbage.notation.text import capitalised
from cribbage.verify.refereeing.faults import Fault, Labelled, Offence
from cribbage.verify.refereeing.followed import Followed
from cribbage.verify.refereeing.reading import Moment, Reading, Table

_PLAY_RULES = {
    Kind.FIFTEEN: "play.count.fifteen",
    Kind.THIRTY_ONE: "play.count.thirty-one",
    Kind.PAIR: "play.pairs.in-a-row",
    Kind.RUN: "play.runs.any-order",
    Kind.GO: "play.go.one-point",
    Kind.LAST_CARD: "play.go.last-card",
}
_SHOW_RULES = {
    Kind.FIFTEEN: "show.fifteens.two-each",
    Kind.PAIR: "show.pairs.two-each",
    Kind.RUN: "show.runs.one-a-card",
    Kind.FLUSH: "show.flush.hand",
    Kind.NOBS: "show.nobs.one",
}


def peg_faults(table: Table, reading: Reading, pegs: list[Peg]) -> Iterator[Fault]:
    """One for each side that is out, or just one if the points went to the wrong side."""
    tallies = [_Tally(table, reading, pegs, side) for side in range(len(reading.board))]
    wrong = sorted((tally for tally in tallies if tally.excess), key=lambda tally: tally.excess)
    if len(wrong) == 2 and wrong[0].excess == -wrong[1].excess:
        yield wrong[0].fault(paid_to=wrong[1])
    else:
        yield from (tally.fault() for tally in wrong)


def cards_in_play(table: Table, deal: Followed) -> tuple[Labelled, ...]:
    held = ((f"{table.name(seat)} holds", hand) for seat, hand in enumerate(deal.held))
    return ((f"Pile, at {deal.count}", deal.pile), *held)


def hand_name(table: Table, seat: int, crib: bool) -> str:
    return f"the {table.rules.crib_word}" if crib else f"{table.name(seat)}'s hand"


class _Tally:
    """One side's pegs for the unpegged moments."""

    def __init__(self, table: Table, reading: Reading, pegs: list[Peg], side: int) -> None:
        self._table = table
        self._reading = reading
        self._moments = reading.unpegged
        self._side = side
        self.name = table.side_name(side)
        self.pegs = [peg for peg in pegs if table.rules.side(peg.seat) == side]
        self._pegged = sum(peg.points for peg in self.pegs)
        self._due = reading.deal.scores[side] - reading.board[side]
        self._goes_out = reading.deal.scores[side] >= table.rules.target
        if self._goes_out:
            self._due, needed = max(sum(map(self._worth, self._moments)), self._due), self._due
            self.excess = 0 if needed <= self._pegged <= self._due else self._pegged - self._due
        else:
            self.excess = self._pegged - self._due

    def fault(self, paid_to: "_Tally | None" = None) -> Fault:
        moment, pegs = self._culprit()
        pegs = paid_to.pegs if paid_to else pegs
        line = pegs[-1].line if pegs else moment.line
        fault = self._about(moment)._replace(scored=tuple(each.event for each in self._moments))
        if paid_to:
            points = paid_to.excess
            said = f"{paid_to.name} pegs {points} {fault.summary}, which {self.name} should peg."
            offence = Offence.CRIB_OWNER if fault.offence is Offence.CRIB_PEGS else fault.offence
            rule = fault.rule if offence is fault.offence else ""
            return fault._replace(offence=offence, line=line, summary=said, rule=rule)
        should = f"should peg {self._due or 'nothing'}{' and go out' if self._goes_out else ''}"
        said = f"{self.name} pegs {self._pegged or 'nothing'} {fault.summary}, and {should}."
        return fault._replace(line=line, summary=said, excess=self.excess)

    def _about(self, moment: Moment) -> Fault:
        """Its summary is only the words for what was being pegged."""
        table, event, deal = self._table, moment.event, moment.deal
        starter = (table.rules.starter_word.capitalize(), (deal.starter,))
        if isinstance(event, Turned):
            is_jack = event.card.rank is Rank.JACK
            offence = (
                Offence.HEAD_START if table.rules.head_start and not is_jack else Offence.HEELS
            )
            what = "for his heels" if is_jack else "before any card is laid"
            return Fault(offence, 0, what, (starter,), "heels")
        if isinstance(event, Laid):
            place = f"count {self._reading.counts}"
            cards = cards_in_play(table, deal)
            rule = self._rule(event.score, _PLAY_RULES)
            if event.count == LIMIT and self.excess > 0:
                rule = _PLAY_RULES[Kind.THIRTY_ONE]
            what = f"in the count {format_cards(self._moments[-1].deal.pile)}"
            return Fault(Offence.PLAY_PEGS, 0, what, cards, place, rule)
        hands = [each.event for each in self._moments if isinstance(each.event, Shown)]
        names = [hand_name(table, hand.seat, hand.crib) for hand in hands]
        labelled = ((capitalised(n), h.cards) for n, h in zip(names, hands, strict=True))
        offence = Offence.CRIB_PEGS if event.crib else Offence.HAND_PEGS
        what, rule = f"for {' and '.join(names)}", self._rule(event.score, _SHOW_RULES)
        return Fault(offence, 0, what, (*labelled, starter), f"show {event.seat}", rule)

    def _culprit(self) -> tuple[Moment, list[Peg]]:
        """The moment at which the pegs go wrong, and those that were given for it."""
        pairings = (list(self._paired(is_early)) for is_early in (False, True))
        wrong = min(
            ([pair for pair in pairing if self._out_by(*pair)] for pairing in pairings), key=len
        )
        whole = [pair for pair in wrong if self._out_by(*pair) == self.excess]
        missed = [pair for pair in wrong if self._rule(pair[0].event.score, _PLAY_RULES)]
        return (whole or missed or wrong or [(self._moments[-1], self.pegs)])[0]

    def _paired(self, is_early: bool) -> Iterator[tuple[Moment, list[Peg]]]:
        """Each moment with the pegs that follow it, or else with those that come just before."""
        lines = [moment.line for moment in self._moments]
        dividers = lines[:-1] if is_early else lines[1:]
        for place, moment in enumerate(self._moments):
            yield moment, [peg for peg in self.pegs if bisect(dividers, peg.line) == place]

    def _out_by(self, moment: Moment, pegs: list[Peg]) -> int:
        return sum(peg.points for peg in pegs) - self._worth(moment)

    def _worth(self, moment: Moment) -> int:
        is_ours = self._table.rules.side(moment.event.seat) == self._side
        return moment.event.score.points if is_ours else 0

    def _rule(self, score: Score, rules: dict[Kind, str]) -> str:
        """That of the only kind of combination that would make up what is missing."""
        kinds = {each.kind for each in score.combinations if each.points == -self.excess}
        return rules.get(kinds.pop(), "") if len(kinds) == 1 else ""

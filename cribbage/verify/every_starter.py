"""Asks about a hand with all its starters at once, and tallies them as if each had gone alone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cribbage.protocol.keys import Json, ProtocolError, read
from cribbage.protocol.ops.show import ShowReply
from cribbage.protocol.ops.starters import StartersReply, StartersRequest
from cribbage.scenarios.judge import judge
from cribbage.scenarios.model import Case
from cribbage.verify.program import Answer, Program, Trouble
from cribbage.verify.tally import CaseResult, Symptom, Tally

Totals = tuple[int, ...]


class Hand(NamedTuple):
    """A `starters` case, as the `show` cases that it carries. `right` is by starter."""

    batch: str
    request: StartersRequest
    right: Totals

    @classmethod
    def of(cls, case: Case) -> "Hand":
        assert isinstance(case.request, StartersRequest)
        assert isinstance(case.expected, StartersReply)
        return cls(case.id, case.request, case.expected.points)

    def show(self, place: int) -> Case:
        request = self.request.show(self.request.starters[place])
        return Case(self.batch, request, ShowReply(self.right[place]), ("points",))

    def shows(self) -> Iterator[Case]:
        return map(self.show, range(len(self.right)))

    def totals_in(self, reply: Json | Trouble) -> Totals | None:
        """One for each starter. Any other reply does not say which of them is to blame."""
        if isinstance(reply, Trouble) or reply.get("error") is not None or reply.get("unsupported"):
            return None
        try:
            totals = read(StartersReply, reply).points
        except ProtocolError:
            return None
        return totals if len(totals) == len(self.right) else None


class Heard(NamedTuple):
    answer: Answer
    hand: Hand
    totals: Totals | None


def ask(program: Program, hands: Iterable[Case]) -> Iterator[Heard]:
    """In order. None is in flight when one comes that has no totals, so it can be asked again."""
    waiting = iter(hands)
    held_back: list[Heard] = []

    def until_one_is_held_back() -> Iterator[Case]:
        while not held_back and (hand := next(waiting, None)):
            yield hand

    while True:
        for case, reply in program.ask(until_one_is_held_back(), bulk=True):
            hand = Hand.of(case)
            heard = Heard((case, reply), hand, hand.totals_in(reply))
            if held_back or heard.totals is None:
                held_back.append(heard)
            else:
                yield heard
        if not held_back:
            return
        yield from held_back
        held_back.clear()


def tally_totals(hand: Hand, totals: Totals, tally: Tally) -> None:
    """Millions may pass or fail, so a result is made only for one that the tally may keep."""

    def result(place: int) -> CaseResult:
        case, reply = hand.show(place), {"points": totals[place]}
        return CaseResult(case, reply, judge(case, reply))

    if totals == hand.right:
        tally.add_generated_passes(hand.batch, len(totals), result)
        return
    off_by = [got - right for got, right in zip(totals, hand.right, strict=True)]
    passes = [place for place, gap in enumerate(off_by) if not gap]
    failures = [place for place, gap in enumerate(off_by) if gap]
    tally.add_generated_passes(hand.batch, len(passes), lambda nth: result(passes[nth]))
    if any(tally.has_room_for(Symptom(hand.batch, "", gap)) for gap in set(off_by) - {0}):
        for place in failures:
            tally.add_generated(result(place))
    else:
        held, starters = hand.request.hand, hand.request.starters
        cards = ((held, (starters[place],)) for place in failures)
        tally.add_unlisted_failures(hand.batch, len(failures), cards)

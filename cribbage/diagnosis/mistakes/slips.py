"""Slips of the adapter: the program may be right, but it is asked or reported wrongly."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from msgspec import structs

from cribbage.diagnosis.mistakes.model import Answer, Mistake, WrongPart, observed
from cribbage.engine.play import LIMIT
from cribbage.engine.referee import Referee
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.deal import DealReply, DealRequest
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.show import ShowReply, ShowRequest

Scores = tuple[int, ...]

_SLIP = "A slip in the adapter or the command line"


def same_number(reply: ShowReply | PegReply, op: str) -> Mistake:
    summary = (
        f"{_SLIP}: every answer to {op} is the same number, {reply.points}, whatever the cards. "
        "Check that the cards reach your scorer, and that its result is the last number printed"
    )
    return replace(observed(op, summary, ""), around=lambda *_: reply, size=1)


def _slip(id: str, summary: str, around: WrongPart) -> Mistake:
    return Mistake(id, f"{_SLIP}: {summary}", "", {}, around=around)


def _asked_with(**fields: Callable[[Any], object]) -> WrongPart:
    """These keys of the request reach the program changed."""

    def around(answer: Answer, request: Request, referee: Referee) -> Reply:
        changes = {name: value(request) for name, value in fields.items()}
        return answer(structs.replace(request, **changes), referee)

    return around


def _reported_as(scores: Callable[[DealRequest, Scores], Scores]) -> WrongPart:
    def around(answer: Answer, request: DealRequest, referee: Referee) -> Reply:
        reply = answer(request, referee)
        assert isinstance(reply, DealReply)
        return DealReply(scores(request, reply.scores))

    return around


def _gains(request: DealRequest, after: Scores) -> Scores:
    return tuple(now - before for now, before in zip(after, request.scores, strict=True))


def _gains_past_the_target(answer: Answer, request: DealRequest, referee: Referee) -> Reply:
    def award(deal: Any, seat: int, points: int) -> Scores:
        endless = replace(deal.rules, target=2 * deal.rules.target)
        return referee.award(replace(deal, rules=endless), seat, points)

    reply: Reply = _reported_as(_gains)(answer, request, replace(referee, award=award))
    return reply


def _from_seat(scores: Scores, first: int) -> Scores:
    first %= len(scores)
    return scores[first:] + scores[:first]


def _points(answer: Answer, request: PegRequest, referee: Referee) -> int:
    reply = answer(request, referee)
    assert isinstance(reply, PegReply)
    return reply.points


def _with_last_card(answer: Answer, request: PegRequest, referee: Referee) -> Reply:
    is_last = request.is_whole_play and request.count < LIMIT
    last_card = request.rule_set.points.go if is_last else 0
    return PegReply(_points(answer, request, referee) + last_card)


def _whole_pile(answer: Answer, request: PegRequest, referee: Referee) -> Reply:
    lengths = range(1, len(request.pile) + 1)
    piles = [structs.replace(request, pile=request.pile[:length]) for length in lengths]
    return PegReply(sum(_points(answer, pile, referee) for pile in piles))


def _starter_first(request: ShowRequest) -> tuple[str, ...]:
    return (request.starter, *request.hand[:-1])


MISTAKES = [
    _slip(
        "show.adapter.starter-first",
        "your scorer takes the first card as the starter, and is given the starter last",
        _asked_with(hand=lambda r: (*r.hand[1:], r.starter), starter=lambda r: r.hand[0]),
    ),
    _slip(
        "show.adapter.starter-last",
        "your scorer takes the last card as the starter, and is given the starter first",
        _asked_with(hand=_starter_first, starter=lambda request: request.hand[-1]),
    ),
    _slip(
        "show.adapter.crib-reversed",
        "hands are scored as cribs, and cribs as hands",
        _asked_with(crib=lambda request: request.crib ^ (request.rule_set.kept == 4)),
    ),
    _slip(
        "peg.adapter.last-card",
        'peg pays for the last card of the play. If it is meant to, say "last_card": true in '
        "hello, or give --last-card with --peg-command",
        _with_last_card,
    ),
    _slip(
        "peg.adapter.newest-first",
        "the pile is read newest card first, though it is sent oldest first",
        _asked_with(pile=lambda request: request.pile[::-1]),
    ),
    _slip(
        "peg.adapter.whole-pile",
        "peg gives the points of every card in the pile, not those of the last card",
        _whole_pile,
    ),
    _slip(
        "deal.adapter.swapped",
        "the scores come back swapped. List seat 0 first",
        _reported_as(lambda request, after: after[::-1]),
    ),
    _slip(
        "deal.adapter.dealer-first",
        "the dealer's score comes back first. List the scores by seat",
        _reported_as(lambda request, after: _from_seat(after, request.dealer)),
    ),
    _slip(
        "deal.adapter.dealer-last",
        "the dealer's score comes back last. List the scores by seat",
        _reported_as(lambda request, after: _from_seat(after, request.dealer + 1)),
    ),
    _slip(
        "deal.adapter.gains",
        "the points gained come back, not the totals. Add the scores that the deal began with",
        _gains_past_the_target,
    ),
    _slip(
        "deal.adapter.holes-gained",
        "the holes moved come back, not the totals. Add the scores that the deal began with",
        _reported_as(_gains),
    ),
    _slip(
        "deal.adapter.from-nothing",
        "the deal is played from 0–0, so gains come back, not totals. Begin from the scores sent",
        _asked_with(scores=lambda request: (0,) * len(request.scores)),
    ),
    _slip(
        "deal.adapter.unchanged",
        "the scores come back as they were sent",
        _reported_as(lambda request, after: request.scores),
    ),
    _slip(
        "deal.adapter.other-dealer",
        "the seat that is sent as the dealer is taken for the non-dealer",
        _asked_with(dealer=lambda request: (request.dealer - 1) % len(request.hands)),
    ),
]

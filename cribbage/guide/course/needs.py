"""The rules that a learner must know, to do what a screen asks. They are read from its cards."""

from itertools import pairwise

from cribbage.engine.cards import Cards, Rank, from_codes
from cribbage.engine.rules import RuleSet
from cribbage.engine.score import Kind, Score
from cribbage.engine.scorer import score_play
from cribbage.protocol.combinations import score_in
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.cut import CutReply
from cribbage.protocol.ops.deal import DealReply
from cribbage.protocol.ops.legal import LegalRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.result import ResultReply
from cribbage.protocol.ops.show import ShowReply, ShowRequest
from cribbage.protocol.ops.throw import ThrowRequest

VALUES = "show.fifteens.values"
_STARTER = "deal.starter.shared"
_THROW = "deal.crib.throw-two"
_LAYING = {VALUES, "play.turns.alternate", "play.turns.limit"}
_GOING_OUT = {"winning.going-out.target", "winning.going-out.at-once"}
_CRIB_FLUSH = "show.flush.crib"

# By the name of the points that they are about: first the rule itself, then its finer points.
_IN_THE_SHOW = {
    "fifteen": ("show.fifteens.two-each", VALUES),
    "pair": ("show.pairs.two-each", "show.pairs.of-a-kind"),
    "run": ("show.runs.one-a-card", "show.runs.double", "show.runs.ace-low"),
    "flush": ("show.flush.hand",),
    "nobs": ("show.nobs.one", "show.nobs.not-the-starter"),
}
_IN_THE_PLAY = {
    "fifteen": ("play.count.fifteen", "play.count.add-up"),
    "thirty_one": ("play.count.thirty-one",),
    "pair": ("play.pairs.in-a-row",),
    "run": ("play.runs.any-order", "play.runs.unbroken"),
    "go": ("play.go.one-point", "play.go.carry-on", "play.go.last-card", "play.go.fresh-start"),
}
_WHOLE_SHOW = {_STARTER, *(rule for rules in _IN_THE_SHOW.values() for rule in rules)}
_WHOLE_PLAY = {*_LAYING, *(rule for rules in _IN_THE_PLAY.values() for rule in rules)}


def for_case(request: Request, reply: Reply, only: list[str] | None = None) -> set[str]:
    """With `only`, a hand is counted for those kinds alone."""
    match request, reply:
        case ShowRequest(), ShowReply():
            return _for_hand(request, score_in(reply.combinations), only or list(_IN_THE_SHOW))
        case PegRequest(pile=pile), _:
            return _for_card(from_codes(pile))
        case LegalRequest(), _:
            return set(_LAYING)
        case ThrowRequest(), _:
            return {_THROW, *_WHOLE_SHOW}
        case _, DealReply():
            return _for_play(reply)
        case _, CutReply(seats=seats):
            return {"deal.cut.lowest-deals", *(["deal.cut.ties"] if len(seats) > 1 else [])}
        case _, ResultReply():
            return {"winning.going-out.target", "winning.skunks.lines"}
    return set()


def for_choice(is_throw: bool, is_for_the_game: bool) -> set[str]:
    """The strong player weighs every way to score."""
    needs = {_THROW, *_WHOLE_SHOW, *_WHOLE_PLAY} if is_throw else set(_WHOLE_PLAY)
    return needs | _GOING_OUT | {"show.order.non-dealer-first"} if is_for_the_game else needs


def for_dealing(rules: RuleSet, is_calling: bool, is_whole_game: bool) -> set[str]:
    """Any cards may come. The learner counts their own hands, and may call their own pegs."""
    is_on = {name for name, points in vars(rules.points).items() if points}
    needs = {_STARTER, _THROW, *_LAYING}
    for name in is_on:
        needs.update(_IN_THE_SHOW.get(name, ()))
        if is_calling:
            needs.update(_IN_THE_PLAY.get(name, ()))
    if "flush" in is_on and rules.crib_flush_needs_starter:
        needs.add(_CRIB_FLUSH)
    if "heels" in is_on:
        needs.add("deal.starter.heels")
    return needs | _GOING_OUT if is_whole_game else needs


def _for_hand(request: ShowRequest, score: Score, kinds: list[str]) -> set[str]:
    hand, [starter] = from_codes(request.hand), from_codes([request.starter])
    ranks = [card.rank for card in (*hand, starter)]
    runs = [each for each in score.combinations if each.kind == Kind.RUN]
    finer_points = {
        VALUES: "fifteen" in kinds,
        "show.pairs.of-a-kind": "pair" in kinds and max(map(ranks.count, ranks)) > 2,
        "show.runs.double": "run" in kinds and len(runs) > 1,
        "show.runs.ace-low": "run" in kinds and {Rank.ACE, Rank.KING} <= set(ranks),
        "show.nobs.not-the-starter": "nobs" in kinds and starter.rank == Rank.JACK,
        _CRIB_FLUSH: "flush" in kinds and request.crib and len({card.suit for card in hand}) == 1,
        "show.hands.add-up": len(kinds) == len(_IN_THE_SHOW),
        "show.hands.crib": request.crib,
    }
    met = {rule for rule, is_met in finer_points.items() if is_met}
    return {_STARTER, *(_IN_THE_SHOW[kind][0] for kind in kinds), *met}


def _for_card(pile: Cards) -> set[str]:
    kinds = [each.kind.replace("-", "_") for each in score_play(pile).combinations]
    needs = {VALUES, "play.turns.alternate", *(_IN_THE_PLAY[kind][0] for kind in kinds)}
    return needs | {"play.count.add-up"} if len(kinds) > 1 else needs


def _for_play(reply: DealReply) -> set[str]:
    """Each card is asked about, and so is each new count."""
    laid = [event for event in reply.events or () if event.card]
    needs = {*_LAYING, "play.go.one-point", "play.go.last-card"}
    pile: Cards = ()
    for event in laid:
        [card] = from_codes([str(event.card)])
        pile = (card,) if event.count == card.value else (*pile, card)
        needs |= _for_card(pile)
    for before, after in pairwise(laid):
        [card] = from_codes([str(after.card)])
        if after.count == card.value:
            needs.add("play.go.fresh-start")
        elif after.seat == before.seat:
            needs.add("play.go.carry-on")
    return needs

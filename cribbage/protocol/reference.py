"""Answers a request from the engine: rightly, unless given a mistaken referee."""

from collections.abc import Callable, Iterable
from dataclasses import asdict

from cribbage.about import __version__
from cribbage.engine.cards import Card, Cards, check_distinct
from cribbage.engine.deal import Deal, check_deal, play_out
from cribbage.engine.errors import CardCountError, IllegalMoveError, SeatingError
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.play import check_pile, score_play
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.result import Skunk
from cribbage.engine.rules import RULE_SETS, RuleSet
from cribbage.engine.score import Score
from cribbage.engine.setup import check_players, deal_out
from cribbage.engine.show import Show, check_show
from cribbage.engine.totals import hand_points
from cribbage.protocol.ops import OPS, PROTOCOL
from cribbage.protocol.shapes import PART_OF, Message, ProtocolError, brief, read_keys

GREETING: Message = {
    "protocol": PROTOCOL,
    "name": "cribbage-rulebook",
    "version": __version__,
    "ops": list(OPS),
    "rules": list(RULE_SETS),
}


def answer(request: Message, referee: Referee = REFEREE) -> Message:
    """The reply, without its id. A request that no game could produce raises `CribbageError`."""
    op, name = request.get("op"), request.get("rules", "six-card")
    if not isinstance(op, str) or op not in OPS:
        raise ProtocolError(f'"op" must be one of {", ".join(OPS)}, not {brief(op)}.')
    keys = OPS[op]
    detail = request.get("detail") is True
    values = read_keys(keys.request, request)
    reply = _ANSWERS[op](referee, referee.rule_set(str(name)), detail, **values)
    return reply if detail else {key: reply[key] for key in reply if keys.reply[key].required}


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def score_message(score: Score) -> Message:
    combinations = [
        {"kind": kind.value, "cards": codes(cards), "points": points}
        for kind, cards, points in score.combinations
    ]
    return {"points": score.points, "combinations": combinations}


def parts_of(combinations: list[Message]) -> Message:
    return {
        part: sum(each["points"] for each in combinations if each["kind"] == kind)
        for kind, part in PART_OF.items()
    }


def _show(
    referee: Referee, rules: RuleSet, detail: bool, hand: Cards, starter: Card, crib: bool
) -> Message:
    if referee is REFEREE and not detail:
        return {"points": hand_points(hand, starter, crib, rules)}
    show = Show(hand, starter, crib, rules)
    check_show(show)
    score = referee.count(show)
    if not detail:
        return {"points": score.points}
    reply = score_message(score)
    return {**reply, "parts": parts_of(reply["combinations"])}


def _peg(referee: Referee, rules: RuleSet, detail: bool, pile: Cards) -> Message:
    return score_message(score_play(pile) if referee is REFEREE else referee.peg(pile))


def _deal(
    referee: Referee,
    rules: RuleSet,
    detail: bool,
    dealer: int,
    scores: tuple[int, ...],
    starter: Card,
    hands: tuple[Cards, ...],
    crib: Cards,
) -> Message:
    if referee is REFEREE:
        check_players(rules, len(hands))
        check_deal(rules, hands, crib, starter, scores)
    positions = list(play_out(Deal.begin(rules, dealer, hands, crib, starter, scores, referee)))
    final = list(positions[-1].scores)
    return {
        "scores": final,
        "winner": next((side for side, score in enumerate(final) if score >= rules.target), None),
        "events": [event for deal in positions if (event := _event(deal))] if detail else [],
    }


def _event(deal: Deal) -> Message | None:
    """The move that led to this position."""
    match event := deal.events[-1]:
        case Turned() if event.score.points:
            what: Message = {"type": "heels"}
        case Laid():
            what = {"type": "lay", "card": event.card.code, "count": event.count}
        case Shown():
            what = {"type": "crib" if event.crib else "hand"}
        case _:
            return None
    return {**what, "seat": event.seat, **score_message(event.score), "scores": list(deal.scores)}


def _setup(
    referee: Referee,
    rules: RuleSet,
    detail: bool,
    players: int,
    dealer: int,
    first_deal: bool,
    pack: Cards = (),
) -> Message:
    setup = referee.set_up(rules, players, dealer, first_deal)
    reply = {key: value for key, value in asdict(setup).items() if key in OPS["setup"].reply}
    reply["head_start"] = list(setup.head_start)
    if pack:
        check_distinct(pack)
        reply["hands"] = [codes(hand) for hand in deal_out(setup, pack)]
    return reply


def _cut(referee: Referee, rules: RuleSet, detail: bool, cuts: Cards) -> Message:
    if len(cuts) < 2:
        raise CardCountError("A cut needs a card from each of two players or more.")
    return {"seats": list(referee.lowest_cuts(cuts))}


def _throw(referee: Referee, rules: RuleSet, detail: bool, dealt: Cards, thrown: Cards) -> Message:
    check_distinct(dealt)
    if referee is REFEREE and len(dealt) != rules.dealt:
        raise CardCountError(f"The {rules.name} game deals {rules.dealt}, not {len(dealt)}.")
    try:
        return {"kept": codes(referee.keep(rules, dealt, thrown))}
    except IllegalMoveError:
        return {"kept": None}


def _legal(referee: Referee, rules: RuleSet, detail: bool, pile: Cards, hand: Cards) -> Message:
    check_pile(pile)
    check_distinct(pile + hand)
    return {"cards": codes(referee.playable(pile, hand))}


def _result(referee: Referee, rules: RuleSet, detail: bool, scores: tuple[int, ...]) -> Message:
    if len(scores) not in map(rules.sides, rules.players):
        raise SeatingError(f"The {rules.name} game cannot have {len(scores)} sides.")
    result = referee.result_of(scores, rules)
    if result is None:
        return {"winner": None, "skunk": Skunk.NONE.value}
    return {
        "winner": result.winner,
        "skunk": result.skunk.value,
        "match_points": result.match_points,
        "acc_points": result.acc_points,
    }


def _muggins(
    referee: Referee, rules: RuleSet, detail: bool, points: int, claimed: int, heels: bool
) -> Message:
    player, opponent = referee.settle(points, claimed, heels)
    return {"player": player, "opponent": opponent}


_ANSWERS: dict[str, Callable[..., Message]] = {
    "show": _show,
    "peg": _peg,
    "deal": _deal,
    "setup": _setup,
    "cut": _cut,
    "throw": _throw,
    "legal": _legal,
    "result": _result,
    "muggins": _muggins,
}

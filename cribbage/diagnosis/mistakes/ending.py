"""Mistakes in the flow of a deal from the show on: who counts what, and going out."""

from collections.abc import Callable
from dataclasses import replace

from cribbage.diagnosis.mistakes.model import MistakesIn, WrongPart, rules_with, when
from cribbage.diagnosis.mistakes.playing import ended_count
from cribbage.diagnosis.mistakes.seats import seats_with
from cribbage.engine.deal import Deal
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.position import Uncounted
from cribbage.engine.score import Score


def _sorted_by(key: Callable[[Deal, Uncounted], int]) -> WrongPart:
    return lambda right, deal: sorted(right(deal), key=lambda each: key(deal, each))


def _as_crib(crib: bool) -> WrongPart:
    return lambda right, deal, uncounted: right(deal, uncounted._replace(crib=crib))


def _unnoticed(test: Callable[[Deal], object]) -> WrongPart:
    return lambda right, deal: right(deal) and not test(deal)


def _pointless(deal: Deal) -> bool:
    event = deal.events[-1]
    return not (isinstance(event, Turned | Laid | Shown) and event.score.points)


def _target_moved(by: int) -> WrongPart:
    return lambda right, name: replace(right(name), target=right(name).target + by)


order = MistakesIn("deal.show", "show_order", "show.order.non-dealer-first")
counts = MistakesIn("deal.show", "hand_score", "show.flush.crib")
crib = MistakesIn("deal.crib", "set_up", "deal.dealing.passes-left")
out = MistakesIn("deal.going-out", "is_won", "winning.going-out.at-once")
target = MistakesIn("deal.target", "rule_set", "winning.going-out.target")
pegs = MistakesIn("deal.board", "award", "winning.going-out.target")

MISTAKES = [
    order(
        "dealer-first",
        "The dealer counts hand and crib first",
        _sorted_by(lambda deal, each: each.seat != deal.setup.crib_owner),
    ),
    order(
        "dealers-hand-first",
        "The dealer's hand is counted before the non-dealer's",
        _sorted_by(lambda deal, each: each.crib or each.seat != deal.setup.crib_owner),
    ),
    order("crib-first", "The crib is counted first", _sorted_by(lambda deal, each: not each.crib)),
    order(
        "seat-order",
        "Hands are counted in seat order, whoever deals",
        _sorted_by(lambda deal, each: len(deal.hands) if each.crib else each.seat),
    ),
    order(
        "to-the-right",
        "With three or four players, hands are counted round to the right",
        lambda right, deal: [*right(deal)[-3::-1], *right(deal)[-2:]],
    ),
    order(
        "box-from-dealer",
        "In the box game, counting starts at the dealer's left",
        _sorted_by(
            lambda deal, each: (
                len(deal.hands)
                if each.crib
                else deal.setup.round_from(deal.setup.dealer).index(each.seat)
            )
        ),
        "variants.box.show",
        rule_of="six-card",
    ),
    order("no-crib", "The crib is never counted", lambda right, deal: right(deal)[:-1]),
    counts("crib-as-hand", "The crib is passed to the scorer as a hand", _as_crib(False)),
    counts("hands-as-crib", "Hands are passed to the scorer as cribs", _as_crib(True)),
    counts(
        "unlaid-cards",
        "A five-card hand scores nothing unless all of it was laid",
        when(lambda deal, each: not each.crib and deal.held[each.seat], lambda *_: Score()),
        "variants.five-card.one-count",
    ),
    crib(
        "non-dealer",
        "The crib goes to the dealer's left",
        seats_with(crib_owner=lambda setup: setup.next_dealer),
        rule_of="box",
    ),
    crib(
        "seat-0",
        "The crib stays with the first seat, whoever deals",
        seats_with(crib_owner=lambda setup: 0),
    ),
    crib(
        "box-dealer",
        "The box goes to the dealer",
        seats_with(crib_owner=lambda setup: setup.dealer),
        "variants.box.setup",
        rule_of="six-card",
    ),
    out("never", "Scoring goes on to the end of the deal after a win", lambda right, deal: False),
    out(
        "after-the-play",
        "A win is not noticed until the play is over",
        _unnoticed(lambda deal: deal.turn is not None),
    ),
    out(
        "after-the-count",
        "A win in the play is not noticed until that count ends",
        _unnoticed(lambda deal: deal.pile),
    ),
    out(
        "not-on-heels",
        "His heels cannot win the game",
        _unnoticed(lambda deal: isinstance(deal.events[-1], Turned) or _pointless(deal)),
    ),
    out(
        "not-on-go",
        "A go or last card cannot win the game",
        _unnoticed(lambda deal: ended_count(deal.events[-1]) or _pointless(deal)),
    ),
    out(
        "only-in-the-show",
        "A win in the play is not noticed until a hand has been counted",
        _unnoticed(lambda deal: isinstance(deal.events[-1], Turned | Laid)),
    ),
    out(
        "after-the-show",
        "Every hand is counted, even after one has won the game",
        _unnoticed(lambda deal: isinstance(deal.events[-1], Shown)),
    ),
    target("one-more", "A player must pass the target, not just reach it", _target_moved(1)),
    target("one-less", "A player goes out one hole early", _target_moved(-1)),
    target("61", "Every game is played to 61", rules_with(target=61), rule_of="short"),
    *(
        target(
            f"{name}-121",
            f"The {name} game is played to 121",
            rules_with(name, target=121),
            f"variants.{name}.target",
            rule_of="six-card",
        )
        for name in ("short", "box", "five-card", "seven-card")
    ),
    pegs(
        "exact",
        "A player must land on the target exactly",
        when(
            lambda deal, seat, points: (
                deal.scores[deal.rules.side(seat)] + points > deal.rules.target
            ),
            lambda right, deal, seat, points: deal.scores,
        ),
    ),
    pegs(
        "overshoot",
        "Passing the target is not noticed as a win: only landing on it is",
        lambda right, deal, seat, points: right(
            replace(deal, rules=replace(deal.rules, target=1000)), seat, points
        ),
        is_won=lambda right, deal: deal.rules.target in deal.scores,
    ),
    pegs(
        "partners-side-by-side",
        "Partners are the players sitting side by side",
        when(
            lambda deal, seat, points: deal.rules.partners,
            lambda right, deal, seat, points: right(deal, seat // 2, points),
        ),
        "variants.partners.one-score",
    ),
]

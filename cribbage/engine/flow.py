"""The decisions that move a deal along: whose turn it is, the go, the order of the show."""

from cribbage.engine.cards import Card, Rank
from cribbage.engine.play import LIMIT
from cribbage.engine.position import Position, Uncounted
from cribbage.engine.rules import Points
from cribbage.engine.score import Combination, Combinations, Kind, Score, score_of
from cribbage.engine.show import Holding

_LOST_IN_THE_STINKHOLE = (Kind.HEELS, Kind.GO, Kind.LAST_CARD)


def heels(starter: Card, points: Points) -> Combinations:
    return [Combination(Kind.HEELS, (starter,), points.heels)] if starter.rank == Rank.JACK else []


def card_score(deal: Position) -> Score:
    return deal.referee.peg(deal.pile, deal.rules)


def next_player(deal: Position, last: int) -> int | None:
    """The turn circles left, skipping those who cannot go. None ends the count."""
    for seat in deal.setup.round_from(last):
        if deal.playable(seat):
            return seat
    return None


def go(deal: Position) -> Combinations:
    """The point for ending a count. The points for 31 take its place."""
    if deal.count == LIMIT:
        return []
    kind = Kind.GO if any(deal.held) else Kind.LAST_CARD
    return [Combination(kind, deal.pile[-1:], deal.rules.points.go)]


def stinkhole(deal: Position, seat: int, score: Score) -> Score:
    """What the stinkhole leaves of a score. A card's own points are pegged before its go."""
    if not deal.rules.stinkhole:
        return score
    earned = score_of(*(c for c in score.combinations if c.kind not in _LOST_IN_THE_STINKHOLE))
    before = deal.scores[deal.rules.side(seat)]
    is_stuck = deal.rules.target - 1 in (before, before + earned.points)
    return earned if is_stuck else score


def next_leader(deal: Position, last: int) -> int | None:
    """Who begins the next count. None ends the play."""
    if deal.rules.single_count:
        return None
    return next((seat for seat in deal.setup.round_from(last) if deal.held[seat]), None)


def show_order(deal: Position) -> list[Uncounted]:
    owner = deal.setup.crib_owner
    hands = [Uncounted(seat, deal.hands[seat]) for seat in deal.setup.round_from(owner)]
    return [*hands, Uncounted(owner, deal.crib, crib=True)]


def hand_score(deal: Position, uncounted: Uncounted) -> Score:
    return deal.referee.count(Holding(uncounted.cards, deal.starter, uncounted.crib, deal.rules))


def award(deal: Position, seat: int, points: int) -> tuple[int, ...]:
    """The scores after `seat` pegs. A peg stops at the target."""
    if not points:
        return deal.scores
    scores = list(deal.scores)
    side = deal.rules.side(seat)
    scores[side] = min(scores[side] + points, deal.rules.target)
    return tuple(scores)


def is_won(deal: Position) -> bool:
    return max(deal.scores) >= deal.rules.target

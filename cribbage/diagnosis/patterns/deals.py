"""What a pattern can say about a deal: its moments, and how things stand at each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart
from cribbage.diagnosis.patterns.model import (
    Fact,
    Pattern,
    Sort,
    Tallies,
    Thing,
    Traits,
    a_card,
    game_fact,
    seat_words,
)
from cribbage.diagnosis.patterns.piles import NAMES
from cribbage.engine.cards import Rank
from cribbage.engine.events import Laid, Shown, Turned
from cribbage.engine.play import LIMIT
from cribbage.engine.position import Position
from cribbage.engine.referee import Referee
from cribbage.engine.score import Kind, Score
from cribbage.notation.saying import number_word
from cribbage.protocol.ops.deal import DealRequest

_RULES = {
    "31": "play.count.thirty-one",
    "a go|call of go|end of a count": "play.go.one-point",
    "last card": "play.go.last-card",
    "heels|starter": "deal.starter.heels",
    "flush": "show.flush.crib",
    "crib|hand": "show.order.non-dealer-first",
    "fifteen, pair|card laid": "play.count.add-up",
    "fifteen": "play.count.fifteen",
    "pair": "play.pairs.in-a-row",
    "run": "play.runs.any-order",
}
_SIDE_BASE = 1000


def as_one_number(points: Sequence[int]) -> int:
    """Each side's points as a digit of one number, so that a deal is searched as a hand is."""
    return sum(each * _unit(side) for side, each in enumerate(points))


def as_mistake(pattern: Pattern) -> Mistake:
    (sort, name, clause), each, again = pattern.payment

    def award(right: WrongPart, deal: Position, seat: int, points: int) -> object:
        worth = moments(deal).get(name)
        if worth is None or (again and not worth):
            return right(deal, seat, points)
        if clause not in _clauses(deal, seat) or not pattern.holds(_facts(deal)):
            return right(deal, seat, points)
        if sort is Sort.SCORE:
            return right(deal, seat, points + each + again * worth)
        scores = right(deal, seat, points - again * worth)
        if max(scores) >= deal.rules.target:
            return scores
        return right(replace(deal, scores=scores), _next(deal, seat), each + again * worth)

    return pattern.as_mistake("deal", "In a deal", _RULES, award=award)


def traits(request: DealRequest, referee: Referee) -> Traits:
    """Those of the deal as this referee plays it."""
    tallies = Tallies()
    facts: dict[Fact, None] = {}

    def listen(deal: Position, seat: int, points: int) -> tuple[int, ...]:
        if not facts:
            facts.update(dict.fromkeys(_facts(deal)))
        own, other = (_unit(deal.rules.side(each)) for each in (seat, _next(deal, seat)))
        for (name, worth), clause in product(moments(deal).items(), _clauses(deal, seat)):
            tallies.add(Thing(Sort.SCORE, name, clause), own, worth * own)
            tallies.add(Thing(Sort.FOR_NEXT, name, clause), other, worth * (other - own))
        return referee.award(deal, seat, points)

    request.answer(replace(referee, award=listen))
    return Traits(facts, tallies)


def moments(deal: Position) -> dict[str, int]:
    """The names of what has just happened, each with the points that it was paid."""
    match event := deal.events[-1]:
        case Turned(score=score, card=card):
            heels = {"his heels": score.points} if card.rank is Rank.JACK else {}
            return {"the turn of the starter": 0, **heels}
        case Laid():
            return dict(_moments_of_play(deal, event))
        case Shown(score=score, crib=crib):
            where = "the crib" if crib else "a hand"
            parts = {f"{kind} points in {where}": n for kind, n in _by_kind(score).items()}
            return {where: score.points, "a hand or the crib": score.points, **parts}
    return {}


def _moments_of_play(deal: Position, laid: Laid) -> Iterator[tuple[str, int]]:
    paid = _by_kind(laid.score)
    yield "a card laid", laid.score.points
    yield from (
        (NAMES[kind], paid[kind]) for kind in (Kind.FIFTEEN, Kind.PAIR, Kind.RUN) if paid[kind]
    )
    if made := paid[Kind.FIFTEEN] + paid[Kind.PAIR] + paid[Kind.RUN]:
        yield "a fifteen, pair or run", made
    for_the_go = paid[Kind.GO] + paid[Kind.LAST_CARD]
    if laid.count == LIMIT:
        yield "31", paid[Kind.THIRTY_ONE]
    elif not deal.pile:
        yield "a go" if any(deal.held) else "the last card", for_the_go
        yield "a go or the last card", for_the_go
    if not deal.pile:
        yield "the end of a count", for_the_go + paid[Kind.THIRTY_ONE]
    if not any(deal.held):
        yield "the play's final card", laid.score.points
    is_passed = deal.turn == laid.seat or not deal.pile
    if is_passed and laid.count < LIMIT and deal.held[_next(deal, laid.seat)]:
        yield "a card after which the other player says go", 0


def _clauses(deal: Position, seat: int) -> list[str]:
    """How things stand, each as a clause that could narrow a moment."""
    role = "the dealer" if seat == deal.setup.dealer else "a non-dealer"
    clauses = [f"it falls to {role}", f"it falls to {seat_words(seat)}"]
    match event := deal.events[-1]:
        case Turned(card=card):
            clauses.append(f"it is {a_card(card.rank)}")
            clauses += ["it is a queen or a king"] if card.rank > Rank.JACK else []
            clauses += ["it is a ten-card"] if card.value == 10 else []
        case Laid():
            clauses += _clauses_of_play(deal, event)
        case Shown(score=score):
            flushes = [each.cards for each in score.combinations if each.kind is Kind.FLUSH]
            clauses += [f"it holds a flush of {number_word(len(cards))}" for cards in flushes]
            clauses += ["some of its cards were not laid"] if deal.held[seat] else []
            clauses += ["the starter is a jack"] if deal.starter.rank is Rank.JACK else []
    return ["", *(f"when {clause}" for clause in clauses)]


def _clauses_of_play(deal: Position, laid: Laid) -> Iterator[str]:
    before = [event for event in deal.events[:-1] if isinstance(event, Laid)]
    is_lead = laid.count == laid.card.value
    counts_begun = is_lead + sum(event.count == event.card.value for event in before)
    paid = _by_kind(laid.score)
    either_way = [
        (deal.held[laid.seat], "its player still has cards", "its player has no cards left"),
        (
            deal.held[_next(deal, laid.seat)],
            "the other player still has cards",
            "the other player has no cards left",
        ),
        (
            not is_lead and before[-1].seat == laid.seat,
            "one player lays two cards in a row",
            "the card does not follow its player's own",
        ),
        (
            paid[Kind.FIFTEEN] or paid[Kind.PAIR] or paid[Kind.RUN],
            "the card makes a fifteen, pair or run",
            "the card makes no fifteen, pair or run",
        ),
        (counts_begun == 1, "it is in the first count", "it is not in the first count"),
        (deal.pile, "the count goes on", "the card ends the count"),
        (any(deal.held), "the play goes on", "it is the play's final card"),
    ]
    yield from (yes if holds else no for holds, yes, no in either_way)
    yield f"the count is {laid.count}"
    if is_lead:
        yield "the card begins a count"
    if any(_by_kind(event.score)[Kind.GO] for event in before):
        yield "there has already been a go in the deal"


def _facts(deal: Position) -> list[Fact]:
    return [
        game_fact(deal.rules),
        f"{number_word(len(deal.hands))} are playing",
        f"{seat_words(deal.setup.dealer)} deals",
    ]


def _by_kind(score: Score) -> Counter[Kind]:
    paid: Counter[Kind] = Counter()
    for kind, cards, points in score.combinations:
        if cards:  # A stand-in has none.
            paid[kind] += points
    return paid


def _next(deal: Position, seat: int) -> int:
    return (seat + 1) % len(deal.hands)


def _unit(side: int) -> int:
    return int(_SIDE_BASE**side)

"""Mistakes in the flow of a deal before the show: the starter, the turns and the go."""

from collections.abc import Callable
from dataclasses import replace

from cribbage.diagnosis.mistakes.model import (
    MistakesIn,
    WrongPart,
    nothing,
    only,
    rules_with,
    when,
    worth,
)
from cribbage.diagnosis.mistakes.seats import TOO_STRICT, seats_with
from cribbage.engine.cards import Card, Cards, count_of
from cribbage.engine.deal import Deal
from cribbage.engine.events import Laid, Turned
from cribbage.engine.play import LIMIT
from cribbage.engine.score import Combination, Combinations, Kind, Score

GO_KINDS = (Kind.GO, Kind.LAST_CARD)


def ended_count(event: object) -> bool:
    return isinstance(event, Laid) and any(c.kind in GO_KINDS for c in event.score.combinations)


def laid_so_far(deal: Deal) -> list[Laid]:
    return [event for event in deal.events if isinstance(event, Laid)]


def _counts_begun(deal: Deal) -> int:
    leads = [event for event in laid_so_far(deal) if event.count == event.card.value]
    return len(leads) + 1 if len(deal.pile) == 1 else len(leads)


def left_of(deal: Deal, seat: int) -> int:
    return (seat + 1) % len(deal.hands)


def _follows_own_card(deal: Deal) -> bool:
    return len(deal.pile) > 1 and laid_so_far(deal)[-1].seat == deal.turn


def _at_limit(deal: Deal) -> bool:
    return deal.count == LIMIT


def _none(right: WrongPart, *arguments: object) -> None:
    return None


def _one_for_go(right: WrongPart, deal: Deal) -> Combinations:
    return [Combination(Kind.GO, deal.pile[-1:], deal.rules.points.go)]


def _thirty_one_alone(right: WrongPart, deal: Deal) -> Score:
    return Score(tuple(deal.referee.thirty_one(deal.pile, deal.rules.points)))


def _card_scores(deal: Deal) -> bool:
    return deal.referee.peg(deal.pile, deal.rules).points > 0


def _heels_if(test: Callable[[Card], bool]) -> WrongPart:
    return lambda right, starter, points: (
        [Combination(Kind.HEELS, (starter,), points.heels)] if test(starter) else []
    )


def _heels_to(seat: Callable[[Deal], int]) -> WrongPart:
    return when(
        lambda deal, *_: isinstance(deal.events[-1], Turned),
        lambda right, deal, _, points: right(deal, seat(deal), points),
    )


def _go_to_the_left(right: WrongPart, deal: Deal, seat: int, points: int) -> object:
    event = deal.events[-1]
    if not (ended_count(event) and any(deal.held)):
        return right(deal, seat, points)
    return right(replace(deal, scores=right(deal, seat, points - 1)), left_of(deal, seat), 1)


def led_by(seat: Callable[[Deal, int], int]) -> WrongPart:
    """Gives the next lead to `seat`, if there is a next count and it has cards."""

    def leader(right: WrongPart, deal: Deal, last: int) -> object:
        proper = right(deal, last)
        return seat(deal, last) if proper is not None and deal.held[seat(deal, last)] else proper

    return leader


def _across(after: Callable[[Laid], bool], pairs: bool = True, runs: bool = True) -> WrongPart:
    """Looks for pairs and runs among cards of the count before, if it ended as `after` says."""

    def score(right: WrongPart, deal: Deal) -> object:
        laid = laid_so_far(deal)
        before = laid[: len(laid) - len(deal.pile) + 1]
        if not before or not after(before[-1]):
            return right(deal)
        referee, pile, points = deal.referee, deal.pile, deal.rules.points
        cards: Cards = (*(event.card for event in before), *pile)
        by_count = (*referee.fifteen(pile, points), *referee.thirty_one(pile, points))
        paired = referee.pair(cards if pairs else pile, points)
        return Score((*by_count, *paired, *referee.run(cards if runs else pile, points)))

    return score


heels = MistakesIn("deal.heels", "heels", "deal.starter.heels")
heels_to = MistakesIn("deal.heels", "award", "deal.starter.heels")
lead = MistakesIn("deal.lead", "set_up", "play.turns.alternate")
fits = MistakesIn("deal.limit", "playable", "play.turns.limit")
turn = MistakesIn("deal.turn", "next_player", "play.go.carry-on")
go = MistakesIn("deal.go", "go", "play.go.one-point")
last_card = MistakesIn("deal.last-card", "go", "play.go.last-card")
leader = MistakesIn("deal.next-count", "next_leader", "play.go.one-point")
pegs = MistakesIn("deal.pegging", "card_score", "play.go.fresh-start")
THIRTY_ONE = "play.count.thirty-one"
CIRCLING = "variants.three-player.circling"

MISTAKES = [
    heels("missing", "His heels is not paid when a jack is turned", nothing),
    heels("worth-one", "His heels is paid 1", worth(lambda each: 1)),
    heels("any-court", "Any court card is his heels", _heels_if(lambda card: card.rank > 10)),
    heels("any-ten", "Any ten-card is his heels", _heels_if(lambda card: card.value == 10)),
    heels_to(
        "non-dealer",
        "His heels goes to the dealer's left",
        _heels_to(lambda deal: left_of(deal, deal.setup.dealer)),
        rule_of="box",
    ),
    heels_to("seat-0", "His heels always goes to the first seat", _heels_to(lambda deal: 0)),
    heels_to(
        "box-dealer",
        "His heels goes to the dealer, not the owner of the box",
        _heels_to(lambda deal: deal.setup.dealer),
        "variants.box.turnover",
        rule_of="six-card",
    ),
    lead("dealer", "The dealer lays the first card", seats_with(leader=lambda s: s.dealer)),
    lead(
        "seat-1",
        "The first lead stays with the second seat, whoever deals",
        seats_with(leader=lambda setup: 1),
        "deal.dealing.passes-left",
    ),
    lead(
        "seat-0",
        "The first lead stays with the first seat, whoever deals",
        seats_with(leader=lambda setup: 0),
        "deal.dealing.passes-left",
    ),
    fits("past-31", "A card is laid though it takes the count past 31", lambda _, pile, hand: hand),
    fits("below-31", "A card that would make exactly 31 is held back", TOO_STRICT),
    fits(
        "first-card-only",
        "A player says go if their first card does not fit, though another does",
        lambda right, pile, hand: right(pile, hand[:1]),
    ),
    turn(
        "one-go",
        "One player's go ends the count",
        when(lambda d, last: d.held[left_of(d, last)] and not d.playable(left_of(d, last)), _none),
    ),
    turn(
        "one-more-card",
        "After a go, the other player lays only one more card",
        when(lambda deal, last: _follows_own_card(deal), _none),
    ),
    turn(
        "out-of-cards",
        "The play ends when one player runs out of cards",
        when(lambda deal, last: not deal.held[left_of(deal, last)], _none),
        next_leader=when(lambda deal, last: not deal.held[left_of(deal, last)], _none),
    ),
    turn(
        "no-circling",
        "With three or four players, the count ends at the first who cannot go",
        when(
            lambda deal, last: len(deal.hands) > 2 and not deal.playable(left_of(deal, last)), _none
        ),
        CIRCLING,
    ),
    turn(
        "to-the-right",
        "The turn passes to the right",
        lambda right, deal, last: next(
            filter(deal.playable, [*deal.setup.round_from(last)[-2::-1], last]), None
        ),
        CIRCLING,
    ),
    go("missing", "The go is not paid", only(lambda each: each.kind is not Kind.GO)),
    go("and-last-card-missing", "Neither the go nor the last card is paid", nothing),
    go("worth-two", "The go is paid 2", worth(lambda each: 2 if each.kind is Kind.GO else 1)),
    go(
        "first-only",
        "The go is paid only once in a deal",
        when(lambda deal: any(deal.held) and any(map(ended_count, deal.events)), nothing),
    ),
    go(
        "lost-to-score",
        "The go is lost when the card scores something else",
        when(lambda deal: any(deal.held) and _card_scores(deal), nothing),
    ),
    go("with-31", "31 scores 3, with the go added", when(_at_limit, _one_for_go), THIRTY_ONE),
    MistakesIn("deal.go", "award", go.rule)(
        "to-the-other", "The point for the go goes to the player who said go", _go_to_the_left
    ),
    MistakesIn("deal.go", "award", go.rule)(
        "to-the-other-when-out",
        "The go goes to the player who passed, when the other has no cards left",
        when(lambda deal, seat, points: not deal.held[seat], _go_to_the_left),
    ),
    last_card("missing", "The last card is not paid", only(lambda c: c.kind is not Kind.LAST_CARD)),
    last_card(
        "twice",
        "The last card is paid twice",
        worth(lambda each: 2 if each.kind is Kind.LAST_CARD else 1),
    ),
    last_card(
        "with-31",
        "31 with the last card scores 3",
        when(lambda deal: _at_limit(deal) and not any(deal.held), _one_for_go),
    ),
    last_card(
        "lost-to-score",
        "The last card's point is lost when it scores something else",
        when(lambda deal: not any(deal.held) and _card_scores(deal), nothing),
    ),
    leader("same-player", "Whoever ends a count leads the next", led_by(lambda deal, last: last)),
    leader(
        "same-after-go",
        "Whoever takes the go leads the next count",
        when(lambda deal, last: not _at_limit(deal), led_by(lambda deal, last: last)),
    ),
    leader(
        "same-after-31",
        "Whoever makes 31 leads the next count",
        when(lambda deal, last: _at_limit(deal), led_by(lambda deal, last: last)),
        THIRTY_ONE,
    ),
    leader(
        "non-dealer",
        "The non-dealer leads every count",
        led_by(lambda deal, last: deal.setup.leader),
    ),
    leader(
        "dealer",
        "The dealer leads every count after the first",
        led_by(lambda deal, last: deal.setup.dealer),
    ),
    leader(
        "in-rotation",
        "The lead moves one seat with each count, whoever ended it",
        led_by(lambda deal, last: (deal.setup.leader + _counts_begun(deal)) % len(deal.hands)),
    ),
    leader("none", "The play ends after one count", _none, rule_of="five-card"),
    leader(
        "none-after-31",
        "The play ends at 31",
        when(lambda deal, last: _at_limit(deal), _none),
        THIRTY_ONE,
    ),
    MistakesIn("deal.next-count", "rule_set", "variants.five-card.one-count")(
        "five-card",
        "The five-card play goes on after the first count",
        rules_with(single_count=False),
        rule_of="six-card",
    ),
    pegs("across-go", "Pairs and runs carry on after a go", _across(lambda e: e.count < LIMIT)),
    pegs("across-31", "Pairs and runs carry on after 31", _across(lambda e: e.count == LIMIT)),
    pegs("across", "Pairs and runs carry on into a new count", _across(lambda event: True)),
    pegs(
        "pairs-across",
        "Pairs, but not runs, carry on into a new count",
        _across(lambda event: True, runs=False),
    ),
    pegs(
        "only-one-for-31",
        "The game loop pegs 1 for 31, and no fifteen, pair or run",
        lambda right, deal: Score(tuple(_one_for_go(right, deal) if _at_limit(deal) else ())),
        "play.count.add-up",
    ),
    pegs(
        "31-cleared-first",
        "31 scores nothing, because the pile is cleared before it is scored",
        when(_at_limit, lambda right, deal: Score()),
        THIRTY_ONE,
    ),
    pegs(
        "31-worth-one",
        "31 scores 1 in a deal",
        lambda right, deal: Score(
            tuple(
                each._replace(points=1) if each.kind is Kind.THIRTY_ONE else each
                for each in right(deal).combinations
            )
        ),
        THIRTY_ONE,
    ),
    pegs(
        "own-cards",
        "A card laid straight after your own scores no pair or run",
        when(_follows_own_card, _thirty_one_alone),
        "play.go.carry-on",
    ),
    pegs(
        "starter",
        "The starter is the first card of the pile",
        when(
            lambda d: len(laid_so_far(d)) < len(d.pile) and count_of((d.starter, *d.pile)) <= LIMIT,
            lambda right, deal: deal.referee.peg((deal.starter, *deal.pile), deal.rules),
        ),
        "deal.starter.shared",
    ),
    pegs(
        "none",
        "Fifteens, pairs and runs are never pegged during a deal",
        _thirty_one_alone,
        "play.count.add-up",
    ),
]

"""Each decision that moves a deal along, made in every other plain way, at each kind of moment."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import permutations

from cribbage.diagnosis.mistakes.model import Mistake, WrongPart, observed, when
from cribbage.diagnosis.mistakes.playing import laid_so_far, led_by, left_of
from cribbage.diagnosis.mistakes.seats import seats_with
from cribbage.diagnosis.patterns.model import seat_words
from cribbage.engine.cards import Card, Cards, count_of
from cribbage.engine.deal import Deal
from cribbage.engine.events import Laid
from cribbage.engine.play import LIMIT
from cribbage.engine.position import Uncounted
from cribbage.engine.score import Score, score_of
from cribbage.engine.setup import Setup

# A question about a deal, and the seat that has just laid a card.
Test = Callable[[Deal, int], object]

_SEATS: dict[str, Callable[[Setup], int]] = {
    "the dealer": lambda setup: setup.dealer,
    "the player on the dealer's left": lambda setup: setup.next_dealer,
    "the player on the dealer's right": lambda setup: (setup.dealer - 1) % setup.players,
    seat_words(0): lambda setup: 0,
    seat_words(1): lambda setup: 1,
}
_ENDS: dict[str, Callable[[int], bool]] = {
    "a go or 31": lambda count: True,
    "a go": lambda count: count < LIMIT,
    "31": lambda count: count == LIMIT,
}


@cache
def flow_guesses() -> list[Mistake]:
    return [*_seats(), *_cards_laid(), *_turns(), _stale_go(), *_new_counts(), *_piles(), *_show()]


def _guess(fault: str, rule: str, **parts: WrongPart) -> Mistake:
    return observed("deal", f"In a deal, {fault}", rule, **parts)


def _none(*arguments: object) -> None:
    return None


def _seats() -> Iterator[Mistake]:
    for who, seat in _SEATS.items():
        lead, crib = seats_with(leader=seat), seats_with(crib_owner=seat)
        yield _guess(f"{who} always lays the first card", "play.turns.alternate", set_up=lead)
        yield _guess(
            f"{who} always has the crib and his heels, and counts last",
            "deal.dealing.passes-left",
            set_up=crib,
        )
    for dealer in (0, 1):
        yield _guess(
            f"{seat_words(dealer)} is taken for the dealer, whoever deals",
            "deal.dealing.passes-left",
            set_up=partial(_dealt_by, dealer),
        )


def _dealt_by(seat: int, right: WrongPart, *arguments: object) -> object:
    rules, players, _, first_deal = arguments
    return right(rules, players, seat, first_deal)


def _cards_laid() -> Iterator[Mistake]:
    rule = "play.turns.limit"
    for limit in (21, 29, 30, 32, 33):
        fault = f"a card is laid whenever it keeps the count to {limit} or under, not 31"
        yield _guess(fault, rule, playable=partial(_fitting, limit, lambda card: card.value))
    fault = "a court card is held back unless there is room for 11, 12 or 13"
    yield _guess(fault, rule, playable=partial(_fitting, LIMIT, lambda card: card.rank))
    yield _guess("nothing stops the count going past 31", rule, playable=lambda _, pile, hand: hand)
    fault = "a player says go when all that they can lay would make exactly 31"
    yield _guess(fault, rule, playable=_only_if_one_is_under)
    choices: dict[str, Callable[[Cards], Cards]] = {
        "lays the last listed card that fits, not the first": lambda hand: hand[::-1],
        "lays their lowest card first, not the first listed": lambda hand: tuple(sorted(hand)),
        "lays their highest card that fits, not the first listed": (
            lambda hand: tuple(sorted(hand, key=lambda card: -card.rank))
        ),
        "tries only their first card, and says go if it does not fit": lambda hand: hand[:1],
        "never tries their last card while they hold others": lambda hand: hand[:-1] or hand,
    }
    for fault, tried in choices.items():
        yield _guess(f"a player {fault}", rule, playable=partial(_trying, tried))


def _fitting(
    limit: int, value: Callable[[Card], int], right: WrongPart, pile: Cards, hand: Cards
) -> Cards:
    return tuple(card for card in hand if count_of(pile) + value(card) <= limit)


def _only_if_one_is_under(right: WrongPart, pile: Cards, hand: Cards) -> object:
    return right(pile, hand) if any(count_of((*pile, card)) < LIMIT for card in hand) else ()


def _trying(tried: Callable[[Cards], Cards], right: WrongPart, pile: Cards, hand: Cards) -> object:
    return right(pile, tried(hand))


def _turns() -> Iterator[Mistake]:
    def is_stuck(deal: Deal, last: int) -> bool:
        return not deal.playable(left_of(deal, last))

    def is_out(deal: Deal, last: int) -> bool:
        return not deal.held[left_of(deal, last)]

    moments: dict[str, Test] = {
        "the next player cannot lay a card": is_stuck,
        "the next player says go": lambda d, last: is_stuck(d, last) and not is_out(d, last),
        "the next player has no cards left": is_out,
        "a player lays their last card": lambda deal, last: not deal.held[last],
        "a player has laid one more card after the other's go": (
            lambda deal, last: len(deal.pile) > 1 and laid_so_far(deal)[-1].seat == last
        ),
        "the next of three or four players cannot lay a card": (
            lambda deal, last: len(deal.hands) > 2 and is_stuck(deal, last)
        ),
        "the count is fifteen": lambda deal, last: deal.count == 15,
    }
    for moment, test in moments.items():
        stop = when(test, _none)
        rule = "play.go.carry-on"
        yield _guess(f"the count ends as soon as {moment}", rule, next_player=stop)
        yield _guess(f"the play ends as soon as {moment}", rule, next_player=stop, next_leader=stop)
    yield _guess(
        "the turn passes to the right, not the left",
        "variants.three-player.circling",
        next_player=lambda right, deal, last: right(
            replace(deal, setup=_Mirrored(**vars(deal.setup))), last
        ),
    )
    for moment in ("the next player has no cards left", "a player lays their last card"):
        stop = when(moments[moment], _none)
        fault = f"no new count is begun if, at the end of one, {moment}"
        yield _guess(fault, "play.go.one-point", next_leader=stop)


def _stale_go() -> Mistake:
    def took_31_alone(cards: list[Laid]) -> bool:
        return len(cards) > 1 and cards[-1].count == LIMIT and cards[-1].seat == cards[-2].seat

    def next_player(right: WrongPart, deal: Deal, last: int) -> object:
        laid = laid_so_far(deal)
        before = laid[: len(laid) - len(deal.pile) + 1]
        if took_31_alone(before) and before[-1].seat == last:
            return last if deal.playable(last) else None
        return right(deal, last)

    def leader(deal: Deal, last: int) -> bool:
        return deal.count == LIMIT and laid_so_far(deal)[-1].seat == last

    return _guess(
        "a player's go is not forgotten after 31, so they sit out the next count too",
        "play.go.fresh-start",
        next_player=next_player,
        next_leader=when(leader, led_by(lambda deal, last: last)),
    )


class _Mirrored(Setup):
    def round_from(self, seat: int) -> list[int]:
        return [(seat - step - 1) % self.players for step in range(self.players)]


def _new_counts() -> Iterator[Mistake]:
    leaders: dict[str, Callable[[Deal, int], int]] = {
        "the player who laid the last card": lambda deal, last: last,
        "the player who led the count before": lambda deal, last: _leader_of_the_count(deal, last),
        "the player after the one who led the count before": (
            lambda deal, last: left_of(deal, _leader_of_the_count(deal, last))
        ),
        **{who: partial(_seated, seat) for who, seat in _SEATS.items()},
    }
    for end, test in _ENDS.items():
        rule = "play.count.thirty-one" if end == "31" else "play.go.one-point"
        after = partial(_ended_on, test)
        yield _guess(f"the play stops after {end}", rule, next_leader=when(after, _none))
        for who, seat in leaders.items():
            fault = f"after {end}, the next count is led by {who}"
            yield _guess(fault, rule, next_leader=when(after, led_by(seat)))


def _seated(seat: Callable[[Setup], int], deal: Deal, last: int) -> int:
    return seat(deal.setup)


def _ended_on(test: Callable[[int], bool], deal: Deal, last: int) -> bool:
    return test(deal.count)


def _leader_of_the_count(deal: Deal, last: int) -> int:
    return laid_so_far(deal)[1 - len(deal.pile)].seat if len(deal.pile) > 1 else last


def _piles() -> Iterator[Mistake]:
    rule = "play.go.fresh-start"
    kinds = {"pairs and runs": ("pair", "run"), "pairs": ("pair",), "runs": ("run",)}
    for end, test in _ENDS.items():
        left_over = partial(_uncleared, test)
        for kind, parts in kinds.items():
            fault = f"the cards laid before {end} still make {kind} with those laid after it"
            yield _guess(fault, rule, card_score=partial(_partly_scored_on, left_over, parts))
        fault = f"the pile is not cleared after {end}, so later cards are scored on top of it"
        yield _guess(fault, rule, card_score=partial(_scored_on, left_over))
        fault += ", though your loop still pays for 31"
        parts = ("fifteen", "pair", "run")
        yield _guess(fault, rule, card_score=partial(_partly_scored_on, left_over, parts))
    piles: dict[str, Callable[[Deal], Cards]] = {
        "a card is scored before it is added to the pile": lambda deal: deal.pile[:-1],
        "a card is scored as if it had been laid twice": lambda deal: (*deal.pile, deal.pile[-1]),
        "a card is scored on its player's own cards, not the whole pile": _own_cards,
        "the first count is scored with the starter under it": lambda deal: (
            (deal.starter, *deal.pile) if len(laid_so_far(deal)) < len(deal.pile) else deal.pile
        ),
    }
    for fault, pile in piles.items():
        yield _guess(fault, rule, card_score=partial(_scored_on, pile))


def _uncleared(is_kept: Callable[[int], bool], deal: Deal) -> Cards:
    """The pile, under which is each earlier one that ended on such a count."""
    cards, before = deal.pile, laid_so_far(deal)
    while len(cards) <= len(before) and is_kept(count := before[-len(cards)].count):
        while count:
            cards = (before[-len(cards)].card, *cards)
            count -= cards[0].value
    return cards


def _own_cards(deal: Deal) -> Cards:
    own = [each.card for each in laid_so_far(deal) if each.seat == deal.turn]
    return (*(card for card in own if card in deal.pile), deal.pile[-1])


def _partly_scored_on(
    pile: Callable[[Deal], Cards], parts: tuple[str, ...], right: WrongPart, deal: Deal
) -> Score:
    """These parts of the referee are given the wrong pile, and the others the right one."""
    cards, found = pile(deal), []
    for part in ("fifteen", "thirty_one", "pair", "run"):
        found += getattr(deal.referee, part)(
            cards if part in parts else deal.pile, deal.rules.points
        )
    return score_of(*found)


def _scored_on(pile: Callable[[Deal], Cards], right: WrongPart, deal: Deal) -> Score:
    cards = pile(deal)
    return deal.referee.peg(cards, deal.rules) if cards else Score()


def _show() -> Iterator[Mistake]:
    rule = "show.order.non-dealer-first"
    _, *wrong_orders = permutations(("the non-dealer", "the dealer", "the crib"))
    for order in wrong_orders:
        fault = f"the show is counted in the order {', '.join(order)}"
        yield _guess(fault, rule, show_order=partial(_in_order, order))
    orders: dict[str, Callable[[Deal, Uncounted], object]] = {
        "from seat 0, whoever deals, and then the crib": lambda d, each: (each.crib, each.seat),
        "from the last seat, whoever deals, and then the crib": lambda d, e: (e.crib, -e.seat),
        "from seat 0, with the crib straight after the dealer's": lambda d, e: (e.seat, e.crib),
        "round to the right, not the left": (
            lambda d, each: (each.crib, (d.setup.crib_owner - each.seat - 1) % len(d.hands))
        ),
        "from the dealer's left, whoever has the crib": (
            lambda d, each: (each.crib, d.setup.round_from(d.setup.dealer).index(each.seat))
        ),
    }
    for words, key in orders.items():
        yield _guess(f"hands are counted {words}", rule, show_order=partial(_sorted_by, key))
    cards: dict[str, Callable[[Deal, Uncounted], Uncounted]] = {
        "the crib is scored as a hand": lambda deal, each: each._replace(crib=False),
        "each hand is scored as a crib": lambda deal, each: each._replace(crib=True),
        "the dealer's hand is scored as a crib": (
            lambda deal, each: each._replace(crib=each.seat == deal.setup.crib_owner)
        ),
        "the dealer's hand is scored again in place of the crib": (
            lambda deal, each: each._replace(cards=deal.hands[each.seat])
        ),
        "the non-dealer's hand is scored again in place of the crib": lambda deal, each: (
            each._replace(cards=deal.hands[left_of(deal, each.seat)]) if each.crib else each
        ),
    }
    for fault, counted in cards.items():
        yield _guess(fault, "show.hands.crib", hand_score=partial(_counted_as, counted))


def _in_order(order: tuple[str, ...], right: WrongPart, deal: Deal) -> list[Uncounted]:
    def place(deal: Deal, each: Uncounted) -> int:
        is_dealers = each.seat == deal.setup.crib_owner
        return order.index(
            "the crib" if each.crib else "the dealer" if is_dealers else "the non-dealer"
        )

    return _sorted_by(place, right, deal)


def _sorted_by(key: WrongPart, right: WrongPart, deal: Deal) -> list[Uncounted]:
    return sorted(right(deal), key=partial(key, deal))


def _counted_as(counted: WrongPart, right: WrongPart, deal: Deal, each: Uncounted) -> object:
    return right(deal, counted(deal, each))

"""What each step does to the draft of a case."""

from collections.abc import Callable

from cribbage.engine.cards import Codes
from cribbage.engine.score import Kind
from cribbage.notation.text import player
from cribbage.protocol.combinations import ListedCombination
from cribbage.protocol.ops.deal import EventType, ListedEvent
from cribbage.protocol.ops.game import DealPlayed, DealToPlay
from cribbage.protocol.ops.show import Parts
from cribbage.scenarios import values
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.model import ScenarioError
from cribbage.scenarios.values import Rows


def gives(key: str) -> Callable[..., None]:
    return lambda draft, value: draft.give(**{key: value})


def expects(*keys: str) -> Callable[..., None]:
    return lambda draft, *stated: draft.expect(**dict(zip(keys, stated, strict=True)))


def cards_are_in(draft: Draft, place: str, cards: Codes) -> None:
    if place == "crib":
        draft.add_to_crib(cards)
    else:
        draft.give(**{place: cards})


def deals(draft: Draft, seat: int, first: bool) -> None:
    draft.give(dealer=seat)
    if first:
        draft.give(first_deal=True)


def holds(draft: Draft, seat: int, cards: Codes) -> None:
    if seat in draft.holds:
        raise ScenarioError(f"{player(seat)} is given cards twice.")
    draft.holds[seat] = cards


def is_dealt_and_throws(draft: Draft, seat: int, dealt: Codes, thrown: Codes) -> None:
    if not set(thrown) <= set(dealt):
        raise ScenarioError(f"{player(seat)} throws a card that was not dealt.")
    holds(draft, seat, tuple(card for card in dealt if card not in thrown))
    draft.throws[seat] = thrown
    draft.add_to_crib(thrown)


def cut_for_deal(draft: Draft, cards: Codes) -> None:
    draft.append("cuts", cards)


def deal_of_a_game(draft: Draft, starter: str, rows: Rows) -> None:
    """A row for each player, and one for "pack" if it adds to the crib."""
    table = values.records(rows, "player", "keeps", "throws")
    added = [
        card for row in table if row["player"] == "pack" for card in values.cards(row["throws"])
    ]
    seated = values.by_seat([row for row in table if row["player"] != "pack"])
    hands = tuple(values.cards(row["keeps"]) for row in seated)
    thrown = tuple(values.cards(row["throws"]) for row in seated)
    draft.append("deals", DealToPlay(hands, thrown, tuple(added), starter))


def is_counted(draft: Draft, holding: str) -> None:
    draft.ask("show", hand=draft.take(holding), crib=holding == "crib")


def is_laid(draft: Draft, card: str) -> None:
    draft.append("pile", card)
    draft.ask("peg")


def throws(draft: Draft, cards: Codes) -> None:
    draft.ask("throw", dealt=draft.take("hand"), thrown=cards)


def claims(draft: Draft, claimed: int) -> None:
    draft.ask("muggins", claimed=claimed)


def cards_are_laid(draft: Draft, rows: Rows) -> None:
    draft.ask("deal")
    for row in values.records(rows, "player", "card", "count", "pegs", "for"):
        seat, card = values.seat(row["player"]), values.card(row["card"])
        count, points = values.number(row["count"]), values.number(row["pegs"])
        kinds = [values.kind(name.strip()) for name in row["for"].split(",") if name]
        combinations = tuple(map(ListedCombination, kinds))
        # A go that stands alone is known in full: it is this card, and all that the row pegs.
        if kinds in ([Kind.GO], [Kind.LAST_CARD]):
            combinations = (ListedCombination(kinds[0], (card,), points),)
        draft.laid[seat].append(card)
        draft.expect_event(ListedEvent(EventType.LAY, seat, points, card, count, combinations))


def scores(draft: Draft, points: int, rows: Rows) -> None:
    draft.expect(points=points)
    if (combinations := values.combinations(points, rows)) is not None:
        draft.expect(combinations=combinations)
        if draft.op == "show":
            draft.expect(parts=Parts.of(combinations))


def pegs_for_heels(draft: Draft, seat: int, points: int) -> None:
    draft.expect_event(ListedEvent(EventType.HEELS, seat, points))


def counts(draft: Draft, seat: int, points: int, holding: str, rows: Rows) -> None:
    combinations = values.combinations(points, rows)
    draft.expect_event(ListedEvent(EventType(holding), seat, points, combinations=combinations))


def deals_go(draft: Draft, rows: Rows) -> None:
    played = []
    for row in values.records(rows, "dealer", "crib", "leads", "score"):
        dealer, crib_owner, leader = (values.seat(row[key]) for key in ("dealer", "crib", "leads"))
        played.append(DealPlayed(dealer, crib_owner, leader, values.numbers(row["score"])))
    if not played:
        raise ScenarioError("The table has no deals.")
    draft.expect(deals=played, scores=played[-1].scores)


def players_receive(draft: Draft, rows: Rows) -> None:
    table = values.by_seat(values.records(rows, "player", "cards"))
    draft.expect(hands=[values.cards(row["cards"]) for row in table])

"""What each step does to the draft. Givens fill a request, and Thens state its answer."""

from collections.abc import Callable

from . import values
from .draft import Draft
from .errors import ScenarioError
from .rules import read_setting
from .values import Rows
from .vocabulary import Keys


def gives(key: str) -> Callable[..., None]:
    return lambda draft, value: draft.give(**{key: value})


def expects(*keys: str) -> Callable[..., None]:
    return lambda draft, *stated: draft.expect(**dict(zip(keys, stated, strict=True)))


def use_rules(draft: Draft, rules: Keys) -> None:
    draft.based_on = rules


def add_house_rule(draft: Draft, setting: str) -> None:
    key, value = read_setting(setting)
    draft.settings[key] = value


def add_to_crib(draft: Draft, cards: list[str]) -> None:
    draft.append("crib", *cards)


def cards_are_in(draft: Draft, place: str, cards: list[str]) -> None:
    if place == "crib":
        add_to_crib(draft, cards)
    else:
        draft.give(**{place: cards})


def deals(draft: Draft, seat: int, first: bool) -> None:
    draft.give(dealer=seat)
    if first:
        draft.give(first_deal=True)


def holds(draft: Draft, seat: int, cards: list[str]) -> None:
    if seat in draft.holds:
        raise ScenarioError(f"Player {seat + 1} is given cards twice.")
    draft.holds[seat] = cards


def is_dealt_and_throws(draft: Draft, seat: int, dealt: list[str], thrown: list[str]) -> None:
    if not set(thrown) <= set(dealt):
        raise ScenarioError(f"Player {seat + 1} throws a card that was not dealt.")
    holds(draft, seat, [card for card in dealt if card not in thrown])
    add_to_crib(draft, thrown)


def deal_of_a_game(draft: Draft, starter: str, rows: Rows) -> None:
    """A row for each player, and one for "pack" if it adds to the crib."""
    table = values.records(rows, "player", "keeps", "throws")
    from_pack = [row for row in table if row["player"] == "pack"]
    seated = values.by_seat([row for row in table if row["player"] != "pack"])
    deal = {
        "hands": [values.cards(row["keeps"]) for row in seated],
        "throws": [values.cards(row["throws"]) for row in seated],
        "added": [card for row in from_pack for card in values.cards(row["throws"])],
        "starter": starter,
    }
    draft.append("deals", deal)


def is_counted(draft: Draft, holding: str) -> None:
    draft.ask("show", hand=draft.take(holding), crib=holding == "crib")


def is_laid(draft: Draft, card: str) -> None:
    draft.append("pile", card)
    draft.ask("peg")


def cards_are_laid(draft: Draft, rows: Rows) -> None:
    draft.ask("deal")
    for row in values.records(rows, "player", "card", "count", "pegs", "for"):
        draft.laid[values.seat(row["player"])].append(values.card(row["card"]))
    draft.expect_detail("events")


def throws(draft: Draft, cards: list[str]) -> None:
    draft.ask("throw", dealt=draft.take("hand"), thrown=cards)


def claims(draft: Draft, claimed: int) -> None:
    draft.ask("muggins", claimed=claimed)


def scores(draft: Draft, points: int, rows: Rows) -> None:
    _check_sum(points, rows)
    draft.expect(points=points)


def counts(draft: Draft, seat: int, points: int, holding: str, rows: Rows) -> None:
    _check_sum(points, rows)
    draft.expect_detail("events")


def _check_sum(points: int, rows: Rows) -> None:
    if not rows:
        return
    table = values.records(rows, "combination", "cards", "points")
    total = sum(values.number(row["points"]) for row in table)
    if total != points:
        raise ScenarioError(f"The table adds up to {total}, not {points}.")


def deals_go(draft: Draft, rows: Rows) -> None:
    table = values.records(rows, "dealer", "crib", "leads", "score")
    if not table:
        raise ScenarioError("The table has no deals.")
    draft.expect_detail("deals")
    draft.expect(scores=values.numbers(table[-1]["score"]))


def players_receive(draft: Draft, rows: Rows) -> None:
    table = values.by_seat(values.records(rows, "player", "cards"))
    draft.expect(hands=[values.cards(row["cards"]) for row in table])


ACTIONS: dict[str, Callable[..., None]] = {
    # Given
    "the {rules} rules": use_rules,
    "the house rule {setting}": add_house_rule,
    "{number} players": gives("players"),
    "the {place} {cards}": cards_are_in,
    "the starter/turnover( card) {card}": gives("starter"),
    "{player} {deals}": deals,
    "the score is {scores}": gives("scores"),
    "{player} holds {cards}": holds,
    "{player} is dealt {cards} and throws {cards}": is_dealt_and_throws,
    "the pack adds {cards} to the crib/box": add_to_crib,
    "the pack begins {cards}": gives("pack"),
    "{count} worth {number}": lambda draft, heels, points: draft.give(heels=heels, points=points),
    "the cut for deal is {cards}": lambda draft, cards: draft.append("cuts", cards),
    "a deal in which {card} is turned(:)": deal_of_a_game,
    # When
    "the {holding} is counted": is_counted,
    "{card} is laid": is_laid,
    "the cards are laid(:)": cards_are_laid,
    "the deal is played out": lambda draft: draft.ask("deal"),
    "the game is played": lambda draft: draft.ask("game"),
    "the cards are dealt": lambda draft: draft.ask("setup"),
    "the players cut {cards}": lambda draft, cards: draft.ask("cut", cuts=cards),
    "the player throws {cards}": throws,
    "the turn comes": lambda draft: draft.ask("legal"),
    "the score reaches {scores}": lambda draft, scores: draft.ask("result", scores=scores),
    "the player claims {number} and an opponent calls muggins": claims,
    # Then
    "it scores {number}(:)": scores,
    "{player} pegs {number} for his heels": lambda draft, *_: draft.expect_detail("events"),
    "{player} counts {number} in the {holding}(:)": counts,
    "the deals go(:)": deals_go,
    "the score becomes {scores}": expects("scores"),
    "{player} wins": expects("winner"),
    "nobody has won": lambda draft: draft.expect(winner=None),
    "the loser is {skunked}": expects("skunk"),
    "the win is worth {number} in a match and {number} in ACC play": expects(
        "match_points", "acc_points"
    ),
    "{player} wins the cut": lambda draft, seat: draft.expect(seats=[seat]),
    "{players} cut again": expects("seats"),
    "each player gets {number} and throws {number}": expects("dealt", "thrown"),
    "the pack supplies {number} more": expects("added"),
    "{player} {duty}": lambda draft, seat, duty: draft.expect(**{duty: seat}),
    "the head start is {scores}": expects("head_start"),
    "the players receive(:)": players_receive,
    "the player keeps {cards}": expects("kept"),
    "the throw is refused": lambda draft: draft.expect(kept=None),
    "the player may lay {cards}": expects("cards"),
    "the {party} pegs {number}": lambda draft, party, points: draft.expect(**{party: points}),
}

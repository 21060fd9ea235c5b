"""The one table of steps. Givens fill a request, the When names its op, Thens fill the answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

from cucumber_expressions.expression import CucumberExpression

from cribbage.protocol.reference import parts_of
from cribbage.scenarios import values
from cribbage.scenarios.draft import Codes, Draft
from cribbage.scenarios.model import ScenarioError
from cribbage.scenarios.values import Rows


@dataclass(frozen=True)
class Step:
    """`form` is a Cucumber expression. One that may end in a colon is also handed its table."""

    keyword: str
    form: str
    act: Callable[..., None]

    def matches(self, text: str) -> bool:
        return bool(_expression(self.form).tree_regexp.regexp.match(text))

    def apply(self, draft: Draft, text: str, rows: Rows) -> None:
        arguments = [argument.value for argument in _expression(self.form).match(text)]
        if self.form.endswith("(:)"):
            arguments.append(rows)
        elif rows:
            raise ScenarioError("This step takes no table.")
        self.act(draft, *arguments)


@cache
def _expression(form: str) -> CucumberExpression:
    return CucumberExpression(form, values.REGISTRY)


def _use_rules(draft: Draft, name: str) -> None:
    draft.rules = name


def _holds(draft: Draft, seat: int, cards: Codes) -> None:
    if draft.holds.setdefault(seat, cards) is not cards:
        raise ScenarioError(f"Player {seat + 1} is given cards twice.")


def _dealt_and_throws(draft: Draft, seat: int, dealt: Codes, thrown: Codes) -> None:
    if not set(thrown) <= set(dealt):
        raise ScenarioError(f"Player {seat + 1} throws a card that was not dealt.")
    _holds(draft, seat, [card for card in dealt if card not in thrown])
    draft.throws[seat] = thrown
    draft.add_to_crib(thrown)


def _cards_are_laid(draft: Draft, rows: Rows) -> None:
    draft.ask("deal")
    for row in values.records(rows, "player", "card", "count", "pegs", "for"):
        seat, card = values.seat(row["player"]), values.card(row["card"])
        kinds = [values.kind(name.strip()) for name in row["for"].split(",") if name]
        points = values.number(row["pegs"])
        # A go that stands alone is known in full: it is this card, and all that the row pegs.
        known = {"cards": [card], "points": points} if kinds in (["go"], ["last-card"]) else {}
        draft.laid[seat].append(card)
        draft.expect_event(
            {
                "type": "lay",
                "seat": seat,
                "card": card,
                "count": values.number(row["count"]),
                "points": points,
                "combinations": [{"kind": kind, **known} for kind in kinds],
            }
        )


def _scores(draft: Draft, points: int, rows: Rows) -> None:
    score = values.score(points, rows)
    draft.expect(**score)
    if rows and draft.op == "show":
        draft.expect(parts=parts_of(score["combinations"]))


def _event(type: str) -> Callable[..., None]:
    def act(draft: Draft, seat: int, points: int, rows: Rows | None = None) -> None:
        draft.expect_event({"type": type, "seat": seat, **values.score(points, rows or [])})

    return act


def _receive(draft: Draft, rows: Rows) -> None:
    table = values.records(rows, "player", "cards")
    table.sort(key=lambda row: values.seat(row["player"]))
    draft.expect(hands=[values.cards(row["cards"]) for row in table])


def _gives(key: str, **fixed: object) -> Callable[..., None]:
    return lambda draft, value: draft.give(**{key: value}, **fixed)


def _expects(*keys: str) -> Callable[..., None]:
    return lambda draft, *stated: draft.expect(**dict(zip(keys, stated, strict=True)))


_GIVEN: dict[str, Callable[..., None]] = {
    "the {rules} rules": _use_rules,
    "{number} players": _gives("players"),
    "the hand {cards}": _gives("hand"),
    "the crib/box {cards}": Draft.add_to_crib,
    "the starter/turnover( card) {card}": _gives("starter"),
    "the pile {cards}": _gives("pile"),
    "{player} deals": _gives("dealer"),
    "{player} deals first": _gives("dealer", first_deal=True),
    "the score is {scores}": _gives("scores"),
    "{player} holds {cards}": _holds,
    "{player} is dealt {cards} and throws {cards}": _dealt_and_throws,
    "the pack adds {cards} to the crib/box": Draft.add_to_crib,
    "the pack begins {cards}": _gives("pack"),
    "a count worth {number}": _gives("points"),
    "his heels, worth {number}": _gives("points", heels=True),
}
_WHEN: dict[str, Callable[..., None]] = {
    "the hand is counted": lambda draft: draft.ask("show", hand=draft.take("hand"), crib=False),
    "the crib/box is counted": lambda draft: draft.ask("show", hand=draft.take("crib"), crib=True),
    "{card} is laid": lambda draft, card: draft.ask(
        "peg", pile=[*draft.given.get("pile", []), card]
    ),
    "the cards are laid(:)": _cards_are_laid,
    "the deal is played out": lambda draft: draft.ask("deal"),
    "the cards are dealt": lambda draft: draft.ask("setup"),
    "the players cut {cards}": lambda draft, cards: draft.ask("cut", cuts=cards),
    "the player throws {cards}": lambda draft, cards: draft.ask(
        "throw", dealt=draft.take("hand"), thrown=cards
    ),
    "the turn comes": lambda draft: draft.ask("legal"),
    "the score reaches {scores}": lambda draft, scores: draft.ask("result", scores=scores),
    "the player claims {number} and an opponent calls muggins": lambda draft, claimed: draft.ask(
        "muggins", claimed=claimed
    ),
}
_THEN: dict[str, Callable[..., None]] = {
    "it scores {number}(:)": _scores,
    "{player} pegs {number} for his heels": _event("heels"),
    "{player} counts {number} in the hand(:)": _event("hand"),
    "{player} counts {number} in the crib(:)/box(:)": _event("crib"),
    "the score becomes {scores}": _expects("scores"),
    "{player} wins": _expects("winner"),
    "nobody has won": lambda draft: draft.expect(winner=None),
    "the loser is {skunked}": _expects("skunk"),
    "the win is worth {number} in a match and {number} in ACC play": _expects(
        "match_points", "acc_points"
    ),
    "{player} wins the cut": lambda draft, seat: draft.expect(seats=[seat]),
    "{players} cut again": _expects("seats"),
    "each player gets {number} and throws {number}": _expects("dealt", "thrown"),
    "the pack supplies {number} more": _expects("added"),
    "{player} has the crib/box": _expects("crib_owner"),
    "{player} leads": _expects("leader"),
    "{player} deals next": _expects("next_dealer"),
    "the head start is {scores}": _expects("head_start"),
    "the players receive(:)": _receive,
    "the player keeps {cards}": _expects("kept"),
    "the throw is refused": lambda draft: draft.expect(kept=None),
    "the player may lay {cards}": _expects("cards"),
    "the player pegs {number}": _expects("player"),
    "the opponent pegs {number}": _expects("opponent"),
}

STEPS = [
    Step(keyword, form, act)
    for keyword, forms in (("Given", _GIVEN), ("When", _WHEN), ("Then", _THEN))
    for form, act in forms.items()
]


def _likeness(text: str, form: str) -> float:
    """Compares the words alone: no values, and only the first of each choice of words."""
    words = re.sub(r"{\w+}|/\w+|\(.*?\)", "", form)
    return SequenceMatcher(None, re.sub(r"\S*[0-9A-Z♣♦♥♠]\S*", "", text), words).ratio()


@cache
def step_for(text: str) -> Step:
    for step in STEPS:
        if step.matches(text):
            return step
    nearest = max((step.form for step in STEPS), key=lambda form: _likeness(text[:200], form))
    raise ScenarioError(f"There is no step {text[:200]!r}: the nearest is {nearest!r}.")

"""A case in the making: what the steps of a scenario have said so far."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from msgspec import to_builtins

from cribbage.engine.cards import Codes
from cribbage.engine.rules import SIX_CARD, RuleSet
from cribbage.notation.house import parse_rules
from cribbage.notation.text import player
from cribbage.protocol.keys import keys_of, read, required_keys
from cribbage.protocol.messages import Request, as_sent
from cribbage.protocol.ops import OPS
from cribbage.protocol.ops.deal import DealRequest, EventType, ListedEvent
from cribbage.scenarios.model import Case, ScenarioError

# The keys of a request or a reply that is not yet whole.
Keys = dict[str, Any]

# Givens that a scenario may leave unsaid.
UNSAID: Keys = {"pile": (), "dealer": 0, "first_deal": False, "heels": False}


@dataclass
class Draft:
    op: str = ""
    based_on: RuleSet = SIX_CARD
    house_rules: list[str] = field(default_factory=list)
    given: Keys = field(default_factory=dict)
    holds: dict[int, Codes] = field(default_factory=dict)
    throws: dict[int, Codes] = field(default_factory=dict)
    laid: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    expected: Keys = field(default_factory=dict)

    def use_rules(self, rules: RuleSet) -> None:
        self.based_on = rules

    def add_house_rule(self, setting: str) -> None:
        self.house_rules.append(setting)

    def give(self, **values: object) -> None:
        if repeated := values.keys() & self.given.keys():
            raise ScenarioError(f"The {repeated.pop()} is given twice.")
        self.given.update(values)

    def append(self, key: str, *items: object) -> None:
        self.given[key] = (*self.given.get(key, ()), *items)

    def add_to_crib(self, cards: Codes) -> None:
        self.append("crib", *cards)

    def take(self, key: str) -> object:
        """A Given that the When uses under another name."""
        if key not in self.given:
            raise ScenarioError(f"No step gives the {key}.")
        return self.given.pop(key)

    def ask(self, op: str, **values: object) -> None:
        if self.op:
            raise ScenarioError("A scenario has one When, and this is its second.")
        self.op = op
        self.given.update(values)

    def expect(self, **values: object) -> None:
        if not self.op:
            raise ScenarioError("A Then needs a When before it.")
        if values.keys() - keys_of(OPS[self.op].reply_type):
            raise ScenarioError(f"This step says nothing about the answer to a {self.op} request.")
        if repeated := values.keys() & self.expected.keys():
            raise ScenarioError(f"An earlier step already states the {repeated.pop()}.")
        self.expected.update(values)

    def expect_event(self, event: ListedEvent) -> None:
        events = self.expected.pop("events", [])
        # His heels is stated with the other Thens, but happens before any card is laid.
        self.expect(events=[event, *events] if event.type is EventType.HEELS else [*events, event])

    def case(self, id: str, title: str = "") -> Case:
        """Programs are promised legal requests, so an impossible one raises `CribbageError`."""
        if not self.op:
            raise ScenarioError("The scenario has no When.")
        if not self.expected:
            raise ScenarioError("The scenario has no Then, so it checks nothing.")
        request = self._request()
        expected = read(request.reply_type, to_builtins(request.totals()) | self.expected)
        is_told = self.throws and isinstance(request, DealRequest)
        seats = range(len(self.holds.keys() | self.laid.keys())) if is_told else ()
        throws = tuple(self.throws.get(seat, ()) for seat in seats)
        return Case(id, request, expected, tuple(self.expected), title, throws)

    def _request(self) -> Request:
        kind, rules = OPS[self.op], self._rules()
        given = self._table_givens(rules) | self.given
        if self.op == "deal":
            given.pop("players", None)  # The hands say how many there are.
        if unused := given.keys() - keys_of(kind):
            raise ScenarioError(f"A {self.op} scenario has no use for the {unused.pop()}.")
        given = UNSAID | given | {"rules": as_sent(rules), "detail": True}
        for key in required_keys(kind):
            if key not in given:
                raise ScenarioError(f"No step gives the {key}.")
        return read(kind, given)

    def _rules(self) -> RuleSet:
        if not self.house_rules:
            return self.based_on
        return parse_rules("\n".join([*self.house_rules, f'based_on = "{self.based_on.name}"']))

    def _table_givens(self, rules: RuleSet) -> Keys:
        if self.holds and self.op != "deal":
            raise ScenarioError(f"A {self.op} scenario has no use for the hands.")
        if self.op == "setup":
            return {"players": rules.players[0]}
        if self.op == "game" and "cuts" in self.given:
            return {"scores": [0] * rules.sides(len(self.given["cuts"][0]))}
        seats = self.holds.keys() | self.laid.keys()
        if not seats:
            return {}
        players = self.given.get("players", max(seats) + 1)
        if max(seats) >= players:
            raise ScenarioError(f"There is no {player(max(seats))} among {players} players.")
        hands = [self._hand(seat) for seat in range(players)]
        return {"hands": hands, "scores": [0] * rules.sides(players)}

    def _hand(self, seat: int) -> Codes:
        """The cards in the order laid, which makes a program lay them in that order."""
        laid = self.laid[seat]
        held = self.holds.get(seat, laid)
        if not held:
            raise ScenarioError(f"No step gives {player(seat)} any cards.")
        for card in laid:
            if card not in held:
                raise ScenarioError(f"{player(seat)} lays {card} but does not hold it.")
        return (*laid, *(card for card in held if card not in laid))

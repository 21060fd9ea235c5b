"""A case in the making: what the steps of a scenario have said so far."""

from collections import defaultdict
from dataclasses import dataclass, field

from cribbage.engine.rules import rule_set
from cribbage.protocol.ops import OPS
from cribbage.protocol.shapes import Message, read_keys
from cribbage.scenarios.model import Case, ScenarioError

Codes = list[str]
Table = list[Message]

# Givens that a scenario may leave unsaid.
_UNSAID: Message = {"pile": [], "dealer": 0, "first_deal": False, "heels": False}


@dataclass
class Draft:
    op: str = ""
    rules: str = "six-card"
    given: Message = field(default_factory=dict)
    holds: dict[int, Codes] = field(default_factory=dict)
    throws: dict[int, Codes] = field(default_factory=dict)
    laid: dict[int, Codes] = field(default_factory=lambda: defaultdict(list))
    expected: Message = field(default_factory=dict)

    def give(self, **values: object) -> None:
        if repeated := values.keys() & self.given.keys():
            raise ScenarioError(f"The {repeated.pop()} is given twice.")
        self.given.update(values)

    def take(self, key: str) -> Codes:
        """A Given that the When uses under another name."""
        if key not in self.given:
            raise ScenarioError(f"No step gives the {key}.")
        cards: Codes = self.given.pop(key)
        return cards

    def add_to_crib(self, cards: Codes) -> None:
        self.given.setdefault("crib", []).extend(cards)

    def ask(self, op: str, **values: object) -> None:
        if self.op:
            raise ScenarioError("A scenario has one When, and this is its second.")
        self.op = op
        self.given.update(values)

    def expect(self, **values: object) -> None:
        if not self.op:
            raise ScenarioError("A Then needs a When before it.")
        if values.keys() - OPS[self.op].reply.keys():
            raise ScenarioError(f"This step says nothing about the answer to a {self.op} request.")
        if repeated := values.keys() & self.expected.keys():
            raise ScenarioError(f"An earlier step already states the {repeated.pop()}.")
        self.expected.update(values)

    def expect_event(self, event: Message) -> None:
        events = self.expected.pop("events", [])
        # His heels is stated with the other Thens, but happens before any card is laid.
        self.expect(events=[event, *events] if event["type"] == "heels" else [*events, event])

    def case(self, id: str, title: str = "") -> Case:
        if not self.op:
            raise ScenarioError("The scenario has no When.")
        if not self.expected:
            raise ScenarioError("The scenario has no Then, so it checks nothing.")
        op = OPS[self.op]
        given = self._table_givens() | self.given
        if unused := given.keys() - op.request.keys():
            raise ScenarioError(f"A {self.op} scenario has no use for the {unused.pop()}.")
        given = _UNSAID | given
        for name, key in op.request.items():
            if key.required and name not in given:
                raise ScenarioError(f"No step gives the {name}.")
        values = {name: given[name] for name in op.request if name in given}
        read_keys({name: op.reply[name] for name in self.expected}, self.expected)
        request = {"op": self.op, "rules": self.rules, **values, "detail": True}
        throws = tuple(self.throws.get(seat, []) for seat in range(len(request.get("hands", ()))))
        return Case(id, request, self.expected, title, throws if self.throws else ())

    def _table_givens(self) -> Message:
        rules = rule_set(self.rules)
        if self.op == "setup":
            return {"players": rules.players[0]}
        seats = self.holds.keys() | self.laid.keys()
        if not seats:
            return {}
        players = self.given.pop("players", max(seats) + 1)
        hands = [self._hand(seat) for seat in range(players)]
        return {"hands": hands, "scores": [0] * rules.sides(players)}

    def _hand(self, seat: int) -> Codes:
        """The cards in the order laid, which makes a program lay them in that order."""
        laid = self.laid[seat]
        held = self.holds.get(seat, laid)
        if not held:
            raise ScenarioError(f"No step gives Player {seat + 1} any cards.")
        for card in laid:
            if card not in held:
                raise ScenarioError(f"Player {seat + 1} lays {card} but does not hold it.")
        return laid + [card for card in held if card not in laid]

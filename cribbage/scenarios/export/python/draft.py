"""What the steps of a scenario have said so far, and the request that it comes to."""

from collections import defaultdict
from dataclasses import dataclass, field

from .errors import ScenarioError
from .rules import rule_set, sides, with_house_rules
from .vocabulary import VOCABULARY, Keys


@dataclass
class Draft:
    op: str = ""
    based_on: Keys = field(default_factory=lambda: rule_set("six-card"))
    settings: Keys = field(default_factory=dict)
    given: Keys = field(default_factory=dict)
    holds: dict[int, list[str]] = field(default_factory=dict)
    laid: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    expected: Keys = field(default_factory=dict)
    has_details: bool = False

    @property
    def rules(self) -> Keys:
        return with_house_rules(self.based_on, self.settings)

    def give(self, **values: object) -> None:
        if repeated := values.keys() & self.given.keys():
            raise ScenarioError(f"The {repeated.pop()} is given twice.")
        self.given.update(values)

    def append(self, key: str, *items: object) -> None:
        self.given[key] = [*self.given.get(key, []), *items]

    def take(self, key: str) -> object:
        """A Given that the When uses under another name."""
        if key not in self.given:
            raise ScenarioError(f"No step gives the {key}.")
        return self.given.pop(key)

    def ask(self, op: str, **values: object) -> None:
        self.op = op
        self.given.update(values)

    def expect(self, **values: object) -> None:
        for key, value in values.items():
            self._check_reply_has(key)
            if key in self.expected:
                raise ScenarioError(f"An earlier step already states the {key}.")
            self.expected[key] = value

    def expect_detail(self, key: str) -> None:
        """Note that something is stated which no function returns, such as a deal's events."""
        self._check_reply_has(key)
        self.has_details = True

    def request(self) -> Keys:
        """The keys that the op's function takes, in its order, but for `rules`."""
        takes = VOCABULARY["ops"][self.op]["takes"]
        given = self._table_givens() | self.given
        if self.op == "deal":
            given.pop("players", None)  # The hands say how many there are.
        if unused := [key for key in given if key not in takes]:
            raise ScenarioError(f"A {self.op} scenario has no use for the {unused[0]}.")
        given = VOCABULARY["unsaid"] | given
        if missing := [key for key in takes if key not in given]:
            raise ScenarioError(f"No step gives the {missing[0]}.")
        return {key: given[key] for key in takes}

    def _check_reply_has(self, key: str) -> None:
        if key not in VOCABULARY["ops"][self.op]["reply"]:
            raise ScenarioError(f"This step says nothing about the answer to a {self.op} request.")

    def _table_givens(self) -> Keys:
        if self.holds and self.op != "deal":
            raise ScenarioError(f"A {self.op} scenario has no use for the hands.")
        if self.op == "setup":
            return {"players": min(self.rules["players"])}
        if self.op == "game" and "cuts" in self.given:
            return {"scores": [0] * sides(self.rules, len(self.given["cuts"][0]))}
        seats = self.holds.keys() | self.laid.keys()
        if not seats:
            return {}
        players = self.given.get("players", max(seats) + 1)
        if max(seats) >= players:
            raise ScenarioError(f"There is no Player {max(seats) + 1} among {players} players.")
        hands = [self._hand(seat) for seat in range(players)]
        return {"hands": hands, "scores": [0] * sides(self.rules, players)}

    def _hand(self, seat: int) -> list[str]:
        """The cards in the order laid, which makes a program lay them in that order."""
        laid = self.laid[seat]
        held = self.holds.get(seat, laid)
        if not held:
            raise ScenarioError(f"No step gives Player {seat + 1} any cards.")
        for card in laid:
            if card not in held:
                raise ScenarioError(f"Player {seat + 1} lays {card} but does not hold it.")
        return [*laid, *(card for card in held if card not in laid)]

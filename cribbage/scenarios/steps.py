"""The one table of steps. Givens fill a request, the When names its op, Thens fill the answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

from cucumber_expressions.expression import CucumberExpression

from cribbage.engine.errors import CribbageError
from cribbage.scenarios import actions, values
from cribbage.scenarios.actions import expects, gives
from cribbage.scenarios.draft import Draft
from cribbage.scenarios.model import ScenarioError
from cribbage.scenarios.values import Rows


@dataclass(frozen=True)
class Step:
    """`form` is a Cucumber expression. One that may end in a colon is also handed its table."""

    keyword: str
    form: str
    act: Callable[..., None]

    @property
    def pattern(self) -> str:
        """The form as a regular expression, with a group for each value."""
        return str(_expression(self.form).regexp)

    @property
    def takes_table(self) -> bool:
        return self.form.endswith("(:)")

    def matches(self, text: str) -> bool:
        return _expression(self.form).match(text) is not None

    def can_read(self, text: str) -> bool:
        """Whether it matches, with real cards and rule sets where those belong."""
        if not self.matches(text):
            return False
        try:
            self._arguments(text)
        except CribbageError:
            return False
        return True

    def apply(self, draft: Draft, text: str, rows: Rows) -> None:
        arguments = self._arguments(text)
        if self.takes_table:
            arguments.append(rows)
        elif rows:
            raise ScenarioError("This step takes no table.")
        self.act(draft, *arguments)

    def _arguments(self, text: str) -> list[object]:
        return [argument.value for argument in _expression(self.form).match(text)]


@cache
def _expression(form: str) -> CucumberExpression:
    return CucumberExpression(form, values.REGISTRY)


_GIVEN: dict[str, Callable[..., None]] = {
    "the {rules} rules": Draft.use_rules,
    "the house rule {setting}": Draft.add_house_rule,
    "{number} players": gives("players"),
    "the {place} {cards}": actions.cards_are_in,
    "the starter/turnover( card) {card}": gives("starter"),
    "{player} {deals}": actions.deals,
    "the score is {scores}": gives("scores"),
    "{player} holds {cards}": actions.holds,
    "{player} is dealt {cards} and throws {cards}": actions.is_dealt_and_throws,
    "the pack adds {cards} to the crib/box": Draft.add_to_crib,
    "the pack begins {cards}": gives("pack"),
    "{count} worth {number}": lambda draft, heels, points: draft.give(heels=heels, points=points),
    "the cut for deal is {cards}": actions.cut_for_deal,
    "a deal in which {card} is turned(:)": actions.deal_of_a_game,
}
_WHEN: dict[str, Callable[..., None]] = {
    "the {holding} is counted": actions.is_counted,
    "{card} is laid": actions.is_laid,
    "the cards are laid(:)": actions.cards_are_laid,
    "the deal is played out": lambda draft: draft.ask("deal"),
    "the game is played": lambda draft: draft.ask("game"),
    "the cards are dealt": lambda draft: draft.ask("setup"),
    "the players cut {cards}": lambda draft, cards: draft.ask("cut", cuts=cards),
    "the player throws {cards}": actions.throws,
    "the turn comes": lambda draft: draft.ask("legal"),
    "the score reaches {scores}": lambda draft, scores: draft.ask("result", scores=scores),
    "the player claims {number} and an opponent calls muggins": actions.claims,
}
_THEN: dict[str, Callable[..., None]] = {
    "it scores {number}(:)": actions.scores,
    "{player} pegs {number} for his heels": actions.pegs_for_heels,
    "{player} counts {number} in the {holding}(:)": actions.counts,
    "the deals go(:)": actions.deals_go,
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
    "the players receive(:)": actions.players_receive,
    "the player keeps {cards}": expects("kept"),
    "the throw is refused": lambda draft: draft.expect(kept=None),
    "the player may lay {cards}": expects("cards"),
    "the {party} pegs {number}": lambda draft, party, points: draft.expect(**{party: points}),
}

STEPS = [
    Step(keyword, form, act)
    for keyword, forms in (("Given", _GIVEN), ("When", _WHEN), ("Then", _THEN))
    for form, act in forms.items()
]


@cache
def step_for(text: str) -> Step:
    for step in STEPS:
        if step.matches(text):
            return step
    wordings = [wording for step in STEPS for wording in values.spelled_out(step.form)]
    nearest = max(wordings, key=lambda wording: _likeness(text[:200], wording))
    raise ScenarioError(f"There is no step {text[:200]!r}: the nearest is {nearest!r}.")


def _likeness(text: str, form: str) -> float:
    """Compares the words alone: no values, and only the first of each choice of words."""
    words = re.sub(r"{\w+}|/\w+|\(.*?\)", "", form)
    return SequenceMatcher(None, re.sub(r"\S*[0-9A-Z♣♦♥♠]\S*", "", text), words).ratio()

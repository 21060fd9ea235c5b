"""A game as a rule set and its moves."""

from collections.abc import Iterator
from dataclasses import dataclass

from cribbage.engine.events import Event
from cribbage.engine.game import After, Game
from cribbage.engine.moves import Move
from cribbage.engine.rules import RuleSet, rule_set


@dataclass(frozen=True)
class Record:
    """A game, or the start of one. `players` are names, by seat.

    With no first `dealer`, the moves begin with the cut. With no `scores`, all start from 0.
    """

    rules: RuleSet
    players: tuple[str, ...]
    moves: tuple[Move, ...] = ()
    dealer: int | None = None
    scores: tuple[int, ...] | None = None
    muggins: bool = False

    def __post_init__(self) -> None:
        # So that a name and lists will do here, as they do elsewhere.
        object.__setattr__(self, "rules", rule_set(self.rules))
        object.__setattr__(self, "players", tuple(self.players))
        object.__setattr__(self, "moves", tuple(self.moves))

    @property
    def start(self) -> Game:
        """The game before any move."""
        seats = len(self.players)
        return Game.new(
            self.rules, seats, dealer=self.dealer, muggins=self.muggins, scores=self.scores
        )

    @property
    def game(self) -> Game:
        """The game after the last move."""
        game = self.start
        for move in self.moves:
            game, _ = game.apply(move)
        return game

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, in order."""
        return tuple(event for _, events in self.replay() for event in events)

    def replay(self) -> Iterator[After]:
        """For each move, the game after it and the events that it caused."""
        game = self.start
        for move in self.moves:
            game, events = game.apply(move)
            yield game, events

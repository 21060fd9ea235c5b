"""The score according to a record's `peg` and `score` lines, to be held against the cards."""

from cribbage.engine.errors import RecordError
from cribbage.engine.game import Game
from cribbage.notation.text import score_line


class Pegs:
    """Until something is pegged, it agrees with any game: a record need not keep the score."""

    def __init__(self, start: Game) -> None:
        self._target = start.rules.target
        self._scores = list(start.scores)
        self._is_kept = False

    def add(self, side: int, points: int) -> None:
        self._is_kept = True
        self._scores[side] = min(self._scores[side] + points, self._target)

    def move_to(self, scores: tuple[int, ...]) -> None:
        if len(scores) != len(self._scores):
            raise RecordError(f"A score is {len(self._scores)} numbers, one for each side.")
        self._is_kept = True
        self._scores = [min(score, self._target) for score in scores]

    def are_ahead_of(self, game: Game) -> bool:
        return any(ours > theirs for ours, theirs in zip(self._scores, game.scores, strict=True))

    def check(self, game: Game) -> None:
        if self._is_kept and tuple(self._scores) != game.scores:
            raise RecordError(
                f"The pegs so far make it {score_line(self._scores)}, "
                f"but the cards make it {score_line(game.scores)}."
            )

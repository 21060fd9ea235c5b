"""The `result` op."""

from typing import Annotated

from cribbage.engine.errors import SeatingError
from cribbage.engine.referee import REFEREE, Referee
from cribbage.engine.result import Skunk
from cribbage.notation.saying import say_winner
from cribbage.protocol.keys import means
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.deal import score_facts


class ResultReply(Reply, frozen=True):
    winner: Annotated[int | None, means("The winning side, or null if the game goes on.")]
    skunk: Annotated[Skunk, means("How badly the loser lost.")]
    match_points: Annotated[
        int | None, means("1 for a win, 2 for a skunk, 3 for a double skunk, 4 for a triple.")
    ] = None
    acc_points: Annotated[int | None, means("2 for a win, 3 for any skunk.")] = None


class ResultRequest(Request, frozen=True, tag="result"):
    """How a game stands or ended."""

    op = "result"
    reply_type = ResultReply

    scores: Annotated[tuple[int, ...], means("Each side's score.")]

    def _answer(self, referee: Referee) -> ResultReply:
        rules = referee.rule_set(self.rules)
        if len(self.scores) not in map(rules.sides, rules.players):
            raise SeatingError(f"The {rules.label} game cannot have {len(self.scores)} sides.")
        result = referee.result_of(self.scores, rules)
        if result is None:
            return ResultReply(None, Skunk.NONE)
        return ResultReply(result.winner, result.skunk, result.match_points, result.acc_points)

    def _facts(self) -> list[str]:
        return score_facts(self.scores)

    def outcome(self) -> str:
        result = self._answer(REFEREE)
        if result.winner is None:
            return "Nobody has won yet."
        skunk = "no skunk" if result.skunk is Skunk.NONE else f"a {result.skunk.replace('-', ' ')}"
        said = f"{say_winner(result.winner, self.rule_set)}, with {skunk}."
        if self.rules == "six-card":
            worth = f"{result.match_points} in a match and {result.acc_points} in ACC play"
            said += f" That is worth {worth}."
        return said

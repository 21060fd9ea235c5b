"""Mistakes that show only from the second deal of a game."""

from cribbage.diagnosis.mistakes.model import Answer, Mistake, mistaken
from cribbage.diagnosis.mistakes.seats import seats_with
from cribbage.engine.referee import Referee
from cribbage.protocol.messages import Reply
from cribbage.protocol.ops.game import GameReply, GameRequest


def _stays(name: str, summary: str, duty: str) -> Mistake:
    """Whoever has this duty in the first deal keeps it."""

    def around(answer: Answer, request: GameRequest, referee: Referee) -> Reply:
        played = request.in_detail().answer(referee)
        assert isinstance(played, GameReply)
        assert played.deals
        seat = getattr(played.deals[0], duty)
        stuck = Mistake(name, summary, "", {"set_up": seats_with(**{duty: lambda setup: seat})})
        return answer(request, mistaken([stuck], referee))

    return Mistake(f"game.{name}", summary, "winning.whole-game.taking-turns", {}, around=around)


MISTAKES = [
    _stays(
        "crib-stays",
        "The crib and the order of the show stay with the first deal's seats",
        "crib_owner",
    ),
    _stays("lead-stays", "The first lead stays with whoever had it in the first deal", "leader"),
]

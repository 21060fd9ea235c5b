"""Mistakes that show only from the second deal of a game."""

from cribbage.diagnosis.mistakes.model import Answer, Mistake, mistaken
from cribbage.diagnosis.mistakes.seats import seats_with
from cribbage.engine.referee import Referee
from cribbage.protocol.messages import Reply
from cribbage.protocol.ops.game import GameReply, GameRequest

# Whoever has the duty in the first deal keeps it.
STUCK_DUTIES = {"game.crib-stays": "crib_owner", "game.lead-stays": "leader"}


def stuck(duty: str, seat: int) -> Mistake:
    return Mistake(duty, "", "", {"set_up": seats_with(**{duty: lambda setup: seat})})


def _stays(id: str, summary: str) -> Mistake:
    duty = STUCK_DUTIES[id]

    def around(answer: Answer, request: GameRequest, referee: Referee) -> Reply:
        played = request.in_detail().answer(referee)
        assert isinstance(played, GameReply)
        assert played.deals
        seat = getattr(played.deals[0], duty)
        return answer(request, mistaken([stuck(duty, seat)], referee))

    return Mistake(id, summary, "winning.whole-game.taking-turns", {}, around=around)


MISTAKES = [
    _stays(
        "game.crib-stays",
        "The crib and the order of the show stay with the first deal's seats",
    ),
    _stays("game.lead-stays", "The first lead stays with whoever had it in the first deal"),
]

"""Turns a case into an exercise for the browser."""

from cribbage.engine.cards import from_codes
from cribbage.engine.result import Skunk
from cribbage.guide.pictures import groups, lines, stepper
from cribbage.notation.text import player
from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Reply, Request
from cribbage.protocol.ops.cut import CutReply, CutRequest
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.legal import LegalRequest
from cribbage.protocol.ops.peg import PegReply, PegRequest
from cribbage.protocol.ops.result import ResultReply
from cribbage.protocol.ops.show import ShowRequest
from cribbage.protocol.ops.throw import ThrowRequest
from cribbage.scenarios.model import Case

_SKUNKS = {Skunk.NONE: "No skunk", Skunk.SINGLE: "A skunk", Skunk.DOUBLE: "A double skunk"}


def task_for(
    case: Case, reply: Reply, level: int = 2, only: list[str] | None = None, ask: str = ""
) -> Json:
    """`ask` is "count" to add up a pile, or "watch" to step through a deal with no questions."""
    request = case.request
    rules = {"rules": request.rules}
    match request:
        case ShowRequest():
            cards = {"cards": [*request.hand, request.starter], "crib": request.crib}
            kinds = {"kinds": only} if only else {}
            return {"widget": "count", **cards, **rules, **kinds, "level": level}
        case DealRequest():
            return {"widget": "stepper", **stepper(case), "quiz": ask != "watch"}
        case LegalRequest():
            return {"widget": "legal", "pile": request.pile, "hand": request.hand}
        case ThrowRequest():
            return {"widget": "throw", "cards": request.dealt, "ownCrib": True, **rules}
    question = _question(request, reply, ask)
    return {"widget": "question", "groups": groups(request, reply), "working": [], **question}


def _question(request: Request, reply: Reply, ask: str) -> Json:
    match request, reply:
        case PegRequest(pile=pile, count=count), _ if ask == "count":
            values = " + ".join(str(card.value) for card in from_codes(pile))
            return {
                "prompt": "What do these cards add up to?",
                "groups": [("", pile)],
                "answer": count,
                "working": [(f"{values} =", [], count)],
                "hint": "An ace counts 1, and a jack, queen or king counts 10.",
            }
        case PegRequest(pile=pile, count=count), PegReply(points=points, combinations=combinations):
            return {
                "prompt": "How many points does the last card make?",
                "pile": pile,
                "answer": points,
                "working": lines(combinations),
                "hint": f"It brings the count to {count}. Does that score? "
                "Does the card go with those just before it?",
            }
        case CutRequest(cuts=cuts), CutReply(seats=seats):
            return {
                "prompt": "The players cut for deal. Who deals?",
                "choices": [*map(player, range(len(cuts))), "They cut again"],
                "answer": player(seats[0]) if len(seats) == 1 else "They cut again",
                "hint": "The lowest rank deals, and suits do not count.",
            }
        case _, ResultReply(skunk=skunk):
            return {
                "prompt": f"{request.situation()} What kind of win is that?",
                "choices": list(_SKUNKS.values()),
                "answer": _SKUNKS[skunk],
                "hint": "Look at the loser's score.",
            }
    raise ValueError(f"A {request.op} case cannot be an exercise.")

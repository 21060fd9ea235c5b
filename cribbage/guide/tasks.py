"""Turns a case into an exercise for the browser."""

from cribbage.engine.cards import from_codes
from cribbage.engine.result import Skunk
from cribbage.guide.pictures import groups, stepper
from cribbage.notation.text import player
from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Reply
from cribbage.protocol.ops.cut import CutReply, CutRequest
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.legal import LegalRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.result import ResultReply, ResultRequest
from cribbage.protocol.ops.show import ShowRequest
from cribbage.protocol.ops.throw import ThrowRequest
from cribbage.scenarios.model import Case

_SKUNKS = {Skunk.NONE: "No skunk", Skunk.SINGLE: "A skunk", Skunk.DOUBLE: "A double skunk"}
_CUT_AGAIN = "They cut again"


def task_for(
    case: Case,
    reply: Reply,
    level: int = 2,
    only: list[str] | None = None,
    ask: str = "",
    part: str = "",
    claim: str = "",
) -> Json:
    """docs/manual/design.md says what each option does."""
    request = case.request
    rules = {"rules": request.rules}
    match request, reply:
        case ShowRequest(hand=hand, starter=starter, crib=crib), _:
            holding = {"cards": [*hand, starter], "crib": crib, **rules}
            if ask == "total" or claim:
                return {"widget": "total", **holding, "claim": claim}
            return {
                "widget": "count",
                **holding,
                **({"kinds": only} if only else {}),
                "level": level,
            }
        case DealRequest(), _:
            return {"widget": "stepper", **stepper(case), "quiz": ask != "watch", "part": part}
        case LegalRequest(pile=pile, hand=hand), _:
            return {"widget": "legal", "pile": pile, "hand": hand}
        case ThrowRequest(dealt=dealt), _:
            whose = {"ownCrib": ask != "their-crib"}
            return {"widget": "throw", "cards": dealt, **rules, **whose, "isBrief": True}
        case PegRequest(pile=pile), _:
            return (
                {"widget": "sum", "cards": pile}
                if ask == "count"
                else {"widget": "peg", "pile": pile}
            )
        case CutRequest(), CutReply():
            question = _who_deals(request, reply)
        case ResultRequest(), ResultReply():
            question = _what_win(request, reply)
        case _:
            raise ValueError(f"A {request.op} case cannot be an exercise.")
    return {"widget": "question", "groups": groups(request, reply), "working": [], **question}


def _who_deals(request: CutRequest, reply: CutReply) -> Json:
    cuts, is_tied = from_codes(request.cuts), len(reply.seats) > 1
    lowest = cuts[reply.seats[0]].label

    def reason(seat: int) -> str:
        if seat not in reply.seats:
            return f"The {cuts[seat].label} is higher than the {lowest}."
        return "Suits do not break a tie." if is_tied else f"The {lowest} is the lowest."

    again = "The lowest ranks are the same." if is_tied else "That is only for a tie for lowest."
    return {
        "prompt": "The players cut for deal. Who deals?",
        "choices": [
            *((player(seat), reason(seat)) for seat in range(len(cuts))),
            (_CUT_AGAIN, again),
        ],
        "answer": _CUT_AGAIN if is_tied else player(reply.seats[0]),
    }


def _what_win(request: ResultRequest, reply: ResultReply) -> Json:
    rules, loser = request.rule_set, min(request.scores)
    line, double_line = rules.skunk, rules.double_skunk
    meanings = {
        Skunk.NONE: f"To escape a skunk, the loser must get past {line}",
        Skunk.SINGLE: f"A skunk leaves the loser past {double_line}, but not past {line}",
        Skunk.DOUBLE: f"A double skunk leaves the loser on {double_line} or under",
    }
    return {
        "prompt": "What kind of win is this?",
        "board": {"target": rules.target, "scores": sorted(request.scores, reverse=True)},
        "choices": [(_SKUNKS[each], f"{meanings[each]}. They have {loser}.") for each in meanings],
        "answer": _SKUNKS[reply.skunk],
    }

"""Turns a case into an exercise for the browser."""

from cribbage.engine.cards import BY_CODE
from cribbage.guide.pictures import groups, lines, stepper
from cribbage.protocol.shapes import Message
from cribbage.scenarios.model import Case
from cribbage.scenarios.telling import count_of_pile, player, situation

_SKUNKS = {"none": "No skunk", "skunk": "A skunk", "double-skunk": "A double skunk"}


def task_for(
    case: Case, reply: Message, level: int = 2, only: list[str] | None = None, ask: str = ""
) -> Message:
    """`ask` is "count" to add up a pile, or "watch" to step through a deal with no questions."""
    request = case.request
    rules = {"rules": request["rules"]}
    match request["op"]:
        case "show":
            cards = {"cards": [*request["hand"], request["starter"]], "crib": request["crib"]}
            kinds = {"kinds": only} if only else {}
            return {"widget": "count", **cards, **rules, **kinds, "level": level}
        case "deal":
            return {"widget": "stepper", **stepper(case, reply), "quiz": ask != "watch"}
        case "legal":
            return {"widget": "legal", "pile": request["pile"], "hand": request["hand"]}
        case "throw":
            return {"widget": "throw", "cards": request["dealt"], "ownCrib": True, **rules}
    question = _question(request, reply, ask)
    return {"widget": "question", "groups": groups(case, reply), "working": [], **question}


def _question(request: Message, reply: Message, ask: str) -> Message:
    match request["op"]:
        case "peg" if ask == "count":
            values = " + ".join(str(BY_CODE[code].value) for code in request["pile"])
            return {
                "prompt": "What do these cards add up to?",
                "groups": [("", request["pile"])],
                "answer": count_of_pile(request),
                "working": [(f"{values} =", [], count_of_pile(request))],
                "hint": "An ace counts 1, and a jack, queen or king counts 10.",
            }
        case "peg":
            return {
                "prompt": "How many points does the last card make?",
                "answer": reply["points"],
                "working": lines(reply),
                "hint": f"It brings the count to {count_of_pile(request)}. Does that score? "
                "Does the card go with those just before it?",
            }
        case "cut":
            names = [player(seat) for seat in range(len(request["cuts"]))]
            return {
                "prompt": "The players cut for deal. Who deals?",
                "choices": [*names, "They cut again"],
                "answer": "They cut again" if reply["seats"][1:] else names[reply["seats"][0]],
                "hint": "The lowest rank deals, and suits do not count.",
            }
        case "result":
            return {
                "prompt": f"{situation(request)} What kind of win is that?",
                "choices": list(_SKUNKS.values()),
                "answer": _SKUNKS[reply["skunk"]],
                "hint": "Look at the loser's score.",
            }
    raise ValueError(f"A {request['op']} case cannot be an exercise.")

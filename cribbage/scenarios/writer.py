"""Writes a show, peg or deal request as a scenario that is ready to paste."""

from cribbage.engine.cards import BY_CODE
from cribbage.notation.reading import format_cards
from cribbage.protocol.reference import answer
from cribbage.protocol.shapes import Message
from cribbage.scenarios.draft import Codes


def labels(codes: Codes) -> str:
    return format_cards(BY_CODE[code] for code in codes)


def score_line(scores: list[int]) -> str:
    return "–".join(map(str, scores))


def as_gherkin(title: str, request: Message) -> str:
    """The Then states the reference engine's answer."""
    givens, when, then = _steps(request, answer(request))
    if request["rules"] != "six-card":
        givens.insert(0, f"the {request['rules']} rules")
    steps = [f"{'And' if place else 'Given'} {given}" for place, given in enumerate(givens)]
    return "\n  ".join([f"Example: {title}", *steps, f"When {when}", f"Then {then}"])


def _steps(request: Message, right: Message) -> tuple[list[str], str, str]:
    if request["op"] == "peg":
        *pile, card = request["pile"]
        givens = [f"the pile {labels(pile)}"] if pile else []
        return givens, f"{labels([card])} is laid", f"it scores {right['points']}"
    starter = f"the starter {labels([request['starter']])}"
    if request["op"] == "show":
        what = "crib" if request["crib"] else "hand"
        givens = [f"the {what} {labels(request['hand'])}", starter]
        return givens, f"the {what} is counted", f"it scores {right['points']}"
    givens = [
        f"Player {request['dealer'] + 1} deals",
        f"the score is {score_line(request['scores'])}",
        *(f"Player {n} holds {labels(hand)}" for n, hand in enumerate(request["hands"], 1)),
        f"the crib {labels(request['crib'])}",
        starter,
    ]
    return givens, "the deal is played out", f"the score becomes {score_line(right['scores'])}"

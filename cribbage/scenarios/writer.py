"""Writes a show, peg or deal request as a scenario that is ready to paste."""

from cribbage.notation.house import format_settings
from cribbage.notation.text import player, score_line
from cribbage.protocol.combinations import labels
from cribbage.protocol.messages import Request
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.show import ShowRequest


def as_gherkin(title: str, request: Request) -> str:
    """The Then states the reference engine's answer."""
    rules = request.rule_set
    givens = [] if rules.based_on == "six-card" else [f"the {rules.based_on} rules"]
    givens += [f"the house rule {setting}" for setting in format_settings(rules)]
    cards, when, then = _steps(request)
    steps = [f"{'And' if place else 'Given'} {each}" for place, each in enumerate(givens + cards)]
    return "\n  ".join([f"Example: {title}", *steps, f"When {when}", f"Then {then}"])


def _steps(request: Request) -> tuple[list[str], str, str]:
    match request:
        case PegRequest(pile=[*pile, card]):
            givens = [f"the pile {labels(pile)}"] if pile else []
            return givens, f"{labels([card])} is laid", f"it scores {request.totals().points}"
        case ShowRequest():
            what = "crib" if request.crib else "hand"
            givens = [f"the {what} {labels(request.hand)}", _starter(request.starter)]
            return givens, f"the {what} is counted", f"it scores {request.totals().points}"
        case DealRequest():
            givens = [
                f"{player(request.dealer)} deals",
                f"the score is {score_line(request.scores)}",
                *(f"{player(n)} holds {labels(hand)}" for n, hand in enumerate(request.hands)),
                f"the crib {labels(request.crib)}",
                _starter(request.starter),
            ]
            then = f"the score becomes {score_line(request.totals().scores)}"
            return givens, "the deal is played out", then
    raise ValueError(f"A {request.op} request cannot be written as a scenario.")


def _starter(card: str) -> str:
    return f"the starter {labels([card])}"

"""Puts a request and its answer into words, for the reports and the guide."""

from cribbage.engine.cards import BY_CODE, count_of
from cribbage.engine.rules import RULE_SETS
from cribbage.engine.score import Combination, Kind, Score
from cribbage.notation.saying import name_of, say_pegged
from cribbage.protocol.shapes import Message
from cribbage.scenarios.draft import Codes
from cribbage.scenarios.writer import labels, score_line


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def count_of_pile(request: Message) -> int:
    return count_of(BY_CODE[code] for code in request["pile"])


def score_in(message: Message) -> Score:
    """The score that a reply or an event spells out."""
    return Score(
        tuple(
            Combination(
                Kind(each["kind"]), tuple(map(BY_CODE.__getitem__, each["cards"])), each["points"]
            )
            for each in message.get("combinations", ())
        )
    )


def cards_in(request: Message) -> list[tuple[str, Codes]]:
    """The request's cards, in labelled groups."""
    rules = RULE_SETS[request["rules"]]
    crib, starter = rules.crib_word.capitalize(), rules.starter_word.capitalize()
    match request["op"]:
        case "show":
            shown = crib if request["crib"] else "Hand"
            return [(shown, request["hand"]), (starter, [request["starter"]])]
        case "deal":
            hands = [(player(seat), hand) for seat, hand in enumerate(request["hands"])]
            return [*hands, (crib, request["crib"]), (starter, [request["starter"]])]
        case "cut":
            return [(player(seat), [card]) for seat, card in enumerate(request["cuts"])]
    groups = ("pile", "hand", "dealt", "thrown", "pack")
    return [(key.capitalize(), request[key]) for key in groups if request.get(key)]


def situation(request: Message) -> str:
    """What the request says besides its cards."""
    said = [f"The {request['rules']} rules."] * (request["rules"] != "six-card")
    if "players" in request:
        said.append(f"{request['players']} players.")
    if "dealer" in request:
        said.append(f"{player(request['dealer'])} deals{' first' * request.get('first_deal', 0)}.")
    if any(request.get("scores", ())):
        said.append(f"The score is {score_line(request['scores'])}.")
    if "claimed" in request:
        what = "His heels" if request["heels"] else "The count"
        said.append(f"{what} is worth {request['points']}, and {request['claimed']} is claimed.")
    return " ".join(said)


def working(request: Message, reply: Message) -> list[str]:
    """How the reference engine's detailed reply comes about, line by line."""
    if request["op"] == "deal":
        return [tell_event(request, event) for event in reply["events"]]
    return [
        f"{name_of(each)} {labels([card.code for card in each.cards])} for {each.points}"
        for each in score_in(reply).combinations
    ]


def tell_event(request: Message, event: Message) -> str:
    who, pegged = player(event["seat"]), say_pegged(score_in(event))
    if event["type"] == "heels":
        line = f"{who} pegs {pegged}"
    elif event["type"] == "lay":
        line = f"{who} lays {labels([event['card']])}, count {event['count']}"
        line += f": {pegged}" if pegged else ""
    else:
        what = RULE_SETS[request["rules"]].crib_word if event["type"] == "crib" else "hand"
        line = f"{who} counts {event['points']} in the {what}"
    return f"{line} ({score_line(event['scores'])})" if event["points"] else line

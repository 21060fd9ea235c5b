"""What the templates need in order to draw a case and its reply."""

from typing import Any
from urllib.parse import urlencode

from cribbage.drawing.templates import templates
from cribbage.engine.rules import RULE_SETS
from cribbage.notation.saying import name_of, say_count, say_pegged
from cribbage.protocol.reference import codes
from cribbage.protocol.shapes import Message
from cribbage.scenarios import telling
from cribbage.scenarios.model import Case, link_to
from cribbage.scenarios.telling import player, score_in
from cribbage.scenarios.writer import labels, score_line


def render(template: str, **context: Any) -> str:
    helpers = (groups, lines, outcome, tool_link, tool_values, stepper, link_to, score_line)
    named = {helper.__name__: helper for helper in helpers}
    page = templates(__package__).get_template(template)
    return page.render(**context, **named, telling=telling, say_pegged=say_pegged)


def groups(case: Case, reply: Message) -> list[tuple[str, list[str]]]:
    """The cards to draw on the felt."""
    request = case.request
    if request["op"] == "peg":
        *before, card = request["pile"]
        return [("Already laid", before)] * bool(before) + [("Laid now", [card])]
    if "hands" in reply:
        return [(player(seat), hand) for seat, hand in enumerate(reply["hands"])]
    if request["op"] == "throw":
        return [("Dealt", request["dealt"])]
    return telling.cards_in(request)


def lines(message: Message) -> list[tuple[str, list[str], int]]:
    """A line for each combination of a reply or an event."""
    found = score_in(message).combinations
    return [(name_of(each), codes(each.cards), each.points) for each in found]


def outcome(request: Message, reply: Message) -> str:
    """The reply in a sentence or two."""
    match request["op"]:
        case "show":
            return f"It scores {reply['points']}: {say_count(score_in(reply))}."
        case "peg":
            pegged = reply["points"] or "nothing"
            return f"The count is {telling.count_of_pile(request)}, and the card pegs {pegged}."
        case "deal":
            side = reply["winner"]
            won = "" if side is None else f" {_side(request, side)}."
            return f"The score becomes {score_line(reply['scores'])}.{won}"
        case "setup":
            return _setup(request, reply)
        case "cut":
            who = " and ".join(map(player, reply["seats"]))
            return f"{who} cut again." if reply["seats"][1:] else f"{who} deals."
        case "throw":
            throwing = f"Throwing {labels(request['thrown']) or 'nothing'}"
            kept = reply["kept"]
            return f"{throwing} leaves {labels(kept)}." if kept else f"{throwing} is refused."
        case "legal":
            may = " or ".join(labels([card]) for card in reply["cards"]) or "nothing, and says go"
            return f"At {telling.count_of_pile(request)}, the player may lay {may}."
        case "result":
            return _result(request, reply)
    return f"The player pegs {reply['player']}, and the opponent {reply['opponent']}."


def _side(request: Message, side: int) -> str:
    partners = RULE_SETS[request["rules"]].partners
    return f"Players {side + 1} and {side + 3} win" if partners else f"{player(side)} wins"


def _setup(request: Message, reply: Message) -> str:
    added = f", and the pack adds {reply['added']}" if reply["added"] else ""
    start = f" The game starts at {score_line(reply['head_start'])}." * any(reply["head_start"])
    return (
        f"Each player gets {reply['dealt']} cards and throws {reply['thrown']}{added}. "
        f"{player(reply['crib_owner'])} has the {RULE_SETS[request['rules']].crib_word}, "
        f"{player(reply['leader'])} leads, and {player(reply['next_dealer'])} deals next.{start}"
    )


def _result(request: Message, reply: Message) -> str:
    if reply["winner"] is None:
        return "Nobody has won yet."
    skunk = "no skunk" if reply["skunk"] == "none" else f"a {reply['skunk'].replace('-', ' ')}"
    worth = f"{reply['match_points']} in a match and {reply['acc_points']} in ACC play"
    scored = f" That is worth {worth}." if request["rules"] == "six-card" else ""
    return f"{_side(request, reply['winner'])}, with {skunk}.{scored}"


def stepper(case: Case, reply: Message) -> Message:
    return {"request": case.request, "events": reply["events"], "throws": case.throws}


def tool_values(request: Message) -> tuple[str, Message] | None:
    """The tool that can show this request, and the fields that make it do so."""
    rules = {"rules": request["rules"]}
    match request["op"]:
        case "show":
            cards = labels([*request["hand"], request["starter"]])
            return "counter", {"cards": cards, "as": "crib" if request["crib"] else "hand", **rules}
        case "peg" | "legal" if request["pile"]:
            return "pegging", {"cards": labels(request["pile"])}
        case "throw":
            return "discard", {"cards": labels(request["dealt"]), **rules}
        case "deal":
            return "deal", {
                **{f"player{n}": labels(hand) for n, hand in enumerate(request["hands"], 1)},
                "crib": labels(request["crib"]),
                "starter": labels([request["starter"]]),
                "scores": score_line(request["scores"]),
                "dealer": request["dealer"] + 1,
                **rules,
            }
        case "result":
            scores = sorted(zip(request["scores"], "abcd", strict=False))
            return "score-keeper", {
                "target": RULE_SETS[request["rules"]].target,
                "players": len(scores),
                "pegs": "".join(f"{side}{points}" for points, side in scores),
            }
    return None


def tool_link(request: Message) -> str:
    tool = tool_values(request)
    return f"play/{tool[0]}.html#{urlencode(tool[1])}" if tool else ""

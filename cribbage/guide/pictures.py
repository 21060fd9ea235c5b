"""What the templates need in order to draw a case and its reply."""

from urllib.parse import urlencode

from msgspec import to_builtins

from cribbage.drawing.board import PEGS
from cribbage.drawing.templates import templates
from cribbage.engine.cards import Codes, codes
from cribbage.notation.house import format_rules
from cribbage.notation.saying import name_of, say_pegged
from cribbage.notation.text import player, score_line
from cribbage.protocol.combinations import Listed, labels, score_in
from cribbage.protocol.keys import Json
from cribbage.protocol.messages import Group, Reply, Request
from cribbage.protocol.ops.deal import DealRequest
from cribbage.protocol.ops.legal import LegalRequest
from cribbage.protocol.ops.peg import PegRequest
from cribbage.protocol.ops.result import ResultRequest
from cribbage.protocol.ops.setup import SetupReply
from cribbage.protocol.ops.show import ShowRequest
from cribbage.protocol.ops.throw import ThrowRequest
from cribbage.scenarios.model import Case, link_to
from cribbage.strategy.census import census


def render(template: str, **context: object) -> str:
    helpers = (groups, lines, tool_link, tool_values, stepper, link_to, score_in, score_line)
    named = {helper.__name__: helper for helper in (*helpers, say_pegged, census)}
    return templates(__package__).get_template(template).render(**context, **named, PEGS=PEGS)


def groups(request: Request, reply: Reply) -> list[Group]:
    """The cards to draw on the felt."""
    match request, reply:
        case PegRequest(pile=pile), _:
            both = Group("Already laid", pile[:-1]), Group("Laid now", pile[-1:])
            return [group for group in both if group.cards]
        case ThrowRequest(dealt=dealt), _:
            return [Group("Dealt", dealt)]
        case _, SetupReply(hands=tuple(hands)):
            return [Group(player(seat), hand) for seat, hand in enumerate(hands)]
    return request.groups()


def lines(combinations: Listed | None) -> list[tuple[str, Codes, int]]:
    found = score_in(combinations).combinations
    return [(name_of(each), codes(each.cards), each.points) for each in found]


def stepper(case: Case) -> Json:
    props: Json = to_builtins({"request": case.request, "throws": case.throws})
    return props


def tool_values(request: Request) -> tuple[str, Json] | None:
    """The tool that can show this request, and the fields that make it do so."""
    rules = {"rules": format_rules(request.rule_set)}
    match request:
        case ShowRequest(hand=hand, starter=starter, crib=crib):
            cards = labels([*hand, starter])
            return "counter", {"cards": cards, "as": "crib" if crib else "hand", **rules}
        case PegRequest(pile=pile) | LegalRequest(pile=pile) if pile:
            return "pegging", {"cards": labels(pile), **rules}
        case ThrowRequest():
            return "discard", {"cards": labels(request.dealt), **rules}
        case DealRequest():
            return "deal", {
                **{f"player{n}": labels(hand) for n, hand in enumerate(request.hands, 1)},
                "crib": labels(request.crib),
                "starter": labels([request.starter]),
                "scores": score_line(request.scores),
                "dealer": request.dealer + 1,
                **rules,
            }
        case ResultRequest():
            scores = sorted(zip(request.scores, "abcd", strict=False))
            # Under named rules the keeper would add any head start, which these scores include.
            game = rules if request.rule_set.is_house else {"target": request.rule_set.target}
            return "score-keeper", {
                **game,
                "players": len(scores),
                "pegs": "".join(f"{side}{points}" for points, side in scores),
            }
    return None


def tool_link(request: Request) -> str:
    tool = tool_values(request)
    return f"play/{tool[0]}.html#{urlencode(tool[1])}" if tool else ""

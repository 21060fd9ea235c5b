"""Finds the first of a deal's events at which a program parts from the rules."""

from itertools import zip_longest

from cribbage.engine.rules import RuleSet
from cribbage.notation.saying import number_word
from cribbage.notation.text import player, score_line
from cribbage.protocol.combinations import labels
from cribbage.protocol.ops.deal import DealReply, DealRequest, EventType, ListedEvent
from cribbage.verify.report import Departure


def departure(request: DealRequest, reply: DealReply) -> Departure | None:
    """None if the program gave no events, or if they agree with the rules as far as they go."""
    rules = request.rule_set
    right = request.in_detail().answer()
    assert isinstance(right, DealReply)
    theirs = _telling(request.pegged_in_full(reply).tidied(rules), reply)
    ours = _telling(right.tidied(rules), reply)
    for at, (expected, got) in enumerate(zip_longest(ours, theirs) if theirs else ()):
        if not (expected and got and _agree(expected, got)):
            # A go that is paid to the wrong player comes as a further event, with no card.
            stray = [each for each in theirs[at + 1 : at + 2] if _is_cardless(each, theirs)]
            said = ". ".join(_told(each, rules) for each in (got, *stray) if each)
            return Departure(
                _place(ours[:at], expected, rules),
                expected.told(rules) if expected else "The deal is over",
                said or "Nothing more",
            )
    return None


def _telling(reply: DealReply, program: DealReply) -> list[ListedEvent]:
    """A program need not list what scores nothing, unless it lists some such event of the type."""
    listed = {event.type for event in program.events or () if not event.points}
    listed.discard(EventType.HEELS)
    return [event for event in reply.events or () if event.points or event.type in listed]


def _is_cardless(event: ListedEvent, among: list[ListedEvent]) -> bool:
    return event.type is EventType.LAY and not event.card and any(each.card for each in among)


def _agree(expected: ListedEvent, got: ListedEvent) -> bool:
    keys = ("type", "seat", "points", "card", "count", "scores")
    return all(getattr(got, key) in (None, getattr(expected, key)) for key in keys)


def _place(before: list[ListedEvent], expected: ListedEvent | None, rules: RuleSet) -> str:
    laid = [event.card for event in before if event.card]
    after = f", after {labels(laid)}" if laid else ""
    if expected is None:
        return "The end of the deal"
    if expected.card:
        return f"The {labels([expected.card])} in the play{after}"
    if expected.type is EventType.HEELS:
        return "The turn of the starter"
    counted = sum(event.type is EventType.HAND for event in before)
    return f"The show, with {number_word(counted)} counted" if counted else "The start of the show"


def _told(event: ListedEvent, rules: RuleSet) -> str:
    """The program's event may lack any detail, so this says only what is there."""
    who = player(event.seat)
    if event.type is EventType.HEELS:
        line = f"{who} pegs {event.points} for his heels"
    elif event.type is not EventType.LAY:
        what = rules.crib_word if event.type is EventType.CRIB else "hand"
        line = f"{who} counts {event.points} in the {what}"
    elif event.card:
        count = "" if event.count is None else f", count {event.count},"
        line = f"{who} lays {labels([event.card])}{count} and pegs {event.points}"
    else:
        line = f"{who} pegs {event.points} without laying a card"
    return f"{line} ({score_line(event.scores)})" if event.scores else line

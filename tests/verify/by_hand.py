"""An adapter with the fault named by its first argument. It takes `starters` if there is a second.

Most faults show only when the seven of hearts is turned for a hand that holds the five of clubs.
"""

import json
import sys

from cribbage import hand_points
from cribbage.engine.cards import BY_CODE, from_codes

FAULT = sys.argv[1]
HELLO = {"protocol": 1, "name": "by hand", "ops": ["show"], "every_starter": len(sys.argv) > 2}


class NoTotalError(Exception):
    """Holds what is replied in place of one."""


def show(request, starter):
    hand = request["hand"]
    points = hand_points(from_codes(hand), BY_CODE[starter], request["crib"])
    if FAULT == "no-nobs":
        return points - ("J" + starter[1] in hand)
    if FAULT == "generous":
        return points * 2
    if FAULT == "always-crash":
        sys.exit(1)
    if starter == "7H" and "5C" in hand:
        match FAULT:
            case "crash":
                sys.exit(1)
            case "error":
                raise NoTotalError({"error": "not that one"})
            case "unsupported":
                raise NoTotalError({"unsupported": True})
            case "true":
                return True
    return points + (FAULT != "none" and starter == "KS")


def answer(request):
    if request["op"] == "hello":
        return HELLO
    if request["op"] == "show":
        return {"points": show(request, request["starter"])}
    points = [show(request, starter) for starter in request["starters"]]
    if "5C" in request["hand"]:
        if FAULT == "loop-crash":
            sys.exit(1)
        if FAULT == "short":
            del points[0]
    return {"points": points}


for line in sys.stdin:
    request = json.loads(line)
    try:
        reply = answer(request)
    except NoTotalError as instead:
        [reply] = instead.args
    print(json.dumps({"id": request["id"], **reply}), flush=True)

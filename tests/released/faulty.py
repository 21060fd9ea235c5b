"""An adapter that pays four of a suit in the crib, pegs no runs, and cannot play a deal."""

import json
import sys

import brute

for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = {"protocol": 1, "name": "faulty", "version": "1", "ops": ["show", "peg", "deal"]}
    elif request["op"] == "show":
        reply = {"points": brute.points(request["hand"], request["starter"])}
    elif request["op"] == "peg":
        pile = request["pile"]
        runs = [size for size in range(3, len(pile) + 1) if brute.straight(pile[-size:])]
        reply = {"points": brute.peg(pile) - max(runs, default=0)}
    else:
        reply = {"error": "No deals yet."}
    print(json.dumps({"id": request["id"], **reply}), flush=True)

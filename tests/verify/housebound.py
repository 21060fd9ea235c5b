"""An adapter that shares no code with the engine. Its arguments are the house rules it plays."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import brute

WORTH = brute.STANDARD | {"nobs": 2 if "two-for-nobs" in sys.argv else 1}
RULES = brute.SIX_CARD | {"stinkhole": "stinkhole" in sys.argv, "points": WORTH}

for line in sys.stdin:
    request = json.loads(line)
    if request["op"] == "hello":
        reply = {"protocol": 1, "name": "housebound", "ops": ["show", "peg", "deal"]}
    elif request["rules"] != "six-card":
        reply = {"error": "It plays six-card alone."}
    elif request["op"] == "show":
        cards = request["hand"], request["starter"]
        reply = {"points": brute.points(*cards, request["crib"], worth=WORTH)}
    elif request["op"] == "peg":
        reply = {"points": brute.peg(request["pile"], WORTH)}
    else:
        table = [request[key] for key in ("hands", "crib", "starter", "dealer", "scores")]
        reply = {"scores": brute.deal(*table, RULES)}
    print(json.dumps({"id": request["id"], **reply}), flush=True)

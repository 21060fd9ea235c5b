"""Serves one of the programs in this folder, which is named by its argument.

A model wrote them as a student would, without sight of the verifier. Each has one to three bugs.
"""

import json
import sys
from importlib import import_module

program = import_module(sys.argv[1])
KEYS = {
    "show": ("hand", "starter", "crib"),
    "peg": ("pile",),
    "deal": ("hands", "crib", "starter", "dealer", "scores"),
}

for line in sys.stdin:
    request = json.loads(line)
    op = request["op"]
    if op == "hello":
        reply = {
            "protocol": 1,
            "name": sys.argv[1],
            "ops": [o for o in KEYS if hasattr(program, o)],
        }
    else:
        answer = getattr(program, op)(*(request[key] for key in KEYS[op]))
        reply = {"scores" if op == "deal" else "points": answer}
    print(json.dumps({"id": request["id"], **reply}), flush=True)

"""The loop that the three adapters share. It runs in each program's own environment."""

import json
import sys
from contextlib import redirect_stdout


def serve(name, ops, **greeting):
    for line in sys.stdin:
        request = json.loads(line)
        if request["op"] == "hello":
            reply = {"protocol": 1, "name": name, "ops": list(ops), **greeting}
        else:
            with redirect_stdout(sys.stderr):
                key = "scores" if request["op"] == "deal" else "points"
                reply = {key: ops[request["op"]](request)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)


def rank(code):
    return "A23456789TJQK".index(code[0]) + 1

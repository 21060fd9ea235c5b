"""Programs that give totals only, as tables that the steps and an adapter can both answer from.

A request that is not exactly one of the rulebook's has no row, and so raises an error.
"""

import json
from random import Random

from msgspec import to_builtins

from cribbage.protocol.ops import OPS
from cribbage.scenarios.reader import the_rulebook

UNSUPPORTED = {"unsupported": True}
ERROR = {"error": "broken"}

# Each empties the lists that it is given, as a careless function might.
LOOK_UP = {
    "pytest-bdd": """
import json, pathlib
TABLE = json.loads(pathlib.Path("table.json").read_text())
def look_up(op, request):
    row = next(row for row in TABLE if row["request"] == {"op": op, **request})
    for value in request.values():
        if isinstance(value, list):
            value.clear()
    return row["returns"]
""",
    "cucumber-js": """
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
const TABLE = JSON.parse(readFileSync("table.json", "utf8"));
async function look_up(op, request) {
  const row = TABLE.find((row) => isDeepStrictEqual(row.request, { op, ...request }));
  for (const value of Object.values(request)) if (Array.isArray(value)) value.length = 0;
  if (!("returns" in row)) throw undefined;
  return row.returns;
}
""",
}
ADAPTER = """
import json, pathlib, sys
TABLE = json.loads(pathlib.Path(sys.argv[1]).read_text())
for line in sys.stdin:
    request = json.loads(line)
    id, _ = request.pop("id"), request.pop("detail", None)
    if request["op"] == "setup":
        request.setdefault("pack", [])
    if request["op"] == "hello":
        reply = json.loads(sys.argv[2])
    else:
        reply = next(row["reply"] for row in TABLE if row["request"] == request)
    print(json.dumps({"id": id, **reply}), flush=True)
"""


def install(runner, program, **settings):
    """Fill in the user's file. `program` takes a request and a source of chance to a reply."""
    table = runner.folder / "table.json"
    table.write_text(json.dumps([_row(case.request, program) for case in the_rulebook().cases]))
    runner.fill_in({op: f'look_up("{op}", REQUEST)' for op in OPS}, **settings)
    with runner.own_file.open("a") as file:
        file.write(LOOK_UP[runner.name])
    return table


def _row(request, program):
    asked = to_builtins(request.in_detail(False))
    if request.op == "setup":
        asked.setdefault("pack", [])
    reply = program(request, Random(json.dumps(asked)))
    row = {"request": asked, "reply": reply}
    return row if reply == ERROR else row | {"returns": _returned(request.op, reply)}


def _returned(op, reply):
    if reply == UNSUPPORTED:
        return None
    if op in ("setup", "result"):
        return reply
    if op == "muggins":
        return list(reply.values())
    [value] = reply.values()
    return [] if value is None else value


def right(request, random):
    return json.loads(json.dumps(to_builtins(request.totals())))


def loose(request, random):
    """Right, in all the other ways that are allowed. It pays 1 for 31."""
    reply = right(request, random)
    rules = request.rule_set
    for key in reply.keys() & {"cards", "kept", "seats"}:
        reply[key] = reply[key] and reply[key][::-1]
    if "scores" in reply:
        reply["scores"] = [n + 7 if n == rules.target else n for n in reply["scores"]]
    if request.op == "peg" and request.count == 31:
        reply["points"] -= max(rules.points.thirty_one - 1, 0)
    if "points" in reply:
        reply["points"] = float(reply["points"])
    return reply


def wrong(request, random):
    """One key is wrong, though not always one that the scenario states."""
    reply = right(request, random)
    key = random.choice(list(reply))
    return reply | {key: _another(key, reply[key], random)}


def _another(key, value, random):
    if key in ("cards", "kept"):
        return random.choice([[*value, value[0]], ["AS", *value[1:]]]) if value else ["AS"]
    if isinstance(value, list):
        return random.choice([value[::-1], [value[0] + 1, *value[1:]], [*value, 0]])
    if isinstance(value, str):
        return "skunk" if value == "none" else "none"
    return 0 if value is None else value + random.choice([-1, 1])


def erratic(request, random):
    """Right, wrong, ill-typed, incomplete, broken and silent by turns."""
    reply = right(request, random)
    key = random.choice(list(reply))
    ill_typed = reply | {key: random.choice([json.dumps(reply[key]), bool(reply[key]), 0.5, [{}]])}
    replies = [reply, reply, wrong(request, random), ill_typed, UNSUPPORTED, ERROR]
    if len(reply) > 1:
        replies += [{other: reply[other] for other in reply if other != key}] * 2
    return random.choice(replies)

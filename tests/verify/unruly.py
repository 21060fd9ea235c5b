"""An adapter that scores hands rightly, but has the bad habit named by its argument.

Most habits show only on the one scenario that holds four sevens.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import brute

HABIT = sys.argv[1]
NASTY = "<script>alert(1)</script> \x1b[31m \x00 ]]> \ud800 [bold]"
OUT = sys.stdout.buffer
held_back = []


def flood(stream, data):
    while True:
        stream.write(data * 1000)


def leave_a_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    Path("pids").write_text(f"{os.getpid()} {child.pid}")


ON_SEVENS = {
    "crash": lambda: sys.exit("something broke"),
    "quit": lambda: sys.exit(0),
    "hang": lambda: (leave_a_child(), time.sleep(60)),
    "orphan": lambda: (leave_a_child(), os._exit(3)),
    "flood-out": lambda: flood(OUT, b"chatter\n"),
    "flood-err": lambda: flood(sys.stderr.buffer, b"chatter\n"),
    "endless-line": lambda: flood(OUT, b"x" * 100),
    "glued": lambda: OUT.write(b"thinking..."),
    "wrong-id": lambda: {"id": 9999},
    "nasty": lambda: (os.write(2, NASTY.encode(errors="ignore") + b"\n"), {"error": NASTY})[1],
    "miscount": lambda: {"points": 10},
}

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"]}
    if request["op"] == "hello":
        reply |= {"protocol": 1, "name": NASTY if HABIT == "nasty" else "unruly", "ops": ["show"]}
        reply |= json.loads(sys.argv[2]) if HABIT == "hello" else {}
    else:
        reply["points"] = brute.points(request["hand"], request["starter"], request["crib"])
        if HABIT == "always-crash" or (HABIT == "tires" and request["id"] % 50 == 0):
            sys.exit(1)
        if HABIT in ON_SEVENS and {card[0] for card in request["hand"]} == {"7"}:
            changes = ON_SEVENS[HABIT]()
            reply |= changes if isinstance(changes, dict) else {}
    data = json.dumps(reply).encode()
    if HABIT == "chatty":
        OUT.write(b'\xff\xfe bad bytes\n[1]\n{"no": "id"}\n' + b"[" * 5000 + b"{\n")
        data = b"\xef\xbb\xbf" + data + b"\r"
    if HABIT == "no-flush":
        held_back.append(data + b"\n")
    else:
        OUT.write(data + b"\n")
        OUT.flush()
OUT.write(b"".join(held_back))

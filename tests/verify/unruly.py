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


def is_first_time():
    seen = Path("seen").exists()
    Path("seen").touch()
    return not seen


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
    "crash-once": lambda: is_first_time() and sys.exit("a passing fault"),
    "hang-once": lambda: is_first_time() and time.sleep(60),
    "raw": lambda: {"points": "RAW"},
}

for line in sys.stdin:
    request = json.loads(line)
    reply = {"id": request["id"]}
    is_sevens = {card[0] for card in request.get("hand", ())} == {"7"}
    if HABIT == "echo":
        OUT.write(line.encode())
    if HABIT == "merges":
        reply |= request
    if request["op"] == "hello":
        reply |= {"protocol": 1, "name": NASTY if HABIT == "nasty" else "unruly", "ops": ["show"]}
        reply |= json.loads(sys.argv[2]) if HABIT == "hello" else {}
    else:
        reply["points"] = brute.points(request["hand"], request["starter"], request["crib"])
        if HABIT == "generous":
            reply["points"] *= 2
        if HABIT == "always-crash" or (HABIT == "tires" and request["id"] % 50 == 0):
            sys.exit(1)
        if HABIT in ON_SEVENS and is_sevens:
            changes = ON_SEVENS[HABIT]()
            reply |= changes if isinstance(changes, dict) else {}
    data = json.dumps(reply).encode()
    if HABIT == "raw":
        data = data.replace(b'"RAW"', sys.argv[2].encode())
    if HABIT == "twice" and is_sevens:
        data += b"\n" + data
    if HABIT == "echo-after":
        data += b"\n" + json.dumps(request, sort_keys=True).encode()
    if HABIT == "pretty":
        data = json.dumps(reply, indent=2).encode()
    if HABIT == "pretty-first":
        data = json.dumps(reply, indent=2).encode() + b"\n" + data
    if HABIT == "chatty":
        OUT.write(b'\xff\xfe bad bytes\n[1]\n{"no": "id"}\n' + b"[" * 5000 + b"{\n")
        data = b"\xef\xbb\xbf" + data + b"\r"
    if HABIT == "no-flush":
        held_back.append(data + b"\n")
    else:
        OUT.write(data + b"\n")
        OUT.flush()
if HABIT == "grumbles":
    held_back.append(b'{"id": null, "error": "no more input"}\n')
OUT.write(b"".join(held_back))

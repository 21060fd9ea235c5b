"""How often the coach has no reason to give, and what its reasons add to the search's time."""

import json
import subprocess
from pathlib import Path

from msgspec import to_builtins

from cribbage import parse_rules
from tests.browser.node import engine_in

HERE = Path(__file__).parent
GAMES = 40
VAGUE = "no one thing decides it"
RULES = {
    "Six-card": "",
    "Five-card": 'based_on = "five-card"',
    "Partners": 'based_on = "partners"',
    "Lowball": "lowball = true",
}


def coaching(folder):
    command = engine_in(folder, HERE / "coaching.mjs", HERE.parent / "tables" / "playing.mjs")
    for name, rules in RULES.items():
        request = json.dumps({"rules": to_builtins(parse_rules(rules)), "games": GAMES})
        reply = json.loads(subprocess.check_output([*command, request]))
        vague = [
            f"{sum(VAGUE in text for text in texts)} of {len(texts):,} {kind}"
            for kind, texts in reply["said"].items()
        ]
        ratio = reply["times"]["hint"] / reply["times"]["search"]
        yield name, f"{' and '.join(vague)} | {ratio:.1f} times the search"

import json
import subprocess

from msgspec import to_builtins


def ask(node, op, requests):
    lines = "".join(json.dumps(to_builtins({"op": op, **each})) + "\n" for each in requests)
    output = subprocess.check_output(node, input=lines.encode())
    return [json.loads(line) for line in output.splitlines()]

import json
import shutil
import subprocess
from contextlib import contextmanager

from msgspec import to_builtins

from cribbage.guide.assets import WEB
from cribbage.guide.data import data_module


def ask(node, op, requests):
    lines = "".join(json.dumps(to_builtins({"op": op, **each})) + "\n" for each in requests)
    output = subprocess.check_output(node, input=lines.encode())
    return [json.loads(line) for line in output.splitlines()]


@contextmanager
def talking_to(node):
    """For requests that each depend on the last reply."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(node, encoding="utf-8", **pipes) as adapter:

        def ask_one(op, **request):
            print(json.dumps({"op": op, **request}), file=adapter.stdin, flush=True)
            return json.loads(adapter.stdout.readline())

        yield ask_one


def engine_in(folder, *scripts):
    """Copies the browser's modules and these scripts there, and gives the first's command."""
    package = shutil.copytree(WEB, folder / "crib")
    (package / "data.js").write_text(data_module())
    copies = [shutil.copy(script, package) for script in scripts]
    return ["node", *copies[:1]]

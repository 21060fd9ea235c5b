import json
import shutil
import subprocess

from msgspec import to_builtins

from cribbage.guide.assets import WEB
from cribbage.guide.data import data_module


def ask(node, op, requests):
    lines = "".join(json.dumps(to_builtins({"op": op, **each})) + "\n" for each in requests)
    output = subprocess.check_output(node, input=lines.encode())
    return [json.loads(line) for line in output.splitlines()]


def engine_in(folder, *scripts):
    """Copies the browser's modules and these scripts there, and gives the first's command."""
    package = shutil.copytree(WEB, folder / "crib")
    (package / "data.js").write_text(data_module())
    copies = [shutil.copy(script, package) for script in scripts]
    return ["node", *copies[:1]]

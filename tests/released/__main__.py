"""Adds what is new to the golden files: python -m tests.released. It refuses any other change."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.released.changes import changes
from tests.released.names import LISTED, listed, names
from tests.released.snapshots import GOLDEN, SNAPSHOTS, golden, take


def one_entry_a_line(snapshot):
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'), ensure_ascii=False)}"
        for key, value in snapshot.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


for name in SNAPSHOTS:
    file = GOLDEN / f"{name}.json"
    with TemporaryDirectory() as folder:
        snapshot = take(name, Path(folder))
    if file.exists() and (changed := list(changes(golden(name), snapshot, name))):
        sys.exit("\n".join(changed))
    file.write_text(one_entry_a_line(snapshot), "utf-8")
LISTED.write_text("".join(f"{name}\n" for name in sorted(listed() | names())), "utf-8")

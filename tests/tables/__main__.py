"""Makes the expert's tables afresh: python -m tests.tables. It needs node, and takes minutes."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from cribbage.strategy.tables import FILE
from tests.browser.node import engine_in

HERE = Path(__file__).parent

with TemporaryDirectory() as scratch:
    command = engine_in(Path(scratch), HERE / "make.mjs", HERE / "stages.mjs", HERE / "playing.mjs")
    FILE.write_bytes(subprocess.check_output(command))

"""How fast --exhaustive is, beside the same adapter asked one hand at a time."""

import json
import subprocess
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from msgspec import to_builtins

from cribbage.scenarios.judge import Outcome
from cribbage.scenarios.model import Rulebook
from cribbage.verify.adapter import Adapter
from cribbage.verify.plan import Plan
from cribbage.verify.run import run
from cribbage.verify.starters import STARTERS, write_starter
from cribbage.verify.sweep import exhaustive
from tests.benchmarks.timing import COMMAND, process, seconds, time_and_memory

HANDS, CRIBS = exhaustive()
SAMPLE = 1_000_000


class OneByOne(Plan):
    def batches(self, greeting):
        return [replace(HANDS, cases=lambda: islice(HANDS.cases(), SAMPLE), by_hand=None)]


def every_hand(folder):
    for name, adapter in (
        ("`cribbage engine`", [COMMAND, "engine"]),
        ("the C++ starter", [_built_in_cpp(folder)]),
    ):
        took, memory = time_and_memory(COMMAND, "verify", "--exhaustive", "--", *adapter)
        rate, singly = (HANDS.size + CRIBS.size) / took, _one_by_one(adapter)
        yield (
            f"`--exhaustive`, against {name}",
            f"{rate / singly:.1f} times as fast as one by one ({took:.0f} s), in {memory:.0f} MB",
        )
        own = _own_rate(adapter, folder)
        yield (
            f"One by one, against {name}",
            f"{singly / own:.0%} of its own rate ({singly:,.0f} of {own:,.0f} hands/s)",
        )


def _built_in_cpp(folder):
    starter = STARTERS["cpp"]
    write_starter(starter, folder)
    file, show = folder / starter.file, Path(__file__).with_name("show.cpp.txt").read_text()
    file.write_text(file.read_text().replace("    return std::nullopt;  // show\n", show))
    subprocess.run(starter.build, cwd=folder, check=True)
    return str(folder / "adapter")


def _one_by_one(command):
    """Hands a second, verified with a request for each."""

    def verify():
        assert run(adapter, OneByOne(Rulebook(()))).total(Outcome.PASSED) == SAMPLE

    with closing(Adapter(command, timeout=5)) as adapter:
        return SAMPLE / seconds(verify, repeats=1)


def _own_rate(command, folder):
    """Hands a second, answered from a file of those requests with no verifier."""
    requests = folder / "requests"
    if not requests.exists():
        with requests.open("w") as file:
            for id, case in enumerate(islice(HANDS.cases(), SAMPLE)):
                request = {"id": id, **to_builtins(case.request)}
                print(json.dumps(request, separators=(",", ":")), file=file)
    with requests.open() as file:
        return SAMPLE / process(*command, stdin=file, repeats=1)

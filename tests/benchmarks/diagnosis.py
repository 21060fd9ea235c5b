"""How much the diagnosis explains, and what it costs."""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from cribbage.diagnosis.catalogue import CATALOGUE
from tests.benchmarks.timing import COMMAND, process
from tests.diagnosis.test_students import ADAPTER, BUGS
from tests.diagnosis.trials import is_foretold, mixture, with_it_hidden

MIXTURES = 300

# The students' ops, scored rightly, and then for no reason that could be put into words.
OTHERS = """
import json, sys, zlib
from cribbage.protocol.serve import reply_to
for line in sys.stdin.buffer:
    reply = reply_to(line)
    if "ops" in reply:
        reply |= {"ops": ["show", "peg", "deal"], "rules": ["six-card"], "house_rules": False}
    elif sys.argv[1] == "mystery":
        asked = [value for key, value in json.loads(line).items() if key not in ("id", "detail")]
        out = int(zlib.crc32(repr(asked).encode()) % 8 == 0)
        key = "points" if "points" in reply else "scores"
        wrong = reply[key] + out if key == "points" else [each + out for each in reply[key]]
        reply = {"id": reply["id"], key: wrong}
    print(json.dumps(reply), flush=True)
"""


def hidden(id):
    report = with_it_hidden(id)
    return is_foretold(report), [each.summary for each in report.diagnoses]


def diagnosis(folder):
    """It prints what is said of each hidden mistake on standard error, to be read."""
    with ProcessPoolExecutor() as pool:
        for name, ops in (("Show and peg", ("show", "peg")), ("Deal", ("deal",))):
            ids = [id for id, mistake in CATALOGUE.items() if mistake.op in ops]
            found = dict(zip(ids, pool.map(hidden, ids), strict=True))
            for id, (foretold, said) in found.items():
                print(f"{id}{'' if foretold else ' (missed)'}: {'; '.join(said)}", file=sys.stderr)
            met = sum(foretold for foretold, _ in found.values())
            yield f"{name} mistakes, each hidden", f"{met} of {len(ids)} ({met / len(ids):.0%})"
        tried = list(pool.map(mixture, range(MIXTURES)))
    failed, unexplained = (sum(getattr(m, key) for m in tried) for key in ("failed", "unexplained"))
    worst = sum(10 * each.unexplained > each.failed for each in tried)
    yield (
        f"{MIXTURES} mixtures",
        f"{unexplained:,} of {failed:,} failures unexplained, over a tenth in {worst} of them; "
        f"{sum(len(each.renamed) for each in tried)} diagnoses in other words, "
        f"{sum(len(each.false) for each in tried)} false; "
        f"{sum(bool(each.error) for each in tried)} crashes",
    )


def explaining(folder):
    """The students are set against the quickest right adapter, one that scores only hands."""

    def ratio(wrong, right):
        """They take turns, since the machine's speed drifts."""
        times = [
            [
                process(COMMAND, "verify", "--", sys.executable, *adapter, repeats=1, check=False)
                for adapter in (wrong, right)
            ]
            for _ in range(3)
        ]
        best_wrong, best_right = map(min, zip(*times, strict=True))
        return best_wrong / best_right

    brute = Path(__file__).parents[1] / "verify" / "unruly.py"
    ratios = [ratio((ADAPTER, name), (brute, "none")) for name in BUGS]
    yield "The ten students' programs", f"{median(ratios):.1f} times, and {max(ratios):.1f} at most"
    mystery = ratio(("-c", OTHERS, "mystery"), ("-c", OTHERS, "right"))
    yield "A fault in each op that cannot be described", f"{mystery:.1f} times"

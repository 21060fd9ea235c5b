"""Prints the rows of the figures page: python -m tests.benchmarks [scoring commands ...]"""

import compileall
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import cribbage
from cribbage.diagnosis.catalogue import CATALOGUE
from cribbage.diagnosis.mistakes.model import mistaken
from tests.benchmarks.coaching import coaching
from tests.benchmarks.diagnosis import diagnosis, explaining
from tests.benchmarks.every_hand import HANDS, every_hand
from tests.benchmarks.guide import guide
from tests.benchmarks.players import other_rules, strength
from tests.benchmarks.search import search
from tests.benchmarks.table import table
from tests.benchmarks.thinking import thinking
from tests.benchmarks.timing import COMMAND, process, seconds, time_and_memory
from tests.refereeing.logs import Writer

ENGINE = ("--", COMMAND, "engine")


def scoring(folder):
    install = [sys.executable, "-m", "pip", "install", "-q", "--target", folder]
    subprocess.run([*install, "cribbage-scorer==0.2.5"], check=True, capture_output=True)
    sys.path.append(str(folder))
    from cribbage_scorer.cribbage_scorer import show_calc_score

    random = Random(0)
    deals = [random.sample(cribbage.PACK, 6) for _ in range(20_000)]
    ours = [(cards[:4], cards[4]) for cards in deals]
    tuples = [[(int(card.rank), str(card.suit)) for card in cards] for cards in deals]
    theirs = [(cards[4], cards[:4]) for cards in tuples]

    def rate(score, hands):
        def count_all():
            for first, second in hands:
                score(first, second)

        return len(hands) / seconds(count_all)

    peer = rate(show_calc_score, theirs)
    yield "`cribbage-scorer` 0.2.5", f"{peer:,.0f} hands/s"
    for score in (cribbage.hand_points, cribbage.score_hand):
        speed = rate(score, ours)
        yield f"`{score.__name__}`", f"{speed / peer:.2f} times as fast ({speed:,.0f} hands/s)"
    cold = process(sys.executable, "-c", "import cribbage; cribbage.census()")
    yield "The census, cold", f"{HANDS.size / peer / cold:,.0f} times as fast ({cold:.2f} s)"
    warm = seconds(lambda: [cribbage.rank_discards(cards) for cards in deals[:200]]) / 200
    yield "`rank_discards`, warm", f"{warm * 1000:.1f} ms"


def commands(folder):
    yield "`cribbage discard`", f"{process(COMMAND, 'discard', '6H 7S 8D 9S AD 4D'):.2f} s"
    bare = process(sys.executable, "-c", "pass", repeats=30)
    score = process(COMMAND, "score", "5H 5C 5S JD 5D", repeats=30)
    yield "`cribbage score`", f"{score / bare:.1f} times `python -c pass` ({score * 1000:.0f} ms)"
    yield "The scenarios", f"{process(COMMAND, 'verify', *ENGINE):.2f} s"
    sweep = process(COMMAND, "verify", "--sweep", "--rules", "six-card", *ENGINE, repeats=2)
    yield "`--sweep --rules six-card`", f"{sweep:.1f} s"


def growth(folder):
    """How time and memory grow from a usual size to ten times it."""
    steps = (
        "Given the hand 2H 4H 6H 8H\nAnd the starter QC\nWhen the hand is counted\nThen it scores 4"
    )

    def written(text):
        (folder / "input").write_text(text)
        return folder / "input"

    def hands(size):
        return "score", "--file", written("5H 5C 5S JD 5D\n" * size)

    def scenarios(size):
        examples = "".join(f"Example: {n}\n{steps}\n" for n in range(size))
        return "verify", "--features", written(f"Feature: Many\n{examples}")

    def rows(size):
        table = "".join(f"| {n} |\n" for n in range(size))
        outline = f"Feature: Many\nScenario Outline: Rows\n{steps}\nExamples:\n| id |\n{table}"
        return "verify", "--features", written(outline)

    def pupils(size):
        return "worksheet", "--pupils", str(size), "--out", folder / "sheets.html"

    def replies(size):
        hello = "'protocol': 1, 'name': 'long', 'ops': ['show'], 'unsupported': r['id'] > 1"
        reply = f"json.dumps({{'id': r['id'], {hello}, 'points': 2, 'more': 'x' * {size}}})"
        adapter = f"import json, sys\nfor r in map(json.loads, sys.stdin): print({reply})"
        return "verify", "--only", "show.fifteens", "--", sys.executable, "-c", adapter

    sizes = {hands: 1000, scenarios: 500, rows: 1200, pupils: 20, replies: 100_000}
    for make, usual in sizes.items():
        small, large = (time_and_memory(COMMAND, *make(size)) for size in (usual, 10 * usual))
        grown = (
            f"{large[0] / small[0]:.1f} times the time, {large[1] / small[1]:.1f} times the memory"
        )
        yield f"From {usual:,} to {10 * usual:,} ({make.__name__})", grown


def refereeing(folder):
    """Both logs repeat the same 250 seeded games, so that one is just ten times the other."""
    for name, mistakes in (("right", ()), ("with no heels", [CATALOGUE["deal.heels.missing"]])):
        games = "".join(Writer("six-card", n, referee=mistaken(mistakes)).text for n in range(250))
        figures = []
        for size in (1000, 10_000):
            (folder / "log").write_text(games * (size // 250))
            figures.append(time_and_memory(COMMAND, "referee", folder / "log", check=not mistakes))
        (short, small), (long, large) = figures
        times = f"{long / short:.1f} times the time ({short:.0f} s to {long:.0f} s)"
        yield f"From 1,000 to 10,000 games, {name}", f"{times}, {small:.0f} MB to {large:.0f} MB"


GROUPS = {
    group.__name__: group
    for group in (
        *(scoring, commands, explaining, diagnosis, coaching),
        *(guide, search, growth, every_hand, refereeing),
        *(strength, other_rules, thinking, table),
    )
}

# As installing does. Without it, a checkout may be compiled again on every run.
compileall.compile_dir(Path(cribbage.__file__).parent, quiet=1)
for name in sys.argv[1:] or GROUPS:
    with TemporaryDirectory() as scratch:
        for work, figure in GROUPS[name](Path(scratch)):
            print(f"| {work} | {figure} |", flush=True)

"""Each starter is filled in with a program that prints as it works, and only knows a little."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from msgspec import json as wire

from cribbage.engine.cards import BY_CODE
from cribbage.protocol.keys import read
from cribbage.protocol.ops import OPS
from cribbage.protocol.ops.deal import DealReply, ListedEvent
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.starters import STARTERS
from tests import brute
from tests.conftest import CRIBBAGE
from tests.verify.languages import LANGUAGES

EACH_LANGUAGE = [
    pytest.param(name, marks=[pytest.mark.slow] * (name != "python")) for name in STARTERS
]
CASES = {case.id: case for case in the_rulebook().cases}
KNOWN = [
    CASES[id]
    for id in (
        "show.flush.crib-four",
        "play.count.fifteen-and-run",
        "examples.nineteen-thirteen.seats-swapped",
        "winning.whole-game.after-a-tie",
        "deal.dealing.one-at-a-time",
        "deal.dealing.player-2-deals",
        "deal.cut.tie",
        "deal.crib.keep-four",
        "deal.crib.refused.no-cards",
        "play.turns.nothing-fits",
        "play.turns.limits.any-card-may-lead",
        "winning.going-out.one-short",
        "winning.skunks.lines.on-60",
        "winning.muggins.missed-fifteen",
        "winning.muggins.heels",
    )
]
FAILING = CASES["deal.cut.three-against-king"]
# This hand is all that --exhaustive is given here. As a crib it scores otherwise.
FIRST_FLUSH, ITS_PLACE = ["AC", "2C", "3C", "4C"], 3667
FEW_HANDS = [
    sys.executable,
    Path(__file__).with_name("few_hands.py"),
    f"{ITS_PLACE}:{ITS_PLACE + 1}",
]
RECORDED = {"rules": "six-card", "scores": [3, 4], "starter": "JH", "hands": [["2C"], ["3C"]]}
RECORDS = [
    'record("heels", dealer, 2)',
    'record("lay", 0, 2, starter)',
    'record("go", 0, 1)',
    'record("go", 1, 1)',
    'record("crib", 1, 0)',
]


def arguments(request):
    sent = json.loads(wire.encode(request))
    left_out = {"pack": []} if request.op == "setup" else {}
    return left_out | {key: value for key, value in sent.items() if key not in ("op", "detail")}


def right_answer(request):
    """As the starter's function gives it."""
    reply = json.loads(wire.encode(request.answer() if request.op == "setup" else request.totals()))
    if request.op in ("setup", "result"):
        return reply
    if request.op == "muggins":
        return [reply["player"], reply["opponent"]]
    [value] = reply.values()
    return [] if value is None else value


def steps_of(op, language):
    yield language.chatter
    for request in (case.request for case in KNOWN if case.request.op == op):
        yield language.given(arguments(request), language.returns(op, right_answer(request)))
    if op == "cut":
        yield language.given(arguments(FAILING.request), language.fails)
    if op == "deal":
        returns = language.returns(op, [3, 4])
        yield language.given(RECORDED | {"dealer": 0}, returns)
        yield language.given(RECORDED | {"dealer": 1}, *RECORDS, returns)
    if op == "show":
        for starter, crib in product(sorted(BY_CODE.keys() - FIRST_FLUSH), (False, True)):
            returns = language.returns(op, brute.points(FIRST_FLUSH, starter, crib))
            asked = {"starter": starter, "crib": crib, "hand": FIRST_FLUSH, "rules": "six-card"}
            yield language.given(asked, language.spoils_hand, returns)


class Project:
    """A folder with a starter in it, which is built and run as `cribbage init` says."""

    def __init__(self, language, folder):
        self.folder, self.file = folder, folder / STARTERS[language].file
        said = subprocess.check_output([*CRIBBAGE, "init", language], cwd=folder, text=True)
        build, _, run = said.splitlines()[-1].partition("cribbage verify -- ")
        self._build, self._run = shlex.split(build)[:-1], shlex.split(run)

    def build(self):
        if self._build:
            subprocess.run(self._build, cwd=self.folder, check=True)

    def verify(self, *options):
        """The report, and the trace."""
        done = subprocess.run(
            [*FEW_HANDS, "verify", *options, "--json", "-", "--trace", "--", *self._run],
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        return json.loads(done.stdout), done.stderr

    def replies(self, *requests):
        lines = "".join(json.dumps({"id": 1, **request}) + "\n" for request in requests)
        output = subprocess.check_output(self._run, cwd=self.folder, input=lines, text=True)
        return [json.loads(line) for line in output.splitlines()]


def only(*cases):
    return ["--rules=six-card", *(f"--only={case.id}" for case in cases)]


def outcomes(report):
    return {case["id"]: case["outcome"] for case in report["cases"]}


@pytest.mark.parametrize("name", EACH_LANGUAGE)
def test_a_starter_skips_everything_until_it_is_filled_in(tmp_path, name):
    project = Project(name, tmp_path)
    project.build()
    report, _ = project.verify(*only(*KNOWN), "--exhaustive", "--only", "exhaustive")
    assert set(outcomes(report).values()) == {"skipped"}
    assert report["summary"]["skipped"] == len(KNOWN) + 2 * 48


@pytest.mark.parametrize("name", EACH_LANGUAGE)
def test_a_starter_that_is_filled_in(tmp_path, name):
    project, language = Project(name, tmp_path), LANGUAGES[name]
    text = project.file.read_text()
    for op in OPS:
        text = language.filled_in(text, op, steps_of(op, language))
    text = re.sub(r"((?:THIRTY_ONE|thirtyOne) += )2", r"\g<1>1", text)
    text = re.sub(r"((?:LAST_CARD|lastCard) += )(\w+)", rf"\1{language.literal(True)}", text)
    project.file.write_text(text)
    project.build()

    report, trace = project.verify(*only(*KNOWN, FAILING), "--exhaustive", "--only", "exhaustive")
    assert {case.request.op for case in KNOWN} == set(OPS)
    assert outcomes(report) == {case.id: "passed" for case in KNOWN} | {FAILING.id: "error"}
    [error] = [case for case in report["cases"] if case["id"] == FAILING.id]
    assert ("bad" in error["reason"], report["summary"]["restarts"]) == (True, 0)
    assert report["chapters"]["exhaustive"]["passed"] == 2 * 48
    assert (trace.count('"op":"starters"'), trace.count('"op":"show"')) == (2, 1)
    assert "← hi" not in trace

    deals = ({"op": "deal", **RECORDED, "crib": ["4C"], "dealer": seat} for seat in (1, 0, 1))
    hello, first, plain, again = project.replies({"op": "hello", "protocol": 1}, *deals)
    assert (hello["thirty_one"], hello["last_card"]) == (1, True)
    assert (plain, first) == ({"id": 1, "scores": [3, 4]}, again)
    assert read(DealReply, first).events == (
        ListedEvent("heels", 1, 2),
        ListedEvent("lay", 0, 3, "JH"),
        ListedEvent("lay", 1, 1),
        ListedEvent("crib", 1, 0),
    )


def test_a_starter_is_never_overwritten(cli, tmp_path):
    (tmp_path / "adapter.py").write_text("mine")
    assert (cli("init", "python").returncode, (tmp_path / "adapter.py").read_text()) == (2, "mine")


# As most are written: the go is pegged after the card, and it stops the moment anyone is out.
DEAL_LOOP = """
    def pegs(type, seat, points, card=None):
        record(type, seat, points, card)
        scores[seat] += points
        return scores[seat] >= 121

    if starter[0] == "J" and pegs("heels", dealer, 2):
        return scores
    left, pile, seat = [list(hand) for hand in hands], [], 1 - dealer
    while any(left):
        fits = [[c for c in hand if brute.total([*pile, c]) <= 31] for hand in left]
        seat = seat if fits[seat] else 1 - seat
        pile.append(fits[seat][0])
        left[seat].remove(pile[-1])
        if pegs("lay", seat, brute.peg(pile), pile[-1]):
            return scores
        if all(brute.total([*pile, c]) > 31 for hand in left for c in hand):
            if brute.total(pile) < 31 and pegs("go", seat, 1):
                return scores
            pile = []
        seat = 1 - seat
    for seat in (1 - dealer, dealer):
        if pegs("hand", seat, brute.points(hands[seat], starter, False)):
            return scores
    pegs("crib", dealer, brute.points(crib, starter, True))
    return scores
"""


@pytest.mark.slow
def test_a_right_deal_that_records_its_events_passes(cli, tmp_path):
    cli("init", "python")
    shutil.copy(brute.__file__, tmp_path)
    file = tmp_path / "adapter.py"
    text = file.read_text().replace("# Import your program here.", "import brute")
    file.write_text(text.replace("    return None  # deal\n", DEAL_LOOP))
    done = cli("verify", "--fuzz", 3000, "--", sys.executable, "adapter.py")
    assert done.returncode == 0, done.stdout

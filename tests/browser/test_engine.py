"""The browser's engine, run by node and held to Python's."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from cribbage import PACK, RULE_SETS, CribbageError, rank_discards, say_count
from cribbage.guide.assets import BROWSER
from cribbage.guide.data import data_module
from cribbage.notation.reading import read_hand
from cribbage.protocol.reference import codes
from tests.notation.typed import TYPED

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    folder = shutil.copytree(BROWSER, tmp_path_factory.mktemp("node") / "crib")
    (folder / "data.js").write_text(data_module())
    return ["node", shutil.copy(Path(__file__).with_name("adapter.mjs"), folder)]


def ask(node, op, requests):
    lines = "".join(json.dumps({"op": op, **request}) + "\n" for request in requests)
    output = subprocess.check_output(node, input=lines.encode())
    return [json.loads(line) for line in output.splitlines()]


def test_it_passes_the_sweep_with_no_skip(cli, node):
    done = cli("verify", "--sweep", "--json", "-", "--", *node)
    summary = json.loads(done.stdout)["summary"]
    assert (done.returncode, summary["skipped"]) == (0, 0), done.stderr
    assert summary["passed"] > 500_000


def test_it_reads_and_says_hands_as_python_does(node):
    random = Random(1)
    pieces = [
        *[
            "0",
            "1",
            "5",
            "10",
            "j",
            "A",
            "h",
            "S",
            "♥",
            "🂵",
            "🂼",
            "|",
            ",",
            "(",
            ")",
            "[",
            "]",
            "cut",
            "crib",
            "hand",
            "of",
            "five",
            "x",
        ],
        " - ",
        "\t",
    ]

    def spoiled(text):
        for _ in range(random.randint(1, 3)):
            at = random.randint(0, len(text))
            text = text[:at] + random.choice(pieces) + text[at + random.randint(0, 2) :]
        return text

    texts = [*TYPED, *(spoiled(text) for text in TYPED for _ in range(100))]
    texts += [" ".join(codes(random.sample(PACK[:28], 5))) for _ in range(500)]
    for text, reply in zip(texts, ask(node, "read", [{"text": t} for t in texts]), strict=True):
        try:
            typed = read_hand(text)
        except CribbageError:
            assert TYPED.get(text, "") in reply["error"], text
        else:
            cards = {"hand": codes(typed.hand), "starter": typed.starter.code}
            facts = {"crib": typed.crib, "suited": typed.suited, "said": say_count(typed.score)}
            assert reply == cards | facts, text


def test_it_values_throws_as_python_does(node):
    random = Random(2)
    deals = [
        (random.sample(pack, rules.dealt), own, rules.name)
        for rules in RULE_SETS.values()
        for pack in (PACK, PACK[::4], PACK[32:])
        for own in (True, False)
    ]
    requests = [{"dealt": codes(dealt), "own": own, "rules": name} for dealt, own, name in deals]
    for deal, reply in zip(deals, ask(node, "discards", requests), strict=True):
        ours = [
            (codes(t.thrown), t.hand, t.crib, t.value, t.low, t.high) for t in rank_discards(*deal)
        ]
        keys = ("thrown", "hand", "crib", "value", "low", "high")
        assert [tuple(each[key] for key in keys) for each in reply["throws"]] == ours


def test_the_good_computer_takes_points_and_does_not_lead_a_five(node):
    takes, leads = ask(
        node,
        "choose",
        [
            {"held": ["2C", "8D", "KS"], "pile": ["7H"]},
            {"held": ["5C", "4D", "5H", "6S", "KD", "9C"], "pile": []},
        ],
    )
    assert takes["card"] == "8D"
    assert leads["card"] == "4D"
    assert leads["thrown"] == ["KD", "9C"]

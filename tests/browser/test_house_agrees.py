"""House rules as the browser reads and writes them, compared with Python."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from msgspec import to_builtins

from cribbage import RULE_SETS, HouseRulesError, read_rules
from cribbage.notation.house import format_rules, rules_from
from tests import brute
from tests.browser.node import ask
from tests.games import SETTINGS, random_rules

pytestmark = pytest.mark.slow

AWKWARD_NAMES = [
    *('The "Crown"', "back\\slash\\", "No. #1", "a = b", "[points]", "{}", "'''", " spaced  out "),
    *("Zoë's", "Ωμέγα", "クリベッジ", "🃏" * 60, "no\u00a0break", "line\u2028break", "\ufeffmark"),
    *("<img src=x onerror=alert(1)>", "$& $1", "x with muggins", "short", "é", "Ã©", "a,  b"),
]
# Each limit, and its neighbour on the wrong side.
EDGES = {
    **SETTINGS,
    "based_on": [*RULE_SETS, "BOX", "constructor"],
    "name": ["Ours", "x" * 60, "x" * 61, "🃏" * 60, "a\nb", "\x85", "\ud800"],
    "players": [1, 2, 3, 4, 5, [], [4, 2, 2], [2, 3, 4], [10, 3]],
    "dealt": [1, 2, 3, 5, 6, 10, 11],
    "thrown": [0, 1, 1, 2, 3],
    "target": [1, 2, 31, 61, 62, 91, 92, 999, 1000],
    "head_start": [-1, 0, 3, 60, 61],
    "skunk": [False, None, -1, 0, 30, 60, 61, 120, 121],
    "double_skunk": [False, -1, 0, 29, 30, 89, 90],
    "triple_skunk": [None, -1, 0, 59, 60],
    "overclaim": ["corrected", "Penalized", "doubled"],
    "crib_word": ["kitty", "x" * 61],
    "starter_word": ["cut"],
    "points": [
        *({key: points} for key in brute.STANDARD for points in (-1, 0, 99, 100)),
        *[dict.fromkeys(brute.STANDARD, 0), {"last_card": 1}, {"toString": 1}, {"go": True}] * 2,
    ],
}
JUNK = [True, False, None, 1.5, "", "2", [], [True], {}]


def any_settings(random):
    keys = random.sample(list(EDGES), random.randint(1, 4))
    settings = {key: random.choice(EDGES[key]) for key in keys}
    if random.random() < 0.2:
        settings[random.choice([*EDGES, "muggins", "__proto__"])] = random.choice(JUNK)
    return settings


def key_in(message):
    if "no house rule called" in message:
        return "'{}'".format(re.search("called (.*?):", message)[1])
    return "points" if message.startswith("Everything") else message.split()[0]


def test_settings_are_read_alike_or_refused_by_the_same_key(node):
    cases = [any_settings(Random(seed)) for seed in range(5000)]
    replies = ask(node, "house", [{"text": json.dumps(settings)} for settings in cases])
    outcomes = Counter()
    for settings, reply in zip(cases, replies, strict=True):
        try:
            rules = rules_from(settings)
        except HouseRulesError as error:
            outcomes[key := key_in(str(error))] += 1
            assert f"cannot be used: {key} " in reply["error"], settings
        else:
            outcomes["playable"] += 1
            assert reply["rules"] == json.loads(json.dumps(to_builtins(rules))), settings
            assert reply["text"] == format_rules(rules)
    assert outcomes["playable"] > 1000
    assert set(outcomes) >= set(EDGES)


def test_no_difference_goes_unsaid(node):
    cases = [{"text": json.dumps(any_settings(Random(seed)))} for seed in range(5000)]
    read = [reply for reply in ask(node, "house", cases) if "rules" in reply]
    distinct = {json.dumps(reply["rules"] | {"name": ""}) for reply in read}
    assert len({reply["said"] for reply in read}) == len(distinct) > 500


def test_a_saved_file_is_the_same_rules_to_python(node, tmp_path):
    named = [(random_rules(Random(seed)), name) for seed, name in enumerate(AWKWARD_NAMES * 10)]
    cases = [replace(rules, name=name, crib_word=name) for rules, name in named]
    texts = [{"text": format_rules(rules)} for rules in cases]
    for rules, reply in zip(cases, ask(node, "house", texts), strict=True):
        (tmp_path / "saved.toml").write_bytes(reply["file"].encode())
        read = read_rules(tmp_path / "saved.toml")
        assert (read, read.based_on) == (rules, rules.based_on)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "There is no rule set called ''"),
        ("constructor", "There is no rule set called 'constructor'"),
        ("x" * 5000, "x…': choose from six-card"),
        ('{"target": 9', "cut short or damaged"),
        ('{"name": ' + "[" * 9000 + "]" * 9000 + "}", "name must be one line"),
    ],
    ids=["empty", "inherited", "long", "cut short", "deep"],
)
def test_text_that_is_no_rules_is_refused(node, text, cause):
    assert cause in ask(node, "house", [{"text": text}])[0]["error"]

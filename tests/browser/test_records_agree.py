"""Records as the browser writes and reads them, compared with Python."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from cribbage import RULE_SETS, Record, RecordError, format_record, parse_records
from tests.browser.node import ask
from tests.browser.test_games_agree import replay_request
from tests.games import NAMES, played_out, random_record
from tests.notation.test_records import FAULTS, NINETEEN_THIRTEEN, OTHER_WAYS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def records():
    """Whole games, with claims that are too low and too high, and the starts of some."""
    named = [
        played_out(Record(rules, NAMES[:players], muggins=muggins), Random(players))
        for rules in RULE_SETS.values()
        for players in rules.players
        for muggins in (False, True)
    ]
    whole = [*named, *(random_record(Random(seed)) for seed in range(40))]
    return whole + [replace(each, moves=each.moves[:n]) for n, each in enumerate(whole[-40:])]


def written(node, records):
    requests = [replay_request(record, 0) | {"names": record.players} for record in records]
    return [reply["text"] for reply in ask(node, "format", requests)]


def test_the_browser_writes_what_python_does_and_the_referee_passes_it(node, records, cli):
    texts = written(node, records)
    assert texts == [format_record(record) for record in records]
    judged = json.loads(cli("referee", "-", "--json", "-", input="".join(texts)).stdout)
    assert (judged["games"], judged["faults"]) == (len(records), [])


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Ann Lee", " #1\tfan\x85"], ("Ann_Lee", "1_fan")),
        (["Ann", "Ann", "Ann2", ""], ("Ann", "Ann2", "Ann23", "Player4")),
        (["\x1b[0m", "claims", "Zoë\u00a0B"], ("[0m", "claims", "Zoë_B")),
    ],
)
def test_any_names_become_distinct_words(node, names, words):
    record = played_out(Record("box", names, muggins=True), Random(1))
    assert parse_records(written(node, [record])[0]) == [replace(record, players=words)]


def python_reads(text):
    try:
        return [format_record(record) for record in parse_records(text)]
    except RecordError as error:
        return line_in(str(error))


def line_in(message):
    return int(re.match(r"Line (\d+): ", message)[1])


def assert_read_alike(node, texts):
    """Returns how many were read, and how many refused."""
    replies = ask(node, "records", [{"text": text} for text in texts])
    for text, reply in zip(texts, replies, strict=True):
        read = line_in(reply["error"]) if "error" in reply else reply["texts"]
        assert read == python_reads(text), text
    return Counter("refused" if "error" in reply else "read" for reply in replies)


def test_whole_games_in_one_text(node, records):
    assert assert_read_alike(node, ["".join(map(format_record, records))]) == {"read": 1}


def test_each_way_of_writing_a_deal_and_each_fault(node):
    changes = [
        *OTHER_WAYS,
        *((old, new) for old, new, _ in FAULTS),
        ("lay", "\x1b[1;32mlay\x1b[0m"),
        ("AD 4D", "ace of diamonds, 4♦"),
        ("six-card", '{"name": "a \\" } # {", "points": {"heels": 1}} # {not this}'),
        ("six-card", "SIX-CARD with muggins"),
        ("peg South 1\n", "constructor\nfinish\nread\npeg South 1\n"),
    ]
    texts = [NINETEEN_THIRTEEN.replace(old, new) for old, new in changes]
    assert assert_read_alike(node, texts) == {"read": len(OTHER_WAYS) + 5, "refused": len(FAULTS)}


STRAY_LINES = [
    *("go North", "go", "cut 5H", "cut North 2C", "cut East 2C", "pack KS", "pack", "winner East"),
    *(
        "score 0 0",
        "score 0 3",
        "score 999 0",
        "score 1",
        "peg North 0",
        "peg East 3",
        "peg North 3",
    ),
    *("show North", "show East box", "show North twice", "dealer North", "dealer East", "INFO"),
    *("rules box", "players North East", "players", "throw North", "hand East"),
]
STRAY_WORDS = ["North", "East", "2", "claims", "muggins", "crib", "5h", "10♣", "7", "#", "cut", ""]


def damaged(record, random):
    """The start of a record, with a kind of line left out and a slip or two."""
    left_out = random.choice([(), (), ("peg",), ("show",), ("peg", "show"), ("cut",), ("dealer",)])
    lines = [each for each in format_record(record).splitlines() if not each.startswith(left_out)]
    lines = lines[: random.randint(4, 90)]
    for _ in range(random.randint(0, 2)):
        at = random.randrange(len(lines))
        words = lines[at].split(" ")
        words[random.randrange(len(words))] = random.choice(STRAY_WORDS)
        slips = [[], [lines[at]] * 2, [lines[at], random.choice(STRAY_LINES)], [" ".join(words)]]
        lines[at : at + 2] = random.choice(
            [*(slip + lines[at + 1 : at + 2] for slip in slips), lines[at : at + 2][::-1]]
        )
        lines = lines or [""]
    return "\n".join(lines)


def test_damaged_records_are_read_alike_or_refused_at_the_same_line(node, records):
    begun = [replace(record, moves=record.moves[:50]) for record in records]
    texts = [damaged(begun[seed % len(begun)], Random(seed)) for seed in range(700)]
    outcomes = assert_read_alike(node, texts)
    assert min(outcomes["read"], outcomes["refused"]) > len(texts) / 3

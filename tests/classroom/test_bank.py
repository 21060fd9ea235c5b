"""Every question in the bank is checked against the brute-force scorer."""

import hashlib
import re
import shutil
from dataclasses import replace
from itertools import combinations

import pytest

from cribbage import parse_cards, rank_discards
from cribbage.classroom import bank
from cribbage.classroom.dealing.dealer import add_bank
from cribbage.classroom.dealing.recipes import RECIPES
from cribbage.classroom.sheets import Code, class_set, sheet
from tests import brute

PACK = [rank + suit for rank in brute.ORDER for suit in "CDHS"]
LEVELS = (1, 2, 3)


def questions(topic, level, number=None):
    """Those of one bank, or else of every bank that has the topic."""
    return [
        question
        for each in ([number] if number else bank.banks_with(topic))
        for choices in bank.banks()[each][topic].levels[level - 1].slots
        for question in choices
    ]


def cards(question):
    return [code for _, group in question.groups for code in group]


def parts(question):
    return brute.parts(cards(question)[:4], cards(question)[4], question.groups[0][0] == "Crib")


def key_total(question):
    return sum(int(line.figure) for line in question.working if line.cards)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("topic", "kinds"),
    [
        ("fifteens", ["fifteen"]),
        ("pairs", ["pair"]),
        ("runs", ["run"]),
        ("flush", ["flush", "nobs"]),
        ("hands", ["fifteen", "pair", "run", "flush", "nobs"]),
        ("mistakes", ["fifteen", "pair", "run", "flush", "nobs"]),
    ],
)
def test_keys_to_hands(topic, kinds, level):
    asked = questions(topic, level)
    assert len(asked) == 128 * len(bank.banks_with(topic))
    for question in asked:
        found = parts(question)
        assert question.answer == key_total(question) == sum(found[kind] for kind in kinds)
    if topic == "mistakes":
        assert all(int(re.search(r"\d+", each.prompt)[0]) != each.answer for each in asked)
    else:
        assert sum(each.answer == 0 for each in asked) <= 3 * len(asked) / 8


@pytest.mark.parametrize("level", LEVELS)
def test_keys_to_values_and_plays(level):
    for question in questions("values", level):
        total = brute.total(cards(question))
        assert question.answer == (15 - total if level == 3 else total) > 0
        assert len(cards(question)) == (2 if level == 1 else 3)
    for question in questions("play", level):
        assert question.answer == key_total(question) == brute.peg(cards(question))
        assert brute.total(cards(question)) <= 31
        assert level > 1 or question.answer in (0, 2)


def test_keys_to_chances():
    helps = {
        1: lambda hand, card: card[0] in [each[0] for each in hand],
        2: lambda hand, card: any(brute.total([each, card]) == 15 for each in hand),
        3: lambda hand, card: any(brute.straight([*two, card]) for two in combinations(hand, 2)),
    }
    for level in LEVELS:
        for question in questions("chances", level):
            hand = cards(question)
            assert question.answer == sum(helps[level](hand, c) for c in PACK if c not in hand)


@pytest.mark.slow
def test_the_best_throw_is_closer_to_the_next_at_each_level():
    margins = {}
    for level in LEVELS:
        for question in questions("throw", level):
            dealt = parse_cards(" ".join(cards(question)))
            best, second, *_ = rank_discards(dealt, "your crib" in question.prompt)
            assert tuple(parse_cards(question.answer)) == best.thrown
            margins.setdefault(level, []).append(best.value - second.value)
    assert (
        min(margins[1]) > max(margins[2]) > min(margins[2]) > max(margins[3]) > min(margins[3]) > 0
    )


def test_levels_hold_what_they_promise():
    def sizes(question):
        return {
            n
            for n in range(2, 6)
            for each in combinations(cards(question), n)
            if brute.total(each) == 15
        }

    for question in questions("fifteens", 1):
        assert sum(parts(question).values()) == parts(question)["fifteen"]
    for level, largest in ((1, {2, 3}), (2, {3}), (3, {4, 5})):
        assert {max(sizes(each)) for each in questions("fifteens", level) if each.answer} == largest
    for seed in range(20):
        first = sheet(Code.newest("fifteens", 1, seed))
        assert sum(3 in sizes(each) for each in first.questions) == 2
    assert sizes(first.example) == {2, 3}
    assert {each.answer for each in questions("pairs", 1)} == {0, 2, 4}
    assert {each.answer for each in questions("runs", 1)} == {0, 3, 4}
    assert {each.groups[0][0] for each in questions("flush", 1)} == {"Hand"}
    for topic in ("pairs", "runs", "hands", "play"):
        one, two, three = (sum(each.answer for each in questions(topic, n)) for n in LEVELS)
        assert one < two < three


def test_a_class_gets_different_sheets_of_equal_difficulty():
    sheets = class_set(sheet(Code(1, "runs", 2, 999_990)), "different", [""] * 30)
    assert len({str([cards(each) for each in one.questions]) for one in sheets}) == 30
    assert len({str(sorted(each.answer for each in one.questions)) for one in sheets}) == 1
    assert sheets[-1].questions == sheet(Code.parse(sheets[-1].code)).questions


def test_bank_1_never_changes():
    """Teachers hold printed codes. If this fails, undo the change or add a bank."""
    frozen = (bank.FOLDER / "1.json").read_bytes()
    assert hashlib.sha256(frozen).hexdigest()[:16] == "385b66ad3f8d2a10"
    dealt = [
        (topic, level, cards(each), each.answer)
        for topic in bank.banks()[1]
        for level in LEVELS
        for each in questions(topic, level, 1)
    ]
    assert hashlib.sha256(ascii(dealt).encode()).hexdigest()[:16] == "4ce204bd9f9ab71f"
    assert [" ".join(cards(each)) for each in sheet(Code.parse("1R2-4821")).questions[:3]] == [
        "TS KS 3S 4S 6S",
        "TD 9D 6D JD 8D",
        "4S 5H 6D 3S 2D",
    ]


def test_bank_2_never_changes():
    frozen = (bank.FOLDER / "2.json").read_bytes()
    assert hashlib.sha256(frozen).hexdigest()[:16] == "28205596aabf438b"


@pytest.fixture
def own_banks(tmp_path, monkeypatch):
    monkeypatch.setattr(bank, "FOLDER", shutil.copytree(bank.FOLDER, tmp_path / "banks"))
    yield bank.FOLDER
    bank.banks.cache_clear()


def test_a_new_bank_leaves_printed_codes_alone(own_banks):
    printed = sheet(Code.parse("1V1-7"))
    add_bank({"values": RECIPES["values"]})
    assert sheet(Code.parse("1V1-7")) == printed
    assert [str(Code.newest(topic, 1, 7)) for topic in ("values", "runs")] == ["3V1-7", "2R1-7"]
    assert sheet(Code.parse("3V1-7")).questions != printed.questions
    assert [each.code for each in class_set(printed, "mixed", ["", ""])] == ["1V1-7", "1V2-8"]


@pytest.mark.parametrize(
    ("name", "letter", "cause"),
    [("pegs", "P", "already stands for pairs"), ("values", "X", "already has V")],
)
def test_a_clash_of_letters_is_an_error(own_banks, name, letter, cause):
    with pytest.raises(bank.BankError, match=cause):
        add_bank({name: replace(RECIPES["values"], letter=letter, levels=())})
    assert sorted(file.name for file in own_banks.iterdir()) == ["1.json", "2.json"]


def test_a_clash_in_a_file_is_an_error(own_banks):
    (own_banks / "2.json").write_bytes(bank.bank_file({"pegs": bank.topics()["pairs"]}))
    bank.banks.cache_clear()
    with pytest.raises(bank.BankError, match="Bank 2 gives pegs the letter P"):
        Code.parse("1P1-7")


@pytest.mark.slow
def test_every_recipe_still_deals(own_banks, monkeypatch):
    monkeypatch.setattr("cribbage.classroom.dealing.dealer.CHOICES", 1)
    newest = bank.topics()
    add_bank(RECIPES)
    for name, topic in bank.banks()[3].items():
        wording = [(level.instruction, level.example) for level in newest[name].levels]
        assert [(level.instruction, level.example) for level in topic.levels] == wording
        assert [len(level.slots) for level in topic.levels] == [8, 8, 8]

"""Result codes, and the mistakes that are named from answers on paper."""

import random

import pytest

from cribbage import parse_cards
from cribbage.classroom.sheets import Code, sheet
from cribbage.classroom.slips import SLIPS, wrong_answers
from cribbage.engine.cards import from_codes
from cribbage.guide.data import bank_scripts
from tests.browser.node import talking_to

pytestmark = pytest.mark.slow
SYMBOLS = "23456789BCDFGHJKLMNPQRSTVWXYZ"
RIGHT = {"right": True}


@pytest.fixture(scope="module")
def ask(node):
    with talking_to(node) as ask:
        for script in bank_scripts().values():
            ask("load-bank", script=script)
        yield ask


def key_to(code):
    return [each.answer for each in sheet(Code.parse(code)).questions]


def on_paper(ask, code, answers):
    return ask("mark", sheet=code, answers=list(map(str, answers)))


def test_a_code_that_a_pupil_wrote_down_always_means_the_same(ask):
    tries = [RIGHT, {"right": False, "slip": "fifteen-3"}, *[RIGHT] * 5, {"right": False}]
    assert ask("write-result", sheet="2F2-41", tries=tries)["result"] == "HC62-CC"
    assert ask("mark", sheet="2F2-41", result=" hc62 cc ")["tries"] == tries


@pytest.mark.parametrize("code", ["1V1-3", "1V2-999999", "2G3-40", "1M2-0", "1C1-77"])
def test_every_first_answer_comes_back(ask, code):
    dice = random.Random(code)
    for _ in range(40):
        offs = [dice.choice([0, 0, dice.randint(-14, 14)]) for _ in range(8)]
        tries = [
            {"right": False, "given": answer + off} if off else RIGHT
            for answer, off in zip(key_to(code), offs, strict=True)
        ]
        result = ask("write-result", sheet=code, tries=tries)["result"]
        assert len(result.replace("-", "")) == 4 + sum(map(bool, offs))
        assert ask("mark", sheet=code, result=result)["tries"] == tries


def test_a_wild_answer_is_only_wrong(ask):
    tries = [{"right": False, "given": 99}, *[RIGHT] * 7]
    result = ask("write-result", sheet="1V1-3", tries=tries)["result"]
    assert ask("mark", sheet="1V1-3", result=result)["tries"][0] == {"right": False}


@pytest.mark.parametrize("wrong", [0, 3, 8])
def test_any_one_slip_of_the_fingers_is_refused_and_so_is_a_neighbours_code(ask, wrong):
    tries = [{"right": False, "slip": "pair"}] * wrong + [RIGHT] * (8 - wrong)
    code = ask("write-result", sheet="1H1-500", tries=tries)["result"].replace("-", "")
    places = range(len(code))
    slips = {
        *(code[:at] + symbol + code[at + 1 :] for at in places for symbol in SYMBOLS + "O1"),
        *(code[:at] + code[at + 1 :] for at in places),
        *(code[:at] + code[at] + code[at:] for at in places),
        *(code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in places[:-1]),
    }
    accepted = [each for each in slips if not ask("mark", sheet="1H1-500", result=each)["trouble"]]
    assert accepted == [code]
    sheets = [f"1H1-{seed}" for seed in range(300, 701)] + ["1F1-500", "2F1-500"]
    assert [each for each in sheets if ask("mark", sheet=each, result=code)["entered"]] == [
        "1H1-500"
    ]
    assert ask("mark", sheet="1H3-500", result=code)["sheet"] == "1H1-500"


def test_what_a_teacher_may_type_for_an_answer(ask):
    first, second, *_ = key_to("1V2-5")
    marked = on_paper(ask, "1V2-5", [f" 0{first} ", second + 1, "-", "", "1O"])
    wrong = [{"right": False, "given": second + 1}, {"right": False}]
    assert marked["tries"] == [RIGHT, *wrong, *[None] * 5]
    assert marked["trouble"].startswith("Question 5: '1O' is not a number")


def test_a_throw_is_marked_in_any_order_with_suits_or_without(ask):
    asked = sheet(Code.parse("2T1-9")).questions
    (a, b), (c, d) = (parse_cards(each.answer) for each in asked[:2])
    kept = [
        code for code in asked[2].groups[0][1] if code not in map(str, parse_cards(asked[2].answer))
    ]
    marked = on_paper(
        ask, "2T1-9", [f"{b} {a}", f"{d.rank.code} {c.rank.code}", " ".join(kept[:2]), "K"]
    )
    assert marked["tries"][:4] == [RIGHT, RIGHT, {"right": False}, None]
    assert "A throw is two cards" in marked["trouble"]


def test_a_pupil_who_counts_the_king_as_13(ask):
    """This pupil owes nothing to the catalogue."""
    for seed in range(20):
        asked = sheet(Code(1, "values", 2, seed)).questions
        answers = [sum(card.rank for card in from_codes(each.groups[0][1])) for each in asked]
        marked = on_paper(ask, f"1V2-{seed}", answers)
        [mistake] = marked["mistakes"]
        assert mistake["words"].startswith("counts the king as 13")
        assert (mistake["isSure"], marked["next"]) == (True, "1V1-7")


@pytest.mark.parametrize(
    ("code", "wrong", "following"),
    [("1R2-5", 0, "2R3-7"), ("1R3-5", 1, "2R3-7"), ("1R2-5", 3, "2R2-7"), ("1R2-5", 4, "2R1-7")],
)
def test_the_follow_up_when_no_mistake_shows(ask, code, wrong, following):
    assert on_paper(ask, code, ["-"] * wrong + key_to(code)[wrong:])["next"] == following


def pupils(ask, has_a_rule):
    """Each also gets one answer in seven wrong by 1 or 2, at random."""
    dice = random.Random(1)
    for _ in range(1500):
        topic = dice.choice(["values", "fifteens", "pairs", "runs", "flush", "hands", "play"])
        code = Code.newest(topic, dice.randint(1, 3), dice.randrange(10_000))
        asked = sheet(code).questions
        wrong = [wrong_answers(topic, each) for each in asked]
        showing = [n for n in range(len(SLIPS)) if sum(n in each for each in wrong) > 1]
        rule = dice.choice(showing) if has_a_rule and showing else None
        answers = [slips.get(rule, each.answer) for slips, each in zip(wrong, asked, strict=True)]
        careless = [abs(n + dice.choice([-2, -1, 1, 2]) * (dice.random() < 1 / 7)) for n in answers]
        named = [
            each["words"]
            for each in on_paper(ask, str(code), careless)["mistakes"]
            if each["isSure"]
        ]
        if has_a_rule == (rule is not None):
            yield (list(SLIPS.values())[rule].words if has_a_rule else ""), named


def test_a_mistaken_rule_is_mostly_named_and_carelessness_is_seldom_taken_for_one(ask):
    found = [any(words in each for each in named) for words, named in pupils(ask, True)]
    accused = [bool(named) for _, named in pupils(ask, False)]
    print(f"Named: {sum(found)} of {len(found)}. Careless: {sum(accused)} of {len(accused)}.")
    assert sum(found) > 0.8 * len(found)
    assert sum(accused) < 0.1 * len(accused)

"""From a pasted class list to follow-up sheets."""

import csv
from urllib.parse import unquote_plus

import pytest

from cribbage.classroom.sheets import Code, sheet
from cribbage.engine.cards import BY_CODE
from tests.browser.acting import (
    back,
    count,
    double_tap,
    expect,
    follow,
    link_to,
    offers,
    press,
    reload,
    says,
    tap,
    type_in,
)
from tests.browser.teaching import LAPTOP, PAPERS, add_class, pages_in

pytestmark = pytest.mark.slow
NAMES = [
    "=1+1",
    "<b>Two</b>",
    "Three, Jr",
    *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"),
]
LEVELS = [1 + place // 10 for place in range(28)]
REGISTER = "No.\tName\tLevel\n" + "\n".join(
    f"{place + 1}\t{name}\t{LEVELS[place]}" for place, name in enumerate(NAMES)
)
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "server", lang: "en-GB", default: true, localService: false },
    { name: "french", lang: "fr-FR", localService: true },
    { name: "own", lang: "en-GB", localService: true },
  ],
  speak: ({ text, voice }) => spoken.push([voice.name, text]),
  cancel() {},
} });
"""


def questions(code):
    return sheet(Code.parse(code)).questions


def by_rank(question):
    """What a pupil adds up who counts the king as 13."""
    return sum(BY_CODE[code].rank for code in question.groups[0][1])


def on_a_tablet(page, code, first_answer):
    for place, question in enumerate(questions(code)):
        if first_answer(question) != question.answer:
            type_in(page, first_answer(question))
        if place in (2, 7):
            reload(page)
        type_in(page, question.answer)
        press(page, "See my results" if place == 7 else "Next question")
    reload(page)
    return page.locator(".result-code").inner_text()


def marks(page):
    return page.locator(".grid .mark")


def test_28_pupils_from_a_pasted_list_to_follow_up_sheets(visit, axe):
    page = visit("teach/class.html", viewport=LAPTOP)
    page.get_by_label("Pupils: paste").fill(REGISTER)
    reload(page)
    double_tap(page, "Add to the class")
    assert says(page).startswith("Added 28 pupils.")
    page.get_by_label("Level for =1+1").get_by_label("2").check()
    page.get_by_label("Large print for Pupil A").check()
    reload(page)
    assert axe(page) == []

    follow(page, "Make their sheets")
    page.get_by_label("Topic").select_option("values")
    reload(page)
    expect(page.locator(".pupil b")).to_have_text(NAMES)
    codes = page.locator(".sheet:not(.marking) .code").all_inner_texts()
    assert [Code.parse(code).level for code in codes] == [2, *LEVELS[1:]]
    expect(page.locator(".large .pupil b")).to_have_text(["Pupil A"])
    assert "Pupil" not in unquote_plus(link_to(page))
    press(page, "Enter results")
    page.wait_for_selector(".grid")
    grid = link_to(page)

    # The first two work on tablets, and the rest on paper. The last is away.
    tablet = visit(f"learn/practice.html#code={codes[0]}", has_touch=True)
    confused = on_a_tablet(tablet, codes[0], by_rank)
    assert axe(tablet) == []
    tablet = visit(f"learn/practice.html#code={codes[1]}")
    sound = on_a_tablet(tablet, codes[1], lambda question: question.answer)
    page.get_by_label("=1+1: tablet code").fill(sound)
    expect(page.locator(".trouble")).to_contain_text("from another sheet")
    page.get_by_label("=1+1: tablet code").fill(confused.lower())
    page.keyboard.press("Enter")
    page.keyboard.type(sound)
    reload(page)
    page.get_by_label("Three, Jr: question 1").click()
    on_paper = [[each.answer for each in questions(code)] for code in codes[2:-1]]
    on_paper[10] = [by_rank(each) for each in questions(codes[12])]
    on_paper[20] = ["-"] * 8
    page.keyboard.type("".join(f"{answer} " for answers in on_paper for answer in answers))
    reload(page)

    def mark_by_rank(code):
        return f"{sum(by_rank(each) == each.answer for each in questions(code))}/8"

    expected = ["8/8"] * 27 + [""]
    expected[0], expected[12], expected[22] = mark_by_rank(codes[0]), mark_by_rank(codes[12]), "0/8"
    expect(marks(page)).to_have_text(expected)
    expect(page.locator(".to-teach li")).to_have_text(
        [
            "Counts the king as 13, the queen as 12 or the jack as 11: =1+1, Pupil J",
            "No one mistake stands out: Pupil T",
        ]
    )
    expect(page.locator(".reteach")).to_contain_text("No result yet (1): Pupil Y")
    assert axe(page) == []
    assert all(pages_in(page, paper) <= 2 for paper in PAPERS)
    with page.expect_download() as saving:
        press(page, "Save as a spreadsheet")
    with saving.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["Pupil"] for row in rows] == ["'=1+1", *NAMES[1:]]
    assert [row["Mark"] for row in rows] == [mark[:1] for mark in expected]

    press(page, "Follow-up sheets")
    page.wait_for_selector(".marking")
    following = page.locator(".sheet:not(.marking) .code").all_inner_texts()
    reload(page)
    expect(page.locator(".sheet:not(.marking) .code")).to_have_text(following)
    expect(page.locator(".pupil b")).to_have_text(NAMES[:-1])
    levels = [min(level + 1, 3) for level in LEVELS[:-1]]
    levels[0], levels[12], levels[22] = 1, 1, 2
    assert [Code.parse(code).level for code in following] == levels
    assert [pages_in(page, paper) for paper in PAPERS] == [29, 29]
    back(page)
    expect(marks(page)).to_have_text(expected)
    back(page)
    page.wait_for_selector(".controls .main:enabled")
    press(page, "Enter results")
    expect(marks(page)).to_have_text(expected)
    assert link_to(page) == grid


def test_a_tablet_sees_which_cards_were_picked_and_the_grid_follows_its_level(visit):
    page = visit("teach/class.html")
    add_class(page, "One\nTwo")
    page = visit("learn/practice.html#code=2F2-1")
    wrong = []
    for place, question in enumerate(questions("2F2-1")):
        cards = [BY_CODE[code] for code in question.task.cards]
        pairs = [(a, b) for a in cards for b in cards if a.rank > 10 and a.rank + b.rank == 15]
        if pairs:
            tap(page, map(str, pairs[0]))
            press(page, "Claim")
            for picked in page.locator(".pick[aria-pressed=true]").all():
                picked.click()
            wrong.append(f"Q{place + 1}")
        count(page, {"cards": question.task.cards, "crib": False, "kinds": ["fifteen"]})
        press(page, "See my results" if place == 7 else "Next question")
    assert wrong
    result = page.locator(".result-code").inner_text()
    press(page, "Keep practising")
    press(page, "My results")
    assert page.locator(".result-code").inner_text() == result
    press(page, "Start the sheet again")
    page.locator(".asking").get_by_text("Start again").click()
    expect(page.locator(".steps b")).to_have_text("Question 1 of 8")

    page = visit("teach/lesson-1.html")
    follow(page, "the results")
    press(page, "Start the grid")
    page.get_by_label("Two: tablet code").fill(result)
    expect(page.locator(".remark").last).to_have_text(
        f"Did 2F2-1. Counts the king as 13, the queen as 12 or the jack as 11 ({', '.join(wrong)})."
    )


def test_a_plans_link_leads_back_to_the_grid_for_a_set_or_for_one_code(visit):
    add_class(visit("teach/class.html"), "Name,Level\nOne,3\nTwo,1")
    press(visit("teach/worksheets.html#code=2F1-1"), "For 5B")
    for way, sheets in (
        ("Fifteens: 2 sheets from 2F1-1 (One…)", ["2F3-1", "2F1-2"]),
        ("Start the grid", ["2F3-1", "2F1-1"]),
    ):
        for typed in ("", "4"):
            page = visit("teach/results.html#code=2F1-1")
            press(page, way)
            expect(page.get_by_label("Two: question 1")).to_have_value(typed)
            page.get_by_label("Two: question 1").fill("4")
        assert [each.input_value() for each in page.get_by_label(": sheet").all()] == sheets


def test_a_plans_sheets_slides_and_grid_all_have_the_same_codes(visit):
    add_class(visit("teach/class.html"), "Name,Level\nOne,3\nTwo,1\nThree,2")
    page = visit("teach/lesson-1.html")
    follow(page, "worksheet on fifteens")
    press(page, "For 5B")
    codes = ["2F3-1", "2F1-1", "2F2-1"]
    expect(page.locator(".sheet:not(.marking) .code")).to_have_text(codes)
    page = visit("teach/lesson-1.html")
    follow(page, "the results")
    press(page, "Start the grid")
    page.get_by_label("One: question 1").click()
    page.keyboard.type("".join(f"{each.answer} " for code in codes for each in questions(code)))
    expect(marks(page)).to_have_text(["8/8"] * 3)


def test_follow_up_sheets_that_are_handed_out_stand_and_a_late_one_joins_their_grid(visit):
    add_class(visit("teach/class.html"), "Name,Level\nOne,2\nTwo,2\nThree,2")
    page = visit("teach/results.html#code=1V2-1")
    press(page, "Start the grid")
    first_grid = link_to(page)
    for name in ("One", "Three"):
        page.get_by_label(f"{name}: question 1").fill("-")
    press(page, "Follow-up sheets")
    page.wait_for_selector(".marking")
    one, three = page.locator(".sheet:not(.marking) .code").all_inner_texts()
    page.pdf()

    def give_full_marks(name):
        visit(first_grid).get_by_label(f"{name}: question 1").click()
        page.keyboard.type("".join(f"{each.answer} " for each in questions("1V2-1")))
        press(page, "Follow-up sheets")
        press(page, "Enter their results")
        expect(page.locator(".results-title")).to_contain_text("Follow-up: Card values")

    give_full_marks("One")
    page.get_by_label("Three: question 1").fill("7")
    give_full_marks("Two")
    sheets = [each.input_value() for each in page.get_by_label(": sheet").all()]
    assert (sheets[:2], sheets[2][:3]) == ([one, three], "1V3")
    expect(page.get_by_label("Three: question 1")).to_have_value("7")

    press(visit(first_grid), "Follow-up sheets")
    press(page, "Make them afresh")
    press(page, "Make new ones")
    expect(page.locator(".sheet .code").first).to_contain_text("1V3")


def test_a_list_pasted_again_doubles_nobody_and_a_refused_one_is_kept(visit):
    page = visit("teach/class.html")
    add_class(page, "Sam\nSam\nJo")
    expect(page.locator(".register p")).to_contain_text("Two are called Sam")
    add_class(page, "Name,Level\njo,3\nAl,2")
    expect(page.locator(".register p")).to_contain_text(
        "4 pupils: 2 at level 1, 1 at level 2 and 1"
    )
    add_class(page, "Name,Level\nBo,7")
    assert "Line 2" in says(page)
    assert page.get_by_label("Pupils: paste").input_value() == "Name,Level\nBo,7"
    press(page, "Add another class")
    add_class(page, "Cy", "6C")
    press(page, "Open 5B, 4 pupils")
    expect(page.locator(".register tbody tr")).to_have_count(4)
    page = visit("teach/worksheets.html")
    expect(page.locator(".whose button")).to_have_text(["For 6C", "For 5B"])


def test_a_question_is_read_aloud_in_the_devices_own_voice(visit):
    page = visit("learn/practice.html#code=2F1-1", script=VOICE)
    press(page, "Read aloud")
    [(voice, words)] = page.evaluate("spoken")
    paper = sheet(Code.parse("2F1-1"))
    *hand, starter = (BY_CODE[code].name for code in paper.questions[0].task.cards)
    assert voice == "own"
    assert words.startswith(f"{paper.instruction} Hand: {', '.join(hand)}. Starter: {starter}.")
    page = visit("learn/practice.html#code=2F1-1", script=VOICE.replace(": true }", ": false }"))
    press(page, "Read aloud")
    assert (page.evaluate("spoken"), offers(page, "No English voice here")) == ([], True)


def test_a_place_in_bank_1_is_kept_and_a_sheet_begun_without_results_goes_on(visit):
    place = '{"format": 1, "seed": 5, "asked": 7, "draft": {}}'
    keys = ("cribbage.practice/1-runs-2", "cribbage.practice/1V1-5")
    script = "".join(f"localStorage['{key}'] ??= '{place}';" for key in keys)
    page = visit("learn/practice.html#topic=runs&level=2", script=script)
    expect(page.locator(".steps b")).to_have_text("Question 8")
    expect(page.locator(f'.pick[data-key="{questions("1R2-5")[7].task.cards[0]}"]')).to_be_visible()
    page = visit("learn/practice.html#code=1V1-5")
    type_in(page, questions("1V1-5")[7].answer)
    press(page, "Next question")
    expect(page.locator(".steps b")).to_have_text("Question 9")

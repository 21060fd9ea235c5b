from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest

from cribbage import RULE_SETS
from cribbage.classroom.bank import topics
from cribbage.classroom.printing import page as printed
from cribbage.classroom.sheets import Code, class_set, own_sheet, sheet
from cribbage.notation.lists import read_list
from tests.browser.acting import both_schemes, cards_on, expect, key, link_to, press, reload, says
from tests.browser.teaching import LAPTOP, PAPERS, PROJECTOR, add_class, overflows, pages_in

pytestmark = pytest.mark.slow
PRINTER = "window.print = () => (document.title = 'Printing');"
OUTLINE = """sheets => [...sheets.querySelectorAll(".sheet, .sheet *")].map((node) => [
  node.tagName, node.getAttribute("class"), node.getAttribute("href"),
  node.children.length ? "" : node.textContent.trim(),
])"""
EVERY_HAND = """Array.from({ length: 130 }, () => {
  const hand = [...document.querySelectorAll(".slide use")].map((use) => use.href.baseVal).join();
  for (let step = 0; step < 3; step++) document.querySelector("[data-key=on]").click();
  return hand;
})"""


def same_as_python(page, sheets, title=""):
    page.wait_for_selector(".controls .main:enabled")
    on_site = page.locator(".sheets").evaluate(OUTLINE)
    page.goto("about:blank")
    page.set_content(printed(sheets, title))
    return on_site == page.locator(".sheets").evaluate(OUTLINE)


@pytest.mark.parametrize("topic", topics())
def test_a_code_gives_the_commands_sheet_and_it_fits_the_paper(visit, topic):
    for level in (1, 2, 3):
        code = Code.newest(topic, level, 999_999 // level)
        page = visit(f"teach/worksheets.html#code={code}")
        page.wait_for_selector(".key")
        assert [pages_in(page, paper) for paper in PAPERS] == [2, 2]
        assert same_as_python(page, [sheet(code)])
    assert [pages_in(page, paper) for paper in PAPERS] == [2, 2]


@pytest.mark.parametrize(
    ("mode", "scheme"), [("different", "http"), ("mixed", "file"), ("same", "http")]
)
def test_a_class_set_of_30(visit, mode):
    add_class(visit("teach/class.html", viewport=LAPTOP), "Name,Level\n<b>One</b>,3\nTwo,3")
    page = visit("teach/worksheets.html#code=1H2-40")
    press(page, "For 5B")
    page.get_by_label("For a class").select_option(mode)
    page.get_by_label("Sheets").fill("30")
    expect(page.locator(".sheet")).to_have_count(31)
    assert "One" not in link_to(page)
    if mode == "mixed":
        assert pages_in(page, "Letter") == 31
    pupils = ["<b>One</b>", "Two"] + [""] * 28
    levels = [3, 3] if mode == "mixed" else []
    assert same_as_python(page, class_set(sheet(Code.parse("1H2-40")), mode, pupils, levels))


def test_large_print_takes_two_pages_at_every_topic_and_level(visit):
    for topic in topics():
        code = Code.newest(topic, 1, 5)
        page = visit(f"teach/worksheets.html#code={code}&print=large&mode=mixed&pupils=3")
        page.wait_for_selector(".marking")
        assert [pages_in(page, paper) for paper in PAPERS] == [7, 7], topic
    sheets = class_set(sheet(code), "mixed", [""] * 3)
    assert same_as_python(page, [replace(each, is_large=True) for each in sheets])


def test_a_pasted_list_of_hands_says_which_points_are_wrong(visit):
    page = visit("teach/worksheets.html#topic=hands")
    page.get_by_text("Your own title or hands").click()
    page.get_by_label("Hands, one a line").fill("Hand\tStarter\tPoints\n5H 5C 5S JD\t5D\t28")
    expect(page.locator(".notes li").first).to_contain_text("Line 2")
    expect(page.locator(".key li > p")).to_have_text(["Points: 29"])
    page.get_by_label("Topic").select_option("fifteens")
    expect(page.locator(".notes li").first).to_contain_text(
        "says 28, but it scores 16 in this topic"
    )


@pytest.mark.parametrize("name", ["worksheets", "projector"])
def test_a_link_has_a_lists_cards_and_none_of_its_names(visit, name):
    page = visit(f"teach/{name}.html#code=1H2-1")
    page.locator("details").evaluate_all("all => all.forEach(each => (each.open = true))")
    for pasted, shared in (
        ("Pupil\nAmy", None),
        (
            "Pupil,Hand,Crib\nAmy,7H 8D 9C KS 2H,yes\nAmy,10 J Q 2 2,no",
            "crib 7H 8D 9C KS 2H\nT J Q 2 2",
        ),
    ):
        page.locator("[name=hands]").fill(pasted)
        reload(page)
        page.locator("details").evaluate_all("all => all.forEach(each => (each.open = true))")
        assert dict(parse_qsl(urlsplit(link_to(page)).fragment)).get("hands") == shared
        assert page.locator("[name=hands]").input_value() == pasted
    elsewhere = visit(link_to(page), color_scheme="dark")
    assert dict(parse_qsl(urlsplit(link_to(elsewhere)).fragment))["hands"] == shared


def test_own_hands(visit):
    page = visit("teach/worksheets.html#topic=hands")
    page.get_by_text("Your own title or hands").click()
    page.get_by_label("Title").fill("<i>Friday</i>")
    page.get_by_label("Hands, one a line").fill("J5555\n\n5H 5C 5S JX 5D")
    page.wait_for_selector(".feedback")
    assert says(page).startswith("Line 3: 'JX'")
    hands = ["J5555", "J 2 4 6 8", "7-7-7-8-8", "crib 2H\t4H\t6H\t8H\tQC", "5D\t5H 5C 5S JD"]
    page.get_by_label("Hands, one a line").fill("\n".join(hands))
    typed = read_list("\n".join(hands), False, RULE_SETS["six-card"]).hands.values()
    assert same_as_python(page, [own_sheet("hands", 1, list(typed))], "<i>Friday</i>")


@both_schemes
def test_from_the_front_page_to_paper_in_four_clicks(visit):
    page = visit("index.html", script=PRINTER)
    page.locator(".ways").get_by_text("Teach", exact=True).click()
    page.get_by_text("1. Making fifteen").click()
    page.get_by_text("worksheet on fifteens").click()
    page.wait_for_selector(".key")
    press(page, "Print")
    assert (page.title(), page.locator(".sheet").count()) == ("Printing", 2)


def test_the_summary_and_the_printables_fit_their_pages(visit):
    for paper in PAPERS:
        assert pages_in(visit("rules/summary.html"), paper) == 1
        assert pages_in(visit("teach/printables.html"), paper) == 4
    page = visit("teach/printables.html", script=PRINTER)
    press(page, "Print")
    assert page.title() == "Printing"


@both_schemes
def test_the_projector_reveals_a_line_at_a_time(visit):
    first, second, *_ = sheet(Code.parse("1H3-7")).questions
    page = visit("teach/projector.html#code=1H3-7&timer=15", viewport=LAPTOP)
    press(page, "Start")
    assert page.locator(".slide .card").first.bounding_box()["height"] >= LAPTOP["height"] / 3
    assert page.locator(".clock").inner_text().isdigit()
    for shown in range(len(first.working) + 1):
        assert page.locator(".slide .working li").count() == shown
        page.keyboard.press("PageDown")
    assert page.locator(".answer").inner_text() == f"Points: {first.answer}"
    page.keyboard.press("ArrowRight")
    press(page, "Close")
    press(page, "Carry on")
    assert cards_on(page, ".slide") == [card for _, cards in second.groups for card in cards]


@both_schemes
def test_a_team_game_to_its_end(visit):
    page = visit("teach/projector.html#teams=2", viewport=LAPTOP)
    page.get_by_label("Your own hands").fill("5H 5C 5S JD 5D\n" * 4)
    press(page, "Start")
    for claim, taker, scores in (
        ("20", "Hawks", ["20", "9"]),
        ("29", "", ["20", "38"]),
        ("30", "", ["20", "38"]),
        ("29", "", ["20", "61"]),
    ):
        page.locator(".slide input").fill(claim)
        key(page, "Enter")
        if taker:
            press(page, taker)
        assert page.locator(".scores b").all_inner_texts() == scores
        for _ in range(17):  # Fifteen combinations, the total, and on.
            page.keyboard.press("PageDown")
    assert page.locator(".call").inner_text() == "A win for Hawks!"


def test_no_hand_comes_twice_until_all_have_come(visit):
    page = visit("teach/projector.html#code=1V2-502", viewport=PROJECTOR)
    press(page, "Start")
    page.wait_for_selector(".slide")
    hands = page.evaluate(EVERY_HAND)
    assert len(set(hands[:128])) == 128
    assert len(hands) == 130


def test_the_longest_count_fits_the_screen_at_every_step(visit):
    page = visit("teach/projector.html#hands=5H+5C+5S+JD+5D", viewport=PROJECTOR)
    press(page, "Start")
    page.wait_for_selector(".slide")
    for _ in range(16):
        page.keyboard.press("PageDown")
        assert not overflows(page)
    expect(page.locator(".answer")).to_have_text("Points: 29")

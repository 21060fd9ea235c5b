"""A lesson's slides, on a projector of 1024 by 768, from a clicker."""

import pytest

from tests.browser.acting import back, expect, key, link_to, press, reload, scores
from tests.browser.teaching import PAPERS, PROJECTOR, add_class, overflows, pages_in
from tests.guide.test_lesson_plans import LESSONS, slides

pytestmark = pytest.mark.slow
SMALLEST_TEXT = """slide => Math.min(...[...slide.querySelectorAll("*")]
  .filter((each) => !each.closest("svg, .controls") && each.matches(":not(:has(*)):not(:empty)"))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


def steps_in(slide):
    if "question" in slide:
        return len(slide["question"]["working"]) + 1
    return int(bool(slide.get("answer")))


@pytest.mark.parametrize("number", LESSONS)
def test_one_link_and_one_key_go_through_the_whole_lesson(visit, number):
    page = visit(f"teach/lesson-{number}.html#slide=1", viewport=PROJECTOR)
    for slide in slides(number):
        for _ in range(steps_in(slide)):
            page.keyboard.press("PageDown")
        assert page.locator(".slide h2").inner_text() == slide["title"]
        assert not overflows(page), slide
        assert page.locator(".slide").evaluate(SMALLEST_TEXT) >= 20, slide
        page.keyboard.press("PageDown")
    assert page.locator(".answer").count() == 1
    press(page, "Close")
    assert [pages_in(page, paper) for paper in PAPERS] == [2, 2]


def test_an_example_shows_its_sum_and_outlasts_a_reload(visit, axe):
    page = visit("teach/lesson-1.html", viewport=PROJECTOR)
    press(page, "Open the slides")
    press(page, "Examples")
    page.mouse.click(500, 600)
    key(page, "ArrowRight")
    reload(page)
    expect(page.locator(".slide .working li > span").first).to_have_text("9 + 6 = 15")
    assert axe(page) == []
    back(page)
    expect(page.locator(".projector")).to_have_count(0)
    page.get_by_role("button", name="Carry on from slide").click()
    expect(page.locator(".slide .lit")).to_have_count(2)


def test_named_teams_from_the_class_and_a_guess_of_29_scores_nothing(visit):
    add_class(visit("teach/class.html", viewport=PROJECTOR), "Name,Level\nAl,3\nBo,3\nCy,1\nDi,1")
    page = visit("teach/lesson-3.html#slide=1")
    press(page, "Teams")
    expect(page.locator(".roster p")).to_have_text(["AlCy", "BoDi"])
    page.get_by_label("Name of team 1").fill("")
    page.keyboard.type("<i>Aces")
    key(page, "PageDown")
    hands = [slide for slide in slides(3) if "turn" in slide]
    for turn, hand in enumerate(hands[:4]):
        page.keyboard.type(str(hand["question"]["answer"] if turn % 2 else 29))
        for _ in range(steps_in(hand) + 2):
            page.keyboard.press("PageDown")
        if turn == 1:
            reload(page)
    assert scores(page) == [0, sum(hand["question"]["answer"] for hand in hands[1:4:2])]
    expect(page.locator(".call")).to_have_text("<i>Aces: how many points?")
    assert "Aces" not in link_to(page)
    press(page, "End the game")
    expect(page.locator(".headline")).to_have_text("A win for Hawks!")

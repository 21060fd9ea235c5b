"""What every screen must stand: a double tap, a small window, a redraw and a failure to load."""

import pytest

from tests.browser.acting import (
    cards_on,
    double_tap,
    expect,
    in_a_flash,
    key,
    link_to,
    offers,
    press,
    reload,
    says,
    scores,
    tap,
)
from tests.browser.playing import Person

pytestmark = pytest.mark.slow
WINDOWS = [{"width": w, "height": h} for w, h in ((360, 640), (390, 720), (1280, 720))]
each_window = pytest.mark.parametrize("window", WINDOWS, ids=lambda window: str(window["width"]))


def test_a_double_tap_at_a_persons_own_pace(visit):
    page = visit("learn/cards.html", quick=False, has_touch=True)
    page.get_by_label("Your answer").fill("14")
    box = page.get_by_role("button", name="Check").bounding_box()
    page.mouse.dblclick(box["x"] + 5, box["y"] + 20)
    assert says(page) == "Right: 14."
    page.wait_for_timeout(600)
    page.touchscreen.tap(box["x"] + 5, box["y"] + 20)
    expect(page.get_by_label("Your answer")).to_be_visible()


def test_two_cards_side_by_side_may_be_picked_quickly(visit):
    page = visit("index.html")
    first = page.locator(".pick").first
    first.scroll_into_view_if_needed()
    box = first.bounding_box()
    with in_a_flash(page):
        for beyond in (-8, 12):
            page.mouse.click(box["x"] + box["width"] + beyond, box["y"] + 30)
    assert says(page) == "5 + 10 = 15"


def test_a_double_tap_does_not_skip_a_warning(visit):
    page = visit("play/discard.html#cards=6H+7S+8D+9S+AD+4D&show=test")
    tap(page, ["6H", "8D"])
    double_tap(page, "Throw")
    assert "Try once more" in says(page)


def test_a_double_tap_does_not_answer_the_next_exercise(visit):
    box = visit("learn/flush-and-nobs.html")
    tap(box, cards_on(box))
    press(box, "Claim")
    double_tap(box, "That's all")
    assert says(box).startswith("Right, 5")
    double_tap(box, "Carry on")
    assert says(box).startswith("Tap cards")


def test_a_double_tap_on_the_last_count_leaves_the_result(visit):
    page = visit("learn/first-deal.html")
    press(page, "Start the deal")
    Person(page).play(lambda screen: screen.main == "Finish")
    double_tap(page, "Finish")
    assert page.locator(".ending").is_visible()


def test_a_double_tap_on_the_winning_points_starts_no_new_game(visit):
    page = visit("play/score-keeper.html#pegs=a30b120")
    double_tap(page, "+2 for Player 2")
    assert scores(page) == [30, 121]


def test_enter_twice_gives_no_team_the_missed_points(visit):
    page = visit("teach/projector.html#code=1H3-7&teams=3")
    press(page, "Start")
    page.locator(".slide input").fill("1")
    for _ in range(2):
        key(page, "Enter")
    assert scores(page) == [1, 0, 0]


def test_enter_twice_does_not_pass_the_answer_by(visit):
    page = visit("learn/cards.html")
    page.get_by_label("Your answer").fill("14")
    with in_a_flash(page):
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    assert says(page) == "Right: 14."


def test_a_count_in_a_game_is_not_ended_by_a_slip(visit):
    page = visit("learn/first-game.html")
    press(page, "Start the game")
    Person(page).play(lambda screen: screen.main == "Claim")
    before, picked = scores(page), cards_on(page)[:2]
    tap(page, picked)
    press(page, "That's all")
    assert "not claimed the cards" in says(page)
    tap(page, picked)
    double_tap(page, "That's all")
    assert (offers(page, "Peg nothing"), scores(page)) == (True, before)


def test_typing_outlasts_a_redraw(visit):
    page = visit("play/score-keeper.html")
    other = page.get_by_label("Other points for Player 2", exact=True)
    other.fill("17")
    page.get_by_label("Name 1").press_sequentially("Ann")
    press(page, "+1 for Ann")
    assert other.input_value() == "17"
    press(page, "Add other points for Player 2")
    assert (scores(page), other.input_value()) == ([1, 17], "")


def test_the_skip_link_leaves_a_tools_cards_in_the_address(visit):
    page = visit("play/counter.html#cards=2H+4H+6H+8H+QC")
    page.get_by_text("Skip to content").press("Enter")
    assert page.evaluate("document.activeElement.id") == "content"
    reload(page)
    assert cards_on(page, ".felt") == ["2H", "4H", "6H", "8H", "QC"]


LOWEST = """() => Math.max(...[...document.querySelectorAll(".stage > .controls")]
  .map((each) => each.getBoundingClientRect().bottom + scrollY))"""


@each_window
@pytest.mark.parametrize("view", ["board", "tally"])
def test_the_keeper_needs_no_scrolling(visit, window, view):
    page = visit(f"play/score-keeper.html#view={view}&pegs=a99b120", viewport=window)
    assert page.evaluate(LOWEST) <= window["height"]


@each_window
@pytest.mark.parametrize("topic", ["values", "hands", "play", "throw", "mistakes", "chances"])
def test_practice_needs_no_scrolling(visit, window, topic):
    page = visit(f"learn/practice.html#topic={topic}&level=3", viewport=window)
    page.wait_for_selector(".stage")
    assert page.evaluate(LOWEST) <= window["height"]


def test_the_keepers_pads_never_move_under_a_finger(visit):
    page = visit("play/score-keeper.html#view=tally&players=4", viewport=WINDOWS[0])
    pad = page.get_by_label("+6 for Player 1")
    pad.scroll_into_view_if_needed()
    place = pad.bounding_box()
    for _ in range(12):
        pad.click()
    assert pad.bounding_box() == place


@each_window
def test_a_deal_with_questions_fits_the_window(visit, window):
    box = visit("learn/nineteen-thirteen.html#the-play", viewport=window)
    press(box, "Start")
    while offers(box, "Next") or offers(box, "Show me"):
        press(box, "Next" if offers(box, "Next") else "Show me")
        assert box.evaluate(LOWEST) <= window["height"]


@pytest.mark.parametrize("every_script", [True, False])
def test_a_failure_to_load_says_so_and_offers_a_retry(visit, complaints, every_script):
    page = visit("learn/fifteens.html")
    *own, shell = page.locator("script[src]").evaluate_all("all => all.map(each => each.src)")
    lost = [*own, shell] if every_script else own
    page.route(lambda address: address in lost, lambda route: route.abort())
    page.reload()
    expect(page.locator(".fills .feedback")).to_be_visible()
    assert "load" in says(page)
    page.locator(".task summary").first.click()
    assert "It scores 2: fifteen two" in page.locator(".task").first.inner_text()
    complaints.clear()
    page.unroute_all()
    page.locator(".fills").get_by_text("Try again", exact=True).click()
    page.wait_for_selector(".room .pick")


@pytest.mark.parametrize("path", ["learn/practice", "teach/worksheets"])
def test_questions_that_did_not_load_can_be_tried_again(visit, complaints, path):
    page = visit(f"{path}.html#code=1V1-1")
    page.wait_for_selector(".tool .card")
    page.context.set_offline(True)
    page.goto(link_to(page).replace("1V1", "1R1"))
    page.get_by_text("The questions did not load").first.wait_for()
    complaints.clear()
    page.context.set_offline(False)
    press(page, "Try again")
    expect(page.locator(".tool")).to_contain_text("run", ignore_case=True)
    expect(page.locator(".feedback.retry")).to_have_count(0)

import re

import pytest

from tests.browser.acting import (
    cards_on,
    double_tap,
    expect,
    give,
    key,
    number_for,
    offers,
    press,
    reload,
    says,
    tap,
)
from tests.browser.learning import OVERFLOW, get_it_right, in_hand, stored, take_round, verdict_on
from tests.browser.test_learners import carried_over, days_later
from tests.browser.test_look import CLIPBOARD, copied

pytestmark = pytest.mark.slow
SMALL_PHONE = {"width": 360, "height": 640}
# The page's clock, which the test moves on.
CLOCK = "window.ahead = 0; const start = Date.now(); Date.now = () => start + 1000 * ahead;"


def show_me(page, task):
    press(page, "Show me")


@pytest.mark.parametrize(
    ("drill", "length"),
    [("totals", 10), ("pegs", 12), ("checking", 8), ("throws", 6), ("cards", 8)],
)
def test_a_round_fills_a_small_phone_and_is_accessible(visit, axe, drill, length):
    page = visit(f"learn/drills/{drill}.html", viewport=SMALL_PHONE)
    page.locator(".interlude .button").first.click()
    assert axe(page) == []
    is_a_choice = drill in ("throws", "cards")

    def act(page, task):
        assert page.evaluate(OVERFLOW) == 0
        (show_me if is_a_choice else get_it_right)(page, task)
        assert page.evaluate(OVERFLOW) == 0

    assert len(take_round(page, drill, act)) == length
    assert f"{0 if is_a_choice else length} of {length} right first time" in verdict_on(page)
    assert ("A personal best" in verdict_on(page)) != is_a_choice
    assert axe(page) == []


def race(page, seconds_each, wrong=0):
    press(page, "Against the clock")
    for place in range(10):
        page.locator(".number-pad button:enabled").first.wait_for()
        page.evaluate(f"ahead += {seconds_each}")
        answer = number_for(in_hand(page, "totals"))
        if place < wrong:
            give(page, 29)
        give(page, answer)
        if place < wrong:
            press(page, "Next")
    page.wait_for_selector(".interlude")
    return verdict_on(page)


def test_a_best_time_counts_what_was_missed_and_cannot_be_guessed(visit):
    page = visit("learn/drills/totals.html", script=CLOCK)
    assert "A personal best 70.0 seconds 8 of 10" in race(page, 5, wrong=2)
    assert race(page, 8).startswith("80.0 seconds 10 of 10")
    assert "A best time needs 8" in race(page, 1, wrong=3)
    assert "A personal best 40.0 seconds" in race(page, 4)
    assert stored(page, "bests")["seconds"] == {"totals": 40}


def test_a_double_tap_against_the_clock_answers_one_hand(visit):
    page = visit("learn/drills/totals.html")
    press(page, "Against the clock")
    answer = number_for(in_hand(page, "totals"))
    if answer > 12:
        page.locator(".turn").click()
    double_tap(page, str(answer))
    expect(page.get_by_label("Question 2")).to_have_attribute("aria-current", "true")
    assert (stored(page, "drill/totals")["marks"], says(page)) == ([1], "")


def test_a_drill_by_keyboard_alone_with_its_cards_spoken(visit):
    page = visit("learn/drills/checking.html")
    page.get_by_role("button", name="Start").press("Enter")
    while task := in_hand(page, "checking"):
        spoken = page.locator("#announcer").inner_text()
        assert len(re.findall(r" of (clubs|diamonds|hearts|spades)", spoken)) == 5
        page.keyboard.type(str(number_for(task)))
        key(page, "Enter")
        key(page, "Enter")
    assert "8 of 8" in page.locator("#announcer").inner_text()


def test_a_poor_throw_is_told_what_it_costs_and_is_asked_again(visit):
    page = visit("learn/their-crib.html")
    tap(page, ["7S", "8C"])
    press(page, "Throw")
    assert re.search(r"fifteen\. On average that gives up 3\.\d points\.$", says(page))
    assert offers(page, "Throw")


def test_the_hand_of_the_day_is_everybodys_and_is_played_once(visit):
    def first_hand(script, **options):
        page = visit("learn/drills/daily.html", script=script, **options)
        press(page, "Start")
        return page, cards_on(page)

    _, somebody_elses = first_hand("Math.random = () => 0.5;")
    page, hand = first_hand("", permissions=CLIPBOARD)
    assert hand == somebody_elses

    def count_only(page, task):
        (get_it_right if task["widget"] == "total" else show_me)(page, task)

    take_round(page, "daily", count_only)
    reload(page)
    press(page, "Copy your result")
    _, steps, total, link = copied(page).splitlines()
    assert (steps, total[:9], link) == ("Throw ✗ · Card ✗ · Hand ✓ · Crib ✓", "2 of 4 in", page.url)
    assert page.locator(".interlude button").count() == 1
    assert first_hand(carried_over(page) + days_later(1))[1] != hand

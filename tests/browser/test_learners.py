"""Scripted learners, and what the course makes of each."""

import json
import re

import pytest

from tests.browser.acting import expect, follow, give, offers, press, reload, solve, tap
from tests.browser.learning import (
    LESSONS,
    ask_for_the_answer,
    fifteens_of_three,
    get_it_right,
    overlook_fifteens_of_three,
    screens_in,
    stars_on,
    stored,
    take_lesson,
    take_round,
    verdict_on,
)
from tests.browser.playing import Person
from tests.browser.test_store import add_learner, holding, load, saved_file, ticks

pytestmark = pytest.mark.slow


def grades(visit):
    return visit("learn/index.html").locator(".course .grade").all_inner_texts()


def skill(page, title):
    return page.locator(".skills li", has=page.get_by_role("link", name=title)).inner_text()


def days_later(days):
    return f"const now = Date.now; Date.now = () => now() + {days} * 24 * 60 * 60 * 1000;"


def carried_over(page):
    return holding(page.evaluate("({ ...localStorage })"))


@pytest.mark.parametrize("scheme", ["file"])
def test_one_who_only_asks_for_answers_gets_through_and_earns_no_grade(visit):
    page = visit("index.html")
    follow(page, "Start the first lesson")
    for _ in LESSONS:
        take_lesson(page, ask_for_the_answer)
        assert (stars_on(page), "No grade yet" in verdict_on(page)) == (0, True), page.url
        follow(page, re.compile("^Next: |See where you stand"))
    assert page.locator(".totals b").all_inner_texts() == ["0", "0", "0"]
    assert grades(visit) == ["seen"] * len(LESSONS)
    assert "Try again: Play in five minutes" in page.locator(".next-step").inner_text()

    take_lesson(visit("learn/test-out.html"), ask_for_the_answer)
    assert "Not quite yet" in verdict_on(page)
    press(visit("learn/drills/totals.html"), "Against the clock")
    take_round(page, "totals", lambda page, _: press(page, "Show me"))
    assert (stored(page, "bests")["seconds"], ticks(visit)) == ({}, [])


def test_one_who_keeps_missing_fifteens_of_three_is_told_so_and_given_more(visit):
    page = visit("learn/fifteens.html")
    take_lesson(page, overlook_fifteens_of_three)
    assert (stars_on(page), page.locator(".weak-spot").count()) == (2, 0)
    for lesson in ("nineteen-thirteen", "glance"):
        take_lesson(visit(f"learn/{lesson}.html"), overlook_fifteens_of_three)
    assert "You keep missing fifteens of three cards" in verdict_on(page)
    assert "slip: missing fifteens of three" in skill(visit("learn/standing.html"), "Fifteens")

    take_lesson(visit("learn/cards.html"))
    assert page.locator(".weak-spot").count() == 0

    press(visit("learn/drills/totals.html"), "Untimed")
    hands = take_round(page, "totals", overlook_fifteens_of_three)
    assert all(map(fifteens_of_three, hands[::2]))

    follow(visit("index.html"), "Practise fifteens of three cards")
    press(page, "Start")
    hands = take_round(page, "again")
    more = [task for task in hands if task.get("kinds") == ["fifteen"] and fifteens_of_three(task)]
    assert len({str(task["cards"]) for task in more}) >= 4
    assert page.locator(".weak-spot").count() == 0


def test_a_miss_returns_tomorrow_and_then_in_three_days(visit):
    page = visit("learn/fifteens.html")
    take_lesson(page, overlook_fifteens_of_three)
    for day, wait in ((0, "Tomorrow"), (1, "In 3 days"), (4, "In 7 days")):
        page = visit("learn/index.html", script=carried_over(page) + days_later(day))
        follow(page, "Go over what you missed")
        press(page, "Start")
        [task] = take_round(page, "again")
        assert fifteens_of_three(task)
        returns = visit("learn/standing.html").locator(".returns").inner_text()
        assert returns == f"{wait}: fifteens of three cards."
        assert page.locator(".next-step").inner_text() == "Carry on: Pairs"


def test_a_lesson_can_be_done_again_and_its_best_grade_stands(visit):
    page = visit("learn/cards.html")
    for act, stars in ((ask_for_the_answer, 0), (get_it_right, 3), (ask_for_the_answer, 0)):
        take_lesson(page, act)
        assert stars_on(page) == stars
        press(page, "Do it again")
    assert grades(visit)[1] == "★★★"


def test_neither_a_reload_nor_coming_back_to_a_screen_wipes_a_slip(visit):
    page = visit("learn/glance.html")
    give(page, 8)
    reload(page)
    solve(page, screens_in(page)[0])
    press(page, "Screen 6")
    press(page, "Screen 1, not right first time")
    assert offers(page, "Carry on")
    assert [each["right"] for each in stored(page, "tries")["tries"]] == [False]


def test_the_fourteenth_best_throw_is_not_right(visit):
    page = visit("learn/crib.html")
    tap(page, ["6H", "8D"])
    press(page, "Throw")
    press(page, "Throw anyway")
    assert offers(page, "Screen 1, not right first time")


def test_one_who_knows_the_game_tests_out_of_all_but_what_they_missed(visit):
    page = visit("learn/index.html")
    follow(page, "test out of this part")

    def all_but_the_skunk(page, task):
        (ask_for_the_answer if task["tests"] == "learn/winning" else get_it_right)(page, task)

    take_lesson(page, all_but_the_skunk)
    assert "ticked, but for “Winning”" in verdict_on(page)
    assert ticks(visit) == [f"learn/{name}" for name in LESSONS[:16] if name != "winning"]
    assert "Carry on: Winning" in page.locator(".next-step").inner_text()


def test_a_deal_is_marked_on_the_points_that_were_claimed(visit):
    class OneShort(Person):
        def act(self, screen):
            if screen.main == "Claim":
                counts.append(self.score(screen).points)
                self.type(counts[-1] - 1)
            else:
                super().act(screen)

    counts, page = [], visit("learn/first-deal.html")
    press(page, "Start the deal")
    OneShort(page).play()
    press(page, "Carry on")
    percent = int(re.search(r"Your counting was (\d+)% right", verdict_on(page))[1])
    assert 100 * (sum(counts) - len(counts)) // sum(counts) <= percent < 100


def test_practice_and_games_go_into_the_same_record(visit):
    page = visit("learn/practice.html#topic=play&level=2")
    press(page, "Show me")
    assert "0 of 1 right" in skill(visit("learn/standing.html"), "Calling the play")

    rules = '{"based_on": "short", "target": 31, "skunk": 15}'
    press(visit(f"play/game.html#rules={rules}&counting=total&checking=yes"), "Start the game")
    Person(page, careful=False).play()
    tries = stored(page, "tries")["tries"]
    assert {each["skill"] for each in tries} >= {"hands", "checking", "throwing", "laying"}
    hands = [each for each in tries if each["skill"] == "hands"]
    assert [each for each in hands if not each["right"] and each["slips"] + each["suspects"]]


def test_a_hinted_throw_at_the_table_is_not_a_success(visit):
    page = visit("play/game.html")
    press(page, "Start the game")
    Person(page).play(lambda screen: screen.main == "Throw")
    press(page, "Hint")
    for advised in page.locator(".pick.lit").evaluate_all("all => all.map(e => e.dataset.key)"):
        tap(page, [advised])
    press(page, "Throw")
    page.wait_for_function("localStorage['cribbage.tries']")
    [only] = stored(page, "tries")["tries"]
    assert (only["skill"], only["right"], only["slips"]) == ("throwing", False, [])


def test_the_record_is_each_learners_own_and_two_devices_add_up(visit, tmp_path):
    take_lesson(visit("learn/cards.html"))
    add_learner(visit, "Bob")
    assert "Not tried yet" in skill(visit("learn/standing.html"), "Adding to 31")
    file = saved_file(visit("saved.html"), tmp_path)

    page = visit("learn/fifteens.html", color_scheme="dark")
    take_lesson(page)
    for arrived in ("the record of skills", "nothing that was not here already"):
        load(visit("saved.html"), file)
        expect(page.locator(".feedback")).to_contain_text(arrived)
    assert len(stored(page, "tries")["tries"]) == 4 + 5
    assert grades(visit)[:3] == ["", "★★★", "★★★"]


def test_a_lesson_that_was_half_done_in_format_1_carries_on_from_there(visit):
    done = ["show.fifteens.with-the-starter", "show.fifteens.card-used-twice"]
    progress = {"format": 1, "exercises": [f"learn/fifteens#{id}" for id in done], "lessons": []}
    page = visit("index.html", script=holding({"cribbage.progress": json.dumps(progress)}))
    follow(page, "Carry on: Fifteens")
    assert page.locator(".words h2").inner_text() == "Three cards"
    assert offers(page, "Screen 2, done")

"""A tournament for 27, from the class list to its certificates."""

from collections import Counter

import pytest

from tests.browser.acting import double_tap, expect, follow, key, link_to, press, reload
from tests.browser.teaching import PAPERS, PROJECTOR, add_class, overflows, pages_in

pytestmark = pytest.mark.slow
NAMES = [f"Pupil {number:02}" for number in range(1, 28)]


def games(page):
    names = page.locator(".games").first.locator("bdi").all_inner_texts()
    return list(zip(names[::2], names[1::2], strict=True))


def play_round(page, points):
    """Whoever comes first in the register wins, and Pupil 01 always with a skunk."""
    drawn = games(page)
    page.locator(".games input").first.click()
    for players in drawn:
        is_skunk = "Pupil 01" in players
        points[min(players)] += 3 if is_skunk else 2
        for name in players:
            page.keyboard.type("61\n" if name == min(players) else "30\n" if is_skunk else "31\n")
    byes = page.locator("p:has-text('Bye:')").all_inner_texts()[:1]
    points.update(name for name in [*points] * 2 if name in "".join(byes))
    return [frozenset(players) for players in drawn]


def points_shown(page):
    rows = page.locator(".standings tbody tr").all_inner_texts()
    return {row.split("\t")[1]: int(row.split("\t")[2]) for row in rows}


def test_27_pupils_to_their_certificates(visit, axe):
    page = visit("teach/class.html", viewport=PROJECTOR)
    add_class(page, "\n".join(NAMES))
    follow(page, "Run a tournament")
    double_tap(page, "Draw round 1")
    assert len(games(page)) == 13
    assert axe(page) == []
    press(page, "Score slips")
    expect(page.locator(".slips > div")).to_have_count(13)
    assert [pages_in(page, paper) for paper in PAPERS] == [2, 2]
    press(page, "Back to the tournament")
    points = Counter(dict.fromkeys(NAMES, 0))
    first = games(page)
    met = play_round(page, points)
    reload(page)
    assert points_shown(page) == points

    double_tap(page, "Draw round 2")
    expect(page.locator(".round h2")).to_contain_text("round 2")
    page.get_by_text("Somebody arrives or leaves").click()
    page.get_by_label("Somebody who is not listed").fill("Pupil 28")
    key(page, "Enter")
    page.get_by_role("button", name="play now").click()
    points["Pupil 28"] = 0
    assert len(games(page)) == 14
    met += play_round(page, points)

    press(page, "Draw round 3")
    leaver, stayer = next(pair for pair in games(page) if "Pupil 01" not in pair)
    page.get_by_label(leaver, exact=True).uncheck()
    reload(page)
    press(page, "Call the game off")
    expect(page.get_by_text(f"Bye: {stayer}")).to_be_visible()
    met += play_round(page, points)
    assert len(set(met)) == len(met) == 13 + 14 + 13

    winner, loser = sorted(next(pair for pair in first if "Pupil 01" not in pair))
    page.get_by_text("Correct round 1").click()
    page.get_by_label(f"Round 1: {loser}'s score").fill("61")
    expect(page.locator(".trouble")).to_have_text("Only one player can reach 61.")
    page.get_by_label(f"Round 1: {winner}'s score").fill("58")
    points.update({winner: -2, loser: 2})
    reload(page)
    assert points_shown(page) == points

    press(page, "Projector")
    assert not overflows(page)
    key(page, "PageDown")
    reload(page)
    expect(page.locator(".screen tbody tr")).to_have_count(28)
    expect(page.locator(".screen tbody tr").first).to_contain_text("Pupil 01")
    assert (overflows(page), axe(page)) == (False, [])
    assert "Pupil" not in link_to(page)
    key(page, "Escape")

    press(page, "Certificates")
    reload(page)
    assert sorted(page.locator(".winner").all_inner_texts()) == sorted(points)
    expect(page.locator(".certificate").first).to_contain_text("First placeawarded toPupil 01")
    assert [pages_in(page, paper) for paper in PAPERS] == [28, 28]


def test_the_clock_outlasts_a_reload_and_a_second_window_follows(visit):
    page = visit("teach/class.html")
    add_class(page, "One\nTwo")
    page.clock.set_fixed_time("2030-01-01T10:00:00")
    follow(page, "Run a tournament")
    press(page, "Draw round 1")
    press(page, "Start the clock")
    page.clock.set_fixed_time("2030-01-01T10:04:30")
    reload(page)
    expect(page.locator(".clock")).to_have_text("10:30")
    press(page, "Pause")
    page.clock.set_fixed_time("2030-01-01T10:20:00")
    press(page, "Start the clock")
    expect(page.locator(".clock")).to_have_text("10:30")

    screen = visit("teach/tournament.html", new_tab=True)
    press(screen, "Projector")
    key(screen, "PageDown")
    page.get_by_label("One's score").fill("40")
    page.get_by_label("Two's score").fill("44")
    expect(screen.locator(".screen tbody tr")).to_have_text(["1Two21+4", "2One00−4"])
    page.clock.set_fixed_time("2030-01-01T10:31:00")
    expect(screen.locator(".screen .clock")).to_have_text("Time!")
    press(page, "Draw round 2")
    expect(page.locator(".feedback")).to_contain_text("without a repeat")

"""Does on a page what a person would."""

from contextlib import contextmanager

import pytest

from cribbage import parse_cards, rank_discards, score_hand, score_play
from cribbage.engine.cards import BY_CODE
from cribbage.protocol.ops import read_request

both_schemes = pytest.mark.parametrize("scheme", ["http", "file"])


def expect(locator):
    from playwright.sync_api import expect  # The quick tests run without it.

    expect.set_options(timeout=15_000)
    return expect(locator)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


STOP_THE_CLOCK = """() => {
  const [usual, waiting] = [setTimeout, []];
  window.setTimeout = (work) => -waiting.push(work);
  window.startTheClock = () => {
    window.setTimeout = usual;
    waiting.forEach((work) => usual(work));
  };
}"""


@contextmanager
def in_a_flash(page):
    """No timer fires meanwhile, so that a busy machine cannot part two taps."""
    page.evaluate(STOP_THE_CLOCK)
    yield
    page.evaluate("startTheClock()")
    pause(page)


def double_tap(within, name):
    """Two taps in one place, whatever the first puts there."""
    button = within.get_by_role("button", name=name, exact=True).first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    with in_a_flash(button.page):
        for _ in range(2):
            button.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def pause(page):
    """Long enough that the next press is not half of a double tap."""
    page.evaluate("new Promise((go) => setTimeout(go, 400))")


def key(page, name):
    page.keyboard.press(name)
    pause(page)


def reload(page):
    page.reload()
    page.wait_for_selector("body.ready")


def back(page):
    page.go_back()
    page.wait_for_selector("body.ready")


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()
    page.wait_for_selector("body.ready")


def scores(page):
    return [int(text) for text in page.locator(".scores b").all_inner_texts()]


def offers(within, name):
    return within.get_by_role("button", name=name, exact=True).count() > 0


def tap(within, codes):
    for code in codes:
        within.locator(f'.pick[data-key="{code}"]').click()


def says(within):
    return within.locator(".feedback").first.inner_text()


def link_to(page):
    """Asked of the page itself, as `page.url` hears of a change a moment late."""
    return page.evaluate("location.href")


def cards_on(within, selector=".pick"):
    uses = within.locator(f"{selector} use").evaluate_all("all => all.map(u => u.href.baseVal)")
    return [use.removeprefix("#card-") for use in uses]


def combinations_in(task):
    *hand, starter = map(BY_CODE.get, task["cards"])
    found = score_hand(hand, starter, task["crib"], task.get("rules", "six-card")).combinations
    return [each for each in found if each.kind in task.get("kinds", [each.kind])]


def count(within, task):
    total = 0
    for each in combinations_in(task):
        total += each.points
        tap(within, map(str, each.cards))
        if task.get("level") == 3:
            within.get_by_label("Your running total").fill(str(total))
        press(within, "Claim")
    press(within, "That's all")


def step_through(within, task):
    laid = [event for event in read_request(task["request"]).answer().events if event.card]
    # A lead is asked about only if it pegs.
    asked = [each for each in laid if each.points or each.count > BY_CODE[each.card].value]
    leaders = [each.seat for each in laid[1:] if each.count == BY_CODE[each.card].value]
    while offers(within, "Next") or offers(within, "Show me"):
        if "Who leads" in says(within):
            press(within, f"Player {leaders.pop(0) + 1}")
        elif "What does it peg" in says(within):
            press(within, str(asked.pop(0).points))
        else:
            press(within, "Next")
        assert within.locator(".feedback.retry").count() == 0


def type_in(within, number):
    within.get_by_label("Your answer").fill(str(number))
    press(within, "Check")


def give(within, number):
    """On the pad, in one tap or two."""
    if not offers(within, str(number)):
        within.locator(".number-pad .turn").click()
    press(within, str(number))


def number_for(task):
    """The answer, by Python's engine."""
    if task["widget"] == "sum":
        return sum(BY_CODE[code].value for code in task["cards"])
    if task["widget"] == "total":
        return sum(each.points for each in combinations_in(task))
    pile = [BY_CODE[code] for code in task["pile"]]
    is_a_go = task.get("isLast", False) and sum(card.value for card in pile) < 31
    return score_play(pile).points + is_a_go


def fitting(task):
    room = 31 - sum(BY_CODE[code].value for code in task["pile"])
    return [code for code in task["hand"] if BY_CODE[code].value <= room]


def solve(within, task):
    match task["widget"]:
        case "count":
            count(within, task)
        case "stepper":
            step_through(within, task)
            return
        case "total" | "peg":
            give(within, number_for(task))
        case "throw":
            dealt = parse_cards(" ".join(task["cards"]))
            tap(within, map(str, rank_discards(dealt, task["ownCrib"])[0].thrown))
            press(within, "Throw")
        case "choice":
            tap(within, task["best"])
            if "ownCrib" in task:
                press(within, "Throw")
        case "legal":
            tap(within, fitting(task)[:1]) if fitting(task) else press(within, "Go")
        case _ if "choices" in task:
            press(within, task["answer"])
        case "sum":
            type_in(within, number_for(task))
        case _:
            type_in(within, task["answer"])
    assert within.locator(".feedback.right").count() == 1, says(within)

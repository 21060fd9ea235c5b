"""Takes lessons and drills, as learners of different kinds would."""

import json

from cribbage import RULE_SETS
from cribbage.about import DOCS
from cribbage.notation.house import rules_from
from tests.browser.acting import combinations_in, give, number_for, offers, press, solve, tap
from tests.browser.playing import Person

_TOCTREE = (DOCS / "learn/index.md").read_text("utf-8").partition(":hidden:")[2]
LESSONS = _TOCTREE.strip("`\n").split()
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"
SCREENS = "all => all.map(each => JSON.parse(each.dataset.task))"


def screens_in(page):
    return page.locator("[data-task]").evaluate_all(SCREENS)


def stored(page, name):
    return json.loads(page.evaluate("name => localStorage[`cribbage.${name}`] ?? '{}'", name))


def in_hand(page, drill):
    """The task that a drill is asking, or None when its round is over."""
    round = stored(page, f"drill/{drill}")
    return round["tasks"][round["at"]] if round["at"] < round["length"] else None


def verdict_on(page):
    return " ".join(page.locator(".verdict").all_inner_texts())


def stars_on(page):
    return page.locator(".interlude .stars .earned").count()


def rules_of(task):
    rules = task["deal"]["options"]["rules"]
    return RULE_SETS.get(rules) or rules_from(json.loads(rules))


def play_the_deal(page, task, **how):
    page.locator(".interlude .main").click()
    Person(page, rules_of(task), **how).play()


def get_it_right(page, task):
    if "deal" in task:
        play_the_deal(page, task)
        return
    if task["widget"] == "stepper":
        press(page, "Start")
    solve(page.locator(".room"), task)


def ask_for_the_answer(page, task):
    if "deal" in task:
        play_the_deal(page, task, careful=False)
        return
    while not (offers(page, "Carry on") or offers(page, "See how you did")):
        press(page, next(way for way in ("Show me", "Start", "Next", "Hint") if offers(page, way)))
        if "nothing left to find" in page.locator(".room").inner_text():
            press(page, "That's all")


def fifteens_of_three(task):
    found = combinations_in(task)
    return [each for each in found if each.kind == "fifteen" and len(each.cards) == 3]


def overlook_fifteens_of_three(page, task):
    """Never sees one until told that there is more."""
    unseen = fifteens_of_three(task) if task.get("widget") in ("count", "total") else []
    if unseen and task["widget"] == "total":
        give(page, number_for(task) - 2 * len(unseen))
    if not unseen or task["widget"] == "total":
        get_it_right(page, task)
        return
    for some in ([each for each in combinations_in(task) if each not in unseen], unseen):
        for each in some:
            tap(page, map(str, each.cards))
            press(page, "Claim")
        press(page, "That's all")


def open_screen(visit, lesson, number):
    page = visit(f"learn/{lesson}.html")
    press(page, f"Screen {number}")
    return page


def take_lesson(page, act=get_it_right, look=lambda task: None):
    """From its first screen to its grade. `look` is called before and after each screen."""
    page.wait_for_selector("body.ready")
    for task in screens_in(page):
        look(task)
        act(page, task)
        look(task)
        page.locator(":is(.baize, .room) .controls > .main:visible").click()


def take_round(page, drill, act=get_it_right):
    """Gives the tasks that were asked."""
    asked = []
    while task := in_hand(page, drill):
        asked.append(task)
        act(page, task)
        page.locator(".room .controls > .main").click()
    return asked

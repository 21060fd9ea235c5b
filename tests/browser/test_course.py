import pytest
from msgspec import to_builtins

from cribbage.about import DOCS
from cribbage.classroom.sheets import Code, sheet
from tests.browser.acting import (
    both_schemes,
    cards_on,
    combinations_in,
    key,
    offers,
    press,
    says,
    solve,
    tap,
    tasks_in,
)
from tests.browser.playing import Person

pytestmark = pytest.mark.slow
STORED = ("progress", "game", "scores")
LESSONS = len(list((DOCS / "learn").glob("*.md"))) - 2  # Less the index and the practice page.


@both_schemes
def test_the_whole_course_from_the_front_page(visit):
    page = visit("index.html")
    solve(page.locator(".exercise"), *tasks_in(page.locator(".exercise")))
    page.locator(".ways a").first.click()
    page.locator(".course a").first.click()
    for _ in range(LESSONS):
        page.wait_for_selector("body.ready")
        for exercise in page.locator(".exercise").all():
            for task in tasks_in(exercise):
                if task["widget"] != "stepper":
                    assert exercise.bounding_box()["height"] < 667
                solve(exercise, task)
                if offers(exercise, "Next exercise"):
                    press(exercise, "Next exercise")
        if page.locator(".tool").count():
            page.locator(".banner .main").click()
            Person(page).play()
            press(page, "Back to the lesson")
        page.locator(".onward a").click()
    page = visit("learn/index.html")
    assert page.locator(".course .finished").count() == LESSONS
    assert page.locator(".next-step").inner_text() == "Carry on: practice"
    page = visit("saved.html")
    press(page, "Forget Learner 1")
    press(page, "Forget it all")
    page.get_by_text("0 lessons done").wait_for()
    assert visit("learn/index.html").locator(".finished").count() == 0


def test_a_lesson_by_keyboard_alone(visit):
    page = visit("learn/pairs.html")

    def tab_to(test):
        while not page.evaluate(f"document.activeElement.{test}"):
            page.keyboard.press("Tab")

    tab_to("matches('.pick')")
    for task in tasks_in(page.locator(".exercise")):
        for each in combinations_in(task):
            for card in each.cards:
                page.keyboard.press(str(task["cards"].index(card.code) + 1))
            key(page, "Enter")
        tab_to('textContent === "That\'s all"')
        key(page, "Enter")
        assert page.locator("#announcer").inner_text().startswith("Right")
        key(page, "Enter")
    assert page.locator(".progress .finished").count() == 1


@pytest.mark.parametrize(
    ("lesson", "exercise", "step", "picked", "reason"),
    [
        ("fifteens", 0, 4, "6C 8D", "Those make 14."),
        ("pairs", 0, 3, "KC TD", "a pair needs the same rank"),
        ("pairs", 0, 1, "QC 6H", "two cards of the same rank"),
        ("runs", 0, 2, "9C TD JH", "inside a longer one"),
        ("runs", 0, 3, "QC KD AH", "The ace is low"),
        ("runs", 1, 1, "QS JH KC QC", "one at a time"),
        ("flush-and-nobs", 0, 2, "2H 4H 6H KH", "every card of the hand"),
        ("flush-and-nobs", 0, 4, "JH", "same suit as the starter"),
        ("crib", 1, 1, "2H 4H 6H 8H", "A crib flush needs the starter too"),
    ],
)
def test_a_wrong_pick_gets_its_own_reason(visit, lesson, exercise, step, picked, reason):
    box = visit(f"learn/{lesson}.html").locator(".exercise").nth(exercise)
    press(box, f"Exercise {step}")
    tap(box, picked.split())
    press(box, "Claim")
    assert reason in says(box)


def test_hints_then_the_answer(visit):
    box = visit("index.html").locator(".exercise")
    tap(box, ["5H", "KC"])
    assert says(box) == "5 + 10 = 15"
    press(box, "Claim")
    press(box, "That's all")
    assert "Look again for fifteens" in says(box)
    press(box, "Hint")
    press(box, "Show me")
    assert "You missed fifteen 5♥ Q♦" in says(box)


def test_a_double_run_at_once_with_your_own_total(visit):
    box = visit("learn/hands.html").locator(".exercise").nth(1)
    tap(box, ["7C", "8D", "8H", "9S"])
    for total, said in (("6", "this adds 8"), ("8", "is eight")):
        box.get_by_label("Your running total").fill(total)
        press(box, "Claim")
        assert said in says(box)


@both_schemes
def test_the_nineteen_thirteen_deal_steps_to_its_end_and_back(visit):
    deal = visit("rules/examples/nineteen-thirteen.html").locator(".scenario").first

    def pegs():
        return deal.locator(".peg").evaluate_all("all => all.map(peg => peg.style.transform)")

    start, scores = pegs(), []
    while offers(deal, "Next"):
        press(deal, "Next")
        scores.append("–".join(deal.locator(".scores b").all_inner_texts()))
    assert list(dict.fromkeys(scores)) == ["0–0", "0–1", "2–1", "2–2", "2–13", "11–13", "19–13"]
    assert pegs() != start
    for _ in scores:
        press(deal, "Back")
    assert (pegs(), len(cards_on(deal))) == (start, 12)


@pytest.mark.parametrize(
    ("id", "target", "scores", "said"),
    [
        ("out-at-91", 91, ["86", "91"], "Player 2 wins!"),
        ("stuck-on-a-go", 121, ["101", "120"], "The deal ends 101–120."),
        ("forced-out", 121, ["100", "121"], "Player 1 wins!"),
    ],
)
def test_a_deal_under_house_rules_steps_to_its_end(visit, id, target, scores, said):
    deal = visit(f"rules/house/board.html#house.board.{id}").locator(".scenario:target")
    while offers(deal, "Next"):
        press(deal, "Next")
    assert deal.get_by_label(f"A pegboard for a game to {target}").is_visible()
    assert deal.locator(".scores b").all_inner_texts() == scores
    assert says(deal).endswith(said)


def test_an_illegal_card_is_told_why(visit):
    deal = visit("rules/play/go.html#play.go.three-cards-in-a-row").locator(".scenario:target")
    tap(deal, ["8D"])
    assert says(deal) == "It is Player 2's turn."
    tap(deal, ["KC", "8D", "QH", "JS"])
    assert "from 28 to 38, past 31" in says(deal)


@pytest.mark.parametrize(
    ("topic", "scheme"),
    [
        *((topic, "http") for topic in ("values", "runs", "play")),
        *((topic, "file") for topic in ("throw", "mistakes", "chances")),
    ],
)
def test_practice_goes_on_past_a_sheet(visit, topic):
    code = Code(1, topic, 3, 5)
    page = visit(f"learn/practice.html#code={code}")
    for question in sheet(code).questions:
        page.wait_for_selector(".felt")
        assert cards_on(page, ".felt") == [card for _, cards in question.groups for card in cards]
        task = to_builtins(question.task)
        solve(page, {"widget": "question", "answer": question.answer, "level": 3, **task})
        page.locator(".controls .main").click()
    assert page.locator(".steps b").inner_text() == "Question 9"


@pytest.mark.parametrize(
    "script",
    [
        'Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } });',
        *(
            "".join(f"localStorage['cribbage.{name}'] = {rubbish!r};" for name in STORED)
            for rubbish in ("{oops", "null", '{"format":1,"lessons":7,"moves":[1],"values":3}')
        ),
    ],
)
def test_pages_work_when_storage_is_blocked_or_rubbish(visit, script):
    box = visit("learn/cards.html", script=script).locator(".exercise")
    solve(box, tasks_in(box)[0])
    assert offers(box, "Exercise 1, done")
    assert offers(visit("play/game.html"), "Start the game")
    assert offers(visit("play/score-keeper.html"), "+2 for Player 1")
    assert offers(visit("rules/play/go.html"), "Next")

import re

import pytest
from msgspec import to_builtins

from cribbage.classroom.sheets import Code, sheet
from tests.browser.acting import (
    both_schemes,
    cards_on,
    combinations_in,
    fitting,
    follow,
    key,
    number_for,
    offers,
    press,
    reload,
    says,
    solve,
    tap,
)
from tests.browser.learning import (
    LESSONS,
    OVERFLOW,
    open_screen,
    rules_of,
    screens_in,
    stars_on,
    take_lesson,
    verdict_on,
)
from tests.browser.playing import Person

pytestmark = pytest.mark.slow
STORED = (
    "progress",
    "game",
    "scores",
    "tries",
    "bests",
    "lesson/learn/cards",
    "class/a",
    "results/a",
    "tournament/a",
    "deck/lesson-1",
)


def test_the_whole_course_from_the_front_page_on_a_small_phone(visit, axe):
    page = visit("index.html", viewport={"width": 360, "height": 640})
    follow(page, "Start the first lesson")
    faults = {}

    def look(task):
        assert page.evaluate(OVERFLOW) == 0, task["id"]
        is_at_the_table = page.locator(".baize").count()
        assert is_at_the_table or page.locator(".room :is(.card, .board)").count(), task["id"]
        kind = task.get("widget"), "choices" in task, "pile" in task, offers(page, "Carry on")
        if kind not in faults:
            faults[kind] = axe(page)

    for _ in LESSONS:
        take_lesson(page, look=look)
        assert (stars_on(page), page.evaluate(OVERFLOW)) == (3, 0), page.url
        follow(page, re.compile("^Next: |See where you stand"))
    assert {kind: found for kind, found in faults.items() if found} == {}
    assert page.locator(".totals b").all_inner_texts()[:2] == ["23", "69"]
    assert "The hand of the day" in page.locator(".next-step").inner_text()
    assert axe(page) == []


@pytest.mark.parametrize("window", [(375, 667), (1280, 720), (1920, 1080)])
def test_every_lessons_first_action_is_on_screen(visit, window):
    visit("index.html", viewport=dict(zip(("width", "height"), window, strict=True)))
    for lesson in LESSONS:
        page = visit(f"learn/{lesson}.html")
        buttons = page.locator(".room .controls").bounding_box()
        assert buttons["y"] + buttons["height"] <= window[1], lesson


def test_the_first_deal_comes_after_four_screens_and_only_fifteens_score(visit):
    page = visit("learn/game.html")
    assert ["deal" in task for task in screens_in(page)].index(True) == 4
    press(page, "Screen 5")
    press(page, "Start the deal")
    Person(page).play(lambda screen: screen.main == "Claim")
    tap(page, cards_on(page)[:1])
    press(page, "Claim")
    assert says(page.locator(".baize")) == "One card scores nothing alone. Pick some more."
    assert not re.search("pair|run|flush|nobs|heels|the go", page.locator(".log").text_content())


def test_a_deal_can_be_left_and_come_back_to_or_skipped(visit):
    page = open_screen(visit, "pairs", 5)
    press(page, "Start the deal")
    hand = Person(page).play(lambda screen: screen.main == "Throw").mine
    press(page, "Menu")
    press(page, "Back to the lesson")
    reload(page)
    press(page, "Back to the deal")
    assert Person(page).look().mine == hand
    press(page, "Menu")
    press(page, "Give up")
    press(page, "End it")
    press(page, "Skip")
    assert (stars_on(page), "skipped counts as missed" in verdict_on(page)) == (0, True)


def test_a_link_to_a_section_opens_its_screen(visit):
    page = visit("learn/runs.html#double-runs")
    assert page.locator(".words h2").inner_text() == "Double runs"
    press(page, "Screen 2")
    reload(page)
    assert page.locator(".words h2").inner_text() == "Its full length"


def test_enter_picks_a_card_that_was_tabbed_to_and_then_claims(visit):
    page = visit("learn/game.html")
    tab_to(page, "matches('.pick')")
    for name in ("Enter", "Tab", "Enter", "Enter"):
        key(page, name)
    assert says(page) == "Fifteen two…"


def test_a_number_key_works_as_soon_as_a_lesson_opens(visit):
    page = visit("learn/glance.html")
    page.keyboard.type("12")
    key(page, "Enter")
    assert says(page).startswith("Right: 12.")


def tab_to(page, test):
    while not page.evaluate(f"document.activeElement.{test}"):
        page.keyboard.press("Tab")


def answer_by_keys(page, task):
    def enter_on(words):
        tab_to(page, f"textContent === {words!r}")
        key(page, "Enter")

    def pick(codes):
        page.keyboard.type("".join(str(cards_on(page).index(str(code)) + 1) for code in codes))

    match task["widget"]:
        case "count":
            for each in combinations_in(task):
                pick(each.cards)
                key(page, "Enter")
            enter_on("That's all")
        case "choice":
            pick(task["best"])
            if "ownCrib" in task:
                key(page, "Enter")
        case "legal":
            pick(fitting(task)[:1]) if fitting(task) else enter_on("Go")
        case "question":
            enter_on(task["answer"])
        case _:
            page.keyboard.type(str(number_for(task)))
            key(page, "Enter")


@pytest.mark.parametrize("lesson", ["game", "cards", "play", "lead", "own-crib", "manners"])
def test_a_lesson_by_keyboard_alone_with_its_cards_spoken(visit, lesson):
    page = visit(f"learn/{lesson}.html")
    tab_to(page, "closest('.room')")
    for place, task in enumerate(screens_in(page)):
        if "deal" in task:
            key(page, "Enter")
            Person(page, rules_of(task), keyboard=True).play()
        else:
            spoken = page.locator("#announcer").inner_text()
            assert not place or re.search(r"\w+ of (clubs|diamonds|hearts|spades)", spoken)
            answer_by_keys(page, task)
        key(page, "Enter")
    assert stars_on(page) == 3


@pytest.mark.parametrize(
    ("lesson", "screen", "picked", "reason"),
    [
        ("fifteens", 4, "6C 8D", "Those make 14."),
        ("pairs", 3, "KC TD", "a pair needs the same rank"),
        ("pairs", 1, "QC 6H", "two cards of the same rank"),
        ("runs", 2, "9C TD JH", "inside a longer one"),
        ("runs", 3, "QC KD AH", "The ace is low"),
        ("runs", 4, "QS JH KC QC", "one at a time"),
        ("flush-and-nobs", 2, "2H 4H 6H KH", "every card of the hand"),
        ("flush-and-nobs", 4, "JH", "same suit as the starter"),
        ("crib", 4, "2H 4H 6H 8H", "A flush in the crib needs the starter too"),
    ],
)
def test_a_wrong_pick_gets_its_own_reason(visit, lesson, screen, picked, reason):
    page = open_screen(visit, lesson, screen)
    tap(page, picked.split())
    press(page, "Claim")
    assert reason in says(page)


@pytest.mark.parametrize(
    ("lesson", "screen", "reason"),
    [
        ("fifteens", 4, "6♣ and 8♦ make 14, not 15."),
        ("pairs", 3, "K♣ and 10♦ both count ten, but are no pair."),
        ("runs", 3, "The ace is low"),
        ("flush-and-nobs", 2, "cannot stand in for a card of a flush"),
        ("flush-and-nobs", 4, "The J♥ is not his nobs"),
        ("crib", 4, "A flush in the crib needs the starter too"),
    ],
)
def test_a_trap_that_scores_nothing_is_explained(visit, lesson, screen, reason):
    page = open_screen(visit, lesson, screen)
    press(page, "That's all")
    assert reason in says(page)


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
    box = open_screen(visit, "hands", 5)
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
    assert "8 of 8 right first time" in page.locator(".result-card").inner_text()
    press(page, "Keep practising")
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
    page = visit("learn/cards.html", script=script)
    take_lesson(page)
    assert stars_on(page) == 3
    assert visit("learn/standing.html").locator(".skills li").count() > 0
    assert offers(visit("play/game.html"), "Start the game")
    assert offers(visit("play/score-keeper.html"), "+2 for Player 1")
    assert offers(visit("rules/play/go.html"), "Next")
    assert offers(visit("teach/lesson-1.html#slide=3"), "Reveal")
    assert offers(visit("teach/class.html#id=a"), "Add to the class")
    for name in ("results", "tournament"):
        assert "your class" in visit(f"teach/{name}.html#id=a").locator(".live").inner_text()

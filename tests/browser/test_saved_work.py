"""Each kind of saved work, put through each thing that ordinary use does to it."""

import pytest

from cribbage.classroom.sheets import Code, sheet
from tests.browser.acting import (
    back,
    both_schemes,
    cards_on,
    double_tap,
    expect,
    follow,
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
from tests.browser.teaching import add_class

pytestmark = pytest.mark.slow
PUPILS = [f"Pupil {number}" for number in range(1, 29)]


def text_of(page, selector):
    return page.locator(selector).all_inner_texts()


class HalfCountedHand:
    path = "index.html"

    def begin(self, page):
        tap(page, ["5H", "KC"])
        press(page, "Claim")

    def go_on(self, page):
        tap(page, ["5H", "QD"])
        double_tap(page, "Claim")

    def look(self, page):
        return text_of(page, ".working li"), says(page)


class Progress:
    path = "learn/cards.html"

    def begin(self, page):
        page.get_by_label("Your answer").fill("14")
        press(page, "Check")
        press(page, "Carry on")

    def go_on(self, page):
        page.get_by_label("Your answer").fill("15")
        double_tap(page, "Check")

    def look(self, page):
        return text_of(page, ".segments button"), cards_on(page, ".room"), says(page)


class Drill:
    path = "learn/drills/pegs.html"

    def begin(self, page):
        press(page, "Start")
        press(page, "Show me")

    def go_on(self, page):
        double_tap(page, "Next")

    def look(self, page):
        return text_of(page, ".segments span"), cards_on(page, ".room"), says(page)


class SheetAsAnExercise:
    path = "learn/practice.html#code=1V1-5"

    def begin(self, page):
        page.get_by_label("Your answer").fill("99")
        press(page, "Check")
        press(page, "Show me")

    def go_on(self, page):
        double_tap(page, "Next question")

    def look(self, page):
        page.wait_for_selector(".felt")
        return text_of(page, ".steps b"), cards_on(page, ".felt"), says(page)


class Game:
    path = "play/game.html"

    def begin(self, page):
        press(page, "Start the game")
        Person(page).play(lambda screen: screen.main == "Throw")
        tap(page, cards_on(page)[:2])

    def go_on(self, page):
        double_tap(page, "Throw")

    def look(self, page):
        screen = Person(page).look()
        return screen, scores(page), cards_on(page, '[aria-pressed="true"]')


class CountInAGame:
    path = "learn/first-game.html"

    def begin(self, page):
        press(page, "Start the game")
        Person(page).play(lambda screen: screen.main == "Count your hand")
        double_tap(page, "Count your hand")
        assert offers(page, "That's all")

    def go_on(self, page):
        tap(page, Person(page).look().mine[:2])
        double_tap(page, "That's all")

    look = Game.look


class KeptScore:
    path = "play/score-keeper.html"

    def begin(self, page):
        page.get_by_label("Name 1").fill("Ann")
        press(page, "+6 for Ann")

    def go_on(self, page):
        double_tap(page, "+2 for Player 2")

    def look(self, page):
        return text_of(page, ".scores span")


class ClassSet:
    path = "teach/worksheets.html"

    def begin(self, page):
        follow(page, "Add your class")
        add_class(page, "\n".join(PUPILS))
        follow(page, "Make their sheets")

    def go_on(self, page):
        double_tap(page, "New questions")

    def look(self, page):
        page.wait_for_selector(".controls .main:enabled")
        assert text_of(page, ".pupil b") == PUPILS
        return text_of(page, ".marking tbody tr")


class TeamGame:
    path = "teach/projector.html#code=1H3-7&teams=3"

    def begin(self, page):
        press(page, "Start")
        page.locator(".slide input").fill("1")
        key(page, "Enter")
        press(page, "Close")

    def go_on(self, page):
        press(page, "Carry on")
        page.wait_for_selector(".slide")
        double_tap(page, "Foxes")
        press(page, "Close")

    def look(self, page):
        assert offers(page, "Carry on")
        return says(page)


KINDS = [
    HalfCountedHand,
    Progress,
    Drill,
    SheetAsAnExercise,
    Game,
    CountInAGame,
    KeptScore,
    ClassSet,
    TeamGame,
]


def leave_and_return(page, path):
    follow(page, "Rules")
    page.goto(page.url.removesuffix("rules/index.html") + path)
    page.wait_for_selector("body.ready")


@both_schemes
@pytest.mark.parametrize("kind", KINDS)
def test_it_survives_a_reload_back_an_old_link_a_second_tab_and_a_double_tap(visit, kind):
    work, page = kind(), visit(kind.path)
    work.begin(page)
    begun, old_link = work.look(page), link_to(page)
    reload(page)
    assert work.look(page) == begun

    second_tab = visit(kind.path, new_tab=True)
    assert work.look(second_tab) == begun
    leave_and_return(page, kind.path)
    work.go_on(page)
    latest = work.look(page)
    assert latest != begun

    back(page)
    back(page)
    assert work.look(page) == latest
    assert work.look(second_tab) == latest
    visit(old_link)
    assert work.look(visit(kind.path)) == latest


def test_a_tab_that_missed_a_move_does_not_write_over_it(visit):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    stale = visit("play/score-keeper.html", script=deaf)
    press(visit("play/score-keeper.html", new_tab=True), "+6 for Player 1")
    assert scores(stale) == [0, 0]
    press(stale, "+1 for Player 2")
    assert scores(stale) == [6, 0]


def test_a_keepers_link_opens_its_own_copy(visit):
    page = visit("play/score-keeper.html#target=61&players=2&name1=Ann&name2=Bob&pegs=a9b60")
    press(page, "+1 for Ann")
    page = visit("play/score-keeper.html#target=61&players=3&name1=Cy&name2=Dee")
    assert scores(page) == [0, 0, 0]
    press(page, "+2 for Dee")
    reload(page)
    assert scores(page) == [0, 2, 0]

    page = visit("play/score-keeper.html")
    assert scores(page) == [10, 60]
    press(page, "Open Cy v Dee v Player 3, 0–2–0")
    assert scores(page) == [0, 2, 0]
    page.go_back()
    expect(page.locator(".scores b")).to_have_text(["10", "60"])
    press(page, "Remove Cy v Dee v Player 3, 0–2–0")
    press(page, "Remove it")
    expect(page.locator(".others li")).to_have_count(0)


def test_the_keepers_settings_and_new_game_lose_no_points(visit):
    page = visit("play/score-keeper.html#players=3&pegs=a70c9b5")
    for label, other, usual in (("Players or sides", "2", "3"), ("Play to", "61", "121")):
        page.get_by_label(label).select_option(other)
        assert "are kept" in says(page)
        if label != "Play to":
            press(page, "+1 for Player 2")
        page.get_by_label(label).select_option(usual)
        assert scores(page) == [70, 6, 9]
    for name in ("New game", "+2 for Player 2", "New game"):
        press(page, name)
    reload(page)
    assert scores(page) == [0, 0, 0]
    for _ in range(3):
        press(page, "Undo")
    assert scores(page) == [70, 6, 9]


def test_a_class_sets_link_has_its_size_and_no_names(visit):
    page = visit("teach/worksheets.html")
    ClassSet().begin(page)
    marks, link = ClassSet().look(page), link_to(page)
    assert "Pupil" not in link
    assert ClassSet().look(visit(link)) == marks
    elsewhere = visit(link, color_scheme="dark")
    expect(elsewhere.locator(".marking tbody tr")).to_have_count(28)


def test_new_questions_can_be_undone(visit):
    page = visit("teach/worksheets.html#code=1H2-40&pupils=3")
    page.get_by_label("Topic").select_option("runs")
    double_tap(page, "New questions")
    reload(page)
    page.get_by_text("Earlier questions").click()
    press(page, "1H2-40")
    expect(page.locator(".code")).to_have_text(["1H2-40", "1H2-41", "1H2-42", ""])


@pytest.mark.parametrize("link", ["mode=mixed&pupils=3", "hands=5H+5C+5S+JD+5D"])
def test_looking_up_a_code_gives_that_sheet_and_leaves_the_set(visit, link):
    page = visit(f"teach/worksheets.html#code=1R1-9&{link}")
    page.wait_for_selector(".sheet")
    before = text_of(page, ".sheet")
    follow(page, "find its key")
    page.get_by_label("The code on the sheet").fill("hello")
    assert "not a worksheet code" in says(page)
    page.get_by_label("The code on the sheet").fill("1h2 6606")
    reload(page)
    expect(page.locator(".code")).to_have_text(["1H2-6606"] * 2)
    asked = sheet(Code.parse("1H2-6606")).questions
    assert cards_on(page, ".key") == [card for each in asked for card in each.task.cards]
    back(page)
    expect(page.locator(".sheet")).to_have_text(before, use_inner_text=True)


def test_a_team_game_outlasts_the_timer_and_asks_before_it_ends(visit):
    page = visit(TeamGame.path)
    TeamGame().begin(page)
    page.get_by_label("Timer").select_option("30")
    press(page, "Start again")
    press(page, "Keep it")
    press(page, "Carry on")
    expect(page.locator(".scores b")).to_have_text(["1", "0", "0"])
    for pressed in ("PageDown", "PageUp", "PageUp"):  # Nobody finds it, then back twice.
        key(page, pressed)
    assert (scores(page), page.locator(".call").inner_text()) == ([1, 0, 0], "1 for Otters.")
    for name, first in (("Undo", 1), ("Undo", 0), ("Redo", 1)):
        press(page, name)
        assert scores(page) == [first, 0, 0]


def test_a_clicker_claims_and_every_score_stays_on_the_screen(visit):
    link = "teach/projector.html#teams=4&target=121&hands=5H+5C+5S+JD+5D"
    page = visit(link, viewport={"width": 1024, "height": 768})
    press(page, "Start")
    page.locator(".slide input").fill("20")
    for _ in range(18):  # The claim, nobody, fifteen combinations and the total.
        page.keyboard.press("PageDown")
    assert scores(page) == [20, 0, 0, 0]
    for part in (".answer", ".scores", ".board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_projector_shows_a_links_topic_and_keeps_its_slide(visit):
    page = visit("teach/projector.html#code=1F1-502")
    page.get_by_label("Level").select_option("2")
    assert page.get_by_label("Topic").input_value() == "fifteens"
    press(page, "Start")
    page.wait_for_selector(".slide")
    key(page, "PageDown")
    shown = page.locator(".slide").inner_text(), cards_on(page, ".slide")
    reload(page)
    press(page, "Carry on")
    assert (page.locator(".slide").inner_text(), cards_on(page, ".slide")) == shown


def test_giving_up_asks_first(visit):
    page = visit("play/game.html")
    Game().begin(page)
    before = Game().look(page)
    press(page, "Menu")
    double_tap(page, "Give up")
    press(page, "Keep it")
    expect(page.locator(".asking")).to_have_count(0)
    assert Game().look(page) == before
    press(page, "Give up")
    press(page, "End it")
    page.get_by_text("Start the game").wait_for()
    assert offers(visit("play/game.html"), "Start the game")

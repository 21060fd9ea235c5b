"""Learners, the file, and storage that is refused or cannot be read."""

import json

import pytest

from tests.browser.acting import expect, follow, offers, press, says, scores
from tests.browser.learning import take_lesson
from tests.released.snapshots import golden

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=alert(1)>"


def holding(stored):
    return "".join(f"localStorage[{key!r}] ??= {text!r};" for key, text in stored.items())


RELEASED = holding({key: json.dumps(value) for key, value in golden("stored-1").items()})


def ticks(visit):
    marks = visit("learn/index.html").locator(".finished")
    return marks.evaluate_all("all => all.map(mark => mark.dataset.mark)")


def add_learner(visit, name):
    page = visit("saved.html")
    page.get_by_label("Somebody else's name").fill(name)
    press(page, "Add a learner")
    return page


def saved_file(page, folder):
    with page.expect_download() as download:
        press(page, "Save to a file")
    download.value.save_as(folder / "saved.json")
    return folder / "saved.json"


def load(page, file):
    page.locator("input[type=file]").set_input_files(file)


def test_a_returning_learner_is_offered_the_next_thing(visit):
    assert visit("index.html").locator(".next-step").inner_text() == "Start the first lesson"
    page = visit("index.html", script=RELEASED)
    assert page.locator(".next-step a").all_inner_texts() == [
        "Carry on: Runs",
        "Carry on: your game",
        "Carry on: the score keeper",
    ]
    follow(page, "Carry on: Runs")
    assert page.url.endswith("learn/runs.html")


def test_each_learner_has_their_own_work(visit):
    take_lesson(visit("learn/fifteens.html"))
    other_tab = visit("learn/fifteens.html", new_tab=True)
    page = add_learner(visit, MARKUP)
    expect(other_tab.locator("#notices")).to_contain_text(f"Learning as {MARKUP}.")
    expect(other_tab.locator(".words h2")).to_have_text("With the starter")
    take_lesson(visit("learn/cards.html"))
    assert ticks(visit) == ["learn/cards"]

    page = visit("saved.html")
    page.get_by_label("Name of learner 1").fill("Ann")
    press(page, "Choose Ann")
    assert ticks(visit) == ["learn/fifteens"]
    page = visit("saved.html")
    press(page, "Forget Ann")
    press(page, "Forget it all")
    expect(page.locator(".learners li")).to_have_count(1)
    assert ticks(visit) == ["learn/cards"]
    assert "already here" in says(add_learner(visit, MARKUP.upper()))


def test_a_file_carries_everything_to_another_device(visit, tmp_path):
    visit("index.html", script=RELEASED)
    add_learner(visit, "Bob")
    take_lesson(visit("learn/cards.html"))
    file = saved_file(visit("saved.html"), tmp_path)

    page = visit("saved.html", color_scheme="dark")
    for arrived in ("finished lessons (Bob)", "nothing that was not here already"):
        load(page, file)
        expect(page.locator(".feedback")).to_contain_text(arrived)
        expect(page.locator(".learners .small")).to_have_text(["1 lesson done"] * 2)
    assert ticks(visit) == ["learn/pairs"]
    assert scores(visit("play/game.html")) == [0, 1]
    assert scores(visit("play/score-keeper.html")) == [10, 3]
    press(visit("saved.html"), "Choose Bob")
    assert ticks(visit) == ["learn/cards"]


@pytest.mark.parametrize(
    ("choice", "game", "lessons"),
    [("Cancel", [0, 0], 1), ("Keep this device's", [0, 0], 2), ("Use the file's", [0, 1], 2)],
)
def test_a_file_asks_before_it_replaces_a_game(visit, tmp_path, choice, game, lessons):
    file = saved_file(visit("saved.html", script=RELEASED), tmp_path)
    press(visit("play/game.html", color_scheme="dark"), "Start the game")
    take_lesson(visit("learn/cards.html"))
    page = visit("saved.html")
    load(page, file)
    expect(page.locator(".asking")).to_contain_text("differ on: a game at the table.")
    press(page, choice)
    page.wait_for_selector(".feedback")
    assert (scores(visit("play/game.html")), len(ticks(visit))) == (game, lessons)


def test_a_files_kept_score_goes_beside_the_devices(visit, tmp_path):
    file = saved_file(visit("saved.html", script=RELEASED), tmp_path)
    press(visit("play/score-keeper.html", color_scheme="dark"), "+6 for Player 1")
    for _ in range(2):
        page = visit("saved.html")
        load(page, file)
        page.wait_for_selector(".feedback.right")
    page = visit("play/score-keeper.html")
    assert scores(page) == [6, 0]
    assert page.locator(".others span").all_inner_texts() == ["Player 1 v Player 2, 10–3"]


ONE_LEARNER = {"learners": [{"id": "", "name": ""}], "current": ""}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name,score\nAnn,3",
        json.dumps({"format": 2, **ONE_LEARNER, "work": {}}),
        json.dumps({"format": 1, **ONE_LEARNER, "work": {"somebody-elses": "key"}}),
    ],
)
def test_some_other_file_changes_nothing(visit, tmp_path, text):
    (tmp_path / "other").write_text(text)
    page = visit("saved.html")
    load(page, tmp_path / "other")
    assert "not a file of saved work" in says(page)
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    "script",
    [
        'Object.defineProperty(window, "localStorage", { get() { throw new Error("Blocked"); } });',
        'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };',
    ],
)
def test_refused_storage_is_announced_and_the_work_can_be_rescued(visit, tmp_path, script):
    page = visit("play/score-keeper.html", script=script)
    assert page.locator("#notices").inner_text() == ""
    press(page, "+6 for Player 2")
    assert "not saving your work" in page.locator("#notices").inner_text()
    file = saved_file(page, tmp_path)
    page = visit("saved.html", color_scheme="dark")
    load(page, file)
    page.wait_for_selector(".feedback.right")
    assert scores(visit("play/score-keeper.html")) == [0, 6]


@pytest.mark.parametrize("text", ["{oops", '{"format":2,"values":{},"lessons":[],"exercises":[]}'])
def test_what_cannot_be_read_is_left_alone(visit, text):
    keys = [f"cribbage.{name}" for name in ("progress", "game", "scores", "learners")]
    page = visit("learn/fifteens.html", script=holding(dict.fromkeys(keys, text)))
    assert "could not be read" in page.locator("#notices").inner_text()
    take_lesson(page)
    press(visit("play/game.html"), "Start the game")
    press(visit("play/score-keeper.html"), "+2 for Player 1")
    assert (ticks(visit), scores(visit("play/score-keeper.html"))) == (["learn/fifteens"], [2, 0])
    assert offers(visit("play/game.html"), "Menu")
    page = add_learner(visit, "Bob")
    assert [page.evaluate("key => localStorage[key]", key) for key in keys] == [text] * 4


def test_the_browser_is_asked_to_keep_it_once_there_is_work(visit):
    spy = "navigator.storage.persist = async () => (window.asked = true);"
    page = visit("play/score-keeper.html", script=spy)
    assert page.evaluate("window.asked") is None
    press(page, "+2 for Player 1")
    assert page.evaluate("window.asked")


def test_clearing_everything_leaves_other_sites_alone(visit):
    page = visit("saved.html")
    page.evaluate(f"() => {{ {RELEASED} localStorage.theirs = 'kept'; }}")
    press(page, "Clear everything")
    press(page, "Clear it all")
    page.get_by_text("Everything has been cleared.").first.wait_for()
    assert page.evaluate("Object.keys(localStorage)") == ["theirs"]


def test_the_colours_that_were_chosen_stay(visit):
    def paper(page):
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = paper(visit("rules/index.html"))
    dark = paper(visit("rules/index.html", script=holding({"theme": "dark"})))
    assert dark != light
    visit("saved.html").get_by_label("Colours").select_option("light")
    assert paper(visit("learn/index.html")) == light

"""Whole games in Chromium."""

import json

import pytest

from cribbage import RULE_SETS
from tests.browser.acting import cards_on, follow, press, says, scores, tap
from tests.browser.playing import PLAY_IT_OUT, Person
from tests.released.snapshots import golden

pytestmark = pytest.mark.slow
EVERYTHING = "counting=total&calling=yes&sayingGo=yes&muggins=yes"


def started(visit, link, **device):
    page = visit(f"play/game.html#{link}", **device)
    press(page, "Start the game")
    return page


def refereed(page, cli):
    """The record that the menu saves, once the referee has passed it."""
    press(page, "Menu")
    with page.expect_download() as download:
        press(page, "Save the record")
    file = download.value.path()
    judged = json.loads(cli("referee", str(file), "--json", "-").stdout)
    assert (judged["games"], judged["faults"]) == (1, [])
    return file.read_text("utf-8")


@pytest.mark.parametrize("scheme", ["file"])
@pytest.mark.parametrize("name", RULE_SETS)
def test_each_rule_set_is_played_to_its_end_and_passes_the_referee(visit, cli, name):
    rules = RULE_SETS[name]
    page = started(visit, f"game={name} {max(rules.players)}&level=expert&coach=off")
    page.evaluate(PLAY_IT_OUT)
    final = scores(page)
    assert (len(final), final.count(rules.target)) == (rules.sides(max(rules.players)), 1)
    assert " – ".join(map(str, final)) in page.locator(".ending").inner_text()
    assert "\nwinner " in refereed(page, cli)


def test_a_self_called_game_with_muggins(visit, cli):
    page = started(visit, f"game=short&{EVERYTHING}")
    person = Person(page)
    person.play()
    assert any("Muggins! You take" in verdict for verdict in person.challenges)
    assert all("Well spotted" in verdict for verdict in person.challenges)
    record = refereed(page, cli)
    assert ("muggins You" in record, "muggins Computer" in record) == (True, False)


def test_a_careless_player_pegs_only_goes_and_is_skunked(visit, cli):
    page = started(visit, f"game=short&{EVERYTHING}")
    Person(page, careful=False).play()
    assert "Skunk!\nComputer wins." in page.locator(".ending").inner_text().replace("\n\n", "\n")
    record = refereed(page, cli)
    assert ("muggins You" in record, "muggins Computer" in record) == (False, True)


def test_two_on_one_device_each_see_only_their_own_hand(visit, cli):
    page = visit(f"play/game.html#game=short&{EVERYTHING}")
    page.get_by_label("Two of us").check()
    page.get_by_label("Name 1").fill("Ann")
    page.get_by_label("Name 2").fill("<b>Bob")
    press(page, "Start the game")
    seen = []

    def watch(screen):
        unplayed = cards_on(page, ":is(.hand, .seat .slot:not(.spent), .crib)")
        seen.append((screen, set(unplayed) - {"back"}))

    Person(page).play(watch)
    record = refereed(page, cli)
    dealt = {"Ann": [], "<b>Bob": []}
    for line in record.splitlines():
        if line.startswith("hand "):
            dealt[line.split()[1]].append(set(line.split()[2:]))
    looker = None
    for screen, face_up in seen:
        if screen.main.startswith("Show "):
            looker = screen.main.removeprefix("Show ").removesuffix("'s cards")
            assert face_up == set()
        elif face_up:
            assert f"{looker}: " in screen.said
            assert any(face_up <= hand for hand in dealt[looker])
    assert sum(screen.main.startswith("Show ") for screen, _ in seen) > 20
    assert "throw" not in page.locator(".log").text_content()


def test_a_game_by_keyboard_alone(visit):
    page = visit("play/game.html#game=short&counting=own&calling=yes&sayingGo=yes&muggins=yes")
    while page.evaluate("document.activeElement.textContent") != "Start the game":
        page.keyboard.press("Tab")
    person = Person(page, keyboard=True)
    person.confirm()
    person.play()
    assert max(scores(page)) == 61
    person.confirm()
    assert page.locator(".review-page").is_visible()
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.textContent") == "Review the game"


def test_house_rules_come_by_link_and_the_game_opens_in_the_replay(visit, cli):
    rules = {"name": "The Crown", "target": 31, "skunk": False, "double_skunk": False}
    page = started(visit, f"rules={json.dumps({**rules, 'lowball': True})}&counting=total")
    Person(page, careful=False).play()
    assert "reached 31 first" in page.locator(".ending").inner_text()
    assert '"lowball": true' in refereed(page, cli)
    follow(page, "Replay")
    assert page.locator(".scores .name").all_inner_texts() == ["You", "Computer"]


def test_rules_that_cannot_be_read_start_no_game(visit):
    page = visit('play/game.html#rules={"target":1}')
    assert "target" in says(page)
    assert page.get_by_role("button", name="Start the game").count() == 0


def test_one_tap_starts_a_game_with_the_last_settings(visit):
    page = started(visit, "game=box 3&level=good&counting=muggins")
    press(page, "Menu")
    press(page, "Give up")
    press(page, "End it")
    page.get_by_text("Start the game").wait_for()
    page = visit("play/game.html")
    assert "good computer, with three playing. You count" in page.locator(".banner").inner_text()
    press(page, "Start the game")
    assert scores(page) == [0, 0, 0]


def test_a_link_does_not_end_the_game_in_hand(visit):
    page = started(visit, "game=short")
    Person(page).play(lambda screen: screen.main == "Throw")
    hand = cards_on(page)
    page = visit("play/game.html#game=box 4")
    assert "In hand: Short game to 61, at 0–0." in page.locator(".banner").inner_text()
    press(page, "Start another")
    press(page, "Keep it")
    press(page, "Carry on")
    assert cards_on(page) == hand


def test_a_lesson_fetches_its_game_when_it_is_started_and_can_try_again(visit, complaints):
    page = visit("learn/first-deal.html")
    page.route("**/cribbage-data-tables*", lambda route: route.abort())
    press(page, "Start the deal")
    assert says(page) == "The game did not load. Check your connection, and try again."
    page.unroute_all()
    complaints.clear()
    press(page, "Try again")
    assert Person(page).look().main in ("Deal", "Cut again")


def storing(stored):
    return "".join(f"localStorage[{key!r}] ??= {json.dumps(v)!r};" for key, v in stored.items())


def test_what_was_stored_in_format_1_still_opens_and_carries_on(visit, cli):
    page = visit("play/game.html", script=storing(golden("stored-1")))
    assert scores(page) == [0, 1]
    assert "Computer lays K♠: 29" in page.locator(".log").text_content()
    tap(page, ["8D"])
    page.evaluate(PLAY_IT_OUT)
    assert "lay Computer KS\npeg Computer 1\nlay You 8D" in refereed(page, cli)
    assert scores(visit("play/score-keeper.html")) == [10, 3]
    assert visit("learn/index.html").locator(".finished a").all_inner_texts() == ["Pairs\n✓ done"]


def test_a_first_game_that_was_begun_in_format_1_opens_at_the_table(visit):
    stored = {"cribbage.first-game": golden("stored-1")["cribbage.game"]}
    page = visit("learn/first-game.html", script=storing(stored))
    assert Person(page).look().mine == ["6H", "7S", "8D"]


def test_a_game_with_muggins_in_format_1_carries_on_with_it(visit, cli):
    stored = golden("stored-games-1")["short 2"]["stored"]
    unfinished = {**stored, "moves": stored["moves"][:17]}
    page = visit("play/game.html", script=storing({"cribbage.game": unfinished}))
    Person(page, careful=False).play()
    assert refereed(page, cli).count("muggins Computer") > 2

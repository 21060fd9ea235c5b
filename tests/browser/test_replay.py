"""The replay of a record."""

from random import Random
from urllib.parse import urlencode

import pytest

from cribbage import RULE_SETS, Record, format_record
from cribbage.notation.house import rules_from
from tests.browser.acting import (
    back,
    both_schemes,
    cards_on,
    double_tap,
    expect,
    link_to,
    pause,
    press,
    reload,
    says,
    scores,
)
from tests.games import played_out
from tests.notation.test_records import NINETEEN_THIRTEEN

pytestmark = pytest.mark.slow
REPLAY = "play/deal.html"
NAMES = ("Ann", "<img/src=x>", "Christopher", "Bartholomew")
# Each step's scores, if nothing on it has to be scrolled to.
WALK = """() => {
  const next = document.querySelector(".viewer [data-main]");
  const fits = (box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  const seen = [];
  while (next.ariaDisabled === "false") {
    next.click();
    const parts = [...document.querySelectorAll("html, .viewer, .open-table")];
    const scores = [...document.querySelectorAll(".scores b")].map((b) => Number(b.textContent));
    seen.push(parts.every(fits) && scores);
  }
  return seen;
}"""


def game_of(rules):
    return played_out(Record(rules, NAMES[: rules.players[-1]], muggins=True), Random(1))


def link(text, step=0):
    return f"{REPLAY}#{urlencode({'record': text, 'step': step})}"


def open_file(page, data):
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": data})


def test_each_step_is_told_with_every_card_face_up(visit):
    claims = NINETEEN_THIRTEEN.replace("six-card", "six-card with muggins").replace(
        "show South\npeg South 11\nshow North",
        "show South claims 9 muggins North\npeg South 9\npeg North 2\nshow North claims 12",
    )
    page, said = visit(link(claims)), []
    for _ in range(15):
        page.keyboard.press("ArrowRight")
        said.append(says(page))
    assert said[:2] == ["North deals 6 cards each.", "North throws A♦ 4♦."]
    assert said[6] == "South lays K♠: 29. North says go. South pegs 1 for the go."
    assert said[12].endswith("South claims only 9. Muggins! North takes the 2 missed.")
    assert said[13].endswith("North claims 12. That is put right.")
    assert said[14].endswith("The record stops here.")
    assert scores(page) == [21, 11]
    assert " ".join(cards_on(page, ".open-table")) == (
        "6H 7S 8D 9S AD 4D JC QD QH KS 2H 3C AD 2H 3C 4D TC"
    )
    press(page, "Back")
    assert (says(page), scores(page)) == (said[13], [13, 11])


@pytest.mark.parametrize(
    ("rules", "width", "height"),
    [
        (RULE_SETS["five-card"], 360, 640),
        (RULE_SETS["box"], 360, 640),
        (rules_from({"dealt": 10, "lowball": True, "overclaim": "penalised"}), 360, 640),
        (rules_from({"based_on": "partners", "target": 45}), 1280, 720),
    ],
)
def test_a_whole_game_keeps_pythons_score_and_fits_the_window(visit, rules, width, height):
    record = game_of(rules)
    page = visit(link(format_record(record)), viewport={"width": width, "height": height})
    assert page.evaluate(WALK) == [list(game.scores) for game, _ in record.replay()]
    assert NAMES[record.game.result.winner] in says(page).rpartition(". ")[2]
    assert page.locator("main img").count() == 0


@both_schemes
def test_the_place_in_a_file_of_games_outlasts_a_reload_and_back(visit):
    second = game_of(RULE_SETS["short"])
    log = f"Welcome!\n{NINETEEN_THIRTEEN}DEBUG again\n{format_record(second)}"
    page = visit(REPLAY)
    open_file(page, log.replace("\n", "\r\n").encode("utf-16"))
    page.get_by_label("Game", exact=True).select_option(index=1)
    page.get_by_label("Deal", exact=True).select_option(index=2)
    double_tap(page, "Next")
    place = (says(page), scores(page))
    assert "throws" in place[0]
    assert place[1] != [0, 0]
    reload(page)
    assert (says(page), scores(page)) == place
    double_tap(page, "Close")
    assert page.get_by_label("Player 1", exact=True).is_visible()
    back(page)
    expect(page.get_by_label("Game", exact=True).locator("option")).to_have_count(2)
    pause(page)
    page = visit(link_to(page), color_scheme="dark")
    assert (says(page), scores(page)) == place


def test_a_bad_record_is_refused_with_its_line_and_can_be_mended(visit):
    page = visit(link(NINETEEN_THIRTEEN[:60]))
    refusal = page.locator(".feedback.retry")
    expect(refusal).to_contain_text("Line 4: These cards have no suits")
    for data, cause in ((b"\x89PNG\0\0", "There is no game"), (b"#" * 2_000_001, "over 2 MB")):
        open_file(page, data)
        expect(refusal).to_contain_text(cause)
    press(page, "Paste one")
    box = page.get_by_label("The record")
    box.fill(NINETEEN_THIRTEEN.replace("lay North 9S", "lay North 9H"))
    press(page, "Replay it")
    expect(refusal).to_have_text("Line 10: North does not hold the nine of hearts.")
    box.fill(box.input_value().replace("9H", "nine of spades"))
    press(page, "Replay it")
    page.get_by_label("Deal", exact=True).select_option("End")
    assert scores(page) == [19, 13]

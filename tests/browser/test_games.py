import json

import pytest

from tests.browser.acting import both_schemes, cards_on, play_game, press, says, scores, tap
from tests.released.snapshots import golden

pytestmark = pytest.mark.slow


@both_schemes
@pytest.mark.parametrize(
    ("game", "options", "target"),
    [
        ("six-card 2", "level=good&coach=off", 121),
        ("short 2", "counting=muggins&coach=warn", 61),
        ("box 2", "counting=own", 61),
        ("box 3", "level=good", 61),
        ("box 4", "counting=muggins", 61),
    ],
)
def test_each_game_to_its_end_and_review(visit, game, options, target):
    page = visit(f"play/game.html#game={game}&{options}")
    press(page, "Start the game")
    play_game(page, game.split()[0])
    final = scores(page)
    assert (len(final), final.count(target)) == (int(game[-1]), 1)
    rows = [row.split("\t") for row in page.locator(".review tbody tr").all_inner_texts()]
    totals = [sum(int(row[seat + 1]) for row in rows) for seat in range(len(final))]
    assert [min(total, target) for total in totals] == final
    assert ("Muggins" in [row[0] for row in rows]) == ("muggins" in options)
    if "counting" in options:
        page.locator(".review li", has_text="You counted 0").first.get_by_text("See it").click()
        assert int(page.locator(".total b").inner_text()) > 0


def test_a_game_by_keyboard_alone(visit):
    page = visit("learn/first-game.html")
    while page.evaluate("document.activeElement.textContent") != "Cut":
        page.keyboard.press("Tab")
    play_game(page, "short", keyboard=True)
    assert max(scores(page)) == 61


def test_a_reload_loses_nothing_and_the_computers_cards_stay_hidden(visit):
    page = visit("play/game.html")
    press(page, "Start the game")
    play_game(
        page, "six-card", until=lambda state: sum(scores(page)) > 9 and len(state["mine"]) == 3
    )
    before = scores(page), cards_on(page, ".table"), says(page)
    assert set(cards_on(page, ".far")) == {"back"}
    page = visit("play/game.html")
    assert (scores(page), cards_on(page, ".table"), says(page)) == before


def test_what_was_stored_in_format_1_still_opens(visit):
    stored = golden("stored-1")
    script = "".join(f"localStorage[{key!r}] ??= {json.dumps(v)!r};" for key, v in stored.items())
    page = visit("play/game.html", script=script)
    assert scores(page) == [0, 1]
    tap(page, ["8D"])
    assert scores(visit("play/score-keeper.html")) == [10, 3]
    assert visit("learn/index.html").locator(".finished").all_inner_texts() == ["Pairs\n✓ done"]

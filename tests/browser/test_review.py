"""The review of a game, the statistics that are kept of it, and the pegging table's advice."""

import json
from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from cribbage import PACK, RULE_SETS, DealMove, Record, score_hand
from cribbage.engine.events import Laid, Missed, Overclaimed, Shown, Turned
from tests.browser.acting import expect, pause, press
from tests.browser.node import ask
from tests.browser.test_games_agree import browser_move, replay_request
from tests.browser.test_store import add_learner, load, saved_file
from tests.games import NAMES, played_out, random_record

pytestmark = pytest.mark.slow
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
PANEL = ".review [role=tabpanel]:not([hidden])"
OVERFLOWS = """panel => [panel, ...panel.querySelectorAll(".felt, .feedback")].some(
  (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)"""


def game_of(rules, players, seed):
    """Careless on every side, so that there is much to review."""
    return played_out(Record(RULE_SETS[rules], NAMES[:players], muggins=True), Random(seed))


SHORT, BOX = game_of("short", 2, seed=1), game_of("box", 4, seed=1)


def events_of(record):
    return [event for _, events in record.replay() for event in events]


def saved(record):
    """In the released form, where a deal is the whole pack."""
    moves, players = [], len(record.players)
    for move, (game, _) in zip(record.moves, record.replay(), strict=True):
        moves.append(browser_move(move))
        if isinstance(move, DealMove):
            hands = [move.hands[(game.dealer + 1 + step) % players] for step in range(players)]
            top = [*(card for cards in zip(*hands, strict=True) for card in cards), *move.added]
            pack = [*top, *(card for card in PACK if card not in top)]
            moves[-1] = {"type": "deal", "cards": [card.code for card in pack]}
    options = {"rules": record.rules.name, "players": players, "level": "good"}
    options |= {"counting": "muggins", "coach": "off"}
    return {"format": 1, "options": options, "moves": moves}


def storing(**work):
    keys = {f"cribbage.{name}": json.dumps(value) for name, value in work.items()}
    return "".join(f"localStorage[{key!r}] ??= {json.dumps(text)};" for key, text in keys.items())


def review(visit, **device):
    page = visit("play/game.html", **device)
    press(page, "Review the game")
    page.wait_for_selector(".review .pick")
    return page


def view(page, title):
    """Opens a tab, and gives the rows of its tables."""
    page.get_by_role("tab", name=title).click()
    expect(page.locator(f"{PANEL} > div")).to_be_visible()
    rows = [row.split("\t") for row in page.locator(f"{PANEL} tbody tr").all_inner_texts()]
    return {title: [cell.strip().replace("−", "-") for cell in cells] for title, *cells in rows}


def history(size, first=0):
    games = [
        {"id": f"game {n}", "at": n, "level": ["easy", "good", "expert"][n % 3], "target": 121}
        | {"won": n % 2 == 0, "skunk": n % 4 == 0, "scored": {}, "miscounts": 2, "choices": n % 30}
        for n in range(first, first + size)
    ]
    return {"format": 1, "games": games}


def kept_games(page):
    return json.loads(page.evaluate("localStorage['cribbage.history']"))["games"]


def test_the_points_add_up_to_the_scores_and_each_miscount_is_charged(node):
    records = [random_record(Random(seed)) for seed in range(60)]
    replies = ask(node, "account", [replay_request(record, 0) for record in records])
    sources = Counter()
    for record, reply in zip(records, replies, strict=True):
        columns = zip(*reply["sources"].values(), strict=True)
        assert tuple(map(sum, columns)) == record.game.scores
        sources.update(title for title, points in reply["sources"].items() if any(points))
        side, events = record.rules.side, events_of(record)
        missed = [event for event in events if isinstance(event, Missed)]
        excess = [event for event in events if isinstance(event, Overclaimed)]
        for seat, lost in enumerate(reply["lost"]):
            own = sum(e.points * (1 if e.caller is None else 2) for e in missed if e.seat == seat)
            own += sum(event.points for event in excess if event.seat == seat)
            uncalled = [e.points for e in missed if e.caller is None and side(e.seat) != side(seat)]
            assert lost == {"own": own, "letPass": sum(uncalled) * record.muggins}
    assert {"Head start", "His heels", "Muggins", "Penalties", "Box"} < set(sources)


@pytest.mark.parametrize(("record", "viewport"), [(BOX, PHONE), (SHORT, DESKTOP)])
def test_every_view_fits_and_is_accessible(visit, axe, record, viewport):
    page = review(
        visit, script=storing(game=saved(record), history=history(200)), viewport=viewport
    )
    panel = page.locator(PANEL)
    for _ in range(5):
        for name in ("Show me", "Next"):
            pause(page)
            press(panel, name)
            assert not panel.evaluate(OVERFLOWS)
    for title in ("Choices", "Counts", "Luck", "Points", "Stats", "Trend"):
        view(page, title)
        assert not panel.evaluate(OVERFLOWS), title
        assert viewport == DESKTOP or axe(page) == [], title
    assert len(kept_games(page)) == 200


def test_a_choice_is_tried_again_by_keyboard(visit):
    page = review(visit, script=storing(game=saved(SHORT)))
    panel, feedback = page.locator(PANEL), page.locator(f"{PANEL} .feedback")
    picks = panel.locator(".pick")
    press(panel, "Show me")
    assert "better" in feedback.inner_text() or "safer" in feedback.inner_text()
    chosen = picks.evaluate_all("all => all.map((each) => each.getAttribute('aria-pressed'))")
    best = [str(place + 1) for place, pressed in enumerate(chosen) if pressed == "true"]
    for name in ("Next", "Back"):
        pause(page)
        panel.get_by_role("button", name=name).press("Enter")
    assert feedback.inner_text().startswith("Try it again")
    for key in best:
        page.keyboard.press(key)
    assert feedback.inner_text().startswith("Yes. ")
    page.get_by_role("tab", name="Choices").press("ArrowRight")
    expect(page.get_by_role("tab", name="Counts")).to_be_focused()
    panel.get_by_text("See it").first.click()
    expect(page.locator(".result")).not_to_be_empty()


def test_luck_and_averages_are_as_python_finds_them(visit):
    page = review(visit, script=storing(game=saved(SHORT)))

    def average(hand, crib=False):
        starters = [card for card in PACK if card not in hand]
        return mean(score_hand(hand, starter, crib).points for starter in starters)

    starter, deal, hands, dealt = [0, 0], [0, 0], [], ()
    for move, (_, events) in zip(SHORT.moves, SHORT.replay(), strict=True):
        dealt = move.hands if isinstance(move, DealMove) else dealt
        for event in events:
            if isinstance(event, Turned):
                starter[event.seat] += event.score.points - 2 / 13
            if isinstance(event, Shown):
                starter[event.seat] += event.score.points - average(event.cards, event.crib)
            if isinstance(event, Shown) and not event.crib:
                # The best four of six cards are known to average about 8.3.
                deal[event.seat] += max(map(average, combinations(dealt[event.seat], 4))) - 8.3
                hands += [event.score.points] * (event.seat == 0)
    luck = view(page, "Luck")
    assert list(map(int, luck["The starter"])) == list(map(round, starter))
    assert list(map(int, luck["The deal"])) == pytest.approx(deal, abs=1)
    assert view(page, "Stats")["Hand"] == [f"{mean(hands):.1f}", "8.1"]
    [game] = kept_games(page)
    assert game["won"] == (SHORT.game.scores[0] == 61)
    assert game["choices"] == pytest.approx(-int(luck["Choices"][0]), abs=0.55)
    laid = [event for event in events_of(SHORT) if isinstance(event, Laid) and event.seat == 0]
    plays = [game["scored"][part] for part in ("dealer", "pone")]
    whole = laid[: 4 * sum(times for _, times in plays)]
    assert sum(points for points, _ in plays) == sum(event.score.points for event in whole)


def test_a_game_counts_once_for_its_own_learner_and_histories_join(visit, tmp_path):
    page = review(visit, script=storing(game=saved(BOX), history=history(3)))
    stats = view(page, "Stats")
    assert stats == view(review(visit, new_tab=True), "Stats")
    assert (stats["Easy"], "Hand" in stats) == (["1 of 1", "1", "0"], False)
    assert len(kept_games(page)) == 4
    file = saved_file(visit("saved.html"), tmp_path)
    page = add_learner(visit, "Bea")
    bea = json.loads(page.evaluate("localStorage['cribbage.learners']"))["current"]
    page.evaluate(f"localStorage['cribbage.game@{bea}'] = localStorage['cribbage.game']")
    assert list(view(review(visit), "Stats")) == ["Good"]

    page = visit("saved.html", script=storing(history=history(4, first=2)))
    load(page, file)
    expect(page.locator(".feedback")).to_contain_text("statistics of games")
    assert [game["id"] for game in kept_games(page)][:-1] == [f"game {n}" for n in range(6)]


def test_the_review_is_still_open_after_a_link_from_it_until_it_is_closed(visit):
    page = review(visit, script=storing(game=saved(SHORT)))
    page.locator(PANEL).get_by_role("link").first.click()
    expect(page.locator(".result")).not_to_be_empty()
    page.go_back()
    expect(page.locator(".review .pick").first).to_be_visible()
    press(page, "Close")
    page.reload()
    expect(page.locator(".ending")).to_be_visible()


@pytest.mark.parametrize(("earlier", "words"), [(4, "It takes six games"), (5, "a game are")])
def test_a_trend_takes_six_games(visit, earlier, words):
    page = review(visit, script=storing(game=saved(SHORT), history=history(earlier)))
    view(page, "Trend")
    assert words in page.locator(f"{PANEL} .headline").inner_text()


def test_two_people_are_both_reviewed_and_neither_is_counted(visit):
    game = saved(SHORT)
    game["options"]["friends"] = ["Ann", "Bob"]
    page = review(visit, script=storing(game=game))
    assert page.get_by_role("tab").all_inner_texts() == ["Choices", "Counts", "Luck", "Points"]
    panel = page.locator(PANEL)
    assert panel.locator(".headline").inner_text().startswith("Ann ")
    pause(page)
    press(panel, "Back")
    assert panel.locator(".headline").inner_text().startswith("Bob ")
    assert view(page, "Points")["Score"] == list(map(str, SHORT.game.scores))
    assert page.evaluate("localStorage['cribbage.history']") is None


def test_the_pegging_table_ranks_a_hand(visit):
    page = visit("play/pegging.html#hand=5 4 8 9")
    result, rows = page.locator(".result"), page.locator(".advice tbody tr")
    assert rows.last.inner_text().split("\t")[2] == "16 make fifteen, 3 make a pair"
    assert "Lead the " in result.inner_text()
    page.get_by_label("The cards").fill("K 7 9")
    page.get_by_label("Your hand").fill("5H 2C QD")
    assert "Lay the five: it makes thirty-one for two." in result.inner_text()
    assert "It would pass 31" in rows.last.inner_text()
    assert "your opponent has two left" in result.inner_text()
    for laid, hand, refusal in [
        ("K Q 9", "5 6", "Nothing in your hand fits at 29"),
        ("K Q 9 go", "A 6", "It cannot be your turn"),
        ("5H", "5H 6C", "given twice"),
        ("5 5", "5 5 5", "only four fives"),
        ("", "A 2 3 4 5", "at most four cards"),
        ("4", "5 go 6", "'go' is not a card"),
        ("4", "5 elephants", "'elephants' is not a card"),
    ]:
        page.get_by_label("The cards").fill(laid)
        page.get_by_label("Your hand").fill(hand)
        assert refusal in result.inner_text()


@pytest.mark.parametrize(
    ("laid", "hand", "words"),
    [
        ("7", "A 7 J Q", "The seven pegs two, but two of the unseen cards make three of a kind"),
        ("3 10", "A 2 7", "The two pegs two, but lay the seven: if they lay a ten-card, your ace"),
        ("8 6", "6 7 7", "Lay the six: nothing can, though two can peg six."),
        # Their last card goes on this count, so there is no lead to save the five for.
        ("8 9 8 6 7", "2 5", "Three of the unseen cards make a run after a five."),
    ],
)
def test_advice_names_the_points_passed_over_and_the_risk_that_is_left(visit, laid, hand, words):
    page = visit(f"play/pegging.html#cards={laid}&hand={hand}")
    assert words in page.locator(".advice .feedback").inner_text()


def test_any_real_position_can_be_typed_into_the_pegging_table(node):
    records = [random_record(Random(seed)) for seed in range(40)]
    replies = ask(node, "retype", [replay_request(record, 0) for record in records])
    positions = [position for reply in replies for position in reply["positions"]]
    assert len(positions) > 1000
    for real, typed in positions:
        assert (typed["playable"], sum(typed["cardsHeld"])) == (
            real["playable"],
            sum(real["cardsHeld"]),
        )

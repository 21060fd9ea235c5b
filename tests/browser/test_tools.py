import re
from random import Random
from urllib.parse import urlencode

import pytest
from msgspec import to_builtins

from cribbage import parse_cards, rank_discards
from cribbage.guide.pictures import tool_link
from cribbage.scenarios.reader import the_rulebook
from tests.browser.acting import both_schemes, cards_on, link_to, offers, press, says, tap

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=alert(1)>"


@both_schemes
def test_the_hand_counter_and_its_link(visit):
    page = visit("play/counter.html")
    page.get_by_text("Pick cards from the pack").click()
    for name in ("two of hearts", "four of hearts", "six of hearts", "eight of hearts"):
        press(page, name)
    assert "starter is missing" in says(page)
    press(page, "queen of clubs")
    page.get_by_label("Count as").select_option("crib")
    assert page.locator(".total b").inner_text() == "0"
    page.locator(".tool").get_by_label("Rules").select_option("box")
    assert visit(link_to(page)).locator(".total").inner_text().split("\n") == [
        "4",
        "A flush is four.",
    ]
    page.get_by_label("Your cards").fill("7 7 7 2 K")
    assert "Three of a kind is six" in page.locator(".total").inner_text()


def test_a_swap_in_the_pack_keeps_the_crib_and_its_starter(visit):
    page = visit("play/counter.html#cards=cut QC, crib 2H 4H 6H 8H")
    page.get_by_text("Pick cards from the pack").click()
    press(page, "two of hearts")
    press(page, "ten of hearts")
    assert cards_on(page, ".felt") == ["4H", "6H", "8H", "TH", "QC"]
    assert page.locator(".felt .label").all_inner_texts() == ["Crib", "Starter"]


def test_the_tools_take_cards_as_books_write_them(visit):
    page = visit("play/discard.html#cards=5-5-6-7-J-K")
    assert "flush and nobs are left out" in page.locator(".result").inner_text()
    assert page.locator(".ranking summary").count() == 11
    assert page.locator(".ranking summary").first.inner_text().split()[:2] == ["6", "7"]
    page.get_by_label("Show").select_option("test")
    assert cards_on(page) == ["5C", "5D", "6H", "7S", "JC", "KD"]
    page = visit("play/pegging.html#cards=K 8 7 | 2 2")
    rows = [row.split()[:2] for row in page.locator("tbody tr").all_inner_texts()]
    assert rows[2:] == [["7", "25"], ["Go", "1"], ["2", "2"], ["2", "4"]]
    page = visit("play/counter.html#cards=4 4686")
    assert "read as a card" in page.locator(".result").inner_text()


@both_schemes
def test_the_pegging_table(visit):
    page = visit("play/pegging.html")
    page.get_by_label("The cards").fill("KC 9D 4H 5S 3H 3C")
    rows = visit(link_to(page)).locator("tbody tr").all_inner_texts()
    assert [row.split()[1:3] for row in rows[-2:]] == [["31", "5"], ["3", "0"]]


@both_schemes
def test_the_discard_analyser(visit):
    page = visit("play/discard.html")
    page.locator(".ranking summary").first.click()
    page.wait_for_selector(".ranking .working")
    assert page.locator(".ranking .working .chip").count() == 46
    [best, *_] = rank_discards(parse_cards("6H 7S 8D 9S AD 4D"), opponent="skilled")
    figures = re.findall(r"\d+\.\d+", page.locator(".ranking summary").first.inner_text())
    assert figures == [f"{each:.2f}" for each in (best.hand, best.crib, best.play, best.value)]
    assert "as a good player does" in page.locator(".ranking").inner_text()
    page.get_by_label("Opponent").select_option("random")
    assert "16.34" in page.locator(".ranking summary").first.inner_text()
    assert "equally likely" in page.locator(".ranking").inner_text()
    page.get_by_label("Show").select_option("test")
    tap(visit(link_to(page)), ["6H", "8D"])
    for button, said in (("Throw", "Try once more"), ("Throw anyway", "number 15 of 15")):
        press(page, button)
        assert said in says(page)
    page.get_by_label("The cards you were dealt").fill("5H 5C 5S")
    assert "deals 6 cards, not 3" in says(page)


def test_the_analyser_says_when_it_knows_no_skilled_opponent(visit):
    page = visit("play/discard.html#cards=5 5 6 7 J&rules=box")
    assert "the figures are for a random one" in page.locator(".result").inner_text()
    assert "play" not in page.locator(".ranking summary").first.inner_text()


@both_schemes
def test_the_score_keeper(visit):
    page = visit("play/score-keeper.html#target=61&players=3")
    page.get_by_label("Name 3").fill(MARKUP)
    press(page, "+2 for Player 1")
    press(page, "+6 for Player 2")
    press(page, "Undo")
    page.get_by_label(f"Other points for {MARKUP}", exact=True).fill("24")
    page.keyboard.press("Enter")
    link = link_to(page)
    assert visit("play/score-keeper.html").locator(".scores b").all_inner_texts() == [
        "2",
        "0",
        "24",
    ]
    page = visit(link, color_scheme="dark")
    page.get_by_label("Show as").select_option("tally")
    assert page.locator(".gate.shut").count() == 4
    page.get_by_label(f"Other points for {MARKUP}", exact=True).fill("40")
    page.keyboard.press("Enter")
    assert says(page) == f"{MARKUP} wins!"


@both_schemes
def test_a_scenario_of_each_kind_opens_in_its_tool(visit):
    cases = {(c.request.op, c.request.rule_set.label): c for c in the_rulebook().cases}
    for case in cases.values():
        if link := tool_link(case.request):
            page, right = visit(link), to_builtins(case.request.answer())
            assert page.locator(".feedback.retry").count() == 0, link
            if "scores" in right:
                while offers(page, "Next"):
                    page.locator(".stage .controls .main").press("Enter")
                assert page.locator(".scores b").all_inner_texts() == list(
                    map(str, right["scores"])
                )
            elif right.get("winner") is not None:
                skunk = f" with a {right['skunk'].replace('-', ' ')}".replace(" with a none", "")
                assert re.search(rf"Player {right['winner'] + 1}\b.* wins?{skunk}!$", says(page))
            elif case.request.op == "peg":
                assert page.locator("tbody tr").last.inner_text().split()[2] == str(right["points"])
            elif "parts" in right:
                assert page.locator(".total b").inner_text() == str(right["points"])
    page = visit("rules/show/flush.html")
    page.get_by_text("What if?").first.click()
    page.wait_for_selector(".total")
    assert cards_on(page, ".felt") == ["2H", "4H", "6H", "8H", "KS"]


@pytest.mark.parametrize(
    "path",
    [
        *("play/counter", "play/pegging", "play/discard", "play/deal", "play/score-keeper"),
        *("learn/practice", "teach/worksheets", "teach/projector"),
    ],
)
def test_any_link_opens_without_error_and_its_text_stays_text(visit, path):
    page, random = visit(f"{path}.html"), Random(path)
    names = page.locator(".tool [name]").evaluate_all("all => all.map(field => field.name)")
    junk = [
        MARKUP,
        "",
        "__proto__",
        "constructor",
        "-1",
        "1e9",
        "3",
        "5H 5H",
        "%",
        "a999d5",
        "()",
        "9" * 500,
    ]
    for _ in range(40):
        link = urlencode(
            {name: random.choice(junk) for name in random.sample(names, min(2, len(names)))}
        )
        page.evaluate(
            "link => { location.hash = link; return new Promise(go => setTimeout(go, 5)); }", link
        )
        assert page.locator("main img").count() == 0
    assert page.locator(".tool [name]").count() == len(names)

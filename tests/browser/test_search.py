import re
import tomllib
from urllib.parse import urlencode

import pytest

from cribbage.about import DOCS
from tests.browser.asking import batches, first_results, missed

pytestmark = pytest.mark.slow
BATCHES = batches()
QUESTIONS = tomllib.loads((DOCS / "_search/questions.toml").read_text("utf-8"))
both_ways = pytest.mark.parametrize("scheme", ["http", "file"])


@pytest.fixture
def ask(visit):
    return lambda question: visit(f"search.html?{urlencode({'q': question})}")


def links(page):
    return page.locator(".found h2 a").evaluate_all("all => all.map(a => a.getAttribute('href'))")


def test_plain_questions_all_get_their_rule_first(ask):
    assert missed(ask(""), BATCHES["plain"]) == {}


@pytest.mark.parametrize("name", sorted(BATCHES.keys() - {"plain"}))
def test_questions_in_a_players_own_words_mostly_do(ask, name):
    wrong = missed(ask(""), BATCHES[name])
    assert len(wrong) <= 0.15 * len(BATCHES[name]), wrong


def test_every_listed_question_leads_to_its_rule_or_page(ask):
    listed = QUESTIONS["rules"] | QUESTIONS["pages"]
    assert missed(ask(""), {each: [id] for id in listed for each in listed[id]}) == {}


@both_ways
def test_the_best_rule_has_its_words_and_an_example_and_opens(ask):
    page = ask("four of a suit in the crib")
    best = page.locator(".found > li").first
    assert "Four alone score nothing there." in best.inner_text()
    assert "It scores 0" in best.locator(".scenario").inner_text()
    card = best.locator('svg[aria-label="queen of clubs"] use')
    assert card.evaluate("use => use.getBBox().width") > 90
    assert page.locator(".found > li + li .line").first.inner_text()
    best.get_by_role("link").first.click()
    assert "needs the starter too" in page.locator(":target").inner_text()


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("29", "The perfect hand"),
        ("19", "It scores 0"),
        ("crib flush", "Four hearts in the crib score nothing"),
        ("is 3 5 4 a run", "The four fills the gap"),
        ("four of a kind", "Four sevens"),
        ("pone", "Another name for the non-dealer."),
        ("what is a lurch?", "Another name for a skunk."),
        ("misdeal", "Source: reported."),
        ("6H 7S 8D 9S 10C", "As a hand: fifteen two, fifteen four, and a run of five is nine."),
        ("6 7 8 9 10", "leaving out flush and nobs"),
    ],
)
def test_the_answer_is_on_the_page(ask, question, shown):
    assert shown in ask(question).locator(".answers").inner_text()


def test_a_misspelling_is_owned_up_to(ask):
    assert "“mugins” was read as “muggins”." in ask("mugins").locator(".answers").inner_text()


def test_a_pages_own_markup_is_not_shown_as_its_words(ask):
    shown = ask("rulebook house rules").locator(".answers").inner_text()
    assert "The rulebook" in shown
    assert "<span" not in shown


def test_the_manual_comes_last(ask):
    in_manual = [link.startswith(("manual/", "verify/")) for link in links(ask("house rules"))]
    assert in_manual == sorted(in_manual)
    assert set(in_manual) == {False, True}
    assert links(ask("score_hand"))[0] == "manual/python.html#cribbage.score_hand"


@both_ways
def test_it_follows_typing_and_survives_reload_and_back(ask):
    page = ask("")
    box = page.locator(".ask input")
    box.press_sequentially("who counts first")
    first = "rules/show/order.html#rule.show.order.non-dealer-first"
    assert links(page)[0] == first
    page.wait_for_url(re.compile(r"\?q=who\+counts\+first$"))
    page.reload()
    assert box.input_value() == "who counts first"
    box.fill("nibs")
    page.locator(".found a").first.click()
    page.wait_for_url(re.compile("starter"))
    page.go_back()
    assert box.input_value() == "nibs"
    assert links(page)[0].endswith("#rule.deal.starter.heels")


@pytest.mark.parametrize(
    "question", ["", "xylophone", "?!", "__proto__", "constructor", "é" * 5000]
)
def test_with_nothing_found_it_offers_a_way_on(ask, question):
    page = ask(question)
    assert links(page) == []
    assert page.get_by_text("Nothing was found").is_visible() is bool(question)
    page.locator(".common a").first.click()
    assert "the last to lay one scores one" in page.locator(".best h2").inner_text()


def test_each_common_question_gets_a_rule(ask):
    assert set(first_results(ask(""), QUESTIONS["common"])) <= QUESTIONS["rules"].keys()


@pytest.mark.parametrize("question", ['"><zq id=zq>', "<zq id=zq>flush</zq>"])
def test_markup_in_a_question_stays_text(ask, question):
    page = ask(question)
    assert page.locator("zq").count() == 0
    assert page.locator(".ask input").input_value() == question


def test_only_the_search_page_loads_the_index(site):
    pages = {file: file.read_text("utf-8") for file in site.rglob("*.html")}
    assert [file.name for file in pages if "search-index" in pages[file]] == ["search.html"]
    assert [file for file in pages if "searchtools" in pages[file]] == []
    assert not (site / "searchindex.js").exists()

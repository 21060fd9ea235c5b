"""The bar, the index pages and the links that every part of the site shares."""

import re

import pytest

from cribbage.scenarios.model import page_of
from cribbage.scenarios.reader import the_rulebook
from tests.browser.acting import both_schemes, expect, press, says

pytestmark = pytest.mark.slow
CLIPBOARD = ["clipboard-read", "clipboard-write"]
EACH_KIND = [
    *("index", "saved", "search", "learn/index", "learn/go", "learn/practice", "play/index"),
    *("play/game", "play/score-keeper", "play/discard", "play/census", "teach/index"),
    *(
        "teach/lesson-1",
        "teach/worksheets",
        "teach/projector",
        "teach/class",
        "teach/results",
        "teach/tournament",
        "rules/index",
        "rules/show",
    ),
    *("rules/play/go", "rules/rule-sets", "rules/glossary", "verify/index", "verify/options"),
    *("learn/standing", "learn/glance", "learn/winning", "learn/reply", "learn/drills/totals"),
    *("manual/python", "manual/figures", "rules/winning/whole-game", "search.html?q=nibs"),
]


def test_every_page_has_the_bar_and_its_search(site):
    for page in site.rglob("*.html"):
        assert re.search(r'class="bar".*role="search"', page.read_text("utf-8"), re.DOTALL), page


def test_every_rule_has_its_link_to_copy(site):
    for rule in the_rulebook().rules:
        page = (site / f"{page_of(rule.id)}.html").read_text("utf-8")
        assert f'<p class="copy-link"><a href="#rule.{rule.id}"' in page


def copied(page):
    expect(page.locator("#announcer")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_a_rules_link_and_a_command_are_copied(visit):
    page = visit("rules/show/flush.html", permissions=CLIPBOARD)
    page.get_by_label("Copy link to the rule: A flush in the crib").click()
    assert copied(page).endswith("/rules/show/flush.html#rule.show.flush.crib")
    page = visit("manual/publishing.html")
    press(page, "Copy")
    assert copied(page) == "cribbage guide --out site"


def test_the_bar_is_one_row_on_the_narrowest_phone(visit):
    page = visit("rules/index.html", viewport={"width": 320, "height": 568})
    assert page.locator(".bar").bounding_box()["height"] < 50
    page.get_by_label("Search", exact=True).click()
    page.keyboard.type("pone\n")
    page.wait_for_url("**/search.html?q=pone")


@both_schemes
def test_the_front_page_takes_a_worksheet_code(visit):
    page = visit("index.html")
    page.get_by_label("A worksheet's code").fill("1Z2")
    press(page, "Open it")
    assert "is not a worksheet code" in says(page.locator(".tool"))
    page.get_by_label("A worksheet's code").fill(" 1r2 4821")
    page.keyboard.press("Enter")
    expect(page.locator(".steps b")).to_have_text("Question 1 of 8")
    assert page.url.endswith("learn/practice.html#code=1R2-4821")


def test_a_link_under_topics_and_codes_shows_what_it_changed(visit):
    page = visit("teach/worksheets.html")
    page.get_by_label("Runs, level 3").click()
    expect(page.get_by_label("Topic")).to_be_in_viewport()
    expect(page.locator(".code").first).to_contain_text("2R3-")


@pytest.mark.parametrize(("width", "text_size"), [(320, 16), (375, 32)])
def test_no_kind_of_page_scrolls_sideways(visit, width, text_size):
    page = visit("index.html", viewport={"width": width, "height": 640})
    too_wide = []
    for name in EACH_KIND:
        page = visit(name if "." in name else f"{name}.html")
        page.add_style_tag(content=f"html {{ font-size: {text_size}px }}")
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            too_wide.append(name)
    assert too_wide == []

"""The form for house rules, and the tools that follow them."""

import json
from dataclasses import asdict
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from cribbage import RULE_SETS, read_rules
from cribbage.notation.house import format_rules, rules_from
from tests.browser.acting import (
    back,
    double_tap,
    expect,
    follow,
    link_to,
    pause,
    press,
    reload,
    says,
    scores,
)

pytestmark = pytest.mark.slow
FORM = "play/house-rules.html"
MARKUP = "<img src=x onerror=alert(1)>"
EVERY_KEY = {
    "name": MARKUP,
    "based_on": "short",
    "players": [4],
    "partners": True,
    "dealt": 7,
    "thrown": 1,
    "crib_to_dealers_left": True,
    "single_count": True,
    "head_start": 2,
    "crib_flush_needs_starter": False,
    "target": 91,
    "skunk": 60,
    "double_skunk": 40,
    "crib_word": "kitty",
    "starter_word": 'the "cut"',
    "triple_skunk": 0,
    "stinkhole": True,
    "lowball": True,
    "overclaim": "penalised",
    "points": {key: 3 + n for n, key in enumerate(asdict(RULE_SETS["short"].points))},
}


def by(path, settings, **fields):
    return f"{path}#{urlencode({'rules': json.dumps(settings), **fields})}"


def linked_rules(page):
    return parse_qs(urlsplit(link_to(page)).fragment)["rules"][0]


def kept(page):
    return page.locator(".others li a").all_inner_texts()


def field(page, label):
    return page.get_by_label(label, exact=True)


def set_field(page, key, value):
    control = page.locator(f'.house [name="{key}"]')
    if control.get_attribute("type") == "checkbox":
        control.set_checked(bool(value))
    elif key in ("based_on", "players"):
        control.select_option(str(value[0]) if key == "players" else value)
    else:
        control.fill(str(value))


def test_every_key_is_set_in_the_form_and_reaches_the_link_and_the_file(visit):
    page, rules = visit(FORM), rules_from(EVERY_KEY)
    assert EVERY_KEY.keys() == asdict(rules).keys()
    page.locator("details").evaluate_all("all => all.forEach(each => (each.open = true))")
    points = {f"points.{key}": value for key, value in EVERY_KEY["points"].items()}
    for key, value in (EVERY_KEY | points).items():
        if key != "points":
            set_field(page, key, value)
    assert linked_rules(page) == format_rules(rules)
    page = visit(link_to(page), color_scheme="dark")
    with page.expect_download() as saved:
        press(page, "Save file")
    assert saved.value.suggested_filename == "img-src-x-onerror-alert-1.toml"
    assert read_rules(saved.value.path()) == rules
    assert page.locator("main img").count() == 0


def test_the_form_follows_the_base_and_names_the_field_at_fault(visit):
    page = visit(FORM)
    field(page, "Play to").fill("91")
    assert says(page) == "Like the six-card game, but it is played to 91, and there are no skunks."
    page.get_by_label("Start from").select_option("short")
    assert field(page, "Skunk line").input_value() == "30"
    field(page, "Skunk line").fill("6o")
    reload(page)
    assert says(page) == "“Skunk line” must be a whole number, not '6o'."
    assert page.locator("[aria-invalid]").input_value() == "6o"
    assert page.locator(".house a[href]").count() == 0
    field(page, "Skunk line").fill("")
    page.get_by_text("Players and cards").click()
    page.locator('[name="players"]').select_option("3")
    assert says(page).startswith("“Cards thrown” can be at most 1 with 3 players")
    field(page, "Cards thrown").fill("1")
    assert says(page) == (
        "Like the short game, but it is played to 91, there are no skunks, it is for 3 players, "
        "and each player throws 1 of 6 cards."
    )


def test_rules_are_kept_once_and_a_link_overwrites_nothing(visit):
    page = visit(by(FORM, {"name": "Ours", "points": {"nobs": 2}}))
    assert kept(page) == []
    double_tap(page, "Keep")
    press(page, "Kept")
    page = visit(by(FORM, {"name": "Ours", "points": {"nobs": 5}}))
    press(page, "Keep")
    press(page, "Cancel")
    field(page, "Name").fill("Theirs")
    press(page, "Keep")
    assert kept(page) == ["Ours", "Theirs"]
    page.get_by_role("link", name="Ours", exact=True).click()
    expect(page.locator(".verdict")).to_contain_text("his nobs scores 2")
    back(page)
    expect(page.locator(".verdict")).to_contain_text("his nobs scores 5")
    field(page, "Play to").fill("200")
    press(page, "Keep")
    press(page, "Replace them")
    expect(page.get_by_role("button", name="Kept")).to_be_visible()
    assert kept(page) == ["Ours", "Theirs"]
    press(page, "Remove Theirs")
    press(page, "Remove it")
    expect(page.locator(".others li")).to_have_count(1)
    page = visit("play/counter.html#cards=JH 2C 4D 8S KH")
    page.locator('[name="rules"]').select_option(label="Ours")
    assert page.locator(".total b").inner_text() == "2"


def test_an_open_tool_offers_rules_that_are_kept_in_another_tab(visit):
    counter = visit("play/counter.html")
    press(visit(by(FORM, {"name": "Ours", "target": 91}), new_tab=True), "Keep")
    expect(counter.locator('[name="rules"] option').last).to_have_text("Ours")


def test_the_form_leads_on_with_its_rules(visit):
    settings = {"name": "Long", "dealt": 7, "target": 150, "points": {"fifteen": 0}}
    page = visit(by(FORM, settings))
    for tool in ("Score keeper", "Hand counter", "Discard analyser", "Replay"):
        follow(page, tool)
        assert "Long. Like the six-card game, but it is played to 150" in page.inner_text(".tool")
        assert page.locator(".feedback.retry").count() == 0
        back(page)
        pause(page)
    with page.expect_navigation():
        page.locator(".house").get_by_role("link", name="Play", exact=True).click()
    page.wait_for_selector("body.ready")
    assert page.locator("[name=rules]").input_value() == format_rules(rules_from(settings))


@pytest.mark.parametrize("tool", ["house-rules", "counter", "discard", "deal", "score-keeper"])
def test_a_damaged_link_is_refused_and_never_played_as_another_game(visit, tool):
    page = visit(f"play/{tool}.html")
    for rules, cause in (
        ('{"name": "Ours", "target": 9', "cut short or damaged"),
        ('{"target": 5000}', "target must be from 2 to 999, not 5000"),
        (json.dumps({MARKUP: 1}), f"'{MARKUP}' is not a house rule"),
        ("sixcard", "There is no rule set called 'sixcard'"),
    ):
        page.evaluate("link => (location.hash = link)", urlencode({"rules": rules}))
        expect(page.locator(".tool .feedback.retry")).to_contain_text(cause)
        assert page.locator(".tool :is(.felt, .board, .ranking, img)").count() == 0


def test_the_keeper_follows_house_rules(visit):
    keeper = "play/score-keeper.html"
    table = {"based_on": "partners", "target": 20, "head_start": 3, "skunk": 9, "double_skunk": 4}
    page = visit(by(keeper, table | {"stinkhole": True}, name1="Ann", name3="Cy", pegs="a13"))
    assert scores(page) == [16, 0]
    page.get_by_label("Head start for").select_option("Player 4")
    press(page, "+6 for Ann and Cy")
    assert says(page).endswith("Stinkhole: no heels, go or last card for Ann and Cy.")
    press(page, "+2 for Ann and Cy")
    page = visit(keeper)
    assert (scores(page), says(page)) == ([20, 3], "Ann and Cy win with a double skunk!")
    page = visit(by(keeper, {"target": 31, "lowball": True}, pegs="b9a31", players=3))
    assert says(page) == "Player 1 gets to 31 first, so Player 2 wins!"

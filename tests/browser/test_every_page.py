from urllib.parse import urlencode

import pytest

from cribbage.about import DOCS
from tests.browser.acting import press, tap
from tests.browser.playing import Person
from tests.notation.test_records import NINETEEN_THIRTEEN

pytestmark = pytest.mark.slow
PAGES = sorted(
    page.relative_to(DOCS).with_suffix(".html").as_posix() for page in DOCS.rglob("*.md")
)


@pytest.mark.parametrize("path", [*PAGES, "search.html?q=nobs"])
def test_it_is_accessible_and_fits_a_phone(visit, axe, path):
    assert axe(visit(path)) == []


@pytest.mark.parametrize("path", ["index.html", "rules/show/nobs.html", "verify/index.html"])
def test_it_is_accessible_on_a_desktop(visit, axe, path):
    assert axe(visit(path, viewport={"width": 1280, "height": 800})) == []


def test_it_stays_so_in_use(visit, axe):
    page = visit("index.html")
    tap(page, ["5H", "KC"])
    press(page, "Claim")
    press(page, "Hint")
    assert axe(page) == []
    page = visit("rules/variants/partners.html#variants.partners.deals.player-3-goes-out")
    page.locator("details").evaluate_all("all => all.forEach(each => (each.open = true))")
    assert axe(page) == []
    page = visit("teach/projector.html#teams=4")
    press(page, "Start")
    page.wait_for_selector(".slide")
    assert axe(page) == []


def test_a_record_on_view_and_refused_house_rules_are_accessible(visit, axe):
    assert axe(visit(f"play/deal.html#{urlencode({'record': NINETEEN_THIRTEEN, 'step': 8})}")) == []
    page = visit("play/house-rules.html")
    page.locator("details").evaluate_all("all => all.forEach(each => (each.open = true))")
    page.get_by_label("Play to").fill("1")
    assert axe(page) == []


def test_each_kind_of_step_at_the_table(visit, axe):
    rules = '{"based_on": "short", "target": 31, "skunk": 15}'
    link = f"rules={rules}&counting=own&calling=yes&sayingGo=yes&muggins=yes"
    page = visit(f"play/game.html#{link}", color_scheme="dark")
    press(page, "Start the game")
    found = {}

    def check(screen):
        kind = screen.main, bool(screen.shown), screen.ended
        if kind not in found:
            found[kind] = axe(page)

    Person(page, careful=False).play(check)
    for sheet in ("Menu", "Log"):
        press(page, sheet)
        found[sheet] = axe(page)
        press(page, "Close")
    assert {kind: faults for kind, faults in found.items() if faults} == {}


def test_rules_and_examples_read_without_script(visit):
    page = visit("rules/examples/nineteen-thirteen.html", java_script_enabled=False)
    page.get_by_text("The whole deal at a glance").first.click()
    assert "The score becomes 19–13" in page.locator(".scenario").first.inner_text()
    page = visit("learn/fifteens.html", java_script_enabled=False)
    page.locator(".task summary").first.click()
    assert "It scores 2: fifteen two" in page.locator(".task").first.inner_text()
    assert page.locator('.task [aria-label="nine of clubs"]').first.is_visible()

"""The whole site on a strict host, with no host at all, and with only the code that a page uses."""

import pytest

from cribbage.classroom.sheets import Code, sheet
from cribbage.drawing.cards import drawings
from tests.browser.acting import both_schemes, cards_on
from tests.browser.conftest import QUICK
from tests.browser.hosting import Host, files_of, running
from tests.browser.learning import take_lesson
from tests.browser.others import firefox, webkit
from tests.guide.weights import loaded_by

pytestmark = pytest.mark.slow

# It notes each module as it runs, by standing in for the table that the scripts fill.
NOTE_RUNS = """
window.ran = [];
window.cribScripts = new Proxy({}, {
  set(scripts, src, definitions) {
    const noted = Object.entries(definitions).map(([name, run]) => [
      name,
      (...tools) => (ran.push(name), run(...tools)),
    ]);
    return (scripts[src] = Object.fromEntries(noted));
  },
});
"""
KEPT = "The whole site is on this device"
HELD = "[...document.querySelectorAll('#sprite > *')].map((each) => each.id)"
POINTED_AT = "[...document.querySelectorAll('use')].map((each) => each.href.baseVal.slice(1))"


@pytest.fixture
def page(chromium):
    """It may have a service worker. Any error fails the test, and so does any breach of policy."""
    with chromium.new_page(viewport={"width": 375, "height": 667}, reduced_motion="reduce") as page:
        complaints = []
        page.add_init_script(QUICK)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        yield page
        assert complaints == []


def open_at(page, address):
    page.goto(address)
    page.wait_for_selector("body.ready")


@pytest.mark.parametrize("drops_html", [False, True])
def test_after_one_visit_it_all_works_with_the_host_stopped(site, page, drops_html):
    with running(Host(files_of(site, "/club/"), drops_html)) as host:
        root = f"{host.address}/club/"
        open_at(page, f"{root}saved.html")
        page.get_by_text(KEPT).wait_for(timeout=60_000)

    open_at(page, f"{root}learn/pairs.html")
    take_lesson(page)
    open_at(page, f"{root}learn/")
    assert page.locator(".course .finished").count() == 1

    code = Code(1, "runs", 2, 5)
    open_at(page, f"{root}learn/practice.html#code={code}")
    page.wait_for_selector(".felt")
    groups = sheet(code).questions[0].groups
    assert cards_on(page, ".felt") == [card for _, cards in groups for card in cards]

    open_at(page, f"{root}search.html?q=four+of+a+suit+in+the+crib")
    page.get_by_role("link", name="A flush in the crib needs the starter too").click()
    assert "needs the starter too" in page.locator(":target").inner_text()


def test_a_script_that_fails_once_is_fetched_again(addresses, chromium):
    with chromium.new_page(service_workers="block") as page:
        failed = []
        page.on("requestfailed", lambda request: failed.append(request.url))
        page.route("**/cribbage-widgets.*", lambda route: route.abort(), times=1)
        open_at(page, f"{addresses['http']}learn/pairs.html")
        assert (len(failed), page.locator(".room .pick").count()) == (1, 5)


def test_a_page_of_each_kind_runs_under_the_strict_policy(site, page):
    """Pages that load the same scripts are of one kind."""
    kinds = {frozenset(loaded_by(each)): each for each in site.rglob("*.html")}
    with running(Host(files_of(site, "/"))) as host:
        for each in kinds.values():
            open_at(page, f"{host.address}/{each.relative_to(site).as_posix()}")
            assert page.locator(".failed").count() == 0
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], f"{host.address}/")


@both_schemes
@pytest.mark.parametrize(
    "path",
    ["learn/cards.html", "learn/drills/totals.html", "play/game.html", "manual/publishing.html"],
)
def test_a_page_runs_each_module_that_it_loads_and_runs_it_once(visit, path):
    page = visit(path, script=NOTE_RUNS)
    loaded = page.evaluate("Object.values(cribScripts).flatMap(Object.keys)")
    assert "crib/main" in loaded
    assert sorted(page.evaluate("ran")) == sorted(loaded)


def test_widgets_add_the_cards_that_they_draw_and_no_others(visit):
    page = visit(f"teach/worksheets.html#code={Code(1, 'hands', 2, 5)}")
    page.wait_for_selector(".key")
    held, pointed_at = page.evaluate(HELD), set(page.evaluate(POINTED_AT))
    assert sorted(held) == sorted(pointed_at & drawings().keys())
    assert any(each.startswith("court-") for each in held)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_other_browsers_work_with_the_host_stopped_too(site, launch, tmp_path):
    with launch(tmp_path) as browser:
        with running(Host(files_of(site, "/club/"), drops_html=True)) as host:
            root = f"{host.address}/club/"
            browser.visit(f"{root}saved.html")
            browser.until(lambda: KEPT in browser.wait_for("main").text)
        for path in ("learn/pairs.html", "learn/practice.html", "search.html?q=nobs"):
            browser.visit(root + path)
            browser.wait_for(".live .card")
            assert browser.run("return document.querySelector('.live use').getBBox().width") > 90

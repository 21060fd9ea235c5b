"""A lesson and a deal in Firefox, and in WebKit, which is Safari's engine."""

import json
import shutil
from functools import partial
from http.server import ThreadingHTTPServer

import pytest

from tests.browser.acting import combinations_in
from tests.browser.hosting import Quiet, running
from tests.browser.others import firefox, webkit
from tests.browser.playing import STATE, Screen

pytestmark = pytest.mark.slow
in_both = pytest.mark.parametrize("browser", [firefox, webkit], indirect=True)

# WebKit's driver tells nothing of a page's errors, so each page lists its own. The shuffles are
# seeded so that a failure repeats.
WATCHER = """<script>{
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...words) => errors.push(words.join(" "));
  let state = 20;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}</script>"""
PLANTED = "<script>thrown()</script><script>(async () => rejected())()</script><img src=lost.png>"


@pytest.fixture(scope="module")
def watched(site, tmp_path_factory):
    """A copy of the site, in which the course's pages have the watcher."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("watched") / "site")
    for page in folder.glob("learn/*.html"):
        text = page.read_text("utf-8").replace("<title>", WATCHER + "<title>", 1)
        page.write_text(text, "utf-8")
    (folder / "planted.html").write_text(f"{WATCHER}<body class=ready>{PLANTED}")
    return folder


@pytest.fixture(scope="module")
def served(watched):
    handler = partial(Quiet, directory=watched)
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        yield f"http://127.0.0.1:{server.server_port}"


@pytest.fixture
def browser(request, tmp_path):
    with request.param(tmp_path) as browser:
        yield browser


def errors_in(browser):
    return browser.run("return window.errors")


def picks(codes):
    return [f'.pick[data-key="{code}"]' for code in codes]


def tasks_in(browser):
    browser.wait_for(".room")
    return [json.loads(each.get_attribute("data-task")) for each in browser.all("[data-task]")]


def count(browser, task):
    for each in combinations_in(task):
        browser.click(*picks(each.cards))
        browser.press("Claim")
    browser.press("That's all")
    browser.wait_for(".feedback.right")


@in_both
def test_a_lesson_is_ticked_in_the_course(browser, served):
    browser.visit(f"{served}/learn/fifteens.html")
    for place, task in enumerate(tasks_in(browser)):
        if place:
            browser.press("Carry on")
        count(browser, task)
    assert errors_in(browser) == []
    browser.visit(f"{served}/learn/index.html")
    [ticked] = browser.all(".course .finished")
    assert "Fifteens" in ticked.text
    assert errors_in(browser) == []


@in_both
def test_the_first_deal_is_played_to_its_end(browser, served):
    browser.visit(f"{served}/learn/game.html#your-first-deal")
    browser.press("Start the deal")
    for _ in range(60):
        screen = Screen(**browser.until(lambda: browser.run(f"return ({STATE})()")))
        if screen.ended:
            break
        if screen.main == "Throw":
            browser.click(*picks(screen.mine[:2]))
        if screen.main == "Claim":
            browser.click('[data-key="end"]')
        elif screen.main:
            browser.press(screen.main)
        else:
            browser.click(*picks(screen.fitting[:1]))
    log = browser.run("return document.querySelector('.log').textContent")
    assert (screen.ended, log.count("You lay")) == (True, 4)
    assert errors_in(browser) == []


@pytest.mark.parametrize("browser", [firefox], indirect=True)
def test_from_a_folder_each_page_keeps_its_own_work(browser, watched):
    lesson = (watched / "learn/pairs.html").as_uri()
    browser.visit(lesson)
    count(browser, tasks_in(browser)[0])
    assert errors_in(browser) == []
    browser.visit(lesson)
    assert browser.all('[aria-label="Screen 1, right"]')
    browser.visit((watched / "learn/index.html").as_uri())
    assert browser.run("return localStorage.length") == 0
    assert "Firefox keeps each page's work apart" in browser.wait_for("body").text


@in_both
def test_an_error_would_be_seen(browser, served):
    browser.visit(f"{served}/planted.html")
    for name in ("thrown", "rejected", "lost.png"):
        browser.until(lambda name=name: name in str(errors_in(browser)))

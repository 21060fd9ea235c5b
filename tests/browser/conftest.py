import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from cribbage.guide.assets import WEB
from cribbage.guide.data import data_module
from cribbage.guide.server import POLICY
from tests.browser.hosting import running
from tests.chromium import launched

# The computer's pauses are for people, and its shuffles are seeded so that a failure repeats.
QUICK_AND_SEEDED = """
const wait = setTimeout;
window.setTimeout = (work, ms, ...rest) => wait(work, Math.min(ms ?? 0, 5), ...rest);
let state = 20;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
"""


class Strict(SimpleHTTPRequestHandler):
    def end_headers(self):
        # Playwright waits by way of eval. test_anywhere.py does without.
        policy = f"{POLICY}; script-src 'self' 'unsafe-eval'"
        self.send_header("Content-Security-Policy", policy)
        super().end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """The command that runs the browser's engine as an adapter."""
    folder = shutil.copytree(WEB, tmp_path_factory.mktemp("node") / "crib")
    (folder / "data.js").write_text(data_module())
    return ["node", shutil.copy(Path(__file__).with_name("adapter.mjs"), folder)]


@pytest.fixture(scope="session")
def chromium():
    # The cores are all busy with other tests, so compiling in the background only adds work.
    with launched("--js-flags=--single-threaded") as browser:
        yield browser


@pytest.fixture(scope="session")
def addresses(site):
    handler = partial(Strict, directory=site.parents[1])
    with running(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        yield {
            "http": f"http://127.0.0.1:{server.server_port}/some/where/",
            "file": f"{site.as_uri()}/",
        }


@pytest.fixture
def scheme():
    return "http"


@pytest.fixture
def visit(chromium, addresses, scheme):
    """Opens a page of the site on a phone. Any console error or outside request fails the test."""
    base, complaints, pages = addresses[scheme], [], []

    def new_page(script="", **options):
        options = {"viewport": {"width": 375, "height": 667}, "reduced_motion": "reduce", **options}
        page = chromium.new_page(service_workers="block", **options)
        page.set_default_timeout(15_000)
        page.add_init_script(f"if (location.href !== 'about:blank') {{{QUICK_AND_SEEDED}{script}}}")
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        page.on("request", lambda r: r.url.startswith((base, "data:")) or complaints.append(r.url))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def visit(path, **options):
        """With options, it starts afresh in a new browser."""
        if options or not pages:
            pages.append(new_page(**options))
        page = pages[-1]
        if page.url != "about:blank":
            page.goto("about:blank")
        page.goto(path if "://" in path else base + path)
        if options.get("java_script_enabled", True):
            page.wait_for_function("document.body.classList.contains('ready')")
        return page

    yield visit
    for page in pages:
        page.close()
    assert complaints == []

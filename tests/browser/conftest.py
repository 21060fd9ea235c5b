import shutil
import subprocess
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest

from cribbage.guide.server import POLICY
from tests.browser.hosting import Quiet, running
from tests.browser.node import engine_in
from tests.chromium import launched

# Pauses are for people: the computer's, and the one that tells a double tap from two taps.
QUICK = """
const wait = setTimeout;
window.setTimeout = (work, ms, ...rest) => wait(work, Math.min(ms ?? 0, 5), ...rest);
"""
# Shuffles are seeded so that a failure repeats.
SEEDED = """
let state = 20;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Dark mode changes the colours and nothing else.
ABOUT_COLOUR = ["color-contrast", "link-in-text-block"]
RUN_AXE = "async runOnly => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations"


class Strict(Quiet):
    def end_headers(self):
        # Playwright waits by way of eval. test_anywhere.py does without.
        policy = f"{POLICY}; script-src 'self' 'unsafe-eval'"
        self.send_header("Content-Security-Policy", policy)
        super().end_headers()


@pytest.fixture(scope="session")
def node(tmp_path_factory):
    """The command that runs the browser's engine as an adapter."""
    names = ("adapter.mjs", "classroom.mjs", "coaching.mjs", "sitting.mjs", "skills.mjs")
    scripts = [Path(__file__).with_name(name) for name in names]
    return engine_in(tmp_path_factory.mktemp("node"), *scripts)


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(
        [shutil.which("npm"), "install", "--prefix", folder, "axe-core@4.14.1"], check=True
    )
    source = (folder / "node_modules/axe-core/axe.min.js").read_text("utf-8")

    def faults(page):
        page.evaluate(source)
        found = []
        for scheme, rules in (("light", WCAG), ("dark", ABOUT_COLOUR)):
            page.emulate_media(color_scheme=scheme)
            violations = page.evaluate(RUN_AXE, rules)
            found += [(scheme, each["id"], each["nodes"][0]["html"]) for each in violations]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("It scrolls sideways.")
        return found

    return faults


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
def complaints():
    """Any console error or outside request fails the test, unless the test clears it."""
    complaints = []
    yield complaints
    assert complaints == []


@pytest.fixture
def visit(chromium, addresses, scheme, complaints):
    """Opens a page of the site on a phone."""
    base, devices = addresses[scheme], []

    def new_device(script="", quick=True, **options):
        options = {"viewport": {"width": 375, "height": 667}, "reduced_motion": "reduce", **options}
        device = chromium.new_context(service_workers="block", **options)
        device.set_default_timeout(15_000)
        script = (QUICK if quick else "") + SEEDED + script
        device.add_init_script(f"if (location.href !== 'about:blank') {{{script}}}")
        device.on("weberror", lambda failure: complaints.append(failure.error))
        device.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        ours = (base, "data:", "blob:")
        device.on("request", lambda r: r.url.startswith(ours) or complaints.append(r.url))
        return device

    def visit(path, new_tab=False, **options):
        """With options, it starts afresh on a new device."""
        if options or not devices:
            devices.append(new_device(**options))
        tabs = devices[-1].pages
        page = tabs[0] if tabs and not new_tab else devices[-1].new_page()
        if page.url != "about:blank":
            page.goto("about:blank")
        page.goto(path if "://" in path else base + path)
        if options.get("java_script_enabled", True):
            page.wait_for_function("document.body.classList.contains('ready')")
        return page

    yield visit
    for device in devices:
        device.close()

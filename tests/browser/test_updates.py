"""The service worker, on a site of a few files that comes out in new versions."""

import pytest

from cribbage.guide.assets import WEB, publish
from cribbage.guide.linker import Linker, parse
from cribbage.guide.offline import write_worker
from cribbage.guide.server import server_for
from tests.browser.hosting import Host, files_of, running

pytestmark = pytest.mark.slow

MAIN = """\
import { isReadyOffline, keepOffline } from "crib/store/offline";
keepOffline();
Object.assign(globalThis, { isReadyOffline, code: VERSION });
"""
UNTIL_READY = """async () => {
  for (let tries = 0; !(await isReadyOffline()); tries++) {
    if (tries > 600) throw new Error("The site was never ready.");
    await new Promise((wake) => setTimeout(wake, 50));
  }
}"""
# It gives "activated" if the new version was taken, and "redundant" if it was refused.
UPDATE = """async () => {
  const { installing, waiting, active } = await (await navigator.serviceWorker.ready).update();
  const worker = installing ?? waiting ?? active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((wake) => worker.addEventListener("statechange", wake));
  }
  return worker.state;
}"""
# Lists what a page says to the worker that it opened with.
OVERHEAR = """() => {
  window.overheard = [];
  navigator.serviceWorker.controller.postMessage = (message) => overheard.push(message);
}"""
LOAD_BANK = "async () => (await fetch(document.body.dataset.bank)).text()"
KEPT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}"""


@pytest.fixture
def build(tmp_path):
    """Every version has its own two pages, script and bank, and one page that never changes."""

    def build(number, bank=""):
        site = tmp_path / str(number)
        sources = {
            "crib/main": MAIN.replace("VERSION", str(number)),
            "crib/store/offline": (WEB / "store/offline.js").read_text("utf-8"),
        }
        linker = Linker({name: parse(source, name) for name, source in sources.items()})
        script = publish(site, "shell.js", linker.shell())
        bank = publish(site, "bank.js", bank or f"bank {number}")
        (site / "learn").mkdir()
        for path, root in (("index.html", "./"), ("learn/index.html", "../")):
            (site / path).write_text(
                f'<html data-content_root="{root}"><title>{number}</title>'
                f'<script defer src="{root}_static/{script}"></script>'
                f'<body data-bank="{root}_static/{bank}"><input></body></html>'
            )
        (site / "same.html").write_text("<body>Always the same</body>")
        write_worker(site, ["index.html", "learn/index.html", "same.html", f"_static/{bank}"])
        return site

    return build


@pytest.fixture
def tab(chromium):
    """Opens an address in a new tab of one browser."""
    with chromium.new_context() as context:

        def tab(address, wait=False):
            page = context.new_page()
            page.goto(address)
            if wait:
                page.evaluate(UNTIL_READY)
            return page

        yield tab


@pytest.fixture
def host(build):
    with running(Host(files_of(build(1), "/a/"))) as host:
        yield host


def versions(page):
    """Those of the page, of its script and of its bank."""
    return {page.title(), str(page.evaluate("code")), page.evaluate(LOAD_BANK).split()[1]}


def test_an_update_downloads_what_changed_and_leaves_an_open_tab_alone(host, tab, build):
    old = tab(f"{host.address}/a/", wait=True)
    old.fill("input", "half typed")
    host.files, host.asked = files_of(build(2), "/a/"), []
    assert old.evaluate(UPDATE) == "activated"
    assert set(host.asked) - {"/a/manifest.webmanifest"} == host.files.keys() - {"/a/same.html"}
    host.files = {}
    assert versions(tab(f"{host.address}/a/learn/")) == {"2"}
    assert (versions(old), old.input_value("input")) == ({"1"}, "half typed")


def test_a_visit_is_all_that_an_update_needs(host, tab, build):
    page = tab(f"{host.address}/a/", wait=True)
    host.files = files_of(build(2), "/a/")
    page.evaluate(
        "navigator.serviceWorker.oncontrollerchange = () => (document.body.id = 'old'); 0"
    )
    tab(f"{host.address}/a/learn/")
    page.wait_for_selector("#old")
    assert versions(tab(f"{host.address}/a/")) == {"2"}


def test_a_tab_opened_during_an_update_does_not_hold_it_up(host, tab, build):
    page = tab(f"{host.address}/a/", wait=True)
    host.files = files_of(build(2), "/a/")
    host.downloads.clear()
    page.evaluate(f"({UPDATE})().then((state) => (document.body.id = state)); 0")
    visitor = tab(f"{host.address}/a/learn/")
    visitor.evaluate(OVERHEAR)
    visitor.wait_for_timeout(1000)  # By then it has asked to register.
    host.downloads.set()
    page.wait_for_selector("#activated")
    assert visitor.evaluate("overheard") == []


@pytest.mark.parametrize("part", ["learn/index.html", "shell", "bank"])
@pytest.mark.parametrize("fault", ["not uploaded", "cut short"])
def test_half_a_version_is_never_shown(host, tab, build, part, fault):
    page = tab(f"{host.address}/a/", wait=True)
    new = files_of(build(2), "/a/")
    [late] = (path for path in new if part in path)
    if fault == "cut short":
        host.files, host.cut_short = new, {late}
    else:
        host.files |= {path: data for path, data in new.items() if path != late}
    assert page.evaluate(UPDATE) == "redundant"
    for path in ("", "learn/"):
        assert versions(tab(f"{host.address}/a/{path}")) == {"1"}

    host.files, host.cut_short = new, set()
    # The first may only join a try that those tabs began.
    assert "activated" in (page.evaluate(UPDATE), page.evaluate(UPDATE))
    assert versions(tab(f"{host.address}/a/learn/")) == {"2"}


def test_old_versions_do_not_pile_up(host, tab, build):
    page = tab(f"{host.address}/a/", wait=True)
    for number in (2, 3, 4):
        host.files = files_of(build(number), "/a/")
        assert page.evaluate(UPDATE) == "activated"
    assert sum("bank" in path for path in page.evaluate(KEPT)) == 2


def test_a_host_that_redirects_and_rewrites_pages(tab, build):
    files = files_of(build(1), "/a/")
    files["/a/index.html"] = files["/a/index.html"].replace(b"</body>", b"<p>Hosted!</p></body>")
    with running(Host(files, drops_html=True)) as host:
        tab(f"{host.address}/a/index.html", wait=True)
    for path in ("", "index.html?from=home#top", "learn", "learn/", "learn/index.html"):
        assert versions(tab(f"{host.address}/a/{path}")) == {"1"}
    for path in ("same", "same.html"):
        assert tab(f"{host.address}/a/{path}").inner_text("body") == "Always the same"


def test_two_sites_on_one_host_keep_apart(host, tab, build):
    host.files |= files_of(build(7), "/a/inner/")
    outer = tab(f"{host.address}/a/", wait=True)
    tab(f"{host.address}/a/inner/", wait=True)
    for number in (2, 3):
        host.files = files_of(build(number), "/a/")
        assert outer.evaluate(UPDATE) == "activated"
    host.files = {}
    assert versions(tab(f"{host.address}/a/")) == {"3"}
    assert versions(tab(f"{host.address}/a/inner/")) == {"7"}


def test_a_version_that_does_not_fit_leaves_the_old_one_and_the_room(host, tab, build):
    page = tab(f"{host.address}/a/", wait=True)
    page.evaluate(UPDATE)
    kept = page.evaluate(KEPT)
    quota = {"origin": host.address, "quotaSize": 500_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    host.files = files_of(build(2, bank="bank 2 " * 200_000), "/a/")
    assert page.evaluate(UPDATE) == "redundant"
    assert page.evaluate(KEPT) == kept
    assert versions(tab(f"{host.address}/a/")) == {"1"}


def test_an_emptied_cache_is_admitted_and_filled_again(host, tab):
    page = tab(f"{host.address}/a/", wait=True)
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    assert not page.evaluate("isReadyOffline()")
    tab(f"{host.address}/a/", wait=True)
    host.files = {}
    assert versions(tab(f"{host.address}/a/learn/")) == {"1"}


def test_our_own_server_shows_a_rebuild_at_once(tab, build):
    with running(server_for(build(1), 0)) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        tab(address, wait=True)
    assert versions(tab(f"{address}learn/")) == {"1"}
    with running(server_for(build(2), server.server_port)):
        assert versions(tab(address)) == {"2"}

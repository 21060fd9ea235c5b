import gzip
import os

from cribbage.guide.server import server_for
from tests.benchmarks.timing import COMMAND, process
from tests.browser.hosting import running
from tests.chromium import launched
from tests.guide.weights import kept_offline, lessons, weight

ROUNDS = 15
# A page is usable once its widgets are live and the frame that shows them has been drawn.
WATCH = """
window.usable = new Promise((resolve) => {
  new MutationObserver(() => {
    if (!document.body?.classList.contains("ready")) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() / 1000)));
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
});
"""


def guide(folder):
    site = folder / "site"
    cache = os.environ | {"XDG_CACHE_HOME": str(folder)}
    for name, repeats in (("Building the guide", 1), ("Reopening it", 3)):
        yield name, f"{process(COMMAND, 'guide', '--out', site, env=cache, repeats=repeats):.1f} s"

    heaviest = max(weight(lesson) for lesson in lessons(site))
    yield "The heaviest lesson, gzipped", f"{heaviest / 1000:.0f} kB"
    files = [(site / path).read_bytes() for path in kept_offline(site)]
    whole, zipped = sum(map(len, files)), sum(len(gzip.compress(file)) for file in files)
    yield f"Kept offline, {len(files)} files", f"{whole / 1e6:.1f} MB ({zipped / 1e6:.1f} gzipped)"

    plain = [page for page in site.rglob("*.html") if b" data-widget=" not in page.read_bytes()]
    plain.sort(key=lambda page: page.stat().st_size)
    median, smallest, *times = best_times(site, [plain[len(plain) // 2], plain[0], *lessons(site)])
    for name, base in (("median", median), ("smallest", smallest)):
        ratio = f"{max(times) / base:.2f} times ({max(times):.2f} s against {base:.2f} s)"
        yield f"The slowest lesson, usable, against the {name} page with no widgets", ratio


def best_times(site, pages):
    """The pages take turns, so that other work on the machine falls on them all alike."""
    with running(server_for(site, 0)) as server, launched() as browser:
        root = f"http://127.0.0.1:{server.server_port}/"
        addresses = [root + page.relative_to(site).as_posix() for page in pages]
        rounds = [[first_visit(browser, each) for each in addresses] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def first_visit(browser, address):
    with browser.new_page(viewport={"width": 375, "height": 667}) as page:
        page.add_init_script(WATCH)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(address)
        return page.evaluate("usable")

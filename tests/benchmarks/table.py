"""How long the game's page is ever busy, on a slow phone."""

from statistics import median

from cribbage import RULE_SETS
from tests.benchmarks.timing import COMMAND, process
from tests.browser.conftest import QUICK, SEEDED
from tests.chromium import launched
from tests.guide.weights import weight

THROTTLING = 4
# Asks for a hint at every choice, lets the coach judge a poor one, and opens the review.
# Each press is a task of its own. The browser reports those that take over 50 ms, drawing included.
PLAY = """async () => {
  const tasks = [50];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((each) => each.duration)))
    .observe({ type: "longtask" });
  const find = (selector) => document.querySelector(selector);
  const press = async (control) => {
    control?.click();
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  };
  await press(find(".banner .main"));
  while (!find(".ending")) {
    await press(find('[data-key="Hint"]'));
    if (find('[data-key="Throw"]')) {
      for (const place of [0, 1]) await press(document.querySelectorAll(".hand .pick")[place]);
    }
    await press(find(".baize [data-main]") ?? find(".slot:not(.too-big) .pick"));
  }
  await press(find(".baize [data-main]"));
  while (!find(".review .pick")) await press();
  return Math.max(...tasks);
}"""


def table(folder):
    process(COMMAND, "guide", "--out", folder, repeats=1)
    page = folder / "play/game.html"
    yield "The game's page, gzipped", f"{weight(page) / 1000:.0f} kB"
    with launched() as browser:
        for name in RULE_SETS:
            link = f"{page.as_uri()}#game={name}&level=expert&coach=explain"
            games = 5 if name == "six-card" else 1
            longest = [longest_task(browser, link, seed) for seed in range(1, games + 1)]
            figure = f"{max(longest):.0f} ms, and {median(longest):.0f} in the median game"
            yield f"The longest task in {games} {name}", figure


def longest_task(browser, link, seed):
    device = browser.new_context(viewport={"width": 360, "height": 640})
    device.add_init_script(f"{{{QUICK}{SEEDED}state = {seed};}}")
    page = device.new_page()
    device.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLING})
    page.goto(link)
    page.wait_for_selector("body.ready")
    longest = page.evaluate(PLAY)
    device.close()
    return longest

"""How often the search page puts a right answer first."""

import os
import subprocess

from tests.benchmarks.timing import COMMAND
from tests.browser.asking import batches, missed
from tests.chromium import launched


def search(folder):
    cache = os.environ | {"XDG_CACHE_HOME": str(folder)}
    build = [COMMAND, "guide", "--out", folder / "site"]
    subprocess.run(build, env=cache, check=True, capture_output=True)
    with launched() as browser:
        page = browser.new_page()
        page.goto((folder / "site/search.html").as_uri())
        page.wait_for_selector(".ask")
        for name, batch in batches().items():
            yield f"`{name}`", f"{len(batch) - len(missed(page, batch))} of {len(batch)}"

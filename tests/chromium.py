import os
import shutil
from contextlib import contextmanager

# The first is the same engine without the window around it, and opens a page in half the time.
NAMES = ("chromium-headless-shell", "chromium", "google-chrome")


@contextmanager
def launched(*flags):
    from playwright.sync_api import sync_playwright  # The quick tests run without it.

    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)

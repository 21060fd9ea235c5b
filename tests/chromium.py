import os
import shutil
from contextlib import contextmanager


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright  # The quick tests run without it.

    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)

"""Firefox and WebKit as Debian has them. Playwright drives only its own builds of those."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # With no proxy either, it reaches only the tests' own server.
    "network.proxy.type": 0,
}
PATIENCE = 30
# The site ignores a click within 400 ms of another in the same place. A timer of the page's own
# ends after the site's, however busy the machine is.
PAUSE = "window.paused = false; setTimeout(() => (window.paused = true), 400)"
# A card that is still moving is not yet where it will be clicked. A busy WebKit calls an animation
# finished before it has drawn the end of it, and lists it until then.
STILL = "return document.getAnimations().length === 0"


class Browser:
    """The little that the tests need, for which Marionette and Selenium have the same names."""

    def __init__(self, driver, go, run):
        self.driver, self.go, self.run = driver, go, run

    def visit(self, address):
        self.go(address)
        self.wait_for("body.ready")

    def until(self, found):
        """Whatever `found` gives, once it gives something."""
        deadline = time.monotonic() + PATIENCE
        while not (result := found()):
            assert time.monotonic() < deadline, self.run("return document.body.innerText")
            time.sleep(0.05)
        return result

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait_for(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def pause(self):
        self.run(PAUSE)
        self.until(lambda: self.run("return window.paused"))

    def click(self, *selectors):
        self.pause()
        for selector in selectors:
            self.until(lambda: self.run(STILL))
            self.wait_for(selector).click()

    def press(self, name):
        self.pause()
        path = f'//button[normalize-space()="{name}"]'
        self.until(lambda: self.driver.find_elements("xpath", path))[0].click()


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette  # The quick tests run without it.

    driver = Marionette(
        app="fxdesktop",
        bin=os.path.realpath(shutil.which("firefox-esr") or shutil.which("firefox")),
        port=0,
        headless=True,
        prefs=FIREFOX_PREFERENCES,
        gecko_log=str(folder),
        workspace=str(folder),
    )
    try:
        driver.start_session()
        yield Browser(driver, driver.navigate, lambda js: driver.execute_script(js, sandbox=None))
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _display() as display:
        env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        log = str(folder / "webkit.log")
        # Given the driver's path, Selenium never runs its manager, which would go online.
        service = WebKitGTKService("/usr/bin/WebKitWebDriver", log_output=log, env=env)
        with WebKitGTK(options, service) as driver:
            yield Browser(driver, driver.get, driver.execute_script)


@contextmanager
def _display():
    """A screen for WebKit, which cannot run without one."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()

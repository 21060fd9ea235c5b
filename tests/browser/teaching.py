"""Does what a teacher would."""

import re

from tests.browser.acting import expect, press

LAPTOP = {"width": 1280, "height": 800}
PROJECTOR = {"width": 1024, "height": 768}
PAPERS = ("A4", "Letter")


def add_class(page, pasted, title="5B"):
    page.get_by_label("Name of the class").fill(title)
    page.get_by_label("Pupils: paste").fill(pasted)
    press(page, "Add to the class")
    expect(page.locator(".register table")).to_be_visible()


def pages_in(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def overflows(page):
    return page.locator(".screen").evaluate(
        "screen => screen.scrollHeight > screen.clientHeight || screen.scrollWidth > innerWidth"
    )

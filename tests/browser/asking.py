"""Puts questions to the search page. `python -m tests.benchmarks search` prints how it does."""

from pathlib import Path

FOLDER = Path(__file__).with_name("questions")
_FIRST_LINKS = """questions => questions.map((question) => {
  const box = document.querySelector(".ask input");
  box.value = question;
  box.dispatchEvent(new Event("input"));
  return document.querySelector(".found a")?.getAttribute("href") ?? "";
})"""


def batches():
    """Each line of a file is a question, a bar, and the rules or pages that answer it."""
    return {
        file.stem: {
            question: answers.split()
            for question, _, answers in (
                line.partition(" | ") for line in file.read_text("utf-8").splitlines()
            )
        }
        for file in sorted(FOLDER.glob("*.txt"))
    }


def first_results(page, questions):
    """The id of the rule, or the name of the page, that each question puts first."""
    links = page.evaluate(_FIRST_LINKS, list(questions))
    return [link.partition("#rule.")[2] or link.partition(".html")[0] for link in links]


def missed(page, batch):
    firsts = zip(batch, first_results(page, batch), strict=True)
    return {question: first for question, first in firsts if first not in batch[question]}

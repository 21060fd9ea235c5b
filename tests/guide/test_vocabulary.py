"""The build refuses words and questions that do not fit the rulebook."""

import pytest
from msgspec import structs
from sphinx.errors import ExtensionError

from cribbage.guide.search.vocabulary import Questions, Words, read, refuse

RULES = ["show.nobs.one", "show.flush.crib"]
ASKED = {"show.nobs.one": ["nobs"], "show.flush.crib": ["crib flush"]}
QUESTIONS = Questions(common=[], rules=ASKED, pages={"play/game": ["bot"]})
WORDS = Words(["the"], {"run": ["straight"]}, {"show": ["hand"]}, {"show.flush.crib": ["crib"]}, {})


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, []),
        ({"rules": ASKED | {"show.gone": ["gone"]}}, ["There is no rule show.gone."]),
        ({"rules": {"show.nobs.one": ["nobs"]}}, ["The rule show.flush.crib has no questions."]),
        ({"pages": {"play/gone": ["bot"]}}, ["There is no page play/gone."]),
        ({"pages": {"play/game": ["Crib flush"]}}, ["'crib flush' is listed twice."]),
        (
            {"rules": ASKED | {"show.nobs.one": ["jack"]}},
            ["The glossary's 'nobs' is not listed under the rule that settles it."],
        ),
    ],
)
def test_the_faults_of_questions(change, faults):
    questions = structs.replace(QUESTIONS, **change)
    assert list(questions.faults(RULES, ["play/game"], ["nobs"])) == faults


@pytest.mark.parametrize(
    ("change", "faults"),
    [
        ({}, []),
        ({"variants": {"show.nob": ["jack"]}}, ["No rule's id begins with show.nob."]),
        ({"synonyms": {"run": ["row"], "street": ["row"]}}, ["'row' is listed twice."]),
    ],
)
def test_the_faults_of_words(change, faults):
    assert list(structs.replace(WORDS, **change).faults(RULES)) == faults


def test_an_error_names_the_file(tmp_path):
    file = tmp_path / "questions.toml"
    file.write_text("common = []\n[rule]\n")
    with pytest.raises(ExtensionError, match=r"questions\.toml: .*`rule`"):
        read(file, Questions)
    with pytest.raises(ExtensionError, match=r"questions\.toml: One\. Two\."):
        refuse(file, ["One.", "Two."])

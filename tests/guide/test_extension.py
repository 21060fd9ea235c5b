"""Real Sphinx builds of a one-scenario rulebook."""

import pytest
from sphinx.cmd.build import build_main

FEATURE = """\
Feature: Pairs
  @rule:show.mine.rule
  Rule: A pair scores <b>two</b>
    @id:show.mine.pair
    Example: Eights & <i>more</i>
      Given the hand 8C 8D 2H KS
      And the starter 4C
      When the hand is counted
      Then it scores 2
"""
SCREEN = "```{screen} show.mine.pair\n:only: pair\n```"


@pytest.fixture
def build(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("cribbage.guide.assets.write", lambda static: None)

    def build(feature=FEATURE, page="```{feature} show.mine\n```", lesson="", course=None):
        files = {
            "features/show/mine.feature": feature,
            "docs/rules/show/mine.md": page,
            "docs/index.md": f"# Home\n{lesson}\n```{{toctree}}\nrules/show/mine\n```",
            "docs/conf.py": "extensions = ['myst_parser', 'cribbage.guide.extension']\n"
            "html_theme = 'cribbage'\nhtml_use_index = False\n"
            f"cribbage_features = {str(tmp_path / 'features')!r}",
        }
        if course:
            files["docs/learn/index.md"] = "---\norphan: true\n---\n# All\n```{toctree}\none\n```"
            files["docs/learn/one.md"] = f"# One\n{course}"
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        status = build_main(["-W", "-q", "-j", "2", str(tmp_path / "docs"), str(tmp_path / "out")])
        return status, capsys.readouterr().err

    return build


def test_a_scenario_is_drawn_and_a_lesson_follows_it(build, tmp_path):
    assert build(FEATURE.replace("8", "6"), lesson="```{exercise}\nshow.mine.pair\n```") == (0, "")
    page = (tmp_path / "out/rules/show/mine.html").read_text("utf-8")
    for part in (
        'id="show.mine.pair"',
        'id="rule.show.mine.rule"',
        "a pair is two",
        "Then it scores 2",
    ):
        assert part in page
    assert "Eights &amp; &lt;i&gt;more" in page
    assert '"cards": ["6C", "6D"' in (tmp_path / "out/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            {"feature": FEATURE.replace("scores 2", "scores 3")},
            "show.mine.pair fails on its points",
        ),
        ({"page": "# Nothing here"}, "show.mine.pair does not appear"),
        ({"lesson": "```{scenario} show.mine.gone\n```"}, "show.mine.gone"),
        ({"course": f"## A\n{SCREEN}"}, "not yet taught: deal.starter.shared, show.pairs.two-each"),
        ({"course": f"## A\n{SCREEN}\n## B\nWords alone."}, '"B", has 0 things to do'),
        ({"course": f"## A\n{'Long. ' * 40}\n{SCREEN}"}, "only 190 fit"),
        (
            {"course": "## A\n```{quiz} q\n\nWhich?\n* This: Yes.\n- That\n```"},
            "a reason for every",
        ),
        ({"lesson": "{see}`rule.show.gone`"}, "rule.show.gone"),
    ],
)
def test_the_build_fails(build, change, cause):
    status, errors = build(**change)
    assert status != 0
    assert cause in errors

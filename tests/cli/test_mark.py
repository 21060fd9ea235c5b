import csv
import json
import signal
import subprocess
import sys

import pytest

from cribbage.verify.shell import shell_line
from cribbage.verify.starters import STARTERS, write_starter
from tests.conftest import CRIBBAGE
from tests.verify.programs import is_running

# One scorer in each language, with the changes that make it wrong in the same ways.
PYTHON = """
    from itertools import combinations
    ranks = ["A23456789TJQK".index(card[0]) + 1 for card in [*hand, starter]]
    sets = [each for size in range(2, 6) for each in combinations(sorted(ranks), size)]
    runs = [s for s in sets if len(s) > 2 and list(s) == list(range(s[0], s[0] + len(s)))]
    points = sum(len(run) for run in runs if len(run) == len(runs[-1]))
    points += 2 * sum(sum(min(rank, 10) for rank in each) == 15 for each in sets)
    points += 2 * sum(len(each) == 2 and each[0] == each[1] for each in sets)
    if len({card[1] for card in hand}) == 1:
        points += 5 if starter[1] == hand[0][1] else 0 if crib else 4
    return points + ("J" + starter[1] in hand)
"""
JAVASCRIPT = """
  const ranks = [...hand, starter].map((card) => "A23456789TJQK".indexOf(card[0]) + 1);
  ranks.sort((a, b) => a - b);
  const sets = ranks.reduce((s, r) => [...s, ...s.map((t) => [...t, r])], [[]]);
  const runs = sets.filter((s) => s.length > 2 && s.every((rank, at) => rank === s[0] + at));
  const longest = Math.max(0, ...runs.map((run) => run.length));
  let points = longest * runs.filter((run) => run.length === longest).length;
  points += 2 * sets.filter((s) => s.reduce((n, r) => n + Math.min(r, 10), 0) === 15).length;
  points += 2 * sets.filter((s) => s.length === 2 && s[0] === s[1]).length;
  const suit = hand[0][1];
  if (hand.every((c) => c[1] === suit)) points += starter[1] === suit ? 5 : crib ? 0 : 4;
  return points + hand.includes("J" + starter[1]);
"""
LANGUAGES = {
    "python": (PYTHON, "    return None  # show\n"),
    "javascript": (JAVASCRIPT, "  return null; // show\n"),
}
NOBS, FLUSH = "His nobs is not counted", "A four-card flush is paid in the crib"
CHANGES = {
    "right": {},
    "nobs": {'"J" +': '"X" +'},
    "flush": {"0 if crib else 4": "4", "crib ? 0 : 4": "4"},
    "both": {'"J" +': '"X" +', "0 if crib else 4": "4", "crib ? 0 : 4": "4"},
    "chatty": {
        "    return p": "    print(hand)\n    return p",
        "  let points": "console.log(hand); let points",
    },
    "hangs": {
        "    from i": "    while True: pass\n    from i",
        "  const ranks": "for (;;); const ranks",
    },
    "floods": {
        "    from i": "    while True: print('x' * 999)\n    from i",
        "  const ranks": "for (;;) console.log('x'); const ranks",
    },
    "crashes": {
        "    from i": "    os._exit(3)\n    from i",
        "  const ranks": "process.exit(3); const ranks",
    },
    "unparsable": {"points += 2": "points += += 2"},
}


def hand_in(folder, language, kind):
    folder.mkdir(parents=True)
    write_starter(STARTERS[language], folder)
    body, blank = LANGUAGES[language]
    for old, new in CHANGES[kind].items():
        body = body.replace(old, new)
    file = folder / STARTERS[language].file
    file.write_text(file.read_text().replace(blank, body))
    return file


def rows(folder):
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


@pytest.mark.slow
def test_thirty_submissions_in_two_languages(cli, tmp_path):
    for language in LANGUAGES:
        for kind in CHANGES:
            hand_in(tmp_path / "class" / f"{language} {kind}", language, kind)
        misnamed = hand_in(tmp_path / "class" / f"{language} misnamed", language, "right")
        misnamed.rename(misnamed.with_stem("final"))
    awkward = [
        "=1+1",
        "@SUM(A1)",
        "007",
        "Zoë O'Neil, Jr",
        "<img src=x>",
        "index",
        "Index",
        "a#b?%",
    ]
    for name in awkward:
        hand_in(tmp_path / "class" / name, "python", "right")
    (tmp_path / "class/empty").mkdir()
    (tmp_path / "class/untouched").mkdir()
    write_starter(STARTERS["python"], tmp_path / "class/untouched")
    (tmp_path / "class/late.zip").touch()

    done = cli("mark", "class", "--out", "out", "--timeout", 2, "--questions", 200, "--jobs", 3)
    marks = rows(tmp_path / "out")
    assert (done.returncode, len(marks)) == (1, 30)
    assert "[30/30]" in done.stderr
    assert "late.zip" in done.stdout
    assert list(marks["empty"])[:6] == ["name", "passed", "failed", "errors", "skipped", "mistakes"]
    full = marks["index"]["out_of"]
    for language in LANGUAGES:
        own = {kind: marks[f"{language} {kind}"] for kind in (*CHANGES, "misnamed")}
        assert (own["right"]["passed"], own["chatty"]["passed"]) == (full, full)
        assert (own["nobs"]["mistakes"], own["flush"]["mistakes"]) == (NOBS, FLUSH)
        assert set(own["both"]["mistakes"].split("; ")) == {NOBS, FLUSH}
        for kind, problem in (
            ("hangs", "No reply within 2 s"),
            ("floods", "No reply within 2 s"),
            ("crashes", "exit status 3"),
            ("unparsable", "It printed: SyntaxError"),
            ("misnamed", "The folder holds final."),
        ):
            assert (own[kind]["passed"], problem in own[kind]["problem"]) == ("0", True), own[kind]
    assert "no function is filled in" in marks["untouched"]["problem"]
    as_text = ["'=1+1", "'@SUM(A1)", "'007", *awkward[3:]]
    assert [marks[name]["passed"] for name in as_text] == [full] * len(awkward)

    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert "<img" not in page
    assert page.count("<strong>4 students:") == 2
    assert len(list((tmp_path / "out/reports").glob("*.html"))) == 30
    handed_back = (tmp_path / "out/reports/python-nobs.html").read_text("utf-8")
    assert NOBS in handed_back
    assert f"{marks['python nobs']['passed']} out of {full}" in handed_back
    assert "javascript" not in handed_back


C = '#include <cstdio>\nint main() { std::puts("2"); }\n'
ONE_PAIR = ("--only", "show.pairs.one-pair")


@pytest.mark.slow
def test_a_build_that_fails_costs_only_its_own_row(cli, tmp_path):
    for name, file, text in (
        ("a", "hand.cpp", C),
        ("b", "hand.cpp", "int main( {"),
        ("c", "h.cpp", C),
    ):
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / file).write_text(text)
    for _ in range(2):  # The second time, what was built is there already.
        build = ("--build", "c++ hand.cpp -o hand", "--show-command", "./hand {cards}")
        done = cli("mark", "class", "--out", "class/marks", *ONE_PAIR, *build)
        marks = rows(tmp_path / "class/marks")
        assert (done.returncode, [row["passed"] for row in marks.values()]) == (1, ["1", "0", "0"])
        assert marks["b"]["problem"].startswith("The build failed")
        assert marks["c"]["problem"] == "There is no hand.cpp. The folder holds h.cpp."
    assert (
        "error" in (tmp_path / "class/marks/reports/b.html").read_text("utf-8").partition("Log")[2]
    )


def plain_class(tmp_path, **programs):
    for name, code in programs.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "hand.py").write_text(code)
    line = shell_line([sys.executable, "-S", "hand.py"]) + " {cards}"
    return "mark", "class", "--out", "out", "--show-command", line


def test_house_rules_for_a_simpler_assignment(cli, tmp_path):
    (tmp_path / "simple.toml").write_text("points.pair = 0")
    command = plain_class(tmp_path, s2="print(0)", s10="print(2)")
    cli(*command, *ONE_PAIR, "--rules", "simple.toml", "--questions", 0)
    marks = rows(tmp_path / "out")
    assert [(name, row["passed"]) for name, row in marks.items()] == [("s2", "1"), ("s10", "0")]
    assert json.loads((tmp_path / "out/reports/s10.json").read_text())["program"]["name"] == "s10"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--only", "nothing-like-this"), "matches no case"),
        (("--crib-command", "score {hand}"), "must be given all the cards"),
        (("--out", "class/a/hand.py"), "Cannot write in"),
        (("--build", "no-such-compiler", *ONE_PAIR), "No submission answered any case"),
    ],
)
def test_the_teachers_own_slip_is_not_put_down_to_the_class(cli, tmp_path, options, cause):
    done = cli(*plain_class(tmp_path, a="print(2)"), *options)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_marking_again_loses_no_marks(cli, tmp_path):
    command = [*plain_class(tmp_path, a="print(2)", b="print(input())"), *ONE_PAIR]
    cli(*command)
    assert "wait for something to be typed" in rows(tmp_path / "out")["b"]["problem"]
    sheet = tmp_path / "out/marks.csv"
    annotated = sheet.read_bytes() + b"a handed in late"
    sheet.write_bytes(annotated)
    mistyped = cli(*(word.replace("hand.py", "hnad.py") for word in command))
    assert "There is no hnad.py. The folder holds hand.py." in mistyped.stderr
    assert (mistyped.returncode, sheet.read_bytes()) == (2, annotated)
    cli(*command)
    assert (tmp_path / "out/marks-earlier-1.csv").read_bytes() == annotated


@pytest.mark.slow
def test_hanging_on_some_hands_costs_no_more_than_crashing_on_them(cli, tmp_path):
    code = "import sys\nwhile 'JH' in sys.argv or 'JC' in sys.argv: {}\nprint(0)"
    command = plain_class(tmp_path, hangs=code.format("pass"), crashes=code.format("1 / 0"))
    cli(*command, "--only", "show.nobs", "--timeout", 2, "--questions", 0)
    crashes, hangs = ([row["passed"], row["errors"]] for row in rows(tmp_path / "out").values())
    assert hangs == crashes
    assert int(hangs[1]) > 6


@pytest.mark.slow
def test_a_slow_submission_is_stopped_and_keeps_what_it_has_earned(cli, tmp_path):
    command = plain_class(tmp_path, slow="import time; time.sleep(0.3); print(2)")
    cli(*command, "--only", "show.pairs", "--only", "show.runs", "--time-limit", 4)
    [row] = rows(tmp_path / "out").values()
    assert int(row["passed"]) > 0
    assert "used up its 4 s" in row["problem"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It sends a POSIX signal.")
def test_ctrl_c_keeps_the_marks_so_far_and_leaves_nothing_running(tmp_path):
    hang = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(60)"
    command = plain_class(tmp_path, a="print(2)", b=hang, c="print(2)")
    options = [*ONE_PAIR, "--jobs", "1", "--timeout", "60"]
    with subprocess.Popen([*CRIBBAGE, *command, *options], cwd=tmp_path) as marking:
        pid = tmp_path / "class/b/pid"
        while not (pid.exists() and pid.read_text()):
            assert marking.poll() is None
        marking.send_signal(signal.SIGINT)
    assert [row["passed"] for row in rows(tmp_path / "out").values()] == ["1", "", ""]
    assert (marking.returncode, is_running(pid.read_text())) == (1, False)

import json
import shutil
import sys
from contextlib import closing

import pytest

from cribbage.protocol.ops.peg import PegRequest
from cribbage.scenarios.model import answered
from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.command import PlainCommands, Spelling
from cribbage.verify.plan import Plan
from cribbage.verify.run import ask, run
from cribbage.verify.shell import shell_line
from tests import brute

SCORER = """\
import sys, brute
mode, *cards = " ".join(sys.argv[1:]).replace(",", " ").split()
assert not any("T" in card for card in cards)
cards = [card.replace("10", "T") for card in cards]
points = brute.peg(cards) if mode == "peg" else brute.points(cards[:-1], cards[-1], mode == "true")
print("Counting 5 cards")
print(f"Score - {points}. That was for {cards[0]}.")
"""


@pytest.fixture
def scorer(tmp_path):
    shutil.copy(brute.__file__, tmp_path)
    (tmp_path / "my scorer.py").write_text(SCORER)
    return shell_line([sys.executable, "-S", "my scorer.py"])


def summary(cli, *options):
    done = cli("verify", "--rules", "six-card", "--ten", "10", "--json", "-", *options)
    return json.loads(done.stdout)["summary"]


@pytest.mark.slow
def test_hands_cribs_and_piles(cli, scorer):
    only = ("--only", "show.flush", "--only", "play.count.together")
    hands = summary(cli, *only, "--show-command", f"{scorer} false {{hand}} {{starter}}")
    both = (
        "--show-command",
        f"{scorer} {{crib}} {{cards}}",
        "--peg-command",
        f"{scorer} peg {{pile}}",
    )
    everything = summary(cli, *only, *both, "--join", ",")
    assert (hands["failed"], hands["errors"]) == (0, 0)
    assert 0 < hands["passed"] < everything["passed"] == hands["passed"] + hands["skipped"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("print('none')", "printed no number"),
        ("print(2); exit(3)", "exit status 3"),
        ("while 1: print(2)", "did not end within 1 s"),
    ],
)
def test_a_command_that_gives_no_answer(cli, code, cause):
    line = shell_line([sys.executable, "-c", code]) + " {cards}"
    done = cli("verify", "--only", "show.pairs.one-pair", "--timeout", 1, "--show-command", line)
    assert done.returncode == 1
    assert cause in done.stdout


def test_no_shell_is_used(cli, tmp_path):
    line = shell_line([sys.executable, "-c", "print(2)"]) + " {cards} > made"
    assert cli("verify", "--only", "show.pairs.one-pair", "--show-command", line).returncode == 0
    assert not (tmp_path / "made").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score {hand}", "must be given all the cards"),
        ("score {hand} {cut}", "has no {cut}"),
        ("score '{cards}", "No closing quotation"),
        ("no-such-program {cards}", "not found"),
    ],
)
def test_a_bad_command_line_is_refused(cli, line, cause):
    done = cli("verify", "--show-command", line)
    assert done.returncode == 2
    assert cause in done.stderr


def commands(kind, code, spelling=None, **options):
    line = shell_line([sys.executable, "-S", "-X", "utf8", "-c", code])
    line += " {pile}" if kind == "peg" else " {crib} {cards}"
    spelling = spelling or Spelling()
    return closing(PlainCommands({kind: line}, spelling, ("six-card",), 2, 20, **options))


# Each waits until three have begun, so it would time out if they were run in turn.
MEETING = """\
import os, sys, time
os.mkdir(str(os.getpid()))
while len(os.listdir()) < 3:
    time.sleep(0.01)
print(*sys.argv[2:])
print(99)
"""


def test_scenarios_run_side_by_side_and_keep_their_order_logs_and_times(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan, traced = Plan(the_rulebook(), only=("show.nobs", "deal.cut")), []
    with commands("show", MEETING, workers=3, trace=traced.append) as program:
        tally = run(program, plan)
        assert tally.seconds[list(tally.seconds)[-1]] == program.seconds() > 0
    assert [result.case.id for result in tally.results] == [case.id for case in plan.cases()]
    failed = [result for result in tally.results if result.is_bad]
    assert 3 < len(failed) < len(tally.results)
    for result, sent, got in zip(failed, traced[::2], traced[1::2], strict=True):
        cards = " ".join(result.case.request.cards)
        assert (result.log, sent.endswith(cards), got) == ((cards, "99"), True, "← 99")


@pytest.mark.slow
def test_one_worker_runs_one_command_at_a_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    alone = "import os, time; os.mkdir('mine'); time.sleep(0.02); os.rmdir('mine'); print(99)"
    with commands("show", alone, workers=1) as program:
        tally = run(program, Plan(the_rulebook(), only=("show.nobs",)))
    assert {result.reply["points"] for result in tally.results if result.is_bad} == {99}


@pytest.mark.parametrize(
    ("printed", "points"),
    [
        ("2 for 5C 0H", 2),
        ("2 for 5c,0h.", 2),
        ("2 for 5♣ 0♥", 2),
        ("2 for 5C0H", 2),
        ("5C 0H: 0", 0),
        ("5C 0H: 12Score", 12),
    ],
)
def test_a_ten_may_be_a_nought_which_is_then_no_number(printed, points):
    code = f"import sys; assert sys.argv[1:] == ['5C', '0H']; print({printed!a})"
    case = answered("fifteen", PegRequest("six-card", ("5C", "TH")))
    with commands("peg", code, Spelling(ten="0")) as program:
        assert ask(program, case).reply == {"points": points}


@pytest.mark.parametrize("last_card", [True, False])
def test_a_command_may_pay_for_last_card(last_card):
    pile = ("2C", "7C", "AD", "6H", "2S", "5C", "3D", "4H")
    with commands("peg", "print(8)", last_card=last_card) as program:
        assert ask(program, answered("last", PegRequest("six-card", pile))).is_bad != last_card


def test_a_ten_as_0_and_a_command_that_pays_last_card(cli):
    def status(code, *options):
        line = shell_line([sys.executable, "-S", "-c", f"import sys; print({code})"])
        return cli("verify", "--questions", 0, *options[:-1], f"{line} {options[-1]}").returncode

    tens = ("--only", "nineteen-thirteen.non-dealers-hand", "--show-command", "{cards}")
    assert status("11 * ('0C' in sys.argv)", "--ten", "0", *tens) == 0
    eighth = ("--only", "seven-as-the-eighth-card", "--peg-command", "{pile}")
    assert (status("8", *eighth), status("8", "--last-card", *eighth)) == (1, 0)

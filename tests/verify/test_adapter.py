import json
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cribbage.scenarios.reader import the_rulebook
from cribbage.verify.adapter import Adapter
from cribbage.verify.program import NoVerdictError, Trouble
from tests.conftest import CRIBBAGE
from tests.verify.programs import is_running, unruly

SEVENS = "show.pairs.four-of-a-kind"
SHOWS = [c for c in the_rulebook().cases if c.request.op == "show" and c.chapter == "show"]


def troubles(habit, bulk=False):
    with closing(Adapter(unruly(habit), timeout=1)) as adapter:
        replies = {case.id: reply for case, reply in adapter.ask(SHOWS, bulk)}
        adapter.finish()
        assert adapter.lapses() == []
    for case in SHOWS:
        reply = replies[case.id]
        assert isinstance(reply, Trouble) or reply["points"] == case.expected.points
    return {id: reply.cause for id, reply in replies.items() if isinstance(reply, Trouble)}


def test_the_reference_engine_passes_everything_as_an_adapter(cli):
    done = cli("verify", "--json", "-", "--", *CRIBBAGE, "engine")
    report = json.loads(done.stdout)
    assert [case["outcome"] for case in report["cases"]] == ["passed"] * len(the_rulebook().cases)
    assert (done.returncode, report["format"], report["diagnoses"]) == (0, 1, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "bulk", "cause"),
    [
        ("crash", False, "crashed, with exit status 1"),
        ("crash", True, "crashed, with exit status 1"),
        ("quit", False, "must keep reading"),
        ("hang", True, "No reply within 1 s"),
        ("orphan", False, "exit status 3"),
        ("flood-out", False, "No reply within"),
        ("flood-err", False, "No reply within"),
        ("endless-line", False, "No reply within"),
        ("glued", False, "glued to the end of a stray print"),
        ("wrong-id", True, "wrong id, 9999"),
    ],
)
def test_only_the_request_at_fault_is_blamed(habit, bulk, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [(id, said)] = troubles(habit, bulk).items()
    assert id == SEVENS
    assert cause in said
    if Path("pids").exists():
        assert not any(map(is_running, Path("pids").read_text().split()))


@pytest.mark.parametrize("habit", ["chatty", "echo", "echo-after", "merges", "pretty-first"])
def test_noise_is_no_failure(habit):
    assert troubles(habit) == troubles(habit, bulk=True) == {}


def test_a_printed_request_is_logged():
    with closing(Adapter(unruly("echo"), timeout=5)) as adapter:
        list(adapter.ask(SHOWS[:1]))
        assert json.loads(adapter.log()[-1])["op"] == "show"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (unruly("pretty"), "spread over several lines"),
        ([sys.executable, "-c", "print(input()); input()"], "echoed the request"),
    ],
)
def test_a_botched_hello_is_not_waited_for(command, cause, monkeypatch):
    monkeypatch.setattr("cribbage.verify.wire._AFTER_AN_ECHO", 0.1)
    with pytest.raises(NoVerdictError, match=cause):
        Adapter(command, timeout=86400, hello_timeout=86400)


def test_restarts_are_bounded(monkeypatch):
    monkeypatch.setattr("cribbage.verify.adapter.RESTARTS_PER_OP", 3)
    causes = list(troubles("always-crash").values())
    assert [c.startswith("Not run") for c in causes] == [False] * 3 + [True] * (len(SHOWS) - 3)
    assert all("crashed" in cause for cause in causes)


@pytest.mark.slow
def test_an_adapter_that_never_flushes_is_told_so():
    with pytest.raises(NoVerdictError, match="never flushes"):
        Adapter(unruly("no-flush"), timeout=1, hello_timeout=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-program"], "Cannot start 'no-such-program' (not found)"),
        ([sys.executable, "-c", "import nothing"], "log: ModuleNotFoundError"),
        ([sys.executable, "-c", "print(input())"], "echoed the request"),
        (unruly("hello", '{"protocol": 2}'), "speaks protocol 2"),
        (unruly("hello", '{"id": 1}'), "wrong id"),
        (unruly("hello", '{"ops": "show"}'), '"ops" must be a list'),
        (unruly("hello", '{"rules": ["6"]}'), "needs any of six-card"),
        (unruly("hello", '{"thirty_one": 3}'), "must be 2, 1 or 0"),
    ],
)
def test_no_handshake_is_no_verdict(cli, command, cause):
    done = cli("verify", "--", *command)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_an_error_comes_with_its_log_and_a_line_that_reproduces_it(cli):
    done = cli("verify", "--only", SEVENS, "--json", "-", "--trace", "--", *unruly("crash"))
    [case] = json.loads(done.stdout)["cases"]
    assert (done.returncode, case["outcome"], case["log"]) == (1, "error", ["something broke"])
    assert '→ {"id":0,"op":"hello","protocol":1}\n← {"id": 0' in done.stderr
    again = subprocess.run(case["reproduce"], shell=True, capture_output=True, text=True)
    assert "something broke" in again.stderr

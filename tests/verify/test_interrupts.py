"""Being told to stop, at any moment, gives a partial report and leaves no process behind."""

import json
import signal
import subprocess
import sys
import time

import pytest

from cribbage.scenarios.reader import the_rulebook
from cribbage.verify import interrupts
from cribbage.verify.shell import shell_line
from tests.conftest import CRIBBAGE
from tests.verify.programs import checked, is_running, making, unruly

WINDOWS = sys.platform == "win32"
CTRL_C = signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGINT
TERMINATE = signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGTERM
HANG = """\
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
with open("pids", "a") as file:
    print(os.getpid(), child.pid, file=file)
time.sleep(60)
"""
# It is wrong, and then hangs when it is started again to be diagnosed.
HANG_LATER = f"""\
import pathlib, runpy, sys
if pathlib.Path("seen").exists():
    runpy.run_path("hang.py")
pathlib.Path("seen").touch()
sys.argv = {unruly("generous")[1:]!r}
runpy.run_path(sys.argv[0])
"""
PLAIN = ("--show-command", shell_line([sys.executable, "hang.py"]) + " {cards}")
MOMENTS = {
    "handshake": ("--", sys.executable, "hang.py"),
    "scenario": ("--", *unruly("hang")),
    "plain command": PLAIN,
    "plain commands at once": ("--fuzz", "50", "--only", "fuzz", *PLAIN),
    "diagnosis": ("--fuzz", "20", "--only", "fuzz", "--", sys.executable, "later.py"),
}


def interrupted(folder, moment, number, again_and_again=False):
    (folder / "hang.py").write_text(HANG)
    (folder / "later.py").write_text(HANG_LATER)
    options = ("--json", "out.json", "--html", "out.html", "--timeout", "60", *MOMENTS[moment])
    pids = folder / "pids"
    with subprocess.Popen(
        [*CRIBBAGE, "verify", *options],
        cwd=folder,
        stdout=subprocess.PIPE,
        creationflags=subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0,
    ) as run:
        while not (pids.exists() and pids.read_text()):
            assert run.poll() is None
            time.sleep(0.05)
        run.send_signal(number)
        while again_and_again and run.poll() is None:
            run.send_signal(number)
            time.sleep(0.002)
        assert b"the run was interrupted" in run.communicate()[0]
    report = json.loads((folder / "out.json").read_text())
    assert (run.returncode, report["interrupted"]) == (1, True)
    assert (folder / "out.html").exists()
    assert not any(map(is_running, pids.read_text().split()))
    return report


def test_ctrl_c_keeps_the_results_so_far(tmp_path):
    report = interrupted(tmp_path, "scenario", CTRL_C)
    assert report["summary"]["passed"] > 50
    assert len(report["cases"]) == len(the_rulebook().cases)


@pytest.mark.slow
@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(("number", "again_and_again"), [(TERMINATE, False), (CTRL_C, True)])
def test_at_any_moment(tmp_path, moment, number, again_and_again):
    interrupted(tmp_path, moment, number, again_and_again)


@pytest.fixture
def press_ctrl_c(monkeypatch):
    """Calls the handler as a signal would, in this process."""
    monkeypatch.setattr(interrupts, "_state", interrupts._State())
    return lambda: interrupts._count(signal.SIGINT, None)


@pytest.mark.parametrize(("presses", "is_diagnosed"), [(1, True), (2, False)])
def test_it_takes_a_second_press_to_drop_the_diagnosis(press_ctrl_c, presses, is_diagnosed):
    last = [case.request for case in the_rulebook().cases if case.request.op == "peg"][-2]

    def spoil(request, reply):
        for _ in range(presses if request is last else 0):
            press_ctrl_c()
        return reply

    report = checked(making("peg.run.missing"), ["peg"], spoil)
    assert (report.interrupted, bool(report.diagnoses)) == (True, is_diagnosed)


def test_a_step_that_must_be_whole_is_finished_first(press_ctrl_c):
    done = []

    def work():
        with interrupts.nowhere():
            press_ctrl_c()
            done.append("the step")
        done.append("the rest")

    with pytest.raises(KeyboardInterrupt), interrupts.anywhere():
        work()
    assert done == ["the step"]

import subprocess
import sys
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("cribbage"))


def seconds(work, repeats=5):
    """The best of several runs, which is the least disturbed by other work on the machine."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def process(*command, repeats=5, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "check": True}
    return seconds(lambda: subprocess.run(command, **(quiet | options)), repeats)


def time_and_memory(*command, check=True):
    """Seconds, and the peak megabytes of the largest process. Linux only."""
    # A child starts with its parent's peak, so the parent has to be a small process.
    watcher = (
        "import resource, subprocess, sys\n"
        f"subprocess.run(sys.argv[1:], check={check}, capture_output=True)\n"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start = time.perf_counter()
    kilobytes = int(subprocess.check_output([sys.executable, "-c", watcher, *command]))
    return time.perf_counter() - start, kilobytes / 1024

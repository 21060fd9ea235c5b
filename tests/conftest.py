import gc
import os
import subprocess
import sys

import pytest
from filelock import FileLock
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The engine makes millions of short-lived values, and looking among them for cycles as often as
# Python usually does takes a tenth of the time.
gc.set_threshold(50_000)

CRIBBAGE = [sys.executable, "-m", "cribbage"]


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(tag, function):
    """Ids are not markers."""
    return tag.startswith(("id:", "rule:")) or None


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory, worker_id):
    """One for the whole run, however many workers it has."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session", autouse=True)
def own_cache(common_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(common_folder / "cache"))
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Or each command compiles anew.
        patch.setenv("PYTHONIOENCODING", "utf-8")
        yield


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in an empty folder. No run may end in a traceback of ours."""

    def run(*arguments, input="", env=None):
        done = subprocess.run(
            [*CRIBBAGE, *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | (env or {}),
        )
        assert not any(line.startswith("Traceback") for line in done.stderr.splitlines())
        return done

    return run


@pytest.fixture(scope="session")
def site(own_cache, common_folder):
    """The guide, built once, under a sub-path."""
    out = common_folder / "host" / "some" / "where"
    with FileLock(common_folder / "site.lock"):
        if not out.exists():
            subprocess.run([*CRIBBAGE, "guide", "--out", out], check=True)
    return out

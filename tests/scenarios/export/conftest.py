import shutil

import pytest
from filelock import FileLock

from tests.scenarios.export.runners import CucumberJs, PytestBdd, export, follow


def installed(kind, common_folder, tmp_path):
    """A runner, with a copy of its export that is this test's to change.

    It is installed once, in a new project, by the commands that the export prints.
    """
    home = common_folder / kind.name
    with FileLock(common_folder / f"{kind.name}.lock"):
        if not (home / "output.txt").exists():
            home.mkdir(exist_ok=True)
            (home / "package.json").write_text("{}")  # Or npm would look above the folder for one.
            printed = export(home, "my rules", "--steps", kind.name)
            (home / "output.txt").write_text(follow(printed, home), "utf-8")
    return kind(home, shutil.copytree(home / "my rules", tmp_path / kind.name))


@pytest.fixture(params=[PytestBdd, CucumberJs], ids=lambda kind: kind.name)
def runner(request, common_folder, tmp_path):
    return installed(request.param, common_folder, tmp_path)


@pytest.fixture
def python_runner(common_folder, tmp_path):
    return installed(PytestBdd, common_folder, tmp_path)


@pytest.fixture
def javascript_runner(common_folder, tmp_path):
    return installed(CucumberJs, common_folder, tmp_path)

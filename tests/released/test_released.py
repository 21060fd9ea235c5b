"""Nothing that was released changes, other than by addition."""

import pytest

from tests.released.changes import changes
from tests.released.names import listed, names
from tests.released.snapshots import GOLDEN, SNAPSHOTS, golden, take

ADD_THEM = "Run `python -m tests.released` to add what is new."


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_it_is_as_released(name, tmp_path):
    now = take(name, tmp_path)
    assert list(changes(golden(name), now)) == []
    assert now == golden(name), ADD_THEM


def test_no_id_or_page_has_disappeared():
    assert listed() - names() == set()
    assert names() - listed() == set(), ADD_THEM


def test_every_released_step_form_still_works(cli):
    done = cli("verify", "--features", GOLDEN / "steps.feature")
    assert "17 passed, 0 failed, 0 errors, 0 skipped" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("new", "is_change"),
    [
        ({"crib": False, "required": ["hand"], "enum": ["go"]}, False),
        ({"crib": False, "required": ["hand"], "enum": ["heels", "go"], "more": 1}, False),
        ({"crib": True, "required": ["hand"], "enum": ["go"]}, True),
        ({"crib": 0, "required": ["hand"], "enum": ["go"]}, True),
        ({"is_crib": False, "required": ["hand"], "enum": ["go"]}, True),
        ({"crib": False, "required": ["hand", "parts"], "enum": ["go"]}, True),
        ({"crib": False, "required": ["hand"], "enum": ["heels"]}, True),
    ],
)
def test_only_an_addition_is_no_change(new, is_change):
    old = {"crib": False, "required": ["hand"], "enum": ["go"]}
    assert bool(list(changes(old, new))) is is_change

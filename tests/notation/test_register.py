import re

import pytest

from cribbage.classroom.sheets import MAX_CLASS
from cribbage.notation.register import read_register
from cribbage.notation.rows import ListError
from tests.notation.saved import REFUSED_REGISTERS, REGISTERS


@pytest.mark.parametrize(("text", "pupils"), REGISTERS.items())
def test_a_class_list_however_it_was_saved(text, pupils):
    assert read_register(text, MAX_CLASS).pupils == pupils


@pytest.mark.parametrize(("text", "cause"), REFUSED_REGISTERS.items())
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(ListError, match=re.escape(cause)):
        read_register(text, MAX_CLASS)


def test_what_is_left_out_is_named():
    assert read_register("7B\nName,Email\nJo,j@school.example", MAX_CLASS).notes == [
        "Line 1 (7B) is taken as a title.",
        "Line 2 (Name Email) is taken as a header.",
        "These columns are not read: Email.",
    ]

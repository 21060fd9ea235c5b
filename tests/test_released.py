from tests.surface import released, surface


def test_nothing_released_has_disappeared():
    assert released() - set(surface()) == set()


def test_everything_public_is_listed():
    assert set(surface()) - released() == set(), "Run `python -m tests.surface` to list these."

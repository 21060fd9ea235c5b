"""No output replaces an input, by whatever path it is reached."""

import shlex
import subprocess

import pytest

from tests.conftest import CRIBBAGE

FILES = {
    "hands.txt": "J5555\n",
    "names.txt": "Jo\n",
    "known.txt": "# None yet.\n",
    "house.toml": "target = 91\n",
    "out/cases.json": "target = 91\n",
    "out/index.html": "# A list with an unlucky name.\n",
    "mine/one.feature": "Feature: Mine\n",
    "hand.py": "print(0)\n",
    "class/Jo/index.html": "Jo's own page\n",
    "class/Al/hand.py": "print(0)\n",
}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("worksheet --hands hands.txt --out new/../hands.txt", "is read by"),
        ("worksheet --names names.txt --out link", "is read by"),
        ("worksheet --names link --out names.txt", "is read by"),
        ("worksheet --rules house.toml --out ./house.toml", "is read by"),
        ("verify --rules house.toml --json house.toml", "is read by"),
        ("verify --known-failures known.txt --junit known.txt", "is read by"),
        ("verify --write-known-failures known.txt --html known.txt", "is read by"),
        ("verify --features mine --write-known-failures mine/one.feature", "is read by"),
        ("verify --html hand.py -- python3 hand.py", "is read by"),
        ("verify --json hand.py --show-command 'python3 hand.py {cards}'", "is read by"),
        ("referee hands.txt --rules house.toml --json house.toml", "is read by"),
        ("export out --rules out/cases.json", "is read by"),
        ("mark class --out out --known-failures out/index.html", "is read by"),
        ("mark class --out class/Jo", "holds work to be marked"),
    ],
)
def test_an_input_is_left_as_it_was(cli, tmp_path, line, cause):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "link").symlink_to("names.txt")
    done = cli(*shlex.split(line))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


def test_a_file_on_standard_input_is_an_input_too(tmp_path):
    hands = tmp_path / "hands.txt"
    hands.write_text("J5555\n")
    with hands.open() as given:
        done = subprocess.run([*CRIBBAGE, "worksheet", "--hands", "-", "--out", hands], stdin=given)
    assert (done.returncode, hands.read_text()) == (2, "J5555\n")

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage import RULE_SETS
from cribbage.files import FileError, read_stream, write_text
from cribbage.notation.lists import read_list
from tests.notation.saved import FLUSH, HANDS, MISCOUNTED, REFUSED_HANDS


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return read_list(read_stream(io.BytesIO(data), "It", 1_000_000), False, RULE_SETS["six-card"])


PLAIN = "5H 5C 5S JD 5D\r\n2H 4H 6H 8H QC\r\n"


@pytest.mark.parametrize(
    ("saved", "passed_over"),
    [
        (PLAIN, 0),
        (PLAIN.replace("\r\n", "\r"), 0),
        *((PLAIN.encode(name), 0) for name in ("utf-8-sig", "utf-16", "utf-32")),
        (("Café’s hands\n" + PLAIN).encode("cp1252"), 1),
        *((PLAIN.replace(" ", mark), 0) for mark in ",;\t"),
        ('"5H, 5C, 5S, JD",5D\n,\n\n"2H, 4H, 6H, 8H",QC', 0),
        ("Week 3;;\nStarter;Hand\n5D;5H 5C 5S JD\n;\nQC;2H 4H 6H 8H", 2),
        ("Cut,Card 1,Card 2,Card 3,Card 4\n5D,5H,5C,5S,JD\nQC,2H,4H,6H,8H", 1),
        ("c1,c2,c3,c4,c5\n" + PLAIN.replace(" ", ","), 1),
        ("C5,H5,S5,DJ,D5\nH2,H4,H6,H8,CQ", 0),
        ("5D,5H 5C 5S JD\nQC,2H 4H 6H 8H", 0),
        ("Starter,First,Second,Third,Fourth\n5D,5H,5C,5S,JD\nQC,2H,4H,6H,8H", 1),
        ("hand,5H 5C 5S JD,cut,5D\nstarter,QC,hand,2H 4H 6H 8H", 0),
        ("Starter,C1,C2,C3,C4\n5D,5H,5C,5S,JD\nQC,2H,4H,6H,8H", 1),
        ("Pupil\tHand\tStarter card\tScore\nJack\t5H 5C 5S JD\t5D\t29\nAl\t2H 4H 6H 8H\tQC\t4", 1),
        ("Hand\n5H 5C 5S JD 5D\n# a flush\n2H 4H 6H 8H QC", 2),
        ("starter hand\n5D 5H 5C 5S JD\nQC 2H 4H 6H 8H", 1),
        ('Hand,Starter,Notes\n5H 5C 5S JD,5D,"The best\nthere is"\n2H 4H 6H 8H,QC,', 2),
        ('"Week 3\n"5H, 5C, 5S, JD",5D\n\n["2H", "4H", "6H", "8H", "QC"]', 1),
    ],
)
def test_a_list_however_it_was_saved(saved, passed_over):
    found = read(saved)
    assert [typed.score.points for typed in found.hands.values()] == [29, 4]
    assert (len(found.notes), found.errors) == (passed_over, [])


@pytest.mark.parametrize(("saved", "points"), HANDS.items())
def test_headers_numbering_and_notes(saved, points):
    found = read(saved)
    assert (found.errors, found.wrong) == ([], [])
    assert [typed.score.points for typed in found.hands.values()] == points


@pytest.mark.parametrize(("saved", "cause"), REFUSED_HANDS.items())
def test_what_is_unclear_is_refused(saved, cause):
    found = read(saved)
    [error] = found.errors
    assert error.startswith(cause)
    assert not found.hands


@pytest.mark.parametrize("saved", MISCOUNTED)
def test_wrong_points_are_named_by_line(saved):
    [wrong] = read(saved).wrong
    assert wrong.startswith("Line 2 (")
    assert wrong.endswith("The list says 5, but it scores 4.")


def test_points_that_suits_could_explain_are_not_called_wrong():
    found = read("J 5 5 5 5 = 29\nJ 5 5 5 5 = 30")
    assert [line[:6] for line in found.notes + found.wrong] == ["Line 1", "Line 2"]
    assert len(found.wrong) == 1


@pytest.mark.parametrize("saved", [f"{FLUSH} # in the crib", f"Hand,Notes\n{FLUSH},my crib"])
def test_a_note_about_the_crib_is_pointed_out(saved):
    assert "It is counted as a hand." in read(saved).notes[-1]


def test_reading_stops_at_the_limit():
    found = read_list(f"Hands\n{FLUSH}\n{FLUSH}\n{FLUSH}\nJX", False, RULE_SETS["six-card"], 2)
    assert found.errors == ["Line 4: A sheet takes at most 2 hands."]


def test_a_row_that_does_not_fit_its_header_is_an_error():
    assert "more cells than the header" in read("Hand,Starter\n5H,5C,5S,JD,5D").errors[0]


def test_lines_keep_their_numbers_below_a_cell_of_two_lines():
    found = read('Hand,Notes\n5H 5C 5S JD 5D,"one\ntwo"\n\n5H 5C,')
    assert found.errors[0].startswith("Line 5: ")


def test_a_count_before_the_cards_is_noted():
    [note] = read("J5555\n4 4686").notes
    assert note.startswith("Line 2 (4 4686): The number at the start is read as a card.")


def test_a_crib_column():
    found = read("Hand,Starter,Crib?\n2H 4H 6H 8H,QC,yes\n2H 4H 6H 8H,QC,\n2H 4H 6H 8H,QC,maybe")
    assert [typed.score.points for typed in found.hands.values()] == [0, 4]
    assert found.errors == ["Line 4: The crib column holds 'maybe': put yes or no there."]


@pytest.mark.parametrize(
    "first", ["5H 5C 5S JX 5D", "5H5C5SJX5D", "5 5 5 12 4", "5H 5C", "5X 6X 7X 8X 9X"]
)
def test_a_mistyped_first_hand_is_never_taken_for_a_title(first):
    found = read(f"{first}\n{PLAIN}")
    assert (found.notes, len(found.hands)) == ([], 2)
    assert found.errors[0].startswith("Line 1: ")


@settings(max_examples=500)
@given(st.lists(st.sampled_from(["5H 5C 5S JD", "5D", "Hand", "Starter", "Crib", *'\n\n,;\t"# x'])))
def test_no_row_is_dropped_in_silence(pieces):
    text = "".join(pieces)
    found = read(text)
    filled = [line for line in text.split("\n") if line.strip(' \t,;"')]
    gave_up = any(error.endswith("The lines below it are not read.") for error in found.errors)
    assert gave_up or len(found.hands) + len(found.notes) + len(found.errors) >= len(filled)


def test_files_that_are_too_big_or_not_text_are_refused():
    with pytest.raises(FileError, match="limit of 1 MB"):
        read(b"5" * 1_000_001)
    with pytest.raises(FileError, match="save it as CSV"):
        read(b"PK\x03\x04\x14\x00\x00\x00 a spreadsheet, zipped")
    with pytest.raises(FileError, match="in UTF-8"):
        read(PLAIN.encode("utf-16-le"))


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def half(path, data):
        path.write_text("hal")
        raise OSError(28, "No space left on device")

    (tmp_path / "report").write_text("old")
    monkeypatch.setattr("pathlib.Path.write_bytes", half)
    with pytest.raises(FileError, match="No space"):
        write_text(tmp_path / "report", "half of this")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"report": "old"}

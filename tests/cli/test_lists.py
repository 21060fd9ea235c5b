"""Lists and workbooks, as the commands read them."""

import re
import zipfile
from datetime import date

import pytest
from odf import opendocument, table, text
from openpyxl import Workbook

from cribbage import spreadsheets


def save_xlsx(path, **sheets):
    book = Workbook()  # Its first sheet is left empty.
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def save_ods(path, **sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        sheet = table.Table(name=name, parent=book.spreadsheet)
        for row in rows:
            cells = table.TableRow(parent=sheet)
            for value in row or [""]:
                if isinstance(value, int):
                    table.TableCell(valuetype="float", value=value, parent=cells)
                else:
                    text.P(text=value, parent=table.TableCell(valuetype="string", parent=cells))
    book.save(path)


workbooks = pytest.mark.parametrize(("name", "save"), [("a.XLSX", save_xlsx), ("a.ods", save_ods)])


def sheets_for(cli, tmp_path, *options):
    """Each pupil's name and code, from the key."""
    done = cli("worksheet", *options, "--seed", 9, "--out", "sheet.html")
    assert done.returncode == 0, done.stderr
    page = (tmp_path / "sheet.html").read_text("utf-8")
    return page, re.findall(r"<td>\d+H(\d-\d+)</td>", page)


@workbooks
def test_hands_in_a_workbook(cli, tmp_path, name, save):
    rows = [
        [],
        ["", "Cut", "Hand", "Points", "Notes"],
        ["", "Q♣", "2♥ 4♥ 6♥ 8♥", 4, 'The "plain"\nflush'],
        ["", 5, "5, 5, 5, J", 20],
    ]
    save(tmp_path / name, Notes=[["Set for 7B"]], Monday=rows, Tuesday=[["J5555"]])
    done = cli("score", "--file", name)
    assert (done.returncode, re.findall(r": (\d+)", done.stdout)) == (1, ["4", "28"])
    assert "Line 4 (5 5, 5, 5, J 20): The list says 20, but it scores 28." in done.stderr
    assert "Only the sheet 'Monday' is read, and not 'Tuesday', 'Notes'." in done.stderr


@workbooks
def test_pupils_in_a_workbook(cli, tmp_path, name, save):
    save(tmp_path / name, Class=[["Ash, Jo", date(2015, 2, 1), 3], ["Birch, Al", "", 1]])
    page, codes = sheets_for(cli, tmp_path, "--names", name)
    assert codes == ["3-9", "1-10"]
    assert ">Ash, Jo<" in page


@pytest.mark.parametrize(
    ("mode", "codes"), [("different", ["3-9", "1-10", "1-11"]), ("mixed", ["3-9", "2-10", "3-11"])]
)
def test_a_pupils_own_level_comes_first(cli, tmp_path, mode, codes):
    (tmp_path / "class.csv").write_text("Name,Level\nJo,3\nAl,\n")
    options = "--names", "class.csv", "--pupils", 3, "--mode", mode
    assert sheets_for(cli, tmp_path, *options)[1] == codes


def test_the_same_sheet_for_all_whatever_their_levels(cli, tmp_path):
    (tmp_path / "class.csv").write_text("Name,Level\nJo,3\nAl,2\n")
    page, _ = sheets_for(cli, tmp_path, "--names", "class.csv", "--mode", "same")
    assert set(re.findall(r"\dH(\d-\d+)", page)) == {"1-9"}


def test_a_line_that_cannot_be_read_outweighs_wrong_points(cli):
    assert cli("score", "--file", "-", input="6 7 8 9 10 = 8\n5H 5C").returncode == 2


def test_too_many_hands_are_refused_before_the_rest_are_read(cli):
    done = cli("worksheet", "--hands", "-", "--out", "sheet.html", input="J5555\n" * 1001 + "JX")
    assert done.returncode == 2
    assert done.stderr.startswith("Line 1001: A sheet takes at most 1,000 hands.")
    assert "JX" not in done.stderr


def test_what_is_not_a_workbook_is_refused(cli, tmp_path):
    (tmp_path / "text.xlsx").write_text("J5555")
    with zipfile.ZipFile(tmp_path / "letter.ods", "w") as archive:
        archive.writestr("letter.txt", "J5555")
    for name in ("text.xlsx", "letter.ods"):
        done = cli("score", "--file", name)
        assert done.returncode == 2
        assert done.stderr.startswith(f"{name} cannot be read as a workbook")


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_UNPACKED_BYTES", "unpacks to over"), ("MAX_CELLS", "spreads over")]
)
def test_a_workbook_that_is_too_big_is_refused(tmp_path, monkeypatch, limit, cause):
    save_xlsx(tmp_path / "a.xlsx", Hands=[["J5555"]] * 11)
    monkeypatch.setattr(spreadsheets, limit, 10)
    with pytest.raises(spreadsheets.SpreadsheetError, match=cause):
        spreadsheets.pasted_from((tmp_path / "a.xlsx").read_bytes(), "It")

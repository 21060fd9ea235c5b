import re

import pytest


def written(cli, tmp_path, *options, input=""):
    done = cli("worksheet", *options, "--out", "sheet.html", input=input)
    assert done.returncode == 0, done.stderr
    return (tmp_path / "sheet.html").read_text("utf-8")


def test_a_sheet_stands_alone_and_its_code_makes_it_again(cli, tmp_path):
    page = written(cli, tmp_path, "--topic", "runs", "--level", 2, "--seed", 7)
    assert not re.search("<script|<link|src=|http", page)
    assert page.count('<section class="sheet') == 2
    assert written(cli, tmp_path, "--code", "1r2 7") == page


def test_a_seed_keeps_its_sheet_and_a_new_sheet_is_from_the_newest_bank(cli, tmp_path):
    assert ">1F1-7<" in written(cli, tmp_path, "--topic", "fifteens", "--seed", 7)
    assert ">2F1-" in written(cli, tmp_path, "--topic", "fifteens")


@pytest.mark.parametrize(
    ("code", "is_marked"), [("2F1-1", True), ("2F2-1", False), ("1P1-1", False)]
)
def test_court_cards_show_their_ten_at_level_1_where_cards_are_added(
    cli, tmp_path, code, is_marked
):
    page = written(cli, tmp_path, "--code", code).partition('class="sheet key"')[0]
    courts = len(re.findall('href="#card-[JQK]', page))
    assert courts > 0
    assert page.count('aria-hidden="true">10<') == (courts if is_marked else 0)


def test_large_print_and_a_column_for_marks(cli, tmp_path):
    page = written(cli, tmp_path, "--large-print", "--pupils", 3)
    assert page.count('class="sheet large"') == page.count('<td class="mark">/ 8<') == 3


def test_a_class_set_with_names_that_stay_text(cli, tmp_path):
    (tmp_path / "names").write_text("<b>One</b>\n\nTwo & Three\n", "utf-16")
    page = written(
        cli,
        tmp_path,
        "--names",
        "names",
        "--pupils",
        4,
        "--mode",
        "mixed",
        "--seed",
        9,
        "--title",
        "<i>",
    )
    assert re.findall(r"<td>(1H\d-\d+)</td>", page) == ["1H1-9", "1H2-10", "1H3-11", "1H1-12"]
    assert page.count("&lt;b&gt;One&lt;/b&gt;") == 2
    assert "<i>" not in page


def test_own_hands(cli, tmp_path):
    hands = "Starter;Hand\n5D;5H 5C 5S JD\n10;J 2 4 6\n"
    page = written(cli, tmp_path, "--hands", "-", input=hands)
    assert re.findall(r"<p><b>Points: (\d+)", page) == ["29", "0"]


def test_expected_points_are_those_of_the_sheets_topic(cli):
    hands = "7H 8D 9C KS 2H = 2\n7H 8D 9C KS 2H = 5"
    done = cli("worksheet", "--topic", "fifteens", "--hands", "-", "--out", "a.html", input=hands)
    [line] = done.stderr.splitlines()
    assert line.startswith("Line 2")
    assert line.endswith("The list says 5, but it scores 2 in this topic.")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hands", "-"], "Line 2: 'JX'"),
        (["--code", "1Z1-5"], "not a worksheet code"),
        (["--code", "3R1-5"], "bank 3"),
        (["--pupils", 201], "201"),
        (["--topic", "bidding"], "fifteens"),
    ],
)
def test_nothing_is_written_from_bad_input(cli, tmp_path, options, cause):
    (tmp_path / "sheet.html").write_text("mine")
    done = cli("worksheet", *options, "--out", "sheet.html", input="J5555\n5H 5C 5S JX 5D")
    assert (done.returncode, (tmp_path / "sheet.html").read_text()) == (2, "mine")
    assert cause in done.stderr

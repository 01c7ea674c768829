import csv
import io
import re
from unicodedata import normalize

import pytest
from hypothesis import example, given

from chicago.formats.spreadsheet import HEADER, write_rows, write_table
from tests.games import WIN
from tests.rules.strategies import names
from tests.rules.support import each_sample, people, target, typed_record


def rows_of(record):
    file = (HEADER + write_rows(record)).encode()
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"), newline="")))


def cell_for(name):
    (row,) = rows_of(typed_record(rolled=1, seats=people(name, "")))
    return row["name"]


def test_the_file_has_a_byte_order_mark_a_header_and_crlf_line_ends():
    assert HEADER + write_rows(typed_record(rolled=2)) == (
        "\ufeffgame,started_utc,roll,round,target,seat,kind,name,die_1,die_2,sum,hit,points\r\n"
        f"id-{WIN['id']},2026-12-25 20:15:00,0,1,2,0,person,You,4,5,9,0,0\r\n"
        f"id-{WIN['id']},2026-12-25 20:15:00,1,1,2,1,bot,Bot,1,6,7,0,0\r\n"
    )


@each_sample
def test_a_sample_game_has_a_row_for_each_roll_and_points_that_add_up(sample):
    rows = rows_of(typed_record(sample))
    assert [[int(row["die_1"]), int(row["die_2"])] for row in rows] == sample["rolls"]
    hits = [sum(dice) == target(number) for number, dice in enumerate(sample["rolls"])]
    assert [int(row["hit"]) for row in rows] == hits
    totals = [sum(int(row["points"]) for row in rows if row["seat"] == seat) for seat in "01"]
    assert totals == sample["totals"]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "\uff1d1", "007", "1/2", ".5"]
)
def test_a_name_that_a_spreadsheet_would_run_or_convert_is_marked_as_text(name):
    assert cell_for(name) == "'" + re.sub(r"\s", " ", name)


@pytest.mark.parametrize("name", ["", "Xi", 'Zoë "Z", Jr', "A=1", "שרה 🎲"])
def test_any_other_name_is_left_alone(name):
    assert cell_for(name) == name


def test_a_semicolon_is_still_drawn_and_normal_forms_bring_it_back():
    assert normalize("NFC", cell_for("Raj ;)")) == "Raj ;)"


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@given(name=names)
@example(name="Ana;=1+1;")
@example(name="Raj ;)")
@example(name="Ana\t=1+1")
@example(name='Ana"\r\n=1+1,"')
def test_no_name_breaks_out_of_its_cell_or_starts_a_formula(separator, name):
    text = HEADER + write_rows(typed_record(rolled=2, seats=people(name, "")))
    rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
    assert [len(row) for row in rows] == [len(rows[0])] * 3
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["Ana,=1+1,", 'Ana,"=1+1', "Ana, @x", "Ana;=1+1;"])
def test_where_semicolons_part_the_cells_no_separator_starts_a_formula(name):
    text = write_table([(1.5, name, 2)], decimal_comma=True).removeprefix("\ufeff")
    [row] = csv.reader([text], delimiter=";")
    assert (len(row), row[0]) == (3, "1,5")
    assert not [cell for cell in re.split("[,;]", text) if re.match('[" ]*[-=+@]', cell)]

import pytest

from bot.records.spreadsheet import as_text


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+7", "-A1", "@SUM(A1)", "\t=1", " =1", "＝1", "007", "1E5", "Mar 5", "TRUE", "ложь", "'tis"],
)
def test_what_a_spreadsheet_would_read_as_something_else_is_marked_as_text(name):
    assert as_text(name).startswith("'")
    assert as_text(name).replace("'", "") == name.replace("'", "")


@pytest.mark.parametrize("name", ["Ann", "Ёжик в тумане", 'Bob "the Axe", Jr', ""])
def test_plain_words_stay_as_they_are(name):
    assert as_text(name) == name


def test_no_formula_begins_where_another_locale_would_split_the_cell():
    assert as_text('a;=b,"+c') == "a;'=b,'\"+c"

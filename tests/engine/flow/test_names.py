import pytest

from engine.flow.names import NameMatch, match, skeleton, visible

TABLE = ["Nova", "Novа", "Ёжик", "Big  Bad Wolf", "3", "Wolfgang"]  # the second ends in a Cyrillic а


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u2800\u2800", "\u202e", "\u0301"])
def test_a_name_without_ink_is_empty(name):
    assert visible(name) == ""


def test_marks_that_turn_or_break_a_line_are_dropped():
    assert visible("\u202eAnn\u200f\nLee ") == "Ann Lee"


def test_a_joined_emoji_stays_whole():
    assert visible("👩\u200d🚀 Kay") == "👩\u200d🚀 Kay"


@pytest.mark.parametrize(
    ("one", "other"), [("Nova", "NOVА"), ("Ｎｏｖａ", "nova"), ("Ёжик", "ежик"), ("A B", "ab")]
)
def test_names_that_look_alike_have_one_skeleton(one, other):
    assert skeleton(one) == skeleton(other)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("nova", NameMatch((0, 1), exact=False)),
        ("2", NameMatch((1,), exact=True)),
        ("2. Nova", NameMatch((1,), exact=True)),
        ("@ежик ", NameMatch((2,), exact=True)),
        ("big bad wolf", NameMatch((3,), exact=True)),
        ("3", NameMatch((2, 4), exact=False)),
        ("wolf", NameMatch((5, 3), exact=False)),
        ("Wolfgnag", NameMatch((5,), exact=False)),
        ("Zed", NameMatch((), exact=False)),
        ("", NameMatch((), exact=False)),
    ],
)
def test_a_typed_name_is_exact_only_if_it_can_mean_one_seat(typed, expected):
    assert match(typed, TABLE) == expected

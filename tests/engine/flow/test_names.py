import pytest

from engine.flow.names import Match, match, skeleton, visible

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
        ("nova", Match((0, 1), exact=False)),
        ("2", Match((1,), exact=True)),
        ("2. Nova", Match((1,), exact=True)),
        ("@ежик ", Match((2,), exact=True)),
        ("big bad wolf", Match((3,), exact=True)),
        ("3", Match((2, 4), exact=False)),
        ("wolf", Match((5, 3), exact=False)),
        ("Wolfgnag", Match((5,), exact=False)),
        ("Zed", Match((), exact=False)),
        ("", Match((), exact=False)),
    ],
)
def test_a_typed_name_is_exact_only_if_it_can_mean_one_seat(typed, expected):
    assert match(typed, TABLE) == expected

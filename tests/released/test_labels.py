"""Whatever the first release showed on a button or a card can still be typed, however it is worded now."""

import json
from pathlib import Path

import pytest

from bot.ui.typed import find_word
from engine.rulesets import ruleset

LABELS = json.loads(Path(__file__).with_name("labels.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", ["role", "verb", "side"])
@pytest.mark.parametrize("book", ["nmnl", "forum"])
def test_a_released_label_still_names_its_word(book, kind):
    labels = {key.split()[2]: them for key, them in LABELS.items() if key.startswith(f"{book} {kind} ")}
    assert labels
    for word, them in labels.items():
        assert [find_word(ruleset(book), kind, label, labels) for label in them] == [word, word], them

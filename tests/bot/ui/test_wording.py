"""The forum's own words for what the town is told, and moves that name two players."""

import pytest

from bot.ui import event_lines
from bot.ui.wording import Wording
from engine import events as ev
from engine.audience import PUBLIC

SAY = Wording("ru", "forum", ["Стас", "Таня"])


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (ev.Died(PUBLIC, "D4", 0, None), "⚖️ На виселицу отправляется **1. Стас**. Роль не раскрывается."),
        (ev.Notice(PUBLIC, "N9", "trace", (1,), "maniac"), "🔎 Улики: **2. Таня** — жертва маньяка."),
        (ev.Revealed(PUBLIC, "N9", 1, "girl"), "💉 Сыворотка правды: **2. Таня** — **Девочка**."),
        # A boss may have been exposed or given serum, and the town must not learn which.
        (ev.Revealed(PUBLIC, "N9", 0, "rank1"), "🔎 **1. Стас** палится: **1-й ранг**."),
    ],
)
def test_a_public_event_is_said_in_the_players_words(event, said):
    assert event_lines.line(SAY, event) == said


def test_no_arrow_stands_between_two_names():
    assert SAY.move(("kill", 0, 1)) == "Убить → **1. Стас** и **2. Таня**"
    assert SAY.move(("post", 0, 1)) == "Письмо: о ком — **1. Стас**, кому — **2. Таня**"

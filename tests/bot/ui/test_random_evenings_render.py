"""Whatever happens in an evening can be told, in both languages and within Discord's limits."""

import pytest

from bot.games import clock as clocks
from bot.games.hosted import Hosted
from bot.servers import ServerSettings
from bot.themes import neutral_theme
from bot.ui.board import board
from bot.ui.narration import narrate
from bot.ui.panel import panel
from bot.ui.scene import Scene
from bot.ui.screen import Select
from bot.ui.text import length
from bot.ui.wording import Wording
from engine.rulesets import RULESET_IDS
from locales import LANGUAGES
from tests.engine.flow.random_evenings import played


def screens_of(table, language):
    settings, clock = ServerSettings(), clocks.Clock()
    for index, (before, after, events) in enumerate(table.changes):
        clock = clocks.advance(clock, after, events, settings, 1_800_000_000 + index)
        hosted = Hosted(
            9_999_999, 1, 2, 3 if after.terms.voice else None, language, 0, before, clock, board_id=4
        )
        scene = Scene(hosted, after, clock, settings, neutral_theme(), Wording.of(language, after), True)
        yield from (message.screen for message in narrate(scene, before, events))
        if index % 5 == 0 and not after.over:
            yield board(scene, {})
            yield panel(scene, secrets=True)


def assert_fits(screen):
    assert screen.text or screen.sheet
    assert length(screen.text) <= 2000
    assert len(screen.rows) <= 5
    actions = []
    for row in screen.rows:
        is_select = isinstance(row, Select)
        assert 1 <= len(row.options if is_select else row) <= (25 if is_select else 5)
        actions += [row.action] if is_select else [button.action for button in row]
    assert len(set(actions)) == len(actions)
    assert all(len(action) <= 100 for action in actions)
    if sheet := screen.sheet:
        assert all(0 < length(value) <= 1024 for _, value in sheet.fields)
        assert sum(map(length, (sheet.title, sheet.text, sheet.footer, *sum(sheet.fields, ())))) <= 6000


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_message_of_a_random_evening_renders_and_fits(ruleset_id):
    for number, table in enumerate(played(ruleset_id)):
        screens = list(screens_of(table, LANGUAGES[number // 2 % 2]))
        assert len(screens) > len(table.evening.players)
        for screen in screens:
            assert_fits(screen)

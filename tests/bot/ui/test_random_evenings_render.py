"""Whatever happens in an evening can be told, in both languages and within Discord's limits."""

import pytest

from bot.games import clock as clocks
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.themes import neutral_theme
from bot.ui.board import board
from bot.ui.message_spec import Select
from bot.ui.messages import messages_for
from bot.ui.panel import panel
from bot.ui.render_context import RenderContext
from bot.ui.text import length
from bot.ui.wording import Wording
from engine.rulesets import RULESET_IDS
from locales import LANGUAGES
from tests.engine.flow.random_evenings import played


def screens_of(table, language):
    settings, clock = GuildSettings(), clocks.Clock()
    for index, (before, after, events) in enumerate(table.changes):
        clock = clocks.advance(clock, after, events, settings, 1_800_000_000 + index)
        hosted = HostedGame(
            9_999_999, 1, 2, 3 if after.terms.voice else None, language, 0, before, clock, board_id=4
        )
        render = RenderContext(
            hosted, after, clock, settings, neutral_theme(), Wording.of(language, after), True
        )
        yield from (message.spec for message in messages_for(render, before, events))
        if index % 5 == 0 and not after.over:
            yield board(render, {})
            yield panel(render, secrets=True)


def assert_fits(spec):
    assert spec.text or spec.embed
    assert length(spec.text) <= 2000
    assert len(spec.rows) <= 5
    actions = []
    for row in spec.rows:
        is_select = isinstance(row, Select)
        assert 1 <= len(row.options if is_select else row) <= (25 if is_select else 5)
        actions += [row.action] if is_select else [button.action for button in row]
    assert len(set(actions)) == len(actions)
    assert all(len(action) <= 100 for action in actions)
    if embed := spec.embed:
        assert all(0 < length(value) <= 1024 for _, value in embed.fields)
        assert sum(map(length, (embed.title, embed.text, embed.footer, *sum(embed.fields, ())))) <= 6000


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_every_message_of_a_random_evening_renders_and_fits(ruleset_id):
    for number, table in enumerate(played(ruleset_id)):
        specs = list(screens_of(table, LANGUAGES[number // 2 % 2]))
        assert len(specs) > len(table.evening.players)
        for spec in specs:
            assert_fits(spec)

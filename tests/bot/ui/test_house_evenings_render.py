"""Whatever happens under random house rules can be shown, said aloud and told afterwards."""

import pytest

from bot.debrief.telling import whole_story
from bot.games.clock import Clock
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.narrator.script import lines_for
from bot.themes import neutral_theme
from bot.ui.render_context import RenderContext
from bot.ui.wording import Wording
from locales import LANGUAGES
from tests.bot.ui.test_random_evenings_render import assert_fits, screens_of
from tests.engine.flow.random_evenings import evening
from tests.rules.random_houses import random_house


@pytest.mark.parametrize(("ruleset_id", "seed"), [*(("nmnl", it) for it in range(4)), ("forum", 0)])
def test_an_evening_is_shown_narrated_and_told(ruleset_id, seed):
    table, language = evening(ruleset_id, seed, random_house(ruleset_id, seed)), LANGUAGES[seed % 2]
    for spec in screens_of(table, language):
        assert_fits(spec)
    for before, after, events in table.changes:
        hosted, say = HostedGame(1, 1, 2, 3, language, 0, after, Clock()), Wording.of(language, after)
        render = RenderContext(hosted, after, Clock(), GuildSettings(), neutral_theme(), say, True)
        assert all(phrase.text for line in lines_for(render, before, events) for phrase in line.phrases)
    assert whole_story(say, table.evening.game)

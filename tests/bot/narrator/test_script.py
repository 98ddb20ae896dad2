"""Whatever happens in an evening, the narrator has the words and the sound for it."""

import pytest

from bot.games.clock import Clock
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import HostedGame
from bot.narrator import clips
from bot.narrator.script import lines_for
from bot.themes.theme import builtin_themes
from bot.ui.render_context import RenderContext
from bot.ui.wording import Wording
from engine import events as rule
from engine.audience import PUBLIC
from engine.flow.events import Announced, Remarked
from engine.flow.waiting import PLAYED_OUT
from engine.rulesets import RULESET_IDS
from locales import LANGUAGES
from tests.engine.flow.random_evenings import played


@pytest.mark.parametrize("ruleset_id", RULESET_IDS)
def test_random_evenings_are_told_in_shipped_phrases_and_no_news_is_left_out(ruleset_id):
    told = 0
    for seed, (table, theme) in enumerate(zip(played(ruleset_id), builtin_themes().values(), strict=False)):
        language = LANGUAGES[seed % 2]
        manifest = clips.shipped(language).manifest
        for before, after, events in table.changes:
            hosted = HostedGame(seed, 1, 2, 3, language, 0, after, Clock())
            say = Wording.of(language, after)
            lines = lines_for(
                RenderContext(hosted, after, Clock(), GuildSettings(), theme, say, True), before, events
            )
            mute = [it.text for line in lines for it in line.phrases if it.text not in manifest]
            nameless = [text for text in mute if not any(it.name in text for it in after.players)]
            assert len(nameless) <= sum(isinstance(event, Remarked) for event in events), nameless
            kinds = rule.Died | rule.Convicted | rule.Ended | rule.Revived | rule.Revealed
            public = [event for event in events if event.audience == PUBLIC]
            news = [event for event in public if isinstance(event, kinds)]
            if after.over and any(isinstance(it, Announced) and it.kind == PLAYED_OUT for it in public):
                news = news[-1:]  # of what computer players do by themselves, only the winner is told
            assert [line.news for line in lines if isinstance(line.news, kinds)] == news
            assert all(say.has(f"spoken-notice-{it.kind}") for it in public if isinstance(it, rule.Notice))
            told += len(news)
    assert told > 30

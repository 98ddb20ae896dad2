"""What happens at a gathering's hour: the lobby opens, and those who came are seated."""

import discord

from bot.client import Nocturne
from bot.discord.moderators import is_moderator
from bot.storage.gatherings import Gathering, Outcome
from bot.ui.wording import Wording
from cogs.support.opening import open_lobby, seat_all
from engine.flow import timing
from engine.flow.state import Terms
from engine.moves import Refused


async def open_evening(bot: Nocturne, guild: discord.Guild, gathering: Gathering) -> tuple[Outcome, str]:
    """The outcome, and the reason for a refusal. A lobby that is there already is taken as this one."""
    settings, text = await bot.guild_settings.load(guild.id), guild.get_channel(gathering.channel_id)
    assert isinstance(text, discord.TextChannel | discord.VoiceChannel)
    if not gathering.host_id or not await is_moderator(guild, settings, gathering.host_id):
        return "hostless", ""
    answers = await bot.database.gatherings.answers(gathering.id)
    # In voice, being there shows who came. In writing there is only their word.
    users = sorted(
        (user for user, sure in answers.items() if sure or gathering.voice_id), key=lambda it: not answers[it]
    )
    if hosted := bot.games.in_channel(guild.id, text.id):
        if hosted.evening.step.kind != "lobby" or hosted.evening.terms.pace != "live":
            return "busy", ""
        await seat_all(bot, hosted, guild, users)
        return "opened", ""
    say = Wording(gathering.language, gathering.ruleset)
    chosen = await bot.house_sets.find(guild.id, gathering.set_key or gathering.ruleset)
    if chosen is None:
        return "refused", say("house-gone", name=say.quote(gathering.set_name or ""))
    file = chosen.file
    terms = Terms(file.ruleset, "live", gathering.voice_id is not None, settings.mafia_wins, file.house)
    try:
        hosted = await open_lobby(
            bot, text, gathering.voice_id, gathering.language, terms, gathering.host_id, users
        )
        if file.timers:
            await bot.games.run_quietly(hosted, timing.choose_tempo, file.timers)
    except Refused as refused:
        return "refused", say.refusal(refused.refusal, **refused.variables)
    return "opened", ""

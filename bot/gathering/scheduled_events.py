"""A gathering in the server's list of events. The evening goes ahead whatever becomes of its event."""

from datetime import UTC, datetime, timedelta

import discord

from bot.gathering import messages
from bot.gathering.posts import unless_refused
from bot.storage.gatherings import Gathering
from bot.ui.wording import Wording

_LENGTH = timedelta(hours=3)  # an event outside voice must say when it ends


def may_create(guild: discord.Guild, voice_id: int | None) -> bool:
    if voice_id is None:
        return guild.me.guild_permissions.create_events
    voice = guild.get_channel(voice_id)
    needed = discord.Permissions(create_events=True, view_channel=True, connect=True)
    return voice is not None and voice.permissions_for(guild.me) >= needed


async def create(guild: discord.Guild, gathering: Gathering) -> int:
    """Returns the event's id, or 0 where there can be none."""
    text = guild.get_channel(gathering.channel_id)
    if text is None or not may_create(guild, gathering.voice_id):
        return 0
    if gathering.voice_id is None and not text.permissions_for(guild.default_role).view_channel:
        return 0  # the whole server would see the event
    say, start = Wording(gathering.language), datetime.fromtimestamp(gathering.starts_at, UTC)
    name, about = say("gather-title"), say("gather-event", link=messages.link(gathering))
    with unless_refused("the event"):
        event = await _find(guild, gathering)
        if event is None and gathering.voice_id:
            event = await guild.create_scheduled_event(
                name=name,
                description=about,
                start_time=start,
                privacy_level=discord.PrivacyLevel.guild_only,
                entity_type=discord.EntityType.voice,
                channel=discord.Object(gathering.voice_id),
            )
        elif event is None:
            event = await guild.create_scheduled_event(
                name=name,
                description=about,
                start_time=start,
                privacy_level=discord.PrivacyLevel.guild_only,
                entity_type=discord.EntityType.external,
                location=f"#{text.name}"[:100],
                end_time=start + _LENGTH,
            )
        return event.id
    return 0


async def settle(guild: discord.Guild, gathering: Gathering) -> None:
    """Starts the event if people are playing, and else deletes it. Discord ends it by itself."""
    if gathering.event_id == 0 or not gathering.message_id:
        return
    with unless_refused("the event's change"):
        event = await _find(guild, gathering)
        if event and gathering.outcome not in ("opened", "busy"):
            await event.delete()
        elif event and event.status is discord.EventStatus.scheduled and gathering.voice_id:
            await event.start()


async def _find(guild: discord.Guild, gathering: Gathering) -> discord.ScheduledEvent | None:
    """Also by its link, since the bot may have been killed before it noted the id."""
    events = await guild.fetch_scheduled_events(with_counts=False)
    own = (it for it in events if it.creator_id == guild.me.id)
    link = messages.link(gathering)
    return next((it for it in own if it.id == gathering.event_id or link in (it.description or "")), None)

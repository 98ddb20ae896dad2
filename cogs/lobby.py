"""Opening a lobby, joining and leaving it, and the rematch."""

import asyncio
from typing import cast

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined, Hosted
from cogs.admission import admit
from cogs.authority import require_moderator
from cogs.base import Cog, charge, handles, visiting
from cogs.venue import check_venue, own_voice_channel
from cogs.visit import Visit
from engine.flow import casting, lobby
from engine.flow.evolve import rebuild
from engine.flow.state import Pace, Player, Terms
from engine.rulesets import RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id


class Lobby(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(ruleset=choices(RULESET_IDS), pace=choices(("live", "daily")))
    @visiting
    async def startgame(
        self,
        visit: Visit,
        ruleset: str = "nmnl",
        pace: str = "live",
        voice: discord.VoiceChannel | None = None,
        text_only: bool = False,
    ) -> None:
        moderator, in_writing = require_moderator(visit), text_only or pace == "daily"
        spoken = ruleset_by_id(ruleset).spoken
        if spoken and in_writing:
            raise Declined("voice_rules")
        if voice and in_writing:
            raise Declined("voice_or_text")
        voice = None if in_writing else voice or own_voice_channel(moderator)
        if spoken and voice is None:
            raise Declined("no_voice_channel")
        terms = Terms(ruleset, cast("Pace", pace), voice is not None, visit.settings.mafia_wins)
        await self._open(visit, terms, voice.id if voice else None)
        await visit.tell("done-lobby")

    async def _open(self, visit: Visit, terms: Terms, voice_id: int | None) -> Hosted:
        channel_id = check_venue(visit, ruleset_by_id(terms.ruleset), voice_id)
        return await self.games.open(
            visit.server.id, channel_id, voice_id, visit.language, terms, visit.user.id
        )

    @app_commands.command()
    @app_commands.guild_only()
    @visiting
    async def join(self, visit: Visit) -> None:
        await self.take_seat(visit)

    @handles("join")
    async def take_seat(self, visit: Visit) -> None:
        game = visit.game
        assert isinstance(visit.user, discord.Member)
        charge(visit)
        await admit(self.bot, game, visit.user)
        await visit.tell("done-joined-voice" if game.voice_id else "done-joined", voice=f"<#{game.voice_id}>")

    @app_commands.command()
    @visiting
    async def leave(self, visit: Visit) -> None:
        await self.leave_seat(visit)

    @handles("leave")
    async def leave_seat(self, visit: Visit) -> None:
        await self.games.run(visit.game, lobby.leave, visit.user.id)
        await visit.tell("done-left")

    @handles("rematch")
    async def rematch(self, visit: Visit) -> None:
        require_moderator(visit)
        row = await self.bot.database.games.get(visit.game_id)
        if row is None or row.guild_id != visit.server.id:
            raise Declined("game_over")
        last = rebuild(await self.games.history(row.id))
        game = await self._open(visit, last.terms, row.voice_id)
        if last.cast:
            await self.games.run_quietly(game, casting.choose_cast, last.cast)
        seated = await asyncio.gather(*(self._seat_again(visit, game, player) for player in last.people))
        names = self.bot.themes.neutral().nicknames_in(game.language)
        await self.games.run_quietly(game, lobby.add_computers, len(last.players) - len(last.people), names)
        await visit.tell("done-rematch", number=sum(seated), total=len(seated))

    async def _seat_again(self, visit: Visit, game: Hosted, player: Player) -> bool:
        try:
            member = visit.server.get_member(player.user) or await visit.server.fetch_member(player.user)
            await admit(self.bot, game, member)
        except (Declined, discord.HTTPException):
            return False
        return True


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Lobby(bot))

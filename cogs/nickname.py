"""Taking a nickname through the bot."""

import discord
from discord import app_commands

from bot.delivery.nicknames import may_rename
from bot.games.hosted import HostedGame
from cogs.support.base import Cog, charge, handles, with_context
from cogs.support.context import Context
from engine.flow import nicknames
from engine.flow.names import NAME_LIMIT, visible
from engine.moves import Refused


class Nickname(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def nickname(self, ctx: Context, name: str | None = None) -> None:
        await (self.take_any(ctx) if name is None else self._take(ctx, name))

    @handles("any_nickname")
    async def take_any(self, ctx: Context) -> None:
        hosted = ctx.hosted
        promised = self.bot.delivery.reconciler(hosted.guild_id).nicknames.promised.values()
        offered = [name for name in ctx.render.theme.nicknames_in(hosted.language) if name not in promised]
        spare = [
            name for name in self.bot.themes.neutral().nicknames_in(hosted.language) if name not in promised
        ]
        free = nicknames.free_among(hosted.evening, offered) or nicknames.free_among(hosted.evening, spare)
        if not free:
            raise Refused("no_free_nickname")
        await self._take(ctx, self.bot.runtime.random.choice(free))

    @handles("own_nickname")
    async def ask_for_own(self, ctx: Context) -> None:
        say, action = ctx.render.say, ctx.render.action("nicknamed")
        await ctx.ask(say("form-nickname"), action, say("form-nickname.field"), NAME_LIMIT)

    @handles("nicknamed")
    async def take_own(self, ctx: Context) -> None:
        await self._take(ctx, ctx.values[0])

    async def _take(self, ctx: Context, typed: str) -> None:
        hosted, member, name = ctx.hosted, ctx.user, visible(typed[:200])
        assert isinstance(member, discord.Member)
        charge(ctx)
        if not may_rename(member):
            await self._ask_to_rename(ctx, name)
            return
        self.games.rehearse(hosted, nicknames.propose, member.id, name)
        try:
            await self.bot.delivery.reconciler(hosted.guild_id).nicknames.rename(hosted, member, name)
            await self._note(hosted, member, name)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            raise Refused("nickname_refused", hosted.evening.rules.format.nicknames.clause) from None
        finally:
            # If the seat is gone by now, the nickname goes back.
            self.bot.delivery.reconciler(hosted.guild_id).worker.wake()
        await ctx.answer("done-nickname", name=ctx.say.quote(name))

    async def _note(self, hosted: HostedGame, member: discord.Member, name: str) -> None:
        """Roles may have been dealt while the rename waited its turn. The table's name then stands."""
        await self.games.run(hosted, nicknames.rename, member.id, name)
        seat = hosted.evening.seat_of(member.id)
        if seat is None:
            raise Refused("not_playing")
        if hosted.evening.game and (standing := hosted.evening.players[seat].name) != name:
            await self.bot.delivery.reconciler(hosted.guild_id).nicknames.rename(hosted, member, standing)
            raise Refused("no_nickname_check", hosted.evening.rules.format.nicknames.clause)

    async def _ask_to_rename(self, ctx: Context, name: str) -> None:
        """The owner, and those above the bot, rename themselves. Each press checks their name again."""
        hosted, user = ctx.hosted, ctx.user
        await self.games.run(hosted, nicknames.rename, user.id, user.display_name)
        player = next((player for player in hosted.evening.players if player.user == user.id), None)
        if player and not nicknames.fault(hosted.evening, player):
            await ctx.answer("done-nickname", name=ctx.say.quote(player.name))
            return
        self.games.rehearse(hosted, nicknames.propose, user.id, name)
        await ctx.answer("rename-yourself", name=ctx.say.quote(name))

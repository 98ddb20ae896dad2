"""Taking a nickname through the bot."""

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.delivery.nicknames import may_rename
from bot.games.hosted import Declined, Hosted
from cogs.base import Cog, charge, handles, visiting
from cogs.visit import Visit
from engine.flow import nicknames
from engine.flow.names import NAME_LIMIT, visible


class Nickname(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @visiting
    async def nickname(self, visit: Visit, name: str | None = None) -> None:
        await (self.take_any(visit) if name is None else self._take(visit, name))

    @handles("any_nickname")
    async def take_any(self, visit: Visit) -> None:
        game = visit.game
        promised = self.bot.delivery.steward(game.guild_id).nicknames.promised.values()
        offered = [name for name in visit.scene.theme.nicknames_in(game.language) if name not in promised]
        spare = [
            name for name in self.bot.themes.neutral().nicknames_in(game.language) if name not in promised
        ]
        free = nicknames.free_among(game.evening, offered) or nicknames.free_among(game.evening, spare)
        if not free:
            raise Declined("no_free_nickname")
        await self._take(visit, self.bot.runtime.random.choice(free))

    @handles("own_nickname")
    async def ask_for_own(self, visit: Visit) -> None:
        say, action = visit.scene.say, visit.scene.action("nicknamed")
        await visit.ask(say("form-nickname"), action, say("form-nickname.field"), NAME_LIMIT)

    @handles("nicknamed")
    async def take_own(self, visit: Visit) -> None:
        await self._take(visit, visit.values[0])

    async def _take(self, visit: Visit, typed: str) -> None:
        game, member, name = visit.game, visit.user, visible(typed[:200])
        assert isinstance(member, discord.Member)
        charge(visit)
        if not may_rename(member):
            await self._ask_to_rename(visit, name)
            return
        self.games.rehearse(game, nicknames.propose, member.id, name)
        try:
            await self.bot.delivery.steward(game.guild_id).nicknames.rename(game, member, name)
            await self._note(game, member, name)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            raise Declined("nickname_refused", "1.4") from None
        finally:
            # If the seat is gone by now, the nickname goes back.
            self.bot.delivery.steward(game.guild_id).worker.wake()
        await visit.tell("done-nickname", name=visit.say.quote(name))

    async def _note(self, game: Hosted, member: discord.Member, name: str) -> None:
        """Roles may have been dealt while the rename waited its turn. The table's name then stands."""
        await self.games.run(game, nicknames.rename, member.id, name)
        seat = game.evening.seat_of(member.id)
        if seat is None:
            raise Declined("not_playing")
        if game.evening.game and (standing := game.evening.players[seat].name) != name:
            await self.bot.delivery.steward(game.guild_id).nicknames.rename(game, member, standing)
            raise Declined("no_nickname_check", "1.4")

    async def _ask_to_rename(self, visit: Visit, name: str) -> None:
        """The owner, and those above the bot, rename themselves. Each press checks their name again."""
        game, user = visit.game, visit.user
        await self.games.run(game, nicknames.rename, user.id, user.display_name)
        player = next((player for player in game.evening.players if player.user == user.id), None)
        if player and not nicknames.fault(game.evening, player):
            await visit.tell("done-nickname", name=visit.say.quote(player.name))
            return
        self.games.rehearse(game, nicknames.propose, user.id, name)
        await visit.tell("rename-yourself", name=visit.say.quote(name))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Nickname(bot))

"""`/host`: the moderator's commands for the game as a whole. And `/release`."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined
from bot.ui import panel as panel_ui
from bot.ui import typed
from cogs import panel
from cogs.admission import presence
from cogs.authority import moderated_game, require_moderator, require_role
from cogs.base import Cog, handles, suggesting, visiting
from cogs.theme import theme_options
from cogs.venue import check_venue, own_voice_channel
from cogs.visit import Visit
from engine.flow import lobby, seating, timing
from engine.rulesets.base import DRAW
from engine.views import cast_of

_VOLUMES = ("quiet", "medium", "loud")


def _sides(visit: Visit) -> tuple[str, ...]:
    evening = visit.game.evening
    if evening.game is None:
        raise Declined("not_dealt", evening.rules.clauses.deal)
    return tuple(dict.fromkeys((*evening.rules.sides(cast_of(evening.game)), DRAW)))


async def _side_names(visit: Visit) -> Iterable[tuple[str, str]]:
    sides = _sides(visit)
    return [(visit.say(f"side-{side}"), side) for side in sides]


class Host(Cog):
    group = app_commands.Group(name="host", description="…", guild_only=True)

    @group.command(name="panel")
    @visiting
    async def open_panel(self, visit: Visit) -> None:
        await panel.show_panel(visit)

    @group.command(name="start")
    @visiting
    async def start_command(self, visit: Visit) -> None:
        await self.start(visit)

    @handles("start")
    async def start(self, visit: Visit) -> None:
        game = await moderated_game(visit)
        await self.games.run(game, lobby.start, theme_options(self.bot, game))
        await visit.acknowledge("done")

    @group.command()
    @visiting
    async def pause(self, visit: Visit) -> None:
        await self.games.run(await moderated_game(visit), timing.pause, True)
        await visit.tell("done")

    @group.command()
    @visiting
    async def resume(self, visit: Visit) -> None:
        await self.games.run(await moderated_game(visit), timing.pause, False)
        await visit.tell("done")

    @group.command()
    @visiting
    async def time(self, visit: Visit, seconds: app_commands.Range[int, 5, 86400] | None = None) -> None:
        game = await moderated_game(visit)
        await self.games.run(
            game, timing.add_time, seconds or panel_ui.EXTRA_SECONDS[game.evening.terms.pace]
        )
        await visit.tell("done")

    @group.command()
    @visiting
    async def skip(self, visit: Visit) -> None:
        game = await moderated_game(visit)
        await self.games.run(game, timing.skip, game.evening.step_serial)
        await visit.tell("done")

    @group.command()
    @visiting
    async def floor(
        self, visit: Visit, member: discord.Member, seconds: app_commands.Range[int, 5, 600] | None = None
    ) -> None:
        await self.games.run(await moderated_game(visit), timing.give_floor, member.id, seconds)
        await visit.tell("done")

    @group.command()
    @visiting
    async def discussion(self, visit: Visit, seconds: app_commands.Range[int, 10, 1800] = 120) -> None:
        await self.games.run(await moderated_game(visit), timing.open_discussion, seconds)
        await visit.tell("done")

    @group.command()
    @visiting
    async def undo(self, visit: Visit) -> None:
        await panel.ask_to_undo(visit)

    @group.command()
    @visiting
    async def abort(self, visit: Visit) -> None:
        await panel.ask_to_abort(visit)

    @group.command()
    @app_commands.autocomplete(winner=suggesting(_side_names))
    @visiting
    async def result(self, visit: Visit, winner: str) -> None:
        evening = (await moderated_game(visit)).evening
        side = typed.find_word(evening.terms.ruleset, "side", winner, _sides(visit))
        if side is None:
            raise Declined("unknown_side", evening.rules.clauses.end)
        question = visit.say("sure-result", result=visit.say(f"side-{side}"))
        await visit.show(panel_ui.are_you_sure(visit.scene, question, "called", side))

    @group.command()
    @visiting
    async def handover(self, visit: Visit, member: discord.Member) -> None:
        game = await moderated_game(visit)
        if member.bot:
            raise Declined("no_bots")
        require_role(member, visit.settings, "they_lack_the_role")
        await self.games.run(game, seating.hand_over, member.id)
        await visit.tell("done")

    @group.command()
    @visiting
    async def move(self, visit: Visit, voice: discord.VoiceChannel | None = None) -> None:
        game, moderator = await moderated_game(visit), require_moderator(visit)
        voice_id = game.voice_id
        if voice and voice_id is None:
            raise Declined("no_voice")
        if voice_id and (voice or visit.server.get_channel(voice_id) is None):
            voice = voice or own_voice_channel(moderator)
            voice_id = voice.id if voice else voice_id
        await self.games.move(game, check_venue(visit, game.evening.rules, voice_id), voice_id)
        self.bot.delivery.crew(game).board.redraw()
        self.bot.delivery.server_changed(game.guild_id)
        for player in game.evening.people if voice_id else ():
            whereabouts = presence(game, visit.server.get_member(player.user))
            await self.games.run_quietly(game, seating.note_presence, player.user, whereabouts)
        await visit.tell("done-moved")

    @group.command()
    @app_commands.choices(action=choices(("next_track", *_VOLUMES)))
    @visiting
    async def music(self, visit: Visit, action: str) -> None:
        game = await moderated_game(visit)
        if action in _VOLUMES:
            await panel.set_volume(visit, _VOLUMES.index(action))
        else:
            panel.expect_music(visit)
            self.bot.jukebox.skip(game.guild_id)
        await visit.tell("done")

    @app_commands.command()
    @app_commands.guild_only()
    @visiting
    async def release(self, visit: Visit) -> None:
        require_moderator(visit)
        guild_id = visit.server.id
        in_voice = [game for game in self.games.in_guild(guild_id) if game.voice_id and game.evening.game]
        for game in in_voice:
            await self.games.run_quietly(game, timing.release)
        self.bot.delivery.server_changed(guild_id)
        await visit.tell("done-released", games=len(in_voice))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Host(bot))

"""`/host`: the moderator's commands for the game as a whole. And `/release`."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.ui import panel, typed
from bot.ui.message_spec import MessageSpec
from cogs.support import arranging, moderating
from cogs.support.admission import presence
from cogs.support.authority import moderated_game, require_moderator, require_role
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.channel_checks import check_channels, own_voice_channel
from cogs.support.context import Context
from cogs.support.voice_checks import voice_warnings
from engine.flow import arrangements, lobby, seating, timing
from engine.flow.schedule import SHORTEST_MINUTES
from engine.moves import Refused
from engine.rules.ruleset import DRAW
from engine.views import cast_of

_VOLUMES = ("quiet", "medium", "loud")


def _sides(ctx: Context) -> tuple[str, ...]:
    evening = ctx.hosted.evening
    if evening.game is None:
        raise Refused("not_dealt", evening.rules.clauses.deal)
    return tuple(dict.fromkeys((*evening.rules.sides(cast_of(evening.game)), DRAW)))


async def _side_names(ctx: Context) -> Iterable[tuple[str, str]]:
    sides = _sides(ctx)
    return [(ctx.say.choice("side", side), side) for side in sides]


class Host(Cog):
    group = app_commands.Group(name="host", description="…", guild_only=True)

    @group.command(name="panel")
    @with_context
    async def open_panel(self, ctx: Context) -> None:
        await moderating.show_panel(ctx)

    @group.command(name="start")
    @with_context
    async def start_command(self, ctx: Context) -> None:
        await self.start(ctx)

    @handles("start")
    async def start(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, lobby.start, moderating.theme_options(ctx))
        await ctx.acknowledge("done")

    @group.command()
    @with_context
    async def pause(self, ctx: Context) -> None:
        await self.games.run(await moderated_game(ctx), timing.pause, True)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def resume(self, ctx: Context) -> None:
        await self.games.run(await moderated_game(ctx), timing.pause, False)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def time(self, ctx: Context, seconds: app_commands.Range[int, 5, 86400] | None = None) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(
            hosted, timing.add_time, seconds or panel.EXTRA_SECONDS[hosted.evening.terms.pace]
        )
        await ctx.answer("done")

    @group.command()
    @with_context
    async def skip(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, timing.skip, hosted.evening.step_serial)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def floor(
        self, ctx: Context, member: discord.Member, seconds: app_commands.Range[int, 5, 600] | None = None
    ) -> None:
        await self.games.run(await moderated_game(ctx), timing.give_floor, member.id, seconds)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def discussion(self, ctx: Context, seconds: app_commands.Range[int, 10, 1800] = 120) -> None:
        await self.games.run(await moderated_game(ctx), timing.open_discussion, seconds)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def undo(self, ctx: Context) -> None:
        await moderating.ask_to_undo(ctx)

    @group.command()
    @with_context
    async def abort(self, ctx: Context) -> None:
        await moderating.ask_to_abort(ctx)

    @group.command()
    @app_commands.autocomplete(winner=suggesting(_side_names))
    @with_context
    async def result(self, ctx: Context, winner: str) -> None:
        evening = (await moderated_game(ctx)).evening
        side = typed.find_word(evening.rules, "side", winner, _sides(ctx))
        if side is None:
            raise Refused("unknown_side", evening.rules.clauses.end)
        await self.ask_to_call(ctx, side)

    @handles("result")
    async def ask_to_call(self, ctx: Context, side: str) -> None:
        await moderated_game(ctx)
        question = ctx.say("sure-result", result=ctx.say(f"side-{side}"))
        await ctx.show(panel.are_you_sure(ctx.render, question, "called", side))

    @group.command()
    @with_context
    async def handover(self, ctx: Context, member: discord.Member) -> None:
        hosted = await moderated_game(ctx)
        if member.bot:
            raise Refused("no_bots")
        require_role(member, ctx.settings, "they_lack_the_role")
        await self.games.run(hosted, seating.hand_over, member.id)
        await ctx.answer("done")

    @group.command()
    @with_context
    async def move(self, ctx: Context, voice: discord.VoiceChannel | None = None) -> None:
        hosted, moderator = await moderated_game(ctx), require_moderator(ctx)
        voice_id = hosted.voice_id
        if voice and voice_id is None:
            raise Refused("no_voice")
        if voice_id and (voice or ctx.require_guild().get_channel(voice_id) is None):
            voice = voice or own_voice_channel(moderator)
            voice_id = voice.id if voice else voice_id
        await self.games.move(hosted, check_channels(ctx, hosted.evening.rules, voice_id), voice_id)
        warnings = voice_warnings(ctx, hosted)
        self.bot.delivery.of_game(hosted).board.redraw()
        self.bot.delivery.guild_changed(hosted.guild_id)
        for player in hosted.evening.people if voice_id else ():
            whereabouts = presence(hosted, ctx.require_guild().get_member(player.user))
            await self.games.run_quietly(hosted, seating.note_presence, player.user, whereabouts)
        await ctx.show(MessageSpec("\n".join([ctx.say("done-moved"), *warnings])))

    @group.command()
    @app_commands.choices(action=choices(("next_track", *_VOLUMES)))
    @with_context
    async def music(self, ctx: Context, action: str) -> None:
        hosted = await moderated_game(ctx)
        if action in _VOLUMES:
            await moderating.set_volume(ctx, _VOLUMES.index(action))
        else:
            moderating.expect_music(ctx)
            self.bot.jukebox.skip(hosted.guild_id)
        await ctx.answer("done")

    @group.command()
    @app_commands.choices(state=choices(moderating.NARRATOR_STATES))
    @with_context
    async def narrator(self, ctx: Context, state: str) -> None:
        await moderating.switch_narrator(ctx, state)
        await ctx.answer(f"done-{state}")

    @group.command()
    @app_commands.choices(preset=choices(moderating.TEMPO_CHOICES))
    @with_context
    async def timers(self, ctx: Context, preset: str) -> None:
        await self.games.run(await moderated_game(ctx), timing.choose_tempo, moderating.TEMPO_CHOICES[preset])
        await ctx.answer("done")

    @group.command()
    @with_context
    async def deadlines(
        self,
        ctx: Context,
        votes: str | None = None,
        orders: str | None = None,
        reanimator: app_commands.Range[int, SHORTEST_MINUTES, 720] | None = None,
        report: str | None = None,
        for_server: bool = False,
    ) -> None:
        await arranging.set_deadlines(ctx, votes, orders, reanimator, report, for_server=for_server)

    @group.command()
    @app_commands.choices(writers=choices(arranging.WRITERS), team_chats=choices(arranging.LINE_READING))
    @with_context
    async def game(
        self,
        ctx: Context,
        name: app_commands.Range[str, 1, arrangements.NAME_LIMIT] | None = None,
        writers: str | None = None,
        team_chats: str | None = None,
    ) -> None:
        await arranging.arrange(ctx, name, writers, team_chats)

    @group.command()
    @with_context
    async def story(self, ctx: Context) -> None:
        await self.ask_for_story(ctx)

    @handles("own_story")
    async def ask_for_story(self, ctx: Context) -> None:
        """Only its author gets a waiting story back, since it may tell what the town does not know yet."""
        evening, say = (await moderated_game(ctx)).evening, ctx.say
        await ctx.ask(
            say("form-story"),
            ctx.render.action("story_written"),
            say("form-story.field"),
            arrangements.STORY_LIMIT,
            editing=evening.story if evening.story_by == ctx.user.id else "",
        )

    @handles("story_written")
    async def take_story(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, arrangements.write_story, ctx.user.id, ctx.values[0])
        await ctx.reply(MessageSpec(ctx.say("done-story" if hosted.evening.story else "done-no-story")))

    @group.command()
    @with_context
    async def close(self, ctx: Context) -> None:
        await moderating.close_series(ctx)

    @app_commands.command()
    @app_commands.guild_only()
    @with_context
    async def release(self, ctx: Context) -> None:
        require_moderator(ctx)
        guild_id = ctx.require_guild().id
        in_voice = [
            hosted for hosted in self.games.in_guild(guild_id) if hosted.voice_id and hosted.evening.game
        ]
        for hosted in in_voice:
            await self.games.run_quietly(hosted, timing.release)
        self.bot.delivery.guild_changed(guild_id)
        await ctx.answer("done-released", games=len(in_voice))

"""`/player`: what the moderator does about one player, by command or from the panel."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from bot.discord.command_texts import choices
from bot.ui import offers, panel, removal, roster, typed
from bot.ui.message_spec import MessageSpec, Option, selects
from bot.ui.wording import Wording
from cogs.support import moving
from cogs.support.admission import admit
from cogs.support.authority import act_for, moderated_game
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from cogs.support.moderating import report_done
from engine.flow import casting, conduct, lobby, nicknames, seating, talk, timing
from engine.flow.draft import Draft
from engine.flow.names import NameMatch
from engine.flow.state import Evening
from engine.moves import Refused
from engine.state import Reason


async def _players(ctx: Context) -> Iterable[tuple[str, str]]:
    seats = range(len(ctx.hosted.evening.players))
    return [(roster.with_own_name(ctx.say, ctx.hosted.evening, seat), typed.value_of(seat)) for seat in seats]


_with_player = app_commands.autocomplete(player=suggesting(_players))


def _find(say: Wording, evening: Evening, text: str) -> NameMatch:
    """By nickname or by own name. What is one player's nickname and another's own name is asked about."""
    labels = [roster.with_own_name(say, evening, seat) for seat in range(len(evening.players))]
    if text in labels:  # a phone may send the label that was offered in place of its value
        return NameMatch((labels.index(text),), True)
    unmasked = replace(evening, players=[replace(it, name=it.usual_name) for it in evening.players])
    found = [typed.find_seats(it, text) for it in (evening, unmasked)]
    sure = [it for it in found if it.exact]
    seats = tuple(dict.fromkeys(seat for it in sure or found for seat in it.seats))
    return NameMatch(seats, bool(sure) and len(seats) == 1)


async def _seat_named(ctx: Context, text: str) -> int:
    evening = (await moderated_game(ctx)).evening
    found = _find(ctx.say, evening, text)
    if not found.seats:
        raise Refused("unknown_player", typed=ctx.say.echo(text))
    if not found.exact:
        raise Refused("unclear_player", players=ctx.say.names(found.seats[:5]))
    return found.seats[0]


async def _user_named(ctx: Context, text: str) -> int:
    seat = await _seat_named(ctx, text)
    return ctx.hosted.evening.players[seat].user


def _computer_names(ctx: Context) -> list[str]:
    names = list(ctx.render.theme.nicknames_in(ctx.hosted.language))
    ctx.bot.runtime.random.shuffle(names)
    return names


class Players(Cog):
    group = app_commands.Group(name="player", description="…", guild_only=True)

    @handles("player")
    async def show_player(self, ctx: Context) -> None:
        seat = (await moderated_game(ctx)).evening.seat_of(int(ctx.values[0]))
        if seat is None:
            raise Refused("not_seated")
        if secrets := ctx.hosted.evening.may_see_secrets(ctx.user.id):
            await self.games.run(ctx.hosted, talk.see_secrets, ctx.user.id)
        await ctx.show(panel.player_menu(ctx.render, seat, secrets=secrets))

    @group.command(name="move")
    @_with_player
    @with_context
    async def enter_move(self, ctx: Context, player: str, move: str = "") -> None:
        seat = await _seat_named(ctx, player)
        self.games.rehearse(ctx.hosted, conduct.expect_living, seat)
        await act_for(ctx, seat)
        reading = typed.read_sentence(ctx.hosted.evening, seat, move, has_line=False)
        if reading.kind == "order":
            verb, *rest = reading.moves[0]
            await moving.take_typed(ctx, str(verb), [typed.value_of(word) for word in rest])
        elif reading.moves:
            rows = offers.move_rows(ctx.render, seat, reading.moves)
            await ctx.show(MessageSpec(offers.question(ctx.render, reading.moves), rows=rows))
        elif buttons := panel.entry_buttons(ctx.render, seat):
            await ctx.show(
                MessageSpec(ctx.say("entering-unread" if move else "entering-what"), rows=(buttons,))
            )
        else:
            await ctx.answer("entering-nothing")

    @group.command(name="forgive")
    @_with_player
    @with_context
    async def forgive_command(self, ctx: Context, player: str) -> None:
        await self.forgive(ctx, await _seat_named(ctx, player))

    @handles("forgive")
    async def forgive(self, ctx: Context, seat: int | str) -> None:
        await self.games.run(await moderated_game(ctx), conduct.forgive, int(seat))
        await report_done(ctx)

    @group.command(name="kick")
    @_with_player
    @with_context
    async def kick_command(self, ctx: Context, player: str) -> None:
        await self.kick(ctx, await _user_named(ctx, player))

    @handles("kick")
    async def kick(self, ctx: Context, user: int | str) -> None:
        await self.games.run(await moderated_game(ctx), lobby.kick, int(user))
        await report_done(ctx)

    @group.command()
    @_with_player
    @app_commands.choices(verdict=choices(("waive", "reject")))
    @with_context
    async def nickname(self, ctx: Context, player: str, verdict: str) -> None:
        await self.judge(ctx, await _user_named(ctx, player), int(verdict == "waive"))

    @handles("judge")
    async def judge(self, ctx: Context, user: int | str, waived: int | str) -> None:
        await self.games.run(await moderated_game(ctx), nicknames.judge, int(user), bool(int(waived)))
        await report_done(ctx)

    @group.command()
    @_with_player
    @with_context
    async def mayor(self, ctx: Context, player: str) -> None:
        user = await _user_named(ctx, player)
        await self.games.run(ctx.hosted, casting.name_mayor, ctx.user.id, user)
        await ctx.answer("done-mayor")

    @handles("floor")
    async def give_floor(self, ctx: Context, user: str) -> None:
        await self.games.run(await moderated_game(ctx), timing.give_floor, int(user), None)
        await report_done(ctx)

    @group.command(name="foul")
    @_with_player
    @with_context
    async def foul_command(self, ctx: Context, player: str) -> None:
        seat = await _seat_named(ctx, player)
        await self.foul(ctx, seat, ctx.hosted.evening.players[seat].fouls)

    @handles("foul")
    async def foul(self, ctx: Context, seat: int | str, fouls_so_far: int | str) -> None:
        def once(draft: Draft) -> None:
            if draft.evening.players[int(seat)].fouls != int(fouls_so_far):  # a double click
                raise Refused("moved_on")
            conduct.foul(draft, int(seat))

        await self.games.run(await moderated_game(ctx), once)
        await report_done(ctx)

    @group.command(name="remove")
    @_with_player
    @with_context
    async def remove_command(self, ctx: Context, player: str) -> None:
        await self.ask_to_remove(ctx, await _seat_named(ctx, player))

    @handles("remove")
    async def ask_to_remove(self, ctx: Context, seat: int | str) -> None:
        hosted = await moderated_game(ctx)
        self.games.rehearse(hosted, conduct.expect_removable, int(seat), "conduct")
        reasons = conduct.reasons_to_remove(hosted.evening, int(seat))
        await ctx.show(removal.question(ctx.render, int(seat), reasons))

    @handles("removed")
    async def remove(self, ctx: Context, seat: str, reason: Reason | None = None) -> None:
        await self.games.run(await moderated_game(ctx), conduct.remove, int(seat), reason)
        await report_done(ctx)

    @group.command(name="substitute")
    @_with_player
    @with_context
    async def substitute_command(
        self, ctx: Context, player: str, member: discord.Member | None = None
    ) -> None:
        seat = await _seat_named(ctx, player)
        await (self.offer_substitutes(ctx, seat) if member is None else self._substitute(ctx, seat, member))

    @handles("substitute")
    async def offer_substitutes(self, ctx: Context, seat: int | str) -> None:
        """The line for the next game, the other spectators in voice, and a computer player."""
        hosted = await moderated_game(ctx)
        self.games.rehearse(hosted, conduct.expect_living, int(seat))
        render, evening, voice = ctx.render, hosted.evening, self.bot.get_channel(hosted.voice_id or 0)
        offered = {
            user: Option(name or str(user), str(user), render.say("substitute-in-line"))
            for user, name in evening.line
        }
        for member in voice.members if isinstance(voice, discord.VoiceChannel) else ():
            if not member.bot:
                offered.setdefault(member.id, Option(member.display_name, str(member.id)))
        spectators = [it for user, it in offered.items() if evening.may_substitute(user)]
        rows = selects(render.say("substitute-choose"), render.action("substituted", seat), spectators[:50])
        text = render.say("substitute-how", name=render.say.name(int(seat)))
        await ctx.show(
            MessageSpec(text, rows=(*rows, (render.button("computer", seat), render.button("cancel"))))
        )

    @handles("substituted")
    async def take_substitute(self, ctx: Context, seat: str) -> None:
        guild = self.bot.get_guild((await moderated_game(ctx)).guild_id)
        member = guild and guild.get_member(int(ctx.values[0]))
        if guild and not member:  # someone in the line of a game without voice
            with suppress(discord.NotFound):
                member = await guild.fetch_member(int(ctx.values[0]))
        if not member:
            raise Refused("moved_on")
        await self._substitute(ctx, int(seat), member)

    async def _substitute(self, ctx: Context, seat: int, member: discord.Member) -> None:
        await admit(self.bot, ctx.hosted, member, seat)
        await report_done(ctx)

    @handles("computer")
    async def put_in_computer(self, ctx: Context, seat: str) -> None:
        hosted = await moderated_game(ctx)
        await self.games.run(hosted, seating.substitute_computer, int(seat), _computer_names(ctx))
        await report_done(ctx)

    @group.command()
    @with_context
    async def computers(self, ctx: Context, number: app_commands.Range[int, 1, 40] | None = None) -> None:
        """Without a number, as many as the table is short of."""
        evening = (await moderated_game(ctx)).evening
        await self.add_computers(ctx, number or max(casting.seats_short(evening), 1))

    @handles("add_computer")
    async def add_computers(self, ctx: Context, number: int = 1) -> None:
        await self.games.run(await moderated_game(ctx), lobby.add_computers, number, _computer_names(ctx))
        await report_done(ctx)

"""`/player`: what the moderator does about one player, by command or from the panel."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined
from bot.ui import panel, typed
from bot.ui.screen import Option, Screen, selects
from cogs.admission import admit
from cogs.authority import moderated_game
from cogs.base import Cog, handles, suggesting, visiting
from cogs.panel import report_done
from cogs.visit import Visit
from engine.flow import casting, conduct, lobby, nicknames, seating, timing
from engine.flow.draft import Draft, refuse


async def _players(visit: Visit) -> Iterable[tuple[str, str]]:
    seats = range(len(visit.game.evening.players))
    return [(visit.say.label(seat), typed.value_of(seat)) for seat in seats]


_with_player = app_commands.autocomplete(player=suggesting(_players))


async def _seat_named(visit: Visit, text: str) -> int:
    found = typed.find_seats((await moderated_game(visit)).evening, text)
    if not found.seats:
        raise Declined("unknown_player", typed=visit.say.echo(text))
    if not found.exact:
        raise Declined("unclear_player", players=visit.say.names(found.seats[:5]))
    return found.seats[0]


async def _user_named(visit: Visit, text: str) -> int:
    seat = await _seat_named(visit, text)
    return visit.game.evening.players[seat].user


def _computer_names(visit: Visit) -> list[str]:
    names = list(visit.scene.theme.nicknames_in(visit.game.language))
    visit.bot.runtime.random.shuffle(names)
    return names


class Players(Cog):
    group = app_commands.Group(name="player", description="…", guild_only=True)

    @handles("player")
    async def show_player(self, visit: Visit) -> None:
        seat = (await moderated_game(visit)).evening.seat_of(int(visit.values[0]))
        if seat is None:
            raise Declined("not_seated")
        await visit.show(panel.player_sheet(visit.scene, seat))

    @group.command(name="kick")
    @_with_player
    @visiting
    async def kick_command(self, visit: Visit, player: str) -> None:
        await self.kick(visit, await _user_named(visit, player))

    @handles("kick")
    async def kick(self, visit: Visit, user: int | str) -> None:
        await self.games.run(await moderated_game(visit), lobby.kick, int(user))
        await report_done(visit)

    @group.command()
    @_with_player
    @app_commands.choices(verdict=choices(("waive", "reject")))
    @visiting
    async def nickname(self, visit: Visit, player: str, verdict: str) -> None:
        await self.judge(visit, await _user_named(visit, player), int(verdict == "waive"))

    @handles("judge")
    async def judge(self, visit: Visit, user: int | str, waived: int | str) -> None:
        await self.games.run(await moderated_game(visit), nicknames.judge, int(user), bool(int(waived)))
        await report_done(visit)

    @group.command()
    @_with_player
    @visiting
    async def mayor(self, visit: Visit, player: str) -> None:
        user = await _user_named(visit, player)
        await self.games.run(visit.game, casting.name_mayor, visit.user.id, user)
        await visit.tell("done-mayor")

    @handles("floor")
    async def give_floor(self, visit: Visit, user: str) -> None:
        await self.games.run(await moderated_game(visit), timing.give_floor, int(user), None)
        await report_done(visit)

    @group.command(name="foul")
    @_with_player
    @visiting
    async def foul_command(self, visit: Visit, player: str) -> None:
        seat = await _seat_named(visit, player)
        await self.foul(visit, seat, visit.game.evening.players[seat].fouls)

    @handles("foul")
    async def foul(self, visit: Visit, seat: int | str, fouls_so_far: int | str) -> None:
        def once(draft: Draft) -> None:
            if draft.evening.players[int(seat)].fouls != int(fouls_so_far):  # a double click
                raise refuse("moved_on")
            conduct.foul(draft, int(seat))

        await self.games.run(await moderated_game(visit), once)
        await report_done(visit)

    @group.command(name="remove")
    @_with_player
    @visiting
    async def remove_command(self, visit: Visit, player: str) -> None:
        await self.ask_to_remove(visit, await _seat_named(visit, player))

    @handles("remove")
    async def ask_to_remove(self, visit: Visit, seat: int | str) -> None:
        self.games.rehearse(await moderated_game(visit), conduct.expect_living, int(seat))
        question = visit.say("sure-remove", name=visit.say.name(int(seat)))
        await visit.show(panel.are_you_sure(visit.scene, question, "removed", seat))

    @handles("removed")
    async def remove(self, visit: Visit, seat: str) -> None:
        await self.games.run(await moderated_game(visit), conduct.remove, int(seat))
        await report_done(visit)

    @group.command(name="substitute")
    @_with_player
    @visiting
    async def substitute_command(
        self, visit: Visit, player: str, member: discord.Member | None = None
    ) -> None:
        seat = await _seat_named(visit, player)
        await (
            self.offer_substitutes(visit, seat) if member is None else self._substitute(visit, seat, member)
        )

    @handles("substitute")
    async def offer_substitutes(self, visit: Visit, seat: int | str) -> None:
        """The spectators in voice who could take the seat, and a computer player."""
        game = await moderated_game(visit)
        self.games.rehearse(game, conduct.expect_living, int(seat))
        scene, evening, voice = visit.scene, game.evening, self.bot.get_channel(game.voice_id or 0)
        spectators = [
            Option(member.display_name, str(member.id))
            for member in (voice.members if isinstance(voice, discord.VoiceChannel) else ())
            if not (member.bot or evening.has_played(member.id) or member.id in evening.insiders)
        ]
        rows = selects(scene.say("substitute-choose"), scene.action("substituted", seat), spectators[:50])
        text = scene.say("substitute-how", name=scene.say.name(int(seat)))
        await visit.show(Screen(text, rows=(*rows, (scene.button("computer", seat), scene.button("cancel")))))

    @handles("substituted")
    async def take_substitute(self, visit: Visit, seat: str) -> None:
        guild = self.bot.get_guild((await moderated_game(visit)).guild_id)
        member = guild and guild.get_member(int(visit.values[0]))
        if not member:
            raise Declined("moved_on")
        await self._substitute(visit, int(seat), member)

    async def _substitute(self, visit: Visit, seat: int, member: discord.Member) -> None:
        await admit(self.bot, visit.game, member, seat)
        await report_done(visit)

    @handles("computer")
    async def put_in_computer(self, visit: Visit, seat: str) -> None:
        game = await moderated_game(visit)
        await self.games.run(game, seating.substitute_computer, int(seat), _computer_names(visit))
        await report_done(visit)

    @group.command()
    @visiting
    async def computers(self, visit: Visit, number: app_commands.Range[int, 1, 40] | None = None) -> None:
        """Without a number, as many as the table is short of."""
        evening = (await moderated_game(visit)).evening
        await self.add_computers(visit, number or max(casting.seats_short(evening), 1))

    @handles("add_computer")
    async def add_computers(self, visit: Visit, number: int = 1) -> None:
        await self.games.run(await moderated_game(visit), lobby.add_computers, number, _computer_names(visit))
        await report_done(visit)


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Players(bot))

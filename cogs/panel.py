"""The moderator's panel, and its buttons for the clock and the game as a whole."""

from typing import Literal, cast

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.ui import event_lines, panel
from cogs.authority import moderated_game
from cogs.base import Cog, handles
from cogs.visit import Visit
from engine.flow import conduct, lobby, talk, timing, undo


async def show_panel(visit: Visit, note: str = "") -> None:
    game, user = await moderated_game(visit) if not note else visit.game, visit.user.id
    if game.evening.over:
        await visit.tell("done")
        return
    secrets = game.evening.moderator == user and not game.evening.has_played(user)
    if secrets:
        await visit.bot.games.run(game, talk.see_secrets, user)
    await visit.show(panel.panel(visit.scene, secrets=secrets, note=note))


async def report_done(visit: Visit) -> None:
    """A press on the panel brings it up to date; a command gets a word."""
    if visit.interaction.message and visit.guild:
        await show_panel(visit, visit.say("done"))
    else:
        await visit.tell("done")


async def ask_to_abort(visit: Visit) -> None:
    await moderated_game(visit)
    await visit.show(panel.are_you_sure(visit.scene, visit.say("sure-abort"), "aborted"))


async def ask_to_undo(visit: Visit) -> None:
    moment = (await moderated_game(visit)).evening.moment
    if moment is None:
        raise Declined("nothing_to_undo")
    what = event_lines.moment(visit.say, moment.what, moment.seat)
    await visit.show(
        panel.are_you_sure(visit.scene, visit.say("sure-undo", what=what), "undone", moment.serial)
    )


def expect_music(visit: Visit) -> None:
    if visit.bot.jukebox.holder(visit.game.guild_id) != visit.game.id:
        raise Declined("no_music")


async def set_volume(visit: Visit, volume: int) -> None:
    await visit.bot.servers.change(visit.game.guild_id, volume=volume)
    visit.bot.delivery.changed(visit.game)


class Panel(Cog):
    @handles("panel", "refresh")
    async def open(self, visit: Visit) -> None:
        await show_panel(visit)

    @handles("pause")
    async def pause(self, visit: Visit, paused: str) -> None:
        await self.games.run(await moderated_game(visit), timing.pause, paused == "1")
        await report_done(visit)

    @handles("time")
    async def add_time(self, visit: Visit, seconds: str) -> None:
        await self.games.run(await moderated_game(visit), timing.add_time, int(seconds))
        await report_done(visit)

    @handles("skip")
    async def skip(self, visit: Visit, serial: str) -> None:
        game = await moderated_game(visit)
        try:
            await self.games.run(game, timing.skip, int(serial))
        except Declined as declined:
            await show_panel(visit, f"⛔ {visit.say.refusal(declined.refusal)}")
        else:
            await report_done(visit)

    @handles("abort")
    async def abort(self, visit: Visit) -> None:
        await ask_to_abort(visit)

    @handles("aborted")
    async def abort_confirmed(self, visit: Visit) -> None:
        await self.games.run(await moderated_game(visit), lobby.abort, "moderator")
        await visit.tell("done")

    @handles("undo")
    async def undo(self, visit: Visit) -> None:
        await ask_to_undo(visit)

    @handles("undone")
    async def undo_confirmed(self, visit: Visit, serial: str) -> None:
        await self.games.run_on_history(await moderated_game(visit), undo.undo, int(serial))
        await report_done(visit)

    @handles("called")
    async def result_confirmed(self, visit: Visit, winner: str) -> None:
        await self.games.run(await moderated_game(visit), conduct.call_result, winner)
        await visit.tell("done")

    @handles("next_track")
    async def next_track(self, visit: Visit) -> None:
        game = await moderated_game(visit)
        expect_music(visit)
        self.bot.jukebox.skip(game.guild_id)
        await report_done(visit)

    @handles("volume")
    async def next_volume(self, visit: Visit) -> None:
        await moderated_game(visit)
        await set_volume(visit, (visit.scene.settings.volume + 1) % 3)
        await report_done(visit)

    @handles("questions")
    async def show_questions(self, visit: Visit) -> None:
        game = await moderated_game(visit)
        await self.games.run(game, talk.see_secrets, visit.user.id)
        if not game.evening.questions:
            raise Declined("moved_on")
        for number in game.evening.questions:
            await visit.reply(panel.question(visit.scene, number))

    @handles("answer")
    async def answer(self, visit: Visit, number: str, reply: str) -> None:
        answer = cast("Literal['yes', 'no', 'refused']", reply)
        await self.games.run(await moderated_game(visit), talk.answer, visit.user.id, int(number), answer)
        await visit.tell("done")


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Panel(bot))

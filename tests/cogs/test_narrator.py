"""The narrator in a hosted game: what is heard, when, and what it does to the clock."""

import re
from contextvars import copy_context
from functools import cache, partial

import pytest

from bot.audio.opus import SILENCE
from bot.demo.recording import RecordingJukebox
from bot.demo.simulation import Simulation
from bot.narrator import clips
from bot.themes.theme import builtin_themes, neutral_theme
from tests.cogs.room import StackedDeck, accepted

SEVEN = "don commissar doctor casanova citizen citizen citizen"
NEUTRAL_NIGHTS = neutral_theme().wordings["en"]["nightfall"]
CUT = "(cut)"


class Unreliable(RecordingJukebox):
    audible = True

    def heard(self, *game):
        return self.audible and super().heard(*game)

    def watch(self, guild_id, game_id, callback):
        super().watch(guild_id, game_id, callback)
        # simcord knows the bot's work by its context.
        self.changed = partial(copy_context().run, self._call_watchers, guild_id)

    def set_audible(self, audible):
        self.audible = audible
        self.changed()


@pytest.fixture
async def sim():
    async with Simulation(StackedDeck(1), Unreliable) as simulation:
        yield simulation
        simulation.raise_errors()


@cache
def texts(language):
    book = clips.shipped(language)
    return {book.clip(text): text for text in book.manifest}


def heard(room, made=()):
    """All that was said since the last call, as one text."""
    jukebox, known = room.simulation.bot.jukebox, texts(room.hosted.language) | dict(made)
    log, jukebox.log = jukebox.log, []
    spoken = [what for _, what in log if what is None or isinstance(what, tuple)]
    return " ".join(known[tuple(it for it in clip if it != SILENCE)] if clip else CUT for clip in spoken)


async def all_of_it(room):
    await room.hear_out()
    return heard(room)


async def reach(room, kind, **where):
    """The step has just begun, and what came before is forgotten."""
    while room.step.kind != kind or where.get("seat", room.step.seat) != room.step.seat:
        await all_of_it(room)
        await (room.run_out() if room.step.kind in ("night", "call") else room.skip())


def narrated(room):
    return room.simulation.bot.delivery.rendering.context(room.hosted).narrated


async def test_a_speakers_time_starts_when_the_narrator_has_finished(room):
    await room.deal()
    assert "The roles are dealt." in await all_of_it(room)
    assert "Ping me" in room.said
    await room.skip()
    began = room.simulation.now
    assert heard(room) == "Number one, introduce yourself."
    assert await all_of_it(room) == "Number two is next."
    assert room.simulation.now - began > 3
    assert 19.4 < room.time_left <= 20
    assert not room.board.pings


@pytest.mark.parametrize(
    ("language", "night", "morning"),
    [
        (
            "en",
            "The first night.",
            (
                "Number five is out of the game. The player's role was Citizen. "
                "Without a vote today: number six."
            ),
        ),
        (
            "ru",
            "Ночь первая.",
            "Из игры выбывает номер пять. Роль игрока — Мирный житель. Сегодня без права голоса:",
        ),
    ],
)
async def test_night_and_morning_are_told_in_the_words_that_are_written(rooms, language, night, morning):
    room = await rooms(language)
    await room.deal(SEVEN)
    wordings = builtin_themes()["noir"].wordings[language]
    await reach(room, "night")
    assert 59.9 < room.time_left <= 60
    nightfall = (await all_of_it(room)).removeprefix(f"{night} ")
    assert nightfall in wordings["nightfall"]
    await room.move(0, "kill", 4)
    await room.move(3, "seduce", 5)
    assert await all_of_it(room) == ""
    await room.run_out()
    report = await all_of_it(room)
    (dawn,) = [wording for wording in wordings["dawn"] if wording in report]
    assert f"{dawn} {morning}" in report
    assert nightfall in room.said
    assert dawn in room.said


async def test_votes_the_count_the_verdict_and_the_winners_before_the_bot_leaves(room):
    await room.deal()
    await reach(room, "vote")
    first = room.step.seat
    assert (await all_of_it(room)).startswith("It is time to vote. Number ")
    await room.vote(first, "vote", 0 if first else 1)
    assert (await all_of_it(room)).startswith(f"A vote against number {'one' if first else 'two'}. Number ")
    await room.all_vote(lambda seat: ("vote", 0 if seat else 1))
    assert (await all_of_it(room)).endswith(
        "Here is the count. five votes against number one. one vote against number two. "
        "The suspect is number one. Number one, speak in your defence."
    )
    await room.skip()
    await room.all_vote(lambda seat: ("convict",))
    assert (await all_of_it(room)).endswith(
        "five votes for conviction. Number one is found guilty. Number one, your last words, please."
    )
    await room.skip()
    jukebox = room.simulation.bot.jukebox
    assert room.evening.over
    assert jukebox.holder(room.guild.id) == room.hosted.id
    assert await all_of_it(room) == (
        "Number one is out of the game. The player's role was Don of the mafia. "
        "The town wins and can sleep in peace!"
    )
    assert jukebox.holder(room.guild.id) is None


async def test_a_quick_table_cuts_calls_short_but_loses_no_death(room):
    await room.deal(SEVEN)
    await reach(room, "introduction")
    await room.skip()
    assert heard(room) == f"Number one, introduce yourself. {CUT} Number two, introduce yourself."
    await reach(room, "night")
    await room.move(0, "kill", 4)
    await room.run_out()
    heard(room)
    for _ in range(3):
        await room.skip()
    assert room.step.seat == 3
    assert await all_of_it(room) == (
        f"{CUT} Number five is out of the game. The player's role was Citizen. "
        "Number four, you may speak. Number six is next."
    )


async def test_a_death_that_is_undone_is_not_told(room):
    await room.deal(SEVEN)
    await reach(room, "night")
    await room.move(0, "kill", 4)
    await room.run_out()
    heard(room)
    await room.moderator.press(await room.moderator.slash("host undo"), "undone")
    assert await all_of_it(room) == f"{CUT} The moderator takes back the last step."


async def test_a_pause_a_foul_and_the_call_again(room):
    await room.deal()
    await reach(room, "introduction")
    heard(room)
    accepted(await room.moderator.slash("host pause"))
    assert await all_of_it(room) == f"{CUT} The game is paused."
    accepted(await room.moderator.slash("player foul", player="#3"))
    assert await all_of_it(room) == "Number three gets a first foul."
    accepted(await room.moderator.slash("host resume"))
    assert await all_of_it(room) == "The game goes on. Number one, introduce yourself. Number two is next."
    assert 19.4 < room.time_left <= 20


async def test_a_narrator_that_is_not_heard_holds_nothing_and_then_tells_only_the_news(room):
    await room.deal(SEVEN)
    await reach(room, "night")
    await room.move(0, "kill", 4)
    await room.run_out()
    jukebox = room.simulation.bot.jukebox
    assert room.hosted.holds
    jukebox.set_audible(False)
    await room.simulation.settle()
    assert (room.hosted.holds, narrated(room)) == (set(), False)
    await room.simulation.wait(20)
    assert room.step.kind == "speech"
    assert room.at(room.step.seat).id in room.board.pings
    heard(room)
    jukebox.set_audible(True)
    assert await all_of_it(room) == "Number five is out of the game. The player's role was Citizen."


@pytest.mark.parametrize("broken", ["Number one, introduce yourself.", "Number two is next."])
async def test_a_fault_in_the_narrator_neither_pauses_nor_holds_the_game(room, monkeypatch, broken):
    await room.deal()
    await all_of_it(room)
    monkeypatch.setitem(clips.shipped("en").manifest, broken, "no such clip")
    await room.skip()
    await room.simulation.wait(4)
    assert {type(error) for error in room.simulation.take_errors()} == {KeyError}
    assert (room.evening.paused, room.hosted.holds) == (False, set())
    room.simulation.bot.jukebox.log.clear()
    await room.run_out()
    assert room.step.seat == 1
    assert room.hosted.holds == {"narrator"}


async def test_a_servers_own_wording_and_a_nickname_are_said_once_a_voice_has_made_them(room, monkeypatch):
    store, made = room.simulation.bot.clips, {}
    own = builtin_themes()["noir"].model_copy(update={"wordings": {"en": {"nightfall": ("Lights out.",)}}})

    async def synthesize(language, text):
        made[(text.encode(),)] = text
        return (text.encode(),)

    monkeypatch.setattr(room.simulation.bot.themes, "get", lambda *_: own)
    monkeypatch.setattr(store, "_synthesize", synthesize)
    await room.deal(SEVEN)
    await reach(room, "night")
    assert (await all_of_it(room)).removeprefix("The first night. ") in NEUTRAL_NIGHTS
    monkeypatch.setattr(store, "has_voice", lambda language: True)
    await room.move(0, "kill", 4)
    await room.run_out()
    await room.hear_out()
    assert re.search(r"Nick5.* Number five is out of the game\.", heard(room, made))
    await room.skip()
    await room.hear_out()
    assert heard(room, made).startswith("Nick2, Number two, you may speak.")
    while room.step.kind != "night":
        await room.skip()
    await room.hear_out()
    assert heard(room, made).endswith("The second night. Lights out.")


async def test_a_restart_repeats_nothing_and_the_next_turn_is_called(room):
    await room.deal()
    await reach(room, "introduction")
    await room.simulation.restart()
    assert await all_of_it(room) == ""
    assert room.time_left > 19
    await room.run_out()
    assert heard(room) == "Number two, introduce yourself."


async def test_a_moderator_turns_it_off_for_one_game_through_an_undo_and_a_restart(room):
    await room.deal()
    await reach(room, "introduction")
    heard(room)
    panel = await room.moderator.press(await room.moderator.slash("host panel"), "narrator")
    assert (heard(room), room.hosted.holds, narrated(room)) == (CUT, set(), False)
    assert "Narrator on" in panel.offers("narrator")[0].label
    await room.moderator.press(await room.moderator.slash("host undo"), "undone")
    await room.simulation.restart()
    await room.skip()
    assert await all_of_it(room) == ""
    assert (await room.at(0).slash("host narrator", state="narrator-on")).refused
    accepted(await room.moderator.slash("host narrator", state="narrator-on"))
    await room.skip()
    assert heard(room) == "Number two, introduce yourself."


async def test_a_server_turns_it_off_and_a_moderator_cannot_overrule_that(room):
    assert "Narrator: **off**" in (await room.manager().slash("setup", narrator="narrator-off")).text
    await room.deal()
    await reach(room, "introduction")
    assert (heard(room), room.hosted.holds, narrated(room)) == ("", set(), False)
    assert "/setup narrator" in (await room.moderator.slash("host narrator", state="narrator-on")).text


async def test_a_second_game_on_the_server_is_not_narrated(room, rooms):
    await room.deal()
    second = await (await rooms(beside=room)).deal(6, "forum")
    assert (narrated(room), narrated(second), second.hosted.holds) == (True, False, set())


async def test_a_forum_game_in_voice(room):
    await room.deal("rank1 commissar doctor citizen citizen citizen citizen", "forum")
    await reach(room, "open_vote")
    assert (await all_of_it(room)).endswith("Voting is open.")
    for seat in range(7):
        await room.vote(seat, *(("blue", 3) if seat == 4 else ("red", 3) if seat != 3 else ("red", 0)))
    assert heard(room) == ""
    await room.run_out()
    told = await all_of_it(room)
    assert told.startswith("Here is the count. five votes against number four. ")
    assert "one vote in defence of number four." in told
    assert "Number four is found guilty. Number four is out of the game. The second night." in told
    assert any(told.endswith(wording) for wording in NEUTRAL_NIGHTS)


async def test_of_a_game_that_computer_players_finish_only_the_winners_are_said(room):
    await room.open(1, moderator_plays=True)
    accepted(await room.moderator.slash("player computers", number=11))
    accepted(await room.moderator.slash("host start"))
    await room.until("night")
    asked = await room.moderator.slash("player remove", player="#1")
    accepted(await room.moderator.press(asked, "removed"))
    await room.simulation.wait(30)
    winners = room.simulation.bot.delivery.rendering.context(room.hosted).say(f"side-{room.game.winner}.wins")
    assert re.fullmatch(
        rf".* is removed from the game\. The player's role was [\w ]+\. {winners}", heard(room)
    )

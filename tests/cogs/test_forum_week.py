"""Nine days of a forum game of 16, on the host's own hours. Each outcome is worked out from the rulebook."""

import pytest

from bot.ui.typed import value_of
from tests.cogs.calendar import DAY, at, deadline, go_to_friday, wait_until
from tests.cogs.hands import may_write
from tests.cogs.room import accepted

ROLES = "rank1 rank2 rank3 lawyer maniac commissar sergeant doctor reanimator girl" + " citizen" * 6
WORDS = {
    "en": {
        "names": "Ada Basil Cleo Dmitri Edith Felix Greta Hugo Iris Jonas Kira Leo Mona Nils Olive Pavel",
        "substitute": "Quinn",
        "game": "Fog over the Harbour",
        "story": "All night the foghorn called.\nAt dawn a doctor's bag lay open on the pier.",
        "talk": "the commissar is on to us",
        "list": "save Mona, Leo, Kira",
        "order": "kill Mona",
        "vote": "blue Olive",
    },
    "ru": {
        "names": "Агата Борис Вера Глеб Дина Егор Жанна Захар Инна Кирилл Лиза Марк Нина Олег Полина Роман",
        "substitute": "Соня",
        "game": "Туман над гаванью",
        "story": "Всю ночь над заливом выла сирена.\nУтром на пирсе нашли раскрытый докторский саквояж.",
        "talk": "комиссар что-то подозревает",
        "list": "спасти Нину, Марка, Лизу",
        "order": "убить Нину",
        "vote": "синий Полине",
    },
}
# By day: the orders of the night before it, who dies in that night, whom the town votes red on, and who
# leaves at the count. With two names the town splits evenly.
WEEK = {
    1: ({0: ("kill", 10), 4: ("kill", 11), 5: ("check", 3), 7: ("heal", 7)}, [10], [3], [3]),
    2: ({0: ("kill", 5), 7: ("heal", 5), 5: ("check", 2), 4: ("pass",)}, [], [2, 14], []),
    3: ({0: ("kill", 11), 5: ("check", 4)}, [11], [2], [2, 13]),
    4: ({0: ("scare", 15), 5: ("check", 14)}, [12], [14], []),
    5: ({0: ("kill", 9), 5: ("check", 0)}, [9], [0], [0]),
    6: ({1: ("kill", 8)}, [8], [4, 15], []),
    7: ({4: ("kill", 14), 7: ("heal", 5)}, [14], [4, 1], []),
    8: ({1: ("kill", 15), 4: ("kill", 5)}, [5, 15], [4], [4]),
    9: ({1: ("kill", 7)}, [7], [1], [1]),
}
ABSENT = {1: [12], 2: [13], 3: [12, 13], 9: [1]}


class Week:
    def __init__(self, room, language):
        self.room, self.host, self.words = room, room.moderator, WORDS[language]
        self.votes, self.report = "21:00", "22:15"

    async def open(self):
        room, host = self.room, self.host
        self.friday = await go_to_friday(room)
        accepted(await host.slash("startgame", ruleset="forum", pace="daily"))
        accepted(
            await host.slash("host deadlines", votes="21", orders="21.45", reanimator=15, report="22:15")
        )
        arranged = {"name": self.words["game"], "writers": "writers-players", "team_chats": "lines-read"}
        accepted(await host.slash("host game", **arranged))
        for name in self.words["names"].split():
            await room.seat(name)
        accepted(await host.slash("cast edit", roles=ROLES.replace(" ", ",")))
        room.simulation.runtime.random.roles = tuple(ROLES.split())
        accepted(await host.slash("host start"))
        await room.until("night")

    async def leave_orders(self, night):
        """The first night's at night, and every other's during the day before."""
        room = self.room
        for seat, words in WEEK[night][0].items():
            accepted(await room.move(seat, *words))
        if night == 1:
            accepted(await room.at(8).write(self.words["list"]))
        if night == 4:
            accepted(await self.host.slash("player move", player="#5", move=self.words["order"]))

    async def night(self, number):
        room, today = self.room, self.friday + (number - 1) * DAY
        before = set(room.game.living)
        await room.until("report")
        assert deadline(room) == at(today, self.report)
        if number == 2:
            accepted(await self.host.fill_in(await self.host.slash("host story"), self.words["story"]))
        await room.run_out()
        assert sorted(before - set(room.game.living)) == WEEK[number][1]
        assert sorted(room.record[-1].pings) == sorted(room.at(seat).id for seat in room.game.living)

    async def day(self, number):
        room, today = self.room, self.friday + number * DAY
        await wait_until(room, today, "09:00")
        await self.host_steps_in(number)
        assert deadline(room) == at(today, self.votes)
        if number + 1 in WEEK:
            await self.leave_orders(number + 1)
        await self.vote(number)
        before = set(room.game.living)
        await room.run_out()
        assert sorted(before - set(room.game.living)) == WEEK[number][3]

    async def host_steps_in(self, day):
        room, host = self.room, self.host
        if day == 1:
            accepted(await room.at(1).write(self.words["talk"]))
        if day == 2:
            accepted(await host.slash("player forgive", player="#13"))
        if day == 3:
            self.replaced, newcomer = room.at(1), room.person(self.words["substitute"])
            accepted(await host.slash("player substitute", player="#2", member=newcomer))
        if day == 5:
            accepted(await host.slash("host deadlines", votes="20:00"))
            self.votes, self.report = "20:00", "21:15"

    async def vote(self, day):
        room, suspects = self.room, WEEK[day][2]
        voters = [it for it in room.game.living if it not in (*room.game.silenced, *ABSENT.get(day, ()))]
        accusers = [it for it in voters if it not in suspects]
        choices = {seat: ("red", suspects[place % len(suspects)]) for place, seat in enumerate(accusers)}
        choices |= {seat: ("blue", accusers[0]) for seat in suspects if seat in voters}
        if len(suspects) == 2 and len(accusers) % 2:
            choices[accusers[-1]] = ("blue", suspects[0])
        if day == 4:  # five red, against three plain blue and the doctor's, which counts three (D3)
            choices |= dict.fromkeys((5, 6, 7), ("blue", 14)) | {9: ("red", 0)}
        for seat, (colour, target) in choices.items():
            await room.simulation.wait(37 * 60)
            if (day, seat) == (1, 9):
                accepted(await room.vote(seat, "red", 5))
                await room.simulation.wait(600)
            if (day, seat) == (4, 6):
                accepted(await self.host.slash("player move", player="#7", move=self.words["vote"]))
                await room.simulation.restart(down_for=1800)
            else:
                accepted(await room.at(seat).slash("vote", choice=f"{colour} {value_of(target)}"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_nine_days_with_the_hosts_hours_a_substitute_and_a_restart(rooms, language):
    room = await rooms(language)
    week, outsider = Week(room, language), room.person("Outsider")
    await week.open()
    await week.leave_orders(1)
    for number in WEEK:
        await week.night(number)
        if number == 9:
            assert [may_write(room, it) for it in (outsider, week.replaced, room.at(1))] == [
                False,
                False,
                True,
            ]
            assert room.moderator.dms[-1].offers("result")
        await week.day(number)
    await room.simulation.wait(60)
    assert (room.game.winner, room.game.living) == ("town", [6])
    assert week.words["talk"] in room.dm_text(1)
    assert week.words["talk"] in room.dm_text(room.moderator)
    assert room.said.count(week.words["story"].splitlines()[0]) == 1
    # A report and a count each day; the deal, night 1, the ending and its story; and the host's three steps.
    assert len(room.record) == 2 * len(WEEK) + 4 + 3
    story = (await week.host.press(room.last, "story")).text.partition("🔄")
    assert [week.words["substitute"] in it for it in story] == [False, False, True]
    assert room.env.backend.get_channel(room.text.id).overwrites == []

"""Casts that between them hold every role, and games in which a test sees each decision."""

from random import Random

from engine.casts import suggested_cast
from engine.simulation import Plan, Table
from engine.state import Cast


def cast(roles, linked=False):
    return Cast(tuple(roles.split()), linked)


CASTS = {
    "nmnl": (
        "nmnl",
        cast(
            "citizen citizen don mafia mafia commissar doctor casanova killer jealous poisoner bodyguard "
            "thief healer kamikaze journalist"
        ),
    ),
    "forum49": ("forum49", suggested_cast("forum49", 13)),
    "forum town": (
        "forum",
        cast(
            "rank1 reporter lawyer thug commissar sergeant doctor cop journalist bomber rake witness tramp "
            "prosecutor mercenary reanimator postman"
        ),
    ),
    "forum loners": (
        "forum",
        cast(
            "rank1 alcoholic citizen commissar sheriff avenger charmer dandelion werewolf maniac courtesan "
            "joker sniper fan detective cardsharp highlander",
            linked=True,
        ),
    ),
    "bribes": ("forum", cast("rank1 rank2 commissar doctor" + " citizen" * 8)),
    "two clans": (
        "forum",
        cast(
            "rank1 rank1 rank2 rank2 double_agent joker reanimator commissar citizen citizen citizen citizen"
        ),
    ),
}


def watch(name, games, look, strategy="smart"):
    """Calls `look(table, seat, moves)` for each decision, before it is played."""

    class Watched(Table):
        def moves(self, seat):
            self.luck = self.random.getstate()
            moves = super().moves(seat)
            look(self, seat, moves)
            return moves

        def same_luck(self):
            random = Random(0)
            random.setstate(self.luck)
            return random

    for number in range(games):
        Watched(Plan(*CASTS[name], strategy, strategy), Random(number)).play()

import json

import pytest

from engine.documents import DocumentError
from engine.script import read_script

VOTE = ["P1", "vote", "P2"]


def script(players=3, phases=2, moves=(), boss="Boss"):
    seats = {boss: "rank1"} | {f"P{number}": "citizen" for number in range(1, players)}
    turns = [
        {"day": list(moves) if turn == 1 else []} if turn % 2 else {"night": []} for turn in range(phases)
    ]
    return json.dumps({"ruleset": "forum", "players": seats, "phases": turns}).encode()


def test_a_script_at_the_limits_is_read():
    read = read_script(script(500, 1000, ["close"] * 10_000, "Ж" * 100))
    assert (len(read.names), len(read.phases), len(read.phases[1].steps)) == (500, 1000, 10_000)


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ({"players": 501}, "players: a script may have 500 players, and this has 501"),
        ({"players": 4500, "phases": 9000}, "500 players"),
        ({"phases": 1001}, "phases: a script may have 1,000 phases"),
        ({"moves": [VOTE] * 10_001}, "10,000 moves"),
        ({"moves": [VOTE + ["P2"] * 50_000]}, "50,000 words"),
        ({"boss": "Ж" * 101}, "a name may have 100 characters"),
    ],
)
def test_a_script_past_a_limit_is_refused_before_it_is_played(size, message):
    with pytest.raises(DocumentError, match=message):
        read_script(script(**size))


class Vocative:
    """Knows a player by their name with any marks after it, and counts its searches."""

    searches = 0

    def players(self, written, names, own):
        self.searches += bool(names)
        return [seat for seat, name in enumerate(names) if name == written.rstrip("!")]


def test_a_loose_spelling_is_looked_up_once():
    lexicon = Vocative()
    read_script(script(moves=[["P1", "kill", "P2!"], ["Boss", "kill", "P2!"]] * 50), lexicon=lexicon)
    assert lexicon.searches == 1


def test_too_many_loose_spellings_are_refused():
    moves = [["P1", "kill", "P2" + "!" * marks] for marks in range(1, 302)]
    with pytest.raises(DocumentError, match="over 300 different names"):
        read_script(script(moves=moves), lexicon=Vocative())

import io

from PIL import Image

from bot.records import honours, pages, picture
from bot.storage.records import Record, Result, Standing
from bot.ui.text import length
from bot.ui.wording import Wording

SAY = Wording("en")


def standing(name="Ann", points=1000, games=5, wins=2):
    return Standing(1, name, games, wins, (points - 1000) / 20, 1)


def over_time(*changes):
    dated = [(1000 + day, change) for day, change in enumerate(changes)]
    spec = pages.stats(SAY, "Ann", standing(points=1000 + sum(changes)), [], dated)
    return dict(spec.embed.fields).get("Rating over time")


def test_the_rating_over_time():
    assert over_time(40, -70, 10) == "1000 `▄█▁▂` **980**\n<t:1000:d> – <t:1002:d>\nLowest 970, highest 1040"
    assert over_time(0, 0) is None
    line = over_time(*[1] * 500).split("`")[1]
    assert (len(line), line[0], line[-1]) == (20, "▁", "█")


def test_equals_share_a_place_unless_one_has_too_few_games():
    table = [standing(points=1100), standing(points=1100), standing(), standing(games=2)]
    assert [place for place, _ in honours.placed(table)] == [1, 1, 3, 4]


def test_a_history_of_long_names_keeps_whole_games_within_discords_limit():
    records = [Record(it, 1, "nmnl", 9, "town", False, 0, it, 10**18, "*" * 60, 5) for it in range(1, 16)]
    seats = [(it, Result(n, n, "_" * 32, "don", "mafia", best_vote=n)) for it in records for n in range(9)]
    text = pages.guild_history(SAY, records, seats).embed.text
    assert length(text) <= 4096
    assert 1 < text.count("№") == text.count("moderator:") < 15


def test_the_picture_holds_ten_rows_of_any_names():
    names = ["W" * 32, "玩家", "🙂", "", "\u202eabc\nd", *"ABCDEFG"]
    table = honours.placed([standing(name, 1200 - place) for place, name in enumerate(names)])
    ten, twelve = (picture.draw("ru", "Ж" * 60, "rules", it) for it in (table[:10], table))
    assert ten == twelve
    assert Image.open(io.BytesIO(ten)).width == picture.WIDTH

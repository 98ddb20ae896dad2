"""A game typed up from a host's log: the players' words, declined names, and days without their votes."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.replay import command
from engine.script import Hang, ScriptError, dump, export, play, read_script, report

LOG = """\
правила: форум49
игроки:
  Злая Белка: 1 ранг
  Павел: 2 ранг
  Лиса: шантажист
  Ёж: ман
  Ольга: док
  Лев: ком
  Зоя: девочка
  Кузя: мж
  Neo: мир
фазы:
  - ночь:
      - [Злая Белка, двойной, Кузю, Льва]
      - [Лиса, блок, Зои]
      - [Ёж, убить, Ольгу]
      - [Ольга, лечит, себя]
      - [Лев, проверяет, Павла]
    жребий: {палится: [Злая Белка], лишение: [Лиса]}
  - день:
      - {повешена: Злая Белка}
  - ночь:
      - [Павел, убивает, Ежа]
  - день:
      - {повешен: никто}
  - ночь: []
  - день:
      - {повешен: Павел}
"""


def replay(tmp_path, text, *options):
    path = tmp_path / "log.yaml"
    path.write_text(text, encoding="utf-8")
    return CliRunner().invoke(command, [str(path), *options])


def alive(played):
    return [played.script.names[seat] for seat in played.game.living]


def test_a_log_plays_as_it_stands_and_costs_nobody_a_missed_vote(tmp_path):
    played = play(read_script(LOG.encode()))
    assert (played.refused, alive(played)) == ([], ["Лиса", "Ольга", "Зоя", "Neo"])
    first = report(played)["phases"][0]
    assert (first["died"], first["silenced"]) == (["Лев", "Кузя"], ["Зоя"])
    assert first["answers"] == [{"to": "Лев", "about": ["Павел"], "answer": "mafia"}]
    assert json.loads(replay(tmp_path, LOG, "--json").stdout) == report(played)


def test_a_published_game_plays_as_it_stands(tmp_path):
    """Set NOCTURNE_GAME_49 to its file, which is not ours to ship."""
    if not (path := os.environ.get("NOCTURNE_GAME_49")):
        pytest.skip("NOCTURNE_GAME_49 does not name the log of game 49")
    played = play(read_script(Path(path).read_bytes()))
    assert (played.refused, alive(played)) == ([], ["Агата", "Ульяна", "Марк"])
    assert json.loads(CliRunner().invoke(command, [path, "--json"]).stdout) == report(played)


def table(ruleset, players, phases):
    return play(read_script(f"ruleset: {ruleset}\nplayers: {{{players}}}\nphases: {phases}".encode()))


CITIZENS = "C: citizen, D: citizen, E: citizen, F: citizen"


@pytest.mark.parametrize(
    ("ruleset", "players", "night", "day", "left", "refused"),
    [
        ("nmnl", "A: don, B: kamikaze", "", "hang: B, [B, boom, C]", "ADEF", []),
        ("nmnl", "A: don, B: casanova", "[B, seduce, C]", "hang: C, hang: D, hang: E", "ABCEF", [0, 2]),
        ("nmnl", "A: don, B: doctor", "hang: B, [A, kill, C]", "hang: C", "ABDEF", [0, 0]),
        ("forum", "A: rank1, B: rake", "[B, mark, C]", "[D, red, E], hang: B", "ADEF", []),
        ("forum", "A: rank1, B: lawyer", "[B, alibi, A]", "hang: A", "ABCDEF", []),
        ("forum", "A: rank1, B: doctor", "", "hang: nobody", "ABCDEF", []),
    ],
)
def test_a_verdict_without_votes_obeys_the_rules_and_survives_an_export(
    ruleset, players, night, day, left, refused
):
    played = table(ruleset, f"{players}, {CITIZENS}", f"[night: [{night}], day: [{day}]]")
    assert ("".join(alive(played)), [it.position for it in played.refused]) == (left, refused)
    again = play(read_script(dump(export(played.game, played.script.names), as_json=False).encode()))
    assert (again.refused, again.game.living, again.game.marks) == ([], played.game.living, played.game.marks)
    assert export(again.game, played.script.names) == export(played.game, played.script.names)


def test_a_player_called_nobody_can_be_hanged():
    played = table("nmnl", f"A: don, Никто: citizen, {CITIZENS}", "[night: [], day: [повешен: никто]]")
    assert played.script.phases[1].steps == [Hang(1)]


NAMESAKES = "ruleset: nmnl\nplayers: {Дон: don, Александр: doctor, Александра: citizen, Таня: commissar}\n"


@pytest.mark.parametrize(
    "moves", ["[Дон, kill, Александру]", "[Дон, kill, Александра], [Александр, heal, Таню]"]
)
def test_a_name_that_could_be_two_players_is_never_guessed(moves, tmp_path):
    text = f"{NAMESAKES}phases: [night: [{moves}]]"
    with pytest.raises(ScriptError, match=r"night 1, move 1: 'Александр.' could"):
        read_script(text.encode())
    assert replay(tmp_path, text).exit_code == 2


def test_a_script_that_declines_no_name_means_each_as_written():
    moves = "[Дон, kill, Александра], [Александр, heal, себя]"
    assert play(read_script(f"{NAMESAKES}phases: [night: [{moves}]]".encode())).game.living == [0, 1, 3]


def test_a_verb_of_the_other_rulebook_is_refused_and_not_reinterpreted(tmp_path):
    text = f"ruleset: forum\nplayers: {{A: rank1, B: doctor, {CITIZENS}}}\nphases: [night: [[B, poison, C]]]"
    assert json.loads(replay(tmp_path, text, "--json").stdout)["phases"][0]["refused"] == [0]
    assert "(2. B: Отравить → 3. C)" in replay(tmp_path, text, "--lang", "ru").stdout


MISTAKES = [
    ("Neo: мир", "Neo: [мир]", "строка 11, игроки > Neo: Здесь нужно одно слово"),
    ("Зоя: девочка", "Зоя: девочко", "строка 9, игроки > Зоя: Нет роли «девочко». Может быть, «девочка»?"),
    ("Кузю, Льва", "Кузю, Лва", "строка 14, ночь 1, ход 1: Нет игрока «Лва»."),
    ("блок, Зои", "блок", "строка 15, ночь 1, ход 2: После «блокировать» нужно одно имя"),
    ("Ёж, убить", "Ёж, убеть", "строка 16, ночь 1, ход 3: Нет хода «убеть». Может быть, «убить»?"),
    (
        "лишение:",
        "лишние:",
        "строка 19, фаза 1 > жребий > лишние: Нет жребия «лишние». Может быть, «лишение»?",
    ),
    ("ночь: []", "ноч: []", "строка 26, фаза 5 > ноч: Здесь не бывает ключа «ноч». Может быть, «ночь»?"),
]


def test_all_of_a_files_mistakes_come_in_one_run_in_either_language(tmp_path):
    text = LOG
    for old, new, _ in MISTAKES:
        text = text.replace(old, new)
    russian, english = (replay(tmp_path, text, "--lang", it) for it in ("ru", "en"))
    assert (russian.exit_code, english.exit_code) == (2, 2)
    assert len(russian.stderr.splitlines()) == len(english.stderr.splitlines()) == len(MISTAKES)
    for _, _, message in MISTAKES:
        assert message in russian.stderr


BROKEN = [
    "",
    "a: [",
    "hello",
    "правила: покер\nигроки: {}",
    "правила: форум",
    "правила: форум\nигроки: {А: мир}",
    "правила: nmnl\nигроки: {А: маф, Б: мир, В: мир}\nсвязка: да",
    "правила: nmnl\nигроки: {А: маф, Б: мир, В: мир}",
    "правила: nmnl\nигроки: {А: дон, Б: мир, В: мир}\nмэр: А",
    "правила: форум\nигроки: {А: агент, Б: мир, В: мир}\nсвязка: может",
    "правила: форум\nигроки: {А: док, Б: док, В: мир}\nфазы: [день: [ход], день: 1, 5]",
    "правила: форум\nигроки: {А: док, Б: джокер, В: мир}\nфазы: [ночь: [[Б, копировать], [А, убить]]]",
    "правила: nmnl\nигроки: {А: дон, Б: мир, В: мир}\nсвои правила: {что: это}",
]


@pytest.mark.parametrize("text", BROKEN)
def test_any_mistake_is_said_in_russian(text, tmp_path):
    result = replay(tmp_path, text, "--lang", "ru")
    assert result.exit_code == 2
    for line in result.stderr.splitlines():
        said = line.partition("log.yaml: ")[2]
        assert any("а" <= letter <= "я" for letter in said)
        assert not {"the", "is", "a", "line", "unknown"} & set(said.split())

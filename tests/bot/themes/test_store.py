import os

import pytest

from bot.themes import ThemeRefused, ThemeStore
from locales import LANGUAGES, translator

GUILD, OTHER = 1, 2


@pytest.fixture
def store(tmp_path):
    return ThemeStore(tmp_path)


def refusal(action, *args, **kwargs):
    with pytest.raises(ThemeRefused) as caught:
        action(*args, **kwargs)
    assert len({caught.value.text(translator(language)) for language in LANGUAGES}) == 2
    return caught.value.key.removeprefix("theme-refused-")


def test_a_theme_outlives_a_restart_on_its_own_server_only(store, tmp_path):
    theme = store.add(GUILD, "ru", " Морской  бой ", ["Линкор", "", "линкор", "No", "007", "a: b", "*x"])
    assert theme.nicknames_in("ru") == ("Линкор", "No", "007", "a: b", "*x")
    assert theme.music == "pirates"
    later = ThemeStore(tmp_path)
    assert later.get(GUILD, theme.id) == later.find(GUILD, "морской-БОЙ") == later.all(GUILD)[0] == theme
    assert later.get(OTHER, theme.id) is None
    assert len(later.all(OTHER)) == 12


def test_built_in_themes_are_found_by_id_or_either_name(store):
    assert {store.find(GUILD, typed).id for typed in ("WESTERN", "wild west", "«Дикий Запад»")} == {"western"}
    assert store.find(GUILD, "west") is None


def test_a_change_keeps_what_it_does_not_name(store, tmp_path):
    theme = store.add(GUILD, "ru", "Дача", ["Укроп"])
    store.change(GUILD, theme.id, "ru", wordings={"dawn": ["Утро."]})
    store.change(GUILD, theme.id, "ru", wordings={"death": ["{name} уезжает."]}, music="jungle")
    store.change(GUILD, theme.id, "en", name="Cottage")
    changed = ThemeStore(tmp_path).get(GUILD, theme.id)
    assert changed.names == {"ru": "Дача", "en": "Cottage"}
    assert changed.nicknames == {"ru": ("Укроп",)}
    assert changed.wordings == {"ru": {"dawn": ("Утро.",), "death": ("{name} уезжает.",)}}
    assert changed.music == "jungle"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " "}, "no-name"),
        ({"name": "нуар"}, "name-taken"),
        ({"name": "x" * 61}, "too-long"),
        ({"nicknames": ["x" * 33]}, "too-long"),
        ({"nicknames": [str(number) for number in range(101)]}, "too-many-lines"),
        ({"music": "polka"}, "music"),
        ({"wordings": {"death": ["Somebody died."]}}, "needs-placeholder"),
        ({"wordings": {"dawn": ["Wake up, {name}."]}}, "stray-placeholder"),
    ],
)
def test_a_refused_change_loses_nothing(store, tmp_path, change, reason):
    theme = store.add(GUILD, "en", "Cottage", ["Dill"])
    assert refusal(store.change, GUILD, theme.id, "en", **change) == reason
    assert ThemeStore(tmp_path).get(GUILD, theme.id) == store.get(GUILD, theme.id) == theme


def test_a_failing_disk_leaves_the_old_theme(store, tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    theme = store.add(GUILD, "en", "Cottage")
    monkeypatch.setattr(os, "fsync", full)
    assert refusal(store.change, GUILD, theme.id, "en", name="Villa") == "disk"
    assert ThemeStore(tmp_path).get(GUILD, theme.id) == theme


def test_a_server_keeps_fifty(store):
    for number in range(50):
        store.add(GUILD, "en", f"Theme {number}")
    assert refusal(store.add, GUILD, "en", "One more") == "shelf-full"


def test_removal_takes_the_tracks_along(store, tmp_path):
    theme = store.add(GUILD, "en", "Cottage")
    folder = tmp_path / "themes" / "1" / theme.id
    (folder / "tracks").mkdir()
    store.remove(GUILD, theme.id)
    assert not folder.exists()
    assert store.get(GUILD, theme.id) is None
    assert refusal(store.remove, GUILD, theme.id) == "unknown"
    assert refusal(store.remove, GUILD, "noir") == "builtin"


def test_what_people_type_never_becomes_a_path(store, tmp_path):
    theme = store.add(OTHER, "en", "../../CON")
    assert [path.name for path in (tmp_path / "themes" / "2").iterdir()] == [theme.id]
    store.add(GUILD, "en", "Cottage")
    assert store.get(GUILD, f"../2/{theme.id}") is None
    assert refusal(store.remove, GUILD, f"../2/{theme.id}") == "unknown"


def test_a_file_is_left_out_while_it_is_broken(store, tmp_path, caplog):
    path = tmp_path / "themes" / "1" / "cottage" / "theme.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("names: Cottage")
    assert store.own(GUILD) == store.own(GUILD) == []
    assert caplog.text.count("line 1, names") == 1
    path.write_text("names: {en: Cottage}")
    assert store.get(GUILD, "cottage").name("en") == "Cottage"


def test_a_misnamed_folder_is_reported(store, tmp_path, caplog):
    path = tmp_path / "themes" / "1" / "My Theme" / "theme.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("names: {en: Cottage}")
    assert store.own(GUILD) == []
    assert "rename the folder" in caplog.text

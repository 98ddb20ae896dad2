import io

import pytest
from PIL import Image

from bot.debrief import picture
from bot.debrief.lettering import writable
from bot.ui.wording import Wording
from engine.rulesets import RULESET_IDS
from tests.rules.random_games import positions


def drawn(game, names, language="ru"):
    return picture.draw(Wording(language, game.setup.ruleset, names), game, names)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Ёжик Їжак Ўў Ғ", "Ёжик Їжак Ўў Ғ"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("𝓢𝓽𝓪𝓻 🌟 girl", "Star girl"),
        ("Olaf 夜の王", "Olaf ·"),
        ("Z\u0337a\u0337", "Za"),
        ("a\nb\x1b\u202e", "a b"),
        ("👩\u200d🚀❤\ufe0f", ""),
    ],
)
def test_a_name_keeps_what_the_font_can_write(name, written):
    assert writable(name) == written


def test_cyrillic_names_of_one_length_look_different():
    game = next(positions("nmnl", 0))
    assert drawn(game, ["Жук"] * len(game.roles)) != drawn(game, ["Юля"] * len(game.roles))


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_any_game_is_drawn_at_one_width(ruleset):
    game = list(positions(ruleset, 2))[-1]
    image = Image.open(io.BytesIO(drawn(game, ["Щ" * 500, "", *["🦊"] * len(game.roles)], "en")))
    assert (image.format, image.width) == ("PNG", picture.WIDTH)
    assert image.height > 60 * len(game.roles)

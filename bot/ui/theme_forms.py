"""The forms in which a moderator writes a theme."""

from collections.abc import Sequence

import discord

from bot.themes import MOMENTS, Theme
from bot.themes.theme import LONGEST_NAME
from bot.ui.wording import Wording
from locales import Language

# By form, the fields in their order.
FIELDS = {"basics": ("name", "nicknames"), "wordings": MOMENTS}


def current_values(form: str, theme: Theme, language: Language) -> list[str]:
    if form == "basics":
        return [theme.name(language), "\n".join(theme.nicknames.get(language, ()))]
    return ["\n".join(theme.wordings.get(language, {}).get(moment, ())) for moment in MOMENTS]


def theme_form(say: Wording, form: str, action: str, values: Sequence[str] = ()) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=say(f"themes-form-{form}"), custom_id=action, timeout=None)
    filled = dict(zip(FIELDS[form], values, strict=False))
    for field in FIELDS[form]:
        is_name = field == "name"
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field,
            style=discord.TextStyle.short if is_name else discord.TextStyle.paragraph,
            required=is_name,
            max_length=LONGEST_NAME if is_name else None,
            default=filled.get(field) or None,
        )
        key = f"themes-field-{field}"
        modal.add_item(discord.ui.Label(text=say(key), description=say(f"{key}.hint"), component=box))
    modal.stop()  # it is routed by its action, like a button
    return modal

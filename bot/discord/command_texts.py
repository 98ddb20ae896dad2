"""Command names and descriptions, from `locales/`.

`command-host-skip` is the name of `/host skip`; its attribute `.about` is the description, `.<option>` an
option's name and `.<option>-about` its description. `choice-<value>` names a choice.
"""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Place

from locales import translator

AnyCommand = app_commands.Command[Any, ..., Any] | app_commands.Group


def _key(command: AnyCommand) -> str:
    return f"command-{command.qualified_name.replace(' ', '-')}"


def choices(values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=translator("en")(f"choice-{value}"), value=value) for value in values]


def describe_in_english(commands: Iterable[AnyCommand]) -> None:
    say = translator("en")
    for command in commands:
        command.description = say(f"{_key(command)}.about")
        if isinstance(command, app_commands.Command):
            options = {it.name: say(f"{_key(command)}.{it.name}-about") for it in command.parameters}
            app_commands.describe(**{name: app_commands.locale_str(text) for name, text in options.items()})(
                command
            )


class RussianCommands(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if locale is not discord.Locale.russian:
            return None
        say = translator("ru")
        subject: Any = context.data  # its type follows from the location
        match context.location:
            case Place.command_name | Place.group_name:
                return say(_key(subject))
            case Place.command_description | Place.group_description:
                return say(f"{_key(subject)}.about")
            case Place.parameter_name:
                return say(f"{_key(subject.command)}.{subject.name}")
            case Place.parameter_description:
                return say(f"{_key(subject.command)}.{subject.name}-about")
            case Place.choice_name:
                return say(f"choice-{subject.value}")
        return None

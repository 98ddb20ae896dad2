"""`/help`: the commands that the user can use now. They come from the bot's list, so none is missed."""

import discord
from discord import app_commands

from bot.discord.command_texts import AnyCommand
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.wording import Wording
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, with_context
from cogs.support.context import Context
from engine.flow import series
from engine.moves import Refused

# Whom a command is for. One that is not named here is for anyone, or for managers if Discord shows it to
# them alone.
SECTIONS = {
    "outsider": "join board tell",
    "waiting": "leave board tell",
    "lobby": "leave theme nickname board tell",
    "living": "act vote done floor say role inbox board tell",
    "dead": "role inbox board tell",
    "hosting": "host player cast release",
    "moderator": "startgame gather season themes blacklist export selftest",
}
_IN_ANY_GAME = ("rules",)


def sections_of(command: AnyCommand) -> list[str]:
    named = [section for section, names in SECTIONS.items() if command.name in names.split()]
    return named or ["manager" if command.default_permissions else "anyone"]


def _standing(ctx: Context) -> str:
    """From public facts alone, so that it is the same for every role."""
    hosted = next(iter(ctx.games), None)
    if hosted is None:
        return "idle"
    evening, seat = hosted.evening, hosted.evening.seat_of(ctx.user.id)
    if seat is None and ctx.user.id in series.in_line(evening):
        return "waiting"
    if seat is None:
        return "host" if evening.moderator == ctx.user.id else "outsider"
    if evening.game is None:
        return "lobby"
    return "living" if seat in evening.game.living else "dead"


def _moderates(ctx: Context) -> bool:
    try:
        require_moderator(ctx)
    except Refused:
        return False
    return True


def _name(say: Wording, command: AnyCommand) -> str:
    return say(f"command-{command.qualified_name.replace(' ', '-')}")


def _line(say: Wording, command: AnyCommand) -> str:
    line = f"`/{_name(say, command)}` {say(f'command-{command.name}.about')}"
    if isinstance(command, app_commands.Group):
        line += f": *{', '.join(_name(say, it) for it in command.commands)}*"
    return line


class Help(Cog):
    @app_commands.command(name="help")
    @with_context
    async def help_command(self, ctx: Context) -> None:
        say, standing = ctx.say, _standing(ctx)
        at_table = standing in ("lobby", "living", "dead")
        shown = [standing]
        if _moderates(ctx):
            shown += ["moderator"] if standing == "idle" else ["hosting"]
        if ctx.guild and ctx.interaction.permissions.manage_guild and not at_table:
            shown.append("manager")
        commands = sorted(
            (
                it
                for it in self.bot.tree.get_commands(type=discord.AppCommandType.chat_input)
                if it.name != "help" and (ctx.guild or not it.guild_only)
            ),
            key=lambda it: _name(say, it),
        )
        listed: tuple[tuple[str, str], ...] = ()
        for section in shown:
            order = SECTIONS.get(section, "").split()
            own = [it for it in commands if section in sections_of(it)]
            own.sort(key=lambda it: order.index(it.name) if order else 0)
            listed += fields(say("help-section", section=section), [_line(say, it) for it in own])
        rest = [it for it in commands if sections_of(it) == ["anyone"]]
        if standing == "idle":
            lines = [_line(say, it) for it in rest]
        else:  # in a game they are only named, to keep it short
            lines = [_line(say, it) for it in rest if it.name in _IN_ANY_GAME]
            lines.append(" ".join(f"`/{_name(say, it)}`" for it in rest if it.name not in _IN_ANY_GAME))
        listed += fields(say("help-section", section="anyone"), lines)
        await ctx.reply(MessageSpec(embed=EmbedSpec(say("help-title"), say(f"help-{standing}"), listed)))

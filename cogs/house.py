"""`/house`: a server's sets of house rules, by menu or from a file."""

import asyncio
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

import aiohttp
import discord
from discord import app_commands

from bot.games.house_sets import MOST_SETS, SHIPPED, NameTaken, RuleSet
from bot.ui.actions import action
from bot.ui.house import menu, report
from bot.ui.message_spec import Button, MessageSpec
from bot.ui.wording import Wording
from cogs.support.base import Cog, charge, handles, suggesting, with_context
from cogs.support.context import Context
from cogs.support.rule_sets import any_rules, entries, named_rules
from engine.flow.names import visible
from engine.house import MAX_BYTES, HouseError, HouseFile, dump_house, read_house, too_large
from engine.house.reader import MAX_SET_NAME
from engine.moves import Refused
from engine.rules.written import Text
from engine.rulesets import DEFAULT_RULESET

MOST_MISTAKES = 30
Name = app_commands.Range[str, 1, MAX_SET_NAME]


def _managed_guild(ctx: Context) -> int:
    if not ctx.interaction.permissions.manage_guild:
        raise Refused("managers_only")
    return ctx.require_guild().id


async def _own_sets(ctx: Context) -> list[tuple[str, str]]:
    return entries(ctx, await ctx.bot.house_sets.own(_managed_guild(ctx)))


async def _any_set(ctx: Context, typed: str) -> RuleSet:
    _managed_guild(ctx)
    return await named_rules(ctx, typed)


async def _own_set(ctx: Context, typed: str) -> RuleSet:
    found = await _any_set(ctx, typed)
    if found.origin != "own":
        raise Refused("house_not_own")
    return found


def _as_name(typed: str) -> Text:
    name = visible(typed)[:MAX_SET_NAME]
    if not name:
        raise Refused("bad_text", number=MAX_SET_NAME)
    return Text(name, name)


def _shown(ctx: Context, name: Text) -> str:
    return ctx.say.quote(name.of(ctx.language))


@contextmanager
def _naming(ctx: Context, name: Text) -> Iterator[None]:
    try:
        yield
    except NameTaken:
        raise Refused("house_name_taken", typed=_shown(ctx, name)) from None


async def _read(file: discord.Attachment) -> HouseFile:
    if file.size > MAX_BYTES:
        raise too_large()
    try:
        data = await file.read()
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
        raise Refused("themes_download") from None
    return await asyncio.to_thread(read_house, data)


class HouseRules(Cog):
    group = app_commands.Group(
        name="house",
        description="…",
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(name="list")
    @with_context
    async def show(self, ctx: Context) -> None:
        say, sets = ctx.say, await self.bot.house_sets.offered(_managed_guild(ctx))
        own, shipped = (
            [f"- {_shown(ctx, it.file.name)}" for it in sets if it.origin == origin]
            for origin in ("own", "shipped")
        )
        lines = [say("house-list-own", number=len(own), most=MOST_SETS), *(own or [say("house-list-none")])]
        lines += ["", say("house-list-shipped"), *shipped] if shipped else []
        await ctx.answer_lines([*lines, "", say("house-list-how")])

    @group.command()
    @app_commands.autocomplete(rules=suggesting(any_rules))
    @with_context
    async def edit(self, ctx: Context, rules: str = DEFAULT_RULESET) -> None:
        start = await _any_set(ctx, rules)
        await self.open_menu(ctx, start.key, menu.pack(start, start.file.options))

    @handles("house_menu", "house_value")
    async def open_menu(self, ctx: Context, key: str, code: str = "") -> None:
        start = await _any_set(ctx, key)
        say, draft = Wording(ctx.language, start.file.ruleset), menu.unpack(start, code or ctx.values[0])
        await ctx.show(menu.options_menu(say, start, draft))

    @handles("house_option")
    async def open_option(self, ctx: Context, key: str, code: str) -> None:
        start = await _any_set(ctx, key)
        say = Wording(ctx.language, start.file.ruleset)
        await ctx.show(menu.values_menu(say, start, menu.unpack(start, code), ctx.values[0]))

    @handles("house_save")
    async def save_draft(self, ctx: Context, key: str, code: str) -> None:
        start = await _any_set(ctx, key)
        if start.origin == "own":
            await self._save(ctx, start.file.with_options(menu.unpack(start, code)), start.key)
        else:
            title, label = ctx.say("house-menu-name-title"), ctx.say("house-menu-name")
            await ctx.ask(title, action("house_save_as", 0, key, code), label, MAX_SET_NAME)

    @handles("house_save_as")
    async def save_draft_as(self, ctx: Context, key: str, code: str) -> None:
        start = await _any_set(ctx, key)
        file = start.file.with_options(menu.unpack(start, code)).renamed(_as_name(ctx.values[0]))
        await self._save(ctx, file, None)

    @group.command()
    @with_context
    async def upload(self, ctx: Context, file: discord.Attachment, name: Name | None = None) -> None:
        guild_id = _managed_guild(ctx)
        try:
            read = await _read(file)
        except HouseError as error:
            lines = [f"- {report.mistake_line(ctx.say, it)}" for it in error.mistakes[:MOST_MISTAKES]]
            if left := len(error.mistakes[MOST_MISTAKES:]):
                lines.append(ctx.say("house-mistakes-more", number=left))
            await ctx.answer_lines([ctx.say("house-mistakes"), *lines])
            return
        if name or not read.name:
            # Discord strips a file's name of spaces and Cyrillic, and keeps the original as its title.
            read = read.renamed(_as_name(name or file.title or PurePath(file.filename).stem))
        same = [it.key for it in await self.bot.house_sets.own(guild_id) if it.is_called(read.name)]
        await self._save(ctx, read, same[0] if same else None)

    async def _save(self, ctx: Context, file: HouseFile, key: str | None) -> None:
        """A refusal leaves the menu as it was, so that its draft is not lost."""
        charge(ctx)
        store, guild_id = self.bot.house_sets, ctx.require_guild().id
        with _naming(ctx, file.name):
            await store.check_room(guild_id, file.name, key)
            await ctx.defer()
            waiting = ctx.interaction.message and await ctx.reply(MessageSpec(ctx.say("house-testing")))
            file, found = await store.save(guild_id, file, key, ctx.settings.mafia_wins)
        say = Wording(ctx.language, file.rules, mafia_wins=ctx.settings.mafia_wins)
        answer = report.saved(say, file, found, replaced=key is not None)
        if waiting:
            await waiting.edit(**answer.arguments())
            await ctx.answer("done")
        else:
            await ctx.reply(answer)

    @group.command()
    @app_commands.autocomplete(rules=suggesting(any_rules))
    @with_context
    async def download(self, ctx: Context, rules: str) -> None:
        found = await _any_set(ctx, rules)
        if found.origin == "shipped":  # with its comments
            data = await asyncio.to_thread((SHIPPED / f"{found.key}.yaml").read_bytes)
        else:
            file = found.file if found.origin == "own" else found.file.renamed(Text())
            data = (await asyncio.to_thread(dump_house, file)).encode()
        stem = "-".join(re.findall(r"[a-z0-9]+", found.file.name.en.lower())) or "house-rules"
        await ctx.reply(MessageSpec(ctx.say("house-file")), [discord.File(io.BytesIO(data), f"{stem}.yaml")])

    @group.command()
    @app_commands.autocomplete(rules=suggesting(_own_sets))
    @with_context
    async def rename(self, ctx: Context, rules: str, name: Name) -> None:
        own, new = await _own_set(ctx, rules), _as_name(name)
        with _naming(ctx, new):
            await self.bot.house_sets.rename(ctx.require_guild().id, own, new)
        await ctx.answer("house-renamed", name=_shown(ctx, new))

    @group.command()
    @app_commands.autocomplete(rules=suggesting(_own_sets))
    @with_context
    async def remove(self, ctx: Context, rules: str) -> None:
        own, say = await _own_set(ctx, rules), ctx.say
        yes = Button(say("house-remove"), action("house_remove", 0, own.key), "danger")
        no = Button(say("button-cancel"), action("cancel", 0))
        lines = [say("house-sure-remove", name=_shown(ctx, own.file.name))]
        if any(
            it.set_key == own.key for it in await self.bot.database.gatherings.ahead(ctx.require_guild().id)
        ):
            lines.append(say("house-in-use"))
        await ctx.show(MessageSpec("\n".join(lines), rows=((yes, no),)))

    @handles("house_remove")
    async def remove_for_good(self, ctx: Context, key: str) -> None:
        own = await _own_set(ctx, key)
        await self.bot.house_sets.remove(ctx.require_guild().id, own)
        await ctx.answer("house-removed", name=_shown(ctx, own.file.name))

"""Choosing, building and saving a cast."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from pydantic import TypeAdapter

from bot.client import Nocturne
from bot.delivery.panels import Shown
from bot.discord import errors
from bot.games.odds import OddsEstimator
from bot.ui import typed
from bot.ui.cast_editor import cast_editor, unpack_cast
from cogs.support.authority import moderated_game, require_moderator
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from engine.flow import casting
from engine.flow.names import visible
from engine.moves import Refused
from engine.state import Cast

MOST_SAVED = 50
LONGEST_NAME = 50
_CAST_JSON = TypeAdapter(Cast)
_COUNTED = re.compile(
    r"(?P<role>.+?)\s*[×x*х]?\s*(?P<count>\d{1,2})|(?P<first>\d{1,2})\s*[×x*х]?\s+(?P<then>.+)"
)


async def _saved_names(ctx: Context) -> Iterable[tuple[str, str]]:
    require_moderator(ctx)
    return [(name, name) for name in await ctx.bot.database.casts.names(ctx.require_guild().id)]


def _read_roles(ctx: Context, text: str) -> tuple[str, ...]:
    """Roles with commas between them, each with an optional count: "don, mafia x2, 3 citizen"."""
    rules = ctx.hosted.evening.rules
    roles: list[str] = []
    for entry in filter(None, map(str.strip, re.split(r"[,;]", text))):
        role, count = typed.find_word(rules, "role", entry, rules.roles), 1
        if role is None and (counted := _COUNTED.fullmatch(entry)):
            role = typed.find_word(rules, "role", counted["role"] or counted["then"], rules.roles)
            count = int(counted["count"] or counted["first"])
        if role is None:
            raise typed.unknown(ctx.say, rules, "role", entry, rules.roles, otherwise="unknown_role")
        roles += [role] * count
    return tuple(roles)


class Casts(Cog):
    group = app_commands.Group(name="cast", description="…", guild_only=True)

    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        self._odds_due: dict[int, Context] = {}  # by editor, the press that drew it last

    @group.command()
    @with_context
    async def edit(self, ctx: Context, roles: app_commands.Range[str, 1, 1000] | None = None) -> None:
        if roles is not None:
            await moderated_game(ctx)
            await self._choose(ctx, Cast(_read_roles(ctx, roles)))
        await self.open_editor(ctx)

    async def _choose(self, ctx: Context, cast: Cast | None) -> None:
        await self.games.run(await moderated_game(ctx), casting.choose_cast, cast)

    @handles("cast")
    async def open_editor(self, ctx: Context) -> None:
        hosted = await moderated_game(ctx)
        self.games.rehearse(hosted, casting.expect_undealt)
        await self._show(ctx, casting.planned_cast(hosted.evening))

    async def _show(self, ctx: Context, draft: Cast, problem: str = "") -> None:
        shown = await ctx.show(cast_editor(ctx.render, draft, problem))
        self._odds_due.pop(shown.message_id, None)
        if self.bot.delivery.odds and not problem:
            self._odds_due[shown.message_id] = ctx
            self.bot.tasks.start(self._add_odds(ctx, shown, draft, self.bot.delivery.odds))

    async def _add_odds(self, ctx: Context, shown: Shown, draft: Cast, estimator: OddsEstimator) -> None:
        """They take seconds, and are dropped if the editor or the cast has changed meanwhile."""
        terms = ctx.hosted.evening.terms
        try:
            odds = await estimator.odds(terms.ruleset, draft, terms.mafia_wins, terms.house)
        finally:
            if current := self._odds_due.get(shown.message_id) is ctx:
                del self._odds_due[shown.message_id]
        if odds and current and casting.planned_cast(ctx.hosted.evening) == draft:
            with suppress(discord.HTTPException, *errors.NETWORK_FAILURES):
                await shown.edit(**cast_editor(ctx.render, draft, odds=odds).arguments())

    @handles("cast_add")
    async def add_role(self, ctx: Context, code: str) -> None:
        draft = unpack_cast(ctx.render, code)
        await self._try(ctx, replace(draft, roles=(*draft.roles, ctx.values[0])))

    @handles("cast_remove")
    async def remove_role(self, ctx: Context, code: str) -> None:
        draft = unpack_cast(ctx.render, code)
        roles = list(draft.roles)
        roles.remove(ctx.values[0])
        await self._try(ctx, replace(draft, roles=tuple(roles)))

    @handles("cast_link")
    async def link(self, ctx: Context, code: str) -> None:
        draft = unpack_cast(ctx.render, code)
        await self._try(ctx, replace(draft, linked=not draft.linked))

    @handles("cast_reset")
    async def reset(self, ctx: Context) -> None:
        await self._choose(ctx, None)
        await self.open_editor(ctx)

    async def _try(self, ctx: Context, draft: Cast) -> None:
        """A draft that does not work stays in the editor, since the next change may mend it."""
        hosted, problem = await moderated_game(ctx), ""
        self.games.rehearse(hosted, casting.expect_undealt)
        draft = casting.completed(hosted.evening, casting.fitted(hosted.evening, draft))
        try:
            await self.games.run(hosted, casting.choose_cast, draft, follows=True)
        except Refused as refused:
            problem = ctx.say.refusal(refused.refusal)
        await self._show(ctx, draft, problem)

    @group.command()
    @with_context
    async def save(self, ctx: Context, name: app_commands.Range[str, 1, LONGEST_NAME]) -> None:
        hosted, casts, name = await moderated_game(ctx), self.bot.database.casts, visible(name)
        if not name:
            raise Refused("bad_text", number=LONGEST_NAME)
        if len(await casts.names(hosted.guild_id)) >= MOST_SAVED and not await casts.load(
            hosted.guild_id, name
        ):
            raise Refused("too_many_casts", number=MOST_SAVED)
        stored = _CAST_JSON.dump_json(casting.planned_cast(hosted.evening)).decode()
        await casts.save(hosted.guild_id, name, hosted.evening.terms.ruleset, stored)
        await ctx.answer("done-cast-saved", name=ctx.say.quote(name))

    @group.command()
    @app_commands.autocomplete(name=suggesting(_saved_names))
    @with_context
    async def load(self, ctx: Context, name: str) -> None:
        hosted = await moderated_game(ctx)
        saved = await self.bot.database.casts.load(hosted.guild_id, name)
        if saved is None:
            raise Refused("unknown_cast")
        if saved.ruleset != hosted.evening.terms.ruleset:
            raise Refused("cast_of_other_rules", ruleset=ctx.say(f"choice-{saved.ruleset}"))
        await self._choose(ctx, _CAST_JSON.validate_json(saved.json))
        await self.open_editor(ctx)

    @group.command()
    @app_commands.autocomplete(name=suggesting(_saved_names))
    @with_context
    async def delete(self, ctx: Context, name: str) -> None:
        require_moderator(ctx)
        if not await self.bot.database.casts.delete(ctx.require_guild().id, name):
            raise Refused("unknown_cast")
        await ctx.answer("done")

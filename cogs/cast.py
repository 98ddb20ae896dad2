"""Choosing, building and saving a cast."""

import re
from collections.abc import Iterable
from dataclasses import replace

from discord import app_commands
from pydantic import TypeAdapter

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.ui import typed
from bot.ui.cast_editor import cast_editor, unpack_cast
from cogs.authority import moderated_game, require_moderator
from cogs.base import Cog, handles, suggesting, visiting
from cogs.visit import Visit
from engine.flow import casting
from engine.flow.names import visible
from engine.state import Cast

MOST_SAVED = 50
LONGEST_NAME = 50
_CAST_JSON = TypeAdapter(Cast)
_COUNTED = re.compile(
    r"(?P<role>.+?)\s*[×x*х]?\s*(?P<count>\d{1,2})|(?P<first>\d{1,2})\s*[×x*х]?\s+(?P<then>.+)"
)


async def _saved_names(visit: Visit) -> Iterable[tuple[str, str]]:
    require_moderator(visit)
    return [(name, name) for name in await visit.bot.database.casts.names(visit.server.id)]


def _read_roles(visit: Visit, text: str) -> tuple[str, ...]:
    """Roles with commas between them, each with an optional count: "don, mafia x2, 3 citizen"."""
    rules = visit.game.evening.rules
    roles: list[str] = []
    for entry in filter(None, map(str.strip, re.split(r"[,;]", text))):
        role, count = typed.find_word(rules.id, "role", entry, rules.roles), 1
        if role is None and (counted := _COUNTED.fullmatch(entry)):
            role = typed.find_word(rules.id, "role", counted["role"] or counted["then"], rules.roles)
            count = int(counted["count"] or counted["first"])
        if role is None:
            raise Declined("unknown_role", typed=visit.say.echo(entry))
        roles += [role] * count
    return tuple(roles)


class Casts(Cog):
    group = app_commands.Group(name="cast", description="…", guild_only=True)

    @group.command()
    @visiting
    async def edit(self, visit: Visit, roles: app_commands.Range[str, 1, 1000] | None = None) -> None:
        if roles is not None:
            await moderated_game(visit)
            await self._choose(visit, Cast(_read_roles(visit, roles)))
        await self.open_editor(visit)

    async def _choose(self, visit: Visit, cast: Cast | None) -> None:
        await self.games.run(await moderated_game(visit), casting.choose_cast, cast)

    @handles("cast")
    async def open_editor(self, visit: Visit) -> None:
        game = await moderated_game(visit)
        self.games.rehearse(game, casting.expect_undealt)
        await visit.show(cast_editor(visit.scene, casting.planned_cast(game.evening)))

    @handles("cast_add")
    async def add_role(self, visit: Visit, code: str) -> None:
        draft = unpack_cast(visit.scene, code)
        await self._try(visit, replace(draft, roles=(*draft.roles, visit.values[0])))

    @handles("cast_remove")
    async def remove_role(self, visit: Visit, code: str) -> None:
        draft = unpack_cast(visit.scene, code)
        roles = list(draft.roles)
        roles.remove(visit.values[0])
        await self._try(visit, replace(draft, roles=tuple(roles)))

    @handles("cast_link")
    async def link(self, visit: Visit, code: str) -> None:
        draft = unpack_cast(visit.scene, code)
        await self._try(visit, replace(draft, linked=not draft.linked))

    @handles("cast_reset")
    async def reset(self, visit: Visit) -> None:
        await self._choose(visit, None)
        await self.open_editor(visit)

    async def _try(self, visit: Visit, draft: Cast) -> None:
        """A draft that does not work stays in the editor, since the next change may mend it."""
        game, problem = await moderated_game(visit), ""
        self.games.rehearse(game, casting.expect_undealt)
        draft = casting.completed(game.evening, casting.fitted(game.evening, draft))
        try:
            await self.games.run(game, casting.choose_cast, draft)
        except Declined as declined:
            problem = visit.say.refusal(declined.refusal)
        await visit.show(cast_editor(visit.scene, draft, problem))

    @group.command()
    @visiting
    async def save(self, visit: Visit, name: app_commands.Range[str, 1, LONGEST_NAME]) -> None:
        game, casts, name = await moderated_game(visit), self.bot.database.casts, visible(name)
        if not name:
            raise Declined("bad_text", number=LONGEST_NAME)
        if len(await casts.names(game.guild_id)) >= MOST_SAVED and not await casts.load(game.guild_id, name):
            raise Declined("too_many_casts", number=MOST_SAVED)
        stored = _CAST_JSON.dump_json(casting.planned_cast(game.evening)).decode()
        await casts.save(game.guild_id, name, game.evening.terms.ruleset, stored)
        await visit.tell("done-cast-saved", name=visit.say.quote(name))

    @group.command()
    @app_commands.autocomplete(name=suggesting(_saved_names))
    @visiting
    async def load(self, visit: Visit, name: str) -> None:
        game = await moderated_game(visit)
        saved = await self.bot.database.casts.load(game.guild_id, name)
        if saved is None:
            raise Declined("unknown_cast")
        if saved.ruleset != game.evening.terms.ruleset:
            raise Declined("cast_of_other_rules", ruleset=visit.say(f"choice-{saved.ruleset}"))
        await self._choose(visit, _CAST_JSON.validate_json(saved.json))
        await self.open_editor(visit)

    @group.command()
    @app_commands.autocomplete(name=suggesting(_saved_names))
    @visiting
    async def delete(self, visit: Visit, name: str) -> None:
        require_moderator(visit)
        if not await self.bot.database.casts.delete(visit.server.id, name):
            raise Declined("unknown_cast")
        await visit.tell("done")


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Casts(bot))

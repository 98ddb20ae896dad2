"""`/rules`: any role or clause, explained."""

from collections.abc import Iterable

from discord import app_commands

from bot.client import Nocturne
from bot.command_texts import choices
from bot.games.hosted import Declined
from bot.ui import typed
from bot.ui.cards import role_sheet
from bot.ui.screen import Screen, Sheet, fields
from bot.ui.wording import Wording
from cogs.base import Cog, suggesting, visiting
from cogs.visit import Visit
from engine.rulesets import RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id
from locales import rulebook


def _books(visit: Visit, named: str | None) -> list[Wording]:
    """The ruleset that was named; else that of the visitor's game first, and then the others."""
    playing = [game.evening.terms.ruleset for game in visit.games]
    return [
        Wording(visit.language, it) for it in ([named] if named else dict.fromkeys([*playing, *RULESET_IDS]))
    ]


def _clauses(say: Wording) -> dict[str, str]:
    return dict(rulebook.clauses(ruleset_by_id(say.ruleset_id).book, say.language))


async def _topics(visit: Visit) -> Iterable[tuple[str, str]]:
    say = _books(visit, visit.interaction.namespace.ruleset)[0]
    roles = ruleset_by_id(say.ruleset_id).roles
    clauses = [
        (clause, " ".join(text.replace("*", "").replace("`", "").split()))
        for clause, text in _clauses(say).items()
    ]
    return [(say.role(role), role) for role in roles] + [
        (f"{it} · {text}", it) for it, text in clauses if it not in roles
    ]


def _explain(say: Wording, topic: str) -> Sheet | None:
    rules, clauses = ruleset_by_id(say.ruleset_id), _clauses(say)
    if role := typed.find_word(rules.id, "role", topic, rules.roles):
        sheet, clause = role_sheet(say, role), rules.roles[role].clause
        rule = fields(
            say("rules-rule") if clause == role else say("rules-clause", clause=clause), [clauses[clause]]
        )
        return Sheet(sheet.title, sheet.text, sheet.fields + rule, sheet.colour, say(f"choice-{rules.id}"))
    if found := rulebook.find_clause(rules.book, topic):
        return Sheet(say("rules-clause", clause=found), clauses[found], footer=say(f"choice-{rules.id}"))
    return None


class Rules(Cog):
    @app_commands.command()
    @app_commands.choices(ruleset=choices(RULESET_IDS))
    @app_commands.autocomplete(topic=suggesting(_topics))
    @visiting
    async def rules(self, visit: Visit, topic: str | None = None, ruleset: str | None = None) -> None:
        books = _books(visit, ruleset)
        say = books[0]
        if topic is None:
            roles = fields(say("rules-roles"), [say.roles(ruleset_by_id(say.ruleset_id).roles)])
            await visit.reply(
                Screen(sheet=Sheet(say(f"choice-{say.ruleset_id}"), say("rules-overview"), roles))
            )
        elif sheet := next(filter(None, (_explain(book, topic[:100]) for book in books)), None):
            await visit.reply(Screen(sheet=sheet))
        else:
            raise Declined("unknown_topic", typed=say.echo(topic))


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Rules(bot))

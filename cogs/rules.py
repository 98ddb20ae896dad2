"""`/rules`: any role or clause, explained."""

from collections.abc import Iterable

from discord import app_commands

from bot.discord.command_texts import choices
from bot.ui import typed
from bot.ui.cards import role_embed
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.wording import Wording
from cogs.support.base import Cog, suggesting, with_context
from cogs.support.context import Context
from engine.rulesets import RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id
from locales import rulebook


def _books(ctx: Context, named: str | None) -> list[Wording]:
    """The ruleset that was named; else that of the visitor's game first, and then the others."""
    playing = [hosted.evening.rules for hosted in ctx.games]
    books = [ruleset_by_id(named)] if named else dict.fromkeys([*playing, *map(ruleset_by_id, RULESET_IDS)])
    return [Wording(ctx.language, rules) for rules in books]


def _clauses(say: Wording) -> dict[str, str]:
    return dict(rulebook.clauses(say.rules.book, say.language))


async def _topics(ctx: Context) -> Iterable[tuple[str, str]]:
    say = _books(ctx, ctx.interaction.namespace.ruleset)[0]
    roles = say.rules.roles
    clauses = [
        (clause, " ".join(text.replace("*", "").replace("`", "").split()))
        for clause, text in _clauses(say).items()
    ]
    return [(say.role(role), role) for role in roles] + [
        (f"{it} · {text}", it) for it, text in clauses if it not in roles
    ]


def _explain(say: Wording, topic: str) -> EmbedSpec | None:
    rules, clauses = say.rules, _clauses(say)
    if role := typed.find_word(rules, "role", topic, rules.roles):
        embed, clause = role_embed(say, role), rules.roles[role].clause
        rule = fields(
            say("rules-rule") if clause == role else say("rules-clause", clause=clause), [clauses[clause]]
        )
        return EmbedSpec(
            embed.title, embed.text, embed.fields + rule, embed.colour, say(f"choice-{rules.id}")
        )
    if found := rulebook.find_clause(rules.book, topic):
        return EmbedSpec(say("rules-clause", clause=found), clauses[found], footer=say(f"choice-{rules.id}"))
    return None


class Rules(Cog):
    @app_commands.command()
    @app_commands.choices(ruleset=choices(RULESET_IDS))
    @app_commands.autocomplete(topic=suggesting(_topics))
    @with_context
    async def rules(self, ctx: Context, topic: str | None = None, ruleset: str | None = None) -> None:
        books = _books(ctx, ruleset)
        say = books[0]
        if topic is None:
            roles = fields(say("rules-roles"), [say.roles(say.rules.roles)])
            await ctx.reply(
                MessageSpec(embed=EmbedSpec(say(f"choice-{say.ruleset_id}"), say("rules-overview"), roles))
            )
        elif embed := next(filter(None, (_explain(book, topic[:100]) for book in books)), None):
            await ctx.reply(MessageSpec(embed=embed))
        else:
            first = say.rules
            raise typed.unknown(say, first, "role", topic, first.roles, otherwise="unknown_topic")

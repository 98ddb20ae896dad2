"""`/rules`: any role or clause, explained."""

from collections.abc import Iterable

from discord import app_commands

from bot.ui import own_roles, typed
from bot.ui.cards import role_embed, two_clan_wording
from bot.ui.house import changes
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.text import unescape
from bot.ui.wording import Wording
from cogs.support.base import Cog, suggesting, with_context
from cogs.support.context import Context
from cogs.support.rule_sets import any_rules, named_rules
from engine.rules.effects import Trait
from engine.rulesets import RULESET_IDS
from engine.rulesets import ruleset as ruleset_by_id
from locales import rulebook

_ROOM_FOR_ROLES = 2000


async def _books(ctx: Context, named: str | None) -> list[Wording]:
    """The rules that were named; else those of the user's game first, and then all others here."""
    here = ctx.settings.mafia_wins if ctx.guild else "majority"
    if named:
        return [Wording(ctx.language, (await named_rules(ctx, named)).file.rules, mafia_wins=here)]
    playing = [(hosted.evening.rules, hosted.evening.terms.mafia_wins) for hosted in ctx.games]
    sets = await ctx.bot.house_sets.own(ctx.guild.id) if ctx.guild else []
    others = [*map(ruleset_by_id, RULESET_IDS), *(it.file.rules for it in sets)]
    books = dict.fromkeys([*playing, *((rules, here) for rules in others)])
    return [Wording(ctx.language, rules, mafia_wins=mafia_wins) for rules, mafia_wins in books]


def _clauses(say: Wording) -> dict[str, str]:
    return dict(rulebook.clauses(say.rules.book, say.language))


async def _topics(ctx: Context) -> Iterable[tuple[str, str]]:
    say = (await _books(ctx, ctx.interaction.namespace.ruleset))[0]
    roles = say.rules.roles
    changed = {option.clause for option in say.rules.options.listed().values()}
    clauses = [
        (clause, " ".join(changes.option_lines(say, clause) if clause in changed else ()) or text)
        for clause, text in _clauses(say).items()
        if clause not in roles
    ]
    return [(unescape(say.role(role)), role) for role in roles] + [
        (f"{it} · {' '.join(text.replace('*', '').replace('`', '').split())}", it) for it, text in clauses
    ]


def _has_two_clans(ctx: Context, say: Wording) -> bool:
    """Whether the user's game under these rules has two clans, which its announced cast tells everyone."""
    games = (hosted.evening.game for hosted in ctx.games if hosted.evening.rules is say.rules)
    game = next(games, None)
    return bool(game and game.setup.clans)


def _explain(say: Wording, topic: str, *, two_clans: bool) -> EmbedSpec | None:
    rules, title = say.rules, unescape(say(f"choice-{say.rules.id}"))
    if role := typed.find_word(rules, "role", topic, rules.roles):
        embed = role_embed(say, role, two_clans=two_clans)
        is_rank = two_clans and Trait.RANK in rules.roles[role].traits
        rule = _rule_of_a_clan(say, role) if is_rank else _rule(say, role)
        return EmbedSpec(embed.title, embed.text, embed.fields + rule, embed.colour, title)
    if found := rulebook.find_clause(rules.book, topic):
        heading, text = say("rules-clause", clause=found), _clauses(say)[found]
        if say.parity_by_server and found == rules.options.listed()["mafia_wins"].clause:
            text = f"{say('rules-parity-here')}\n\n{text}"
        altered = [it for it in changes.changed_roles(say) if rules.roles[it].clause == found]
        house = changes.option_lines(say, found) + [
            f"**{say.role(it)}** {say(f'role-{it}.rule')}" for it in altered
        ]
        if house:
            return EmbedSpec(heading, "\n".join(house), fields(say("house-usual-rule"), [text]), footer=title)
        return EmbedSpec(
            heading, text, fields(say("house-comes-first"), changes.option_lines(say)), footer=title
        )
    return None


def _rule(say: Wording, role: str) -> changes.Fields:
    """The role's clause. That of a room's own role is its definition, and the clause that it is like."""
    rules, own = say.rules, say.rules.roles[role]
    start = rules.built_in_roles.get(own.like or role)
    described = rules.house is not None and say(f"role-{role}.rule") != say(f"role-{role}.does")
    listed = fields(say("rules-rule"), [say(f"role-{role}.rule")]) if described else ()
    if start is None:
        return listed
    if own != start or changes.option_lines(say, start.clause):
        return listed + fields(say("house-usual-rule"), [_clauses(say)[start.clause]])
    heading = say("rules-rule") if start.clause == role else say("rules-clause", clause=start.clause)
    listed += fields(heading, [_clauses(say)[start.clause]])
    return listed + fields(say("house-comes-first"), changes.option_lines(say))


def _rule_of_a_clan(say: Wording, role: str) -> changes.Fields:
    """With two clans a rank goes by the double agent's clause, and not by its own."""
    rules, written = say.rules, say.rules.written.role(role)
    agent = next(it for it in rules.built_in_roles.values() if Trait.TWO_CLANS in it.traits)
    defined = [own_roles.does(two_clan_wording(say), rules.roles[role])] if written and written.does else []
    listed = fields(say("rules-rule"), [*"\n".join(defined).splitlines(), _clauses(say)[agent.clause]])
    return listed + fields(say("house-comes-first"), changes.option_lines(say))


class Rules(Cog):
    @app_commands.command()
    @app_commands.autocomplete(topic=suggesting(_topics), ruleset=suggesting(any_rules))
    @with_context
    async def rules(self, ctx: Context, topic: str | None = None, ruleset: str | None = None) -> None:
        books = await _books(ctx, ruleset)
        say = books[0]
        explained = (
            _explain(book, (topic or "")[:100], two_clans=not ruleset and _has_two_clans(ctx, book))
            for book in books
        )
        if topic is None:
            listed = changes.differences(say, _ROOM_FOR_ROLES)
            listed += fields(say("rules-roles"), [say.roles(say.rules.roles)])
            await ctx.reply(
                MessageSpec(embed=EmbedSpec(say(f"choice-{say.ruleset_id}"), say("rules-overview"), listed))
            )
        elif embed := next(filter(None, explained), None):
            await ctx.reply(MessageSpec(embed=embed))
        else:
            first = say.rules
            raise typed.unknown(say, first, "role", topic, first.roles, otherwise="unknown_topic")

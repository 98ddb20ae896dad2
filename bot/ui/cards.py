"""Role cards, and the sheet with everyone's role at the end."""

from bot.ui import graveyard, own_roles, roster, score
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE, length, shorten
from bot.ui.wording import Wording
from engine import outcomes
from engine.flow import series
from engine.flow.state import Evening
from engine.rules.effects import Trait
from engine.rules.ruleset import DRAW, MAFIA, TOWN
from engine.views import View

_COLOURS = {TOWN: 0x3BA55D, MAFIA: 0xED4245, DRAW: 0x99AAB5}
_LONER = 0x9B59B6
_LONGEST_AT_A_LARGE_TABLE = 20
_TWO_CLANS = "two-clans"
_MOST_IN_FIELDS = 5700  # an embed holds 6,000 characters


def side_colour(side: str) -> int:
    return _COLOURS.get(side.partition(":")[0], _LONER)


def role_embed(say: Wording, role: str, *, two_clans: bool = False) -> EmbedSpec:
    """A role as `/rules` explains it."""
    if two_clans:
        does, how = _with_two_clans(say, role)
    else:
        does, how = say(f"role-{role}.does"), say(f"role-{role}.how")
    side = say.rules.roles[role].side
    return EmbedSpec(say.role(role), does, fields(say("card-how"), [how]), side_colour(side))


def two_clan_wording(say: Wording) -> Wording:
    """The room's names and the built-in cards, with each text `two-clans-<key>` in place of `<key>`."""
    roles = say.rules.roles
    keys = [f"role-{role}.{part}" for role in roles for part in ("does", "how")]
    own = {key: say(key) for role in roles for key in (f"role-{role}", f"side-{role}") if say.has(key)}
    for key in (*keys, "own-move-mafias-kill", "fact-seeks-boss"):
        if say.has(variant := f"{_TWO_CLANS}-{key.replace('.', '-')}"):
            own[key] = say(variant)
    return Wording(say.language, say.rules, own=own)


def _with_two_clans(say: Wording, role_id: str) -> tuple[str, str]:
    """What a role does and how. A room's own words for it stay, and the clans' rules follow them."""
    clans, role, written = two_clan_wording(say), say.rules.roles[role_id], say.rules.written.role(role_id)
    does = say(f"role-{role_id}.does") if written and written.does else own_roles.does(clans, role)
    is_member = not {Trait.RANK, Trait.TWO_CLANS}.isdisjoint(role.traits)
    if is_member and (clans_rules := say(f"fact-{_TWO_CLANS}")) not in does:
        does += f"\n{clans_rules}"
    return does, own_roles.how(clans, role)


def role_card(render: RenderContext, seat: int) -> MessageSpec:
    say, view = render.say, View(render.game, seat)
    card, two_clans = view.card, bool(render.game.setup.clans)
    about = role_embed(say, card.role, two_clans=two_clans)
    lines = [
        say("card-seat", name=say.name(seat), place=render.place),
        say("card-side", side=say(f"side-{card.side}")),
    ]
    if seat not in view.living:
        lines.append(say("card-dead"))
    tell = two_clan_wording(say) if two_clans else say
    facts = [f"⭐ {tell(f'fact-{fact}')}" for fact in card.facts if fact != _TWO_CLANS]  # it is in the text
    powers = fields(say("card-does"), [*about.text.split("\n"), *facts])
    allies = [
        f"{'💀 ' * (ally not in view.living)}{say.name(ally)} — {say.role(role)}"
        for ally, role in card.allies
        if ally != seat
    ]
    heading = "card-allies"
    if _TWO_CLANS in card.facts:  # not all of them are allies, and the agent must tell his clans apart
        heading, allies = "card-clanmates", _clanmates(render, seat)
    if any(len(members) > 1 for members in view.lines.values()):
        allies.append(f"💬 {say('card-lines' if len(view.lines) > 1 else 'card-line')}")
        allies += [say("lines-read")] * render.evening.lines_are_read
    embed = EmbedSpec(
        say("card-title", role=about.title),
        "\n".join(lines),
        fields(say(heading), allies) + powers + about.fields,
        side_colour(card.side),
        say("card-footer"),
    )
    return MessageSpec(embed=embed, rows=((*render.board_link("to_game"), render.button("menu")),))


def _clanmates(render: RenderContext, seat: int) -> list[str]:
    say = render.say
    return [
        f"{say(f'side-{MAFIA}:{clan}')}: {say.names(it for it in members if it != seat)}"
        for clan, members in render.game.setup.clans
        if seat in members
    ]


def ending(render: RenderContext) -> MessageSpec:
    say, game, rules = render.say, render.game, render.evening.rules
    won = outcomes.winners(rules, game)
    winners: list[str] = []
    others: list[str] = []
    for seat, role in enumerate(game.roles):
        dealt = game.setup.roles[seat]
        held = say.role(role) if role == dealt else f"{say.role(dealt)} → {say.role(role)}"
        mark = AT_THE_TABLE if seat in game.living else "💀"
        line = f"{mark} {say.plain(seat)} — **{held}**"
        if seat in game.removed_for:
            line += f" · {say(f'ending-removed-{game.removed_for[seat]}')}"
        (winners if seat in won else others).append(line + _behind(render, seat))
    title = say(f"side-{game.winner}.wins") if game.winner else say("ending-aborted")
    listed = fields(say("ending-winners"), winners)
    listed += fields(say("ending-others" if winners else "ending-roles"), others)
    for more in (graveyard.guess_scores(render), score.running(say, series.tally(render.evening))):
        if sum(map(length, sum(listed + more, ()))) <= _MOST_IN_FIELDS:
            listed += more
    embed = EmbedSpec(f"🏁 {title}", fields=listed, colour=side_colour(game.winner or DRAW))
    buttons = [render.button("rematch", style="primary")]
    if render.evening.terms.pace == "live":
        buttons.append(render.button("close_series"))
    if goes_on_record(render.evening):
        buttons.append(render.button("best_player"))
    return MessageSpec(embed=embed, rows=(tuple(buttons),))


def goes_on_record(evening: Evening) -> bool:
    """A game with a result, in which no computer player has held a seat since the deal."""
    users = [*evening.past_players, *(player.user for player in evening.players)]
    return bool(evening.game and evening.game.winner) and not evening.aborted and min(users) >= 0


def _behind(render: RenderContext, seat: int) -> str:
    own = roster.own_name(render.evening, seat)
    if roster.is_large(render.evening):
        own = shorten(own, _LONGEST_AT_A_LARGE_TABLE)
    return own and f"\n-# 🎭 {render.say.quote(own)}"

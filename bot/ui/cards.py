"""Role cards, and the sheet with everyone's role at the end."""

from bot.ui import graveyard, roster, score
from bot.ui.message_spec import EmbedSpec, MessageSpec, fields
from bot.ui.render_context import RenderContext
from bot.ui.text import AT_THE_TABLE, length, shorten
from bot.ui.wording import Wording
from engine import outcomes
from engine.flow import series
from engine.flow.state import Evening
from engine.rules.ruleset import DRAW, MAFIA, TOWN
from engine.views import View

_COLOURS = {TOWN: 0x3BA55D, MAFIA: 0xED4245, DRAW: 0x99AAB5}
_LONER = 0x9B59B6
_LONGEST_AT_A_LARGE_TABLE = 20
_MOST_IN_FIELDS = 5700  # an embed holds 6,000 characters


def side_colour(side: str) -> int:
    return _COLOURS.get(side.partition(":")[0], _LONER)


def role_embed(say: Wording, role: str) -> EmbedSpec:
    """A role as `/rules` explains it."""
    side = say.rules.roles[role].side
    how = fields(say("card-how"), [say(f"role-{role}.how")])
    return EmbedSpec(say.role(role), say(f"role-{role}.does"), how, side_colour(side))


def role_card(render: RenderContext, seat: int) -> MessageSpec:
    say, view = render.say, View(render.game, seat)
    card = view.card
    about = role_embed(say, card.role)
    lines = [
        say("card-seat", name=say.name(seat), place=render.place),
        say("card-side", side=say(f"side-{card.side}")),
    ]
    if seat not in view.living:
        lines.append(say("card-dead"))
    powers = fields(say("card-does"), [about.text, *(f"⭐ {say(f'fact-{fact}')}" for fact in card.facts)])
    allies = [f"{say.name(ally)} — {say.role(role)}" for ally, role in card.allies if ally != seat]
    if any(len(members) > 1 for members in view.lines.values()):
        allies.append(f"💬 {say('card-lines' if len(view.lines) > 1 else 'card-line')}")
    embed = EmbedSpec(
        say("card-title", role=about.title),
        "\n".join(lines),
        fields(say("card-allies"), allies) + powers + about.fields,
        side_colour(card.side),
        say("card-footer"),
    )
    return MessageSpec(embed=embed, rows=((*render.board_link("to_game"), render.button("menu")),))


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

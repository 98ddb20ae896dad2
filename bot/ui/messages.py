"""The messages that one command gives rise to: for the channel, and for each person concerned."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.ui import cards, event_lines, graveyard, menus
from bot.ui.message_spec import Button, MessageSpec, specs
from bot.ui.record import channel_specs
from bot.ui.render_context import RenderContext
from engine import events as rule
from engine.audience import MODERATOR, PUBLIC
from engine.events import Event
from engine.flow import events as flow
from engine.flow import legal
from engine.flow.state import Evening
from engine.state import Game
from engine.views import View

MODERATOR_SEAT = -1
GRAVEYARD_SEAT = -2  # no seat's inbox holds its talk
_ORDER_REMINDERS = ("remember_order", "remember_list")
_VOTE_REMINDERS = ("remember_vote", "remember_last_vote", "remember_revote")


class Addressed(NamedTuple):
    user: int | None  # None for the game's channel
    seat: int | None
    spec: MessageSpec
    only_kept: bool = False  # for the seat's inbox, and never sent


def messages_for(render: RenderContext, before: Evening, events: Sequence[Event]) -> Iterator[Addressed]:
    began = any(isinstance(event, flow.StepBegan) for event in events)
    for spec in channel_specs(render, before, events):
        yield Addressed(None, None, spec)
    for event in events:
        if event.audience == MODERATOR:
            for spec in _to_moderator(render, event):
                yield Addressed(render.evening.moderator, MODERATOR_SEAT, spec)
    if render.evening.game:
        yield from _to_players(render, before, events, began)
        yield from _line_talk(render, events)
        for seat, spec in graveyard.news(render, before, events):
            yield Addressed(render.evening.players[seat].user, seat, spec)
        for user, spec in graveyard.talk(render, events):
            yield Addressed(user, GRAVEYARD_SEAT, spec)


def _to_moderator(render: RenderContext, event: Event) -> list[MessageSpec]:
    text = event_lines.line(render.say, event)
    if not text:
        return []
    buttons = []
    if isinstance(event, flow.Announced):
        if event.kind == "player_gone":
            buttons = [render.button("substitute", *event.seats), render.button("computer", *event.seats)]
        if event.kind in ("player_gone", "propose_removal"):
            buttons.append(render.button("remove", *event.seats, style="danger"))
        if event.kind == "questions":
            buttons = [render.button("questions", style="primary")]
    if isinstance(event, flow.Announced) and event.kind == "report_ready":
        buttons = [render.button("own_story", style="primary")]
    if isinstance(event, flow.ResultProposed):
        buttons = [Button(render.say.choice("side", it), render.action("result", it)) for it in event.winners]
    return specs([f"-# {render.place}", text], MessageSpec(rows=(tuple(buttons),) if buttons else ()))


def _line_talk(render: RenderContext, events: Sequence[Event]) -> Iterator[Addressed]:
    """The writer's seat and computers' seats keep a copy, since a substitute may come to any of them."""
    players = render.evening.players
    for event in events:
        if isinstance(event, flow.Relayed) and isinstance(event.audience, tuple) and event.seat is not None:
            for spec in specs([event_lines.line(render.say, event)]):
                for seat in (*event.audience, event.seat):
                    only_kept = seat == event.seat or players[seat].computer
                    yield Addressed(players[seat].user, seat, replace(spec, talk=True), only_kept)
        elif isinstance(event, flow.EarlierTalk):  # by no seat, or its inbox would hold it twice
            for spec in specs([render.say("talk-earlier"), *event.texts]):
                yield Addressed(players[event.seat].user, None, spec)


def _private_line(render: RenderContext, event: Event) -> str:
    """Talk is told apart, and a reminder says when its deadline is."""
    text = "" if isinstance(event, flow.Relayed) else event_lines.line(render.say, event)
    if isinstance(event, rule.Notice) and event.kind == "call" and isinstance(event.audience, tuple):
        return " ".join([text, *_beyond_saving(render, event.audience[0], event.seats)])
    if isinstance(event, rule.RoleChanged) and event.audience == (event.seat,):
        return render.say.detail("event-own-role-changed", (), event.role)
    if isinstance(event, flow.Announced) and event.kind in (*_VOTE_REMINDERS, *_ORDER_REMINDERS):
        what, due = "orders" if event.kind in _ORDER_REMINDERS else "votes", round(render.clock.deadline or 0)
        return f"{render.say(f'reminder-{what}', time=f'<t:{due}:t>', place=render.place)} {text}"
    return text


def _beyond_saving(render: RenderContext, seat: int, dying: Sequence[int]) -> Iterator[str]:
    """Why the menu of a call leaves out some of the dying."""
    rules, game = render.evening.rules, render.game
    words = rules.call_words(game, seat, legal.own_orders(render.evening, seat))
    offered = rules.choices(game, seat, words).values if words and game.orders_closed else dying
    for other in (it for it in dying if it not in offered):
        yield render.say.detail("call-not-oneself" if other == seat else "call-no-repeat", (other,))


def _to_players(
    render: RenderContext, before: Evening, events: Sequence[Event], began: bool
) -> Iterator[Addressed]:
    evening, everyone = render.evening, set(range(len(render.evening.players)))
    step = evening.step
    lines: dict[int, list[str]] = defaultdict(list)
    new_card: set[int] = set()
    new_ballot: set[int] = set()
    takes_orders = step.kind in ("night", "call") or (step.kind, evening.terms.pace) == ("open_vote", "daily")
    new_menu = set(everyone) if began and takes_orders else set()
    if began and step.kind == "parting" and step.seat is not None:
        new_menu.add(step.seat)
    for event in events:
        if isinstance(event.audience, tuple) and (text := _private_line(render, event)):
            for seat in event.audience:
                lines[seat].append(text)
        match event:
            case rule.Dealt():
                new_card |= everyone
            case rule.RoleChanged() if isinstance(event.audience, tuple) and event.seat in event.audience:
                new_card.add(event.seat)
            case rule.Died() | rule.Revived() | flow.Undone() if step.kind in ("night", "call"):
                new_menu |= everyone  # the targets have changed
            case flow.Announced(audience=tuple(seats)) if event.kind in _ORDER_REMINDERS:
                new_menu.update(seats)
            case flow.Announced(audience=tuple(seats)) if event.kind in _VOTE_REMINDERS:
                new_ballot.update(seats)
            case flow.Substituted():
                new_card.add(event.seat)
                new_menu.add(event.seat)
                lines[event.seat] += private_history(render, event.seat)
    if before.game and any(isinstance(event, flow.Undone) for event in events):
        new_card.update(
            seat for seat in render.game.living if _held(before.game, seat) != _held(render.game, seat)
        )
    if began:  # the news may have opened a move, such as passing on a finding
        instant = evening.rules.instant_verbs
        new_menu.update(seat for seat in lines if instant & set(legal.choices(evening, seat).values))
    for seat in sorted(lines.keys() | new_card | new_menu):
        if evening.players[seat].computer:
            continue
        card = [cards.role_card(render, seat)] if seat in new_card and not evening.over else []
        is_heir = any(isinstance(it, rule.RoleChanged) and it.seat == seat for it in events)
        sent = specs(lines[seat]) + card if is_heir else card + specs(lines[seat])
        # A menu is a message of its own, since its receipt takes its place.
        if seat in new_menu and (menu := menus.move_menu(render, seat)):
            sent.append(menu)
        if seat in new_ballot and (ballot := menus.vote_menu(render, seat)):
            sent.append(ballot)
        for spec in sent:
            yield Addressed(evening.players[seat].user, seat, spec)


def _held(game: Game, seat: int) -> object:
    """A role or an office, which an undo may take away again."""
    card = View(game, seat).card
    return card.role, card.facts


def private_history(render: RenderContext, seat: int) -> list[str]:
    """All that a seat has ordered and been told in private, phase by phase."""
    say = render.say
    lines: list[str] = []
    heading = ""
    for event in View(render.game, seat).events():
        if isinstance(event, rule.PhaseBegan):
            heading = f"**{say(f'phase-{event.phase}', number=event.number)}**"
            for reply in render.evening.replies:
                if seat in reply.seats and reply.phase == (event.phase, event.number):
                    lines += filter(None, [heading, event_lines.reply(say, reply.question, reply.answer)])
                    heading = ""
        elif event.audience != PUBLIC:
            text = event_lines.line(say, event)
            if isinstance(event, rule.Ordered) and event.move.seat == seat:
                text = say("history-order", move=say.move(event.move.words))
            if text:
                lines += filter(None, [heading, text])
                heading = ""
    return lines

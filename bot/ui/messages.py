"""The messages that one command gives rise to: one for the channel, and one for each person concerned."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.themes import Moment
from bot.ui import cards, event_lines, menus, prompts
from bot.ui.board import tally, voting_record
from bot.ui.message_spec import MessageSpec, specs
from bot.ui.render_context import RenderContext
from bot.ui.text import escape
from engine import events as rule
from engine.audience import MODERATOR, PUBLIC
from engine.events import Event
from engine.flow import events as flow
from engine.flow import legal
from engine.flow.state import NIGHT_STEPS, Evening
from engine.state import Game
from engine.views import View

MODERATOR_SEAT = -1


class Addressed(NamedTuple):
    user: int | None  # None for the game's channel
    seat: int | None
    spec: MessageSpec


def messages_for(render: RenderContext, before: Evening, events: Sequence[Event]) -> Iterator[Addressed]:
    began = any(isinstance(event, flow.StepBegan) for event in events)
    resumed = before.paused and not render.evening.paused
    closing = prompts.prompt(render) if began or resumed else None
    for spec in specs(_channel_lines(render, before, events), closing):
        yield Addressed(None, None, spec)
    for event in events:
        if event.audience == MODERATOR:
            for spec in _to_moderator(render, event):
                yield Addressed(render.evening.moderator, MODERATOR_SEAT, spec)
    if render.evening.game:
        yield from _to_players(render, before, events, began)


def _channel_lines(render: RenderContext, before: Evening, events: Sequence[Event]) -> Iterator[str]:
    say, final = render.say, render.evening.rules.format.voting.final
    votes = dict(before.game.ballot.votes) if before.game and before.game.ballot else {}
    public = [event for event in events if event.audience == PUBLIC]
    report = _dawn_report(before, public)
    if report is not None:
        deaths = [event for event in report if isinstance(event, rule.Died)]
        assert before.game
        number = before.game.number
        yield f"### ☀️ {say('phase-day', number=number)}"
        yield f"*{_flavour(render, 'dawn' if deaths else 'quiet_dawn', number)}*"
        if not deaths:  # the theme has said so, in words that may be veiled
            yield f"-# {say('board-seats', number=len(before.game.living), total=len(before.players))}"
    for index, event in enumerate(public):
        if isinstance(event, rule.Voted):
            votes[event.move.seat] = event.move
            if not final:
                continue  # written votes may change, and are on the board
        if isinstance(event, rule.VoteDropped):
            votes.pop(event.seat, None)
        if isinstance(event, rule.BallotClosed):
            if votes and event.counted:
                yield say("event-tally", tally=tally(say, votes.values()))
                if not final:  # the board is about to forget them
                    yield f"-# {voting_record(votes.values())}"
            votes = {}
        elif isinstance(event, rule.PhaseBegan) and event.phase == "night":
            yield f"### 🌙 {say('phase-night', number=event.number)}"
            yield f"*{_flavour(render, 'nightfall', event.number)}*"
        elif (
            isinstance(event, rule.Died) and report is not None and index < len(report) and not event.removed
        ):
            yield _night_death(render, event)
        elif text := event_lines.line(say, event):
            yield text


def _dawn_report(before: Evening, public: Sequence[Event]) -> Sequence[Event] | None:
    """The events of the morning report, if this command ended a night by its clock."""
    if before.step.kind not in NIGHT_STEPS or any(isinstance(it, flow.Undone | rule.Acted) for it in public):
        return None
    for index, event in enumerate(public):
        if isinstance(event, rule.Died) and event.removed:
            return None
        if isinstance(event, rule.PhaseBegan) or (isinstance(event, rule.Ended) and not event.called):
            return public[:index]
    return None


def _flavour(render: RenderContext, moment: Moment, turn: int) -> str:
    return escape(render.theme.wording(moment, render.say.language, turn + render.hosted.id))


def _night_death(render: RenderContext, death: rule.Died) -> str:
    """The wording goes by how many have died before, which is no secret."""
    deaths = [event.seat for event in render.game.log if isinstance(event, rule.Died)]
    text = _flavour(render, "death", deaths.index(death.seat)).replace("{name}", render.say.name(death.seat))
    return event_lines.with_role(render.say, f"💀 {text}", death.role)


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
    return specs([f"-# {render.place}", text], MessageSpec(rows=(tuple(buttons),) if buttons else ()))


def _to_players(
    render: RenderContext, before: Evening, events: Sequence[Event], began: bool
) -> Iterator[Addressed]:
    evening, say, everyone = render.evening, render.say, set(range(len(render.evening.players)))
    step = evening.step
    lines: dict[int, list[str]] = defaultdict(list)
    new_card: set[int] = set()
    new_menu = set(everyone) if began and step.kind in NIGHT_STEPS else set()
    if began and step.kind == "parting" and step.seat is not None:
        new_menu.add(step.seat)
    for event in events:
        if isinstance(event.audience, tuple) and (text := event_lines.line(say, event)):
            for seat in event.audience:
                lines[seat].append(text)
        match event:
            case rule.Dealt():
                new_card |= everyone
            case rule.RoleChanged() if isinstance(event.audience, tuple) and event.seat in event.audience:
                new_card.add(event.seat)
            case rule.Died() | rule.Revived() | flow.Undone() if step.kind in NIGHT_STEPS:
                new_menu |= everyone  # the targets have changed
            case flow.Announced(kind="remember_order", audience=tuple(seats)):
                new_menu.update(seats)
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
        sent = [cards.role_card(render, seat)] if seat in new_card and not evening.over else []
        sent += specs(lines[seat])
        # A menu is a message of its own, since its receipt takes its place.
        if seat in new_menu and (menu := menus.move_menu(render, seat)):
            sent.append(menu)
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

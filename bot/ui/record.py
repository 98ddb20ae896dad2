"""What one command tells the channel.

The channel keeps only the record, in one message for each phase: the morning's report, and at nightfall the
day's votes by name with its verdict. What happens in between is a note on the board, which joins the next of
these messages if it is worth keeping. A nightfall that the narrator calls needs no message to be noticed, so
the day then stays on the board until the morning, which spares three requests.
"""

from collections.abc import Iterator, Sequence

from bot.themes import Moment
from bot.ui import arrangements, cards, event_lines, votes
from bot.ui.message_spec import MessageSpec, specs
from bot.ui.render_context import RenderContext
from bot.ui.text import escape, pages
from engine import events as rule
from engine.audience import PUBLIC
from engine.events import Event
from engine.flow import events as flow
from engine.flow.state import NIGHT_STEPS, Evening, LoggedVote
from engine.flow.waiting import PLAYED_OUT
from engine.moves import Move
from engine.views import cast_of

_PASSING_KINDS = ("turn_absent", "nickname_refused", "nickname_rejected", "back_to_lobby")
# In a day that lasts a day, these are posted at once: the talk after them would make no sense otherwise.
_NEWS_OF_A_LONG_DAY = (flow.Substituted, flow.HandedOver, flow.Undone, rule.Died, rule.Forgiven)


def channel_specs(render: RenderContext, before: Evening, events: Sequence[Event]) -> list[MessageSpec]:
    evening, public = render.evening, worth_telling(render.evening, events)
    lines = list(_lines(render, before, public))
    ending = cards.ending(render) if evening.over and evening.game and not before.over else None
    if dealt := evening.game and not before.game:
        lines += _deal_lines(render)
    begun = {event.phase for event in public if isinstance(event, rule.PhaseBegan)}
    is_daily = evening.terms.pace == "daily"
    is_rescheduled = bool(before.game) and any(isinstance(it, flow.ScheduleSet) for it in public)
    if is_rescheduled:
        lines += [render.say("event-rescheduled"), *arrangements.game_schedule(render), render.time_left]
    if is_daily and (
        is_rescheduled or any(map(_opens_revote, public)) or dawn_report(before, public) is not None
    ):
        last = _call_to_the_living(render)
    elif _ballot_trail(before, public) and not _told_trail(render, before)[1]:
        last = MessageSpec(rows=((render.button("trail"),),))
    else:
        last = MessageSpec()
    if (
        dealt
        or is_rescheduled
        or (is_daily and before.game and any(isinstance(it, _NEWS_OF_A_LONG_DAY) for it in public))
        or evening.over
        or any(map(_opens_revote, public))
        or begun - ({"night"} if render.narrated else set())
    ):
        told = specs(lines, last) + ([ending] if ending else [])
    else:
        told = [MessageSpec(page, note="kept") for line in lines for page in pages([line])]
    passing = (event_lines.line(render.say, it) for it in public if _is_passing(it))
    return told + [MessageSpec(text, note="passing") for text in passing if text and not evening.over]


def _call_to_the_living(render: RenderContext) -> MessageSpec:
    living = render.users(*render.game.living)
    return MessageSpec(" ".join(f"<@{user}>" for user in living), pings=living)


def _ballot_trail(before: Evening, public: Sequence[Event]) -> list[LoggedVote]:
    """Of the ballot that this command closes."""
    return votes.of_ballot(before) if any(isinstance(it, rule.BallotClosed) for it in public) else []


def _told_trail(render: RenderContext, before: Evening) -> tuple[list[str], bool]:
    """In a day of minutes, a trail without a change says no more than the count does."""
    trail = votes.of_ballot(before)
    has_changes = len({it.move.seat for it in trail}) < len(trail)
    if trail and (has_changes or before.terms.pace == "daily"):
        return votes.trail_for_the_record(render.say, trail)
    return [], True


def _count_lines(
    render: RenderContext, before: Evening, public: Sequence[Event], cast: Sequence[Move]
) -> list[str]:
    """D2: a removal comes before the count, and if it ends the game nobody is fined."""
    entered = votes.entered_votes(votes.of_ballot(before))
    entered |= {it.move.seat for it in public if isinstance(it, flow.VoteLogged) and it.entered}
    has_verdict = any(isinstance(it, rule.Notice) for it in public)
    penalties = before.rules.penalty_votes(before.game) if before.game and has_verdict else {}
    missed = before.rules.format.voting.missed_clause
    removed = [it.seat for it in public if isinstance(it, rule.Died) and it.removed and it.clause == missed]
    lines = votes.count_by_name(render.say, cast, penalties, entered & {it.seat for it in cast}, removed)
    standing = [it for it in cast if not set(it.targets) & set(removed)]
    verdicts = [it for it in public if isinstance(it, rule.Notice)]
    if any(votes.belies(standing, penalties, it, before.rules.format.voting) for it in verdicts):
        lines.append(f"-# {render.say('tally-weights')}")
    return lines


def worth_telling(evening: Evening, events: Sequence[Event]) -> list[Event]:
    """The public events. What computer players do by themselves at the end is left to the debrief."""
    public = [event for event in events if event.audience == PUBLIC]
    if evening.over and any(map(_is_play_out, public)):
        return [event for event in public if _is_play_out(event) or isinstance(event, rule.Ended)]
    return public


def _opens_revote(event: Event) -> bool:
    """A written day's players may be away, so a note on the board would not reach them."""
    return isinstance(event, rule.BallotOpened) and event.kind == "colours" and bool(event.candidates)


def _is_play_out(event: Event) -> bool:
    return isinstance(event, flow.Announced) and event.kind == PLAYED_OUT


def _is_passing(event: Event) -> bool:
    """Like a speech, these are not kept."""
    return isinstance(event, flow.Remarked | flow.TimeAdded | flow.TempoChosen | flow.Paused) or (
        isinstance(event, flow.Announced) and event.kind in _PASSING_KINDS
    )


def _lines(render: RenderContext, before: Evening, public: Sequence[Event]) -> Iterator[str]:
    say, final = render.say, render.evening.rules.format.voting.final
    cast = dict(before.game.ballot.votes) if before.game and before.game.ballot else {}
    ballot = before.game.ballot.kind if before.game and before.game.ballot else ""
    report = dawn_report(before, public)
    if report is not None:
        deaths = [event for event in report if isinstance(event, rule.Died)]
        assert before.game
        number = before.game.number
        yield f"### ☀️ {render.titled(say('phase-day', number=number))}"
        if before.story:
            yield from (f"> {escape(line)}" for line in before.story.splitlines() if line.strip())
        else:
            yield f"*{escape(flavour(render, 'dawn' if deaths else 'quiet_dawn', number))}*"
        if not deaths and before.story:
            yield say("report-nobody-died")
        if not deaths:  # the theme has said so, in words that may be veiled
            yield f"-# {say('board-seats', number=len(before.game.living), total=len(before.players))}"
    for index, event in enumerate(public):
        if isinstance(event, rule.BallotOpened):
            ballot = event.kind
        if isinstance(event, rule.VoteDropped):
            cast.pop(event.seat, None)
        if isinstance(event, rule.Voted):
            cast[event.move.seat] = event.move  # the board shows it until the ballot closes
        elif isinstance(event, rule.BallotClosed):
            if before.game and before.terms.pace == "daily":
                yield f"### ⚖️ {say('day-result', day=say('phase-day', number=before.game.number))}"
            yield from _told_trail(render, before)[0]
            if (event.counted or final) and (count := _count_lines(render, before, public, [*cast.values()])):
                heading = say("event-tally", ballot=ballot) if event.counted else say("event-tally-void")
                yield "\n".join([heading, *count])
            cast = {}
        elif isinstance(event, rule.PhaseBegan) and event.phase == "night":
            yield f"### 🌙 {say('phase-night', number=event.number)}"
            yield f"*{escape(flavour(render, 'nightfall', event.number))}*"
        elif (
            isinstance(event, rule.Died) and report is not None and index < len(report) and not event.removed
        ):
            yield _night_death(render, event)
        elif isinstance(event, rule.Notice) and event.kind == "missed-vote":
            yield from _missed_votes(render, before, event.seats)
        elif isinstance(event, flow.WritersChosen | flow.LineReadingSwitched) and not before.game:
            continue  # the lobby shows it, and the deal announces it
        elif not _is_passing(event) and (text := event_lines.line(say, event)):
            yield text


def _missed_votes(render: RenderContext, before: Evening, seats: Sequence[int]) -> Iterator[str]:
    """What the count has not said already, to those whom it still concerns."""
    rules, game = render.evening.rules, render.game
    counted = rules.penalty_votes(before.game) if before.game else {}
    warned = [it for it in seats if it in game.living and not game.winner and rules.is_last_chance(game, it)]
    if others := [it for it in seats if it not in (*warned, *counted)]:
        yield render.say.detail("notice-missed-vote", others)
    if warned:
        yield render.say.detail("missed-vote-warning", warned)


def dawn_report(before: Evening, public: Sequence[Event]) -> Sequence[Event] | None:
    """The events of the morning report, if this command ended a night by its clock."""
    if before.step.kind not in NIGHT_STEPS or any(isinstance(it, flow.Undone | rule.Acted) for it in public):
        return None
    for index, event in enumerate(public):
        if _is_play_out(event) or (isinstance(event, rule.Died) and event.removed):
            return None
        if isinstance(event, rule.PhaseBegan) or (isinstance(event, rule.Ended) and not event.called):
            return public[:index]
    return None


def flavour(render: RenderContext, moment: Moment, turn: int) -> str:
    """The theme's words for a moment, as plain text."""
    return render.theme.wording(moment, render.say.language, turn + render.hosted.id)


def _night_death(render: RenderContext, death: rule.Died) -> str:
    """The wording goes by how many have died before, which is no secret."""
    deaths = [event.seat for event in render.game.log if isinstance(event, rule.Died)]
    text = escape(flavour(render, "death", deaths.index(death.seat)))
    named = text.replace("{name}", render.say.name(death.seat))
    return event_lines.with_shown_role(render.say, f"💀 {named}", death.role)


def _deal_lines(render: RenderContext) -> list[str]:
    say, evening, timers = render.say, render.evening, render.settings.timers.at(render.evening.tempo)
    cast = cast_of(render.game)
    lines = [f"## {say.quote(evening.name)}"] * bool(evening.name)
    lines += [say("step-roles"), say("board-cast", roles=say.roles(cast.roles))]
    if cast.linked:
        lines.append(say("cast-linked"))
    if say.has("deal-reveals"):
        lines.append(say.with_options("deal-reveals"))
    has_call = evening.rules.has_call(render.game)
    if evening.terms.pace == "daily":
        lines += arrangements.game_schedule(render)
    elif not evening.rules.format.speaking.aloud:
        lines.append(say("deadlines-live", night=timers.night, day=timers.open_vote))
        lines += [say("deadlines-call", seconds=timers.call)] * has_call
    lines += arrangements.terms_lines(say, evening)
    if evening.terms.voice:
        lines.append(f"-# {say('music-how-to-mute' if render.has_music else 'music-elsewhere')}")
        if render.narrated and evening.rules.format.speaking.in_turn:
            lines[-1] += f" {say('narrator-if-muted')}"
    return lines

"""One event in words. Who gets to read them is the event's audience, and is not decided here."""

from bot.ui.text import escape
from bot.ui.wording import Wording
from engine import events as rule
from engine.events import Event
from engine.flow import events as flow
from engine.rules.effects import Effect, Trait
from engine.rules.ruleset import MAFIA


def line(say: Wording, event: Event) -> str:
    """Empty for an event that says nothing by itself."""
    return _evening_line(say, event) if isinstance(event, flow.EveningEvent) else _game_line(say, event)


def _game_line(say: Wording, event: Event) -> str:
    match event:
        case rule.Notice():
            return say.detail(f"notice-{event.kind}", event.seats, event.role, event.number)
        case rule.Answered():
            return answer(say, event)
        case rule.Voted():
            return say.detail(f"voted-{event.move.verb}", (event.move.seat, *event.move.targets))
        case rule.Died():
            fate = _removal(say, event) if event.removed else say.detail("event-died", (event.seat,))
            return (
                with_role(say, fate, event.role) if event.removed else with_shown_role(say, fate, event.role)
            )
        case rule.StruckOff():
            return say.detail(f"event-struck-off-{event.reason}", (event.seat,))
        case rule.Forgiven():
            return say.detail("event-forgiven", (event.seat,))
        case rule.Convicted():
            return say.detail(
                "event-convicted" if event.last_word else "event-convicted-silent", (event.seat,)
            )
        case rule.Revived():
            return say.detail("event-revived", (event.seat,))
        case rule.Revealed():
            return _revealed(say, event)
        case rule.Silenced() if event.seats:
            return say.detail("event-silenced", event.seats)
        case rule.RoleChanged():
            return say.detail("event-role-changed", (event.seat,), event.role)
        case rule.OrderDropped():
            return say.cite(say("event-order-dropped"), event.clause)
        case rule.VoteDropped():
            return say.cite(say.detail("event-vote-dropped", (event.seat,)), event.clause)
        case rule.BallotOpened() if event.candidates:
            return say.detail(f"event-{event.kind}", event.candidates)
        case rule.Ended() if event.called:
            return say("event-called")
    return ""


def _revealed(say: Wording, event: rule.Revealed) -> str:
    """The serum is named only for a role that nothing else shows, so the wording betrays no move."""
    role = say.rules.roles[event.role]
    exposable = (
        role.side == MAFIA or role.can(Effect.SERUM) or {Trait.COPYCAT, Trait.TWO_CLANS} & set(role.traits)
    )
    key = "event-serum" if say.has("event-serum") and not exposable else "event-revealed"
    return say.detail(key, (event.seat,), event.role)


def _removal(say: Wording, event: rule.Died) -> str:
    """Only a removal for conduct cites a clause, since the clause names an offence."""
    if event.clause == say.rules.format.voting.missed_clause:
        return say.detail("event-removed-missed-votes", (event.seat,))
    text = say.detail(f"event-removed-{event.reason}" if event.reason else "event-removed", (event.seat,))
    return say.cite(text, event.clause) if event.reason == "conduct" else text


def with_role(say: Wording, text: str, role: str | None) -> str:
    return say("event-with-role", text=text, role=say.role(role)) if role else text


def with_shown_role(say: Wording, text: str, role: str | None) -> str:
    """For a death. Where the rules show only some roles, it says that this one is not shown."""
    is_withheld = role is None and say.has("event-role-hidden")
    return say("event-role-hidden", text=text) if is_withheld else with_role(say, text, role)


def answer(say: Wording, event: rule.Answered) -> str:
    given, said = event.answer, ""
    if isinstance(given, tuple):
        seats = [word for word in given if isinstance(word, int)]
        said = say.names(seats) if len(seats) == len(given) else say.move(given)
        given = "some" if given else "empty"
    return say.detail(f"answer-{event.verb}", event.about, answer=given or "none", said=said)


def _evening_line(say: Wording, event: flow.EveningEvent) -> str:
    match event:
        case flow.Announced():
            text = say.detail(f"announce-{event.kind}", event.seats)
            return say.cite(text, event.clause) if event.kind in ("move_lapsed", "speech_forfeited") else text
        case flow.Left() if event.why != "left":
            return say(f"event-left-{event.why}", name=say.quote(event.name))
        case flow.ThemeChosen() if not event.kept:
            return say(
                "event-theme-lot" if event.by_lot else "event-theme", theme=say.quote(event.theme.label)
            )
        case flow.Remarked():
            return f"💬 {say.name(event.seat)}: {say.detail(f'remark-{event.kind}', event.about)}"
        case flow.TurnMissed():
            return say.detail("event-turn-missed", (event.seat,))
        case flow.Fouled():
            key = "event-foul-speech" if event.costs_speech else "event-foul"
            return say.cite(say.detail(key, (event.seat,), number=event.fouls), event.clause)
        case flow.QuestionAnswered():
            return reply(say, event.question, event.answer)
        case flow.Relayed():
            where = say(f"line-{event.line}") if event.line else say("event-to-moderator")
            who = f"👀 **{say.quote(event.name)}**" if event.seat is None else say.name(event.seat)
            return f"💬 {where} · {who}: {escape(event.text)}"
        case flow.MoveEntered():
            kind = "vote" if event.move.verb in say.rules.vote_verbs else "order"
            return say(f"event-entered-{kind}", move=say.move(event.move.words))
        case flow.ResultProposed():
            return say(f"proposal-{event.why}", side=say(f"side-{event.winners[0]}"))
        case flow.WritersChosen():
            return say(f"writers-{event.writers}")
        case flow.LineReadingSwitched():
            return say("lines-read" if event.on else "lines-not-read")
        case flow.TimeAdded():
            return say("event-time-added", time=say.duration(event.seconds))
        case flow.TempoChosen():
            return say(f"button-tempo-{event.tempo}")
        case flow.Paused():
            return say(
                "event-released" if event.released else "event-paused" if event.paused else "event-resumed"
            )
        case flow.Substituted():
            return say.detail("event-substituted", (event.seat,), former=say.quote(event.former_name))
        case flow.HandedOver():
            return say("event-handed-over", moderator=f"<@{event.moderator}>")
        case flow.Undone():
            return say("event-undone", what=moment(say, event.what, event.seat))
        case flow.Aborted():
            return say(f"event-aborted-{event.why}")
    return ""


def reply(say: Wording, question: str, given: str) -> str:
    return say("event-question", question=escape(question), answer=given)


def moment(say: Wording, what: str, seat: int | None) -> str:
    """A step that can be undone."""
    return say(f"moment-{what}") + ("" if seat is None else f" ({say.name(seat)})")

"""What the dead and the spectators see: the news of a death, their menu, their chat and their score."""

from collections.abc import Iterator, Sequence

from bot.ui.message_spec import Button, MessageSpec, Option, Row, fields, selects, specs
from bot.ui.render_context import RenderContext
from bot.ui.text import FIELD_LIMIT, escape, pages, shorten
from bot.ui.wording import Wording
from engine.events import Event
from engine.flow import events as flow
from engine.flow import graveyard, guesses, silence
from engine.flow.state import Evening

_MOST_NAMED = 12


def door(render: RenderContext) -> tuple[Button, ...]:
    """The button that opens the menu, unless the server does without a graveyard."""
    return (render.button("graveyard"),) if render.settings.graveyard else ()


def _name(say: Wording, evening: Evening, user: int) -> str:
    seat = evening.seat_of(user)
    return f"👀 {say.quote(evening.onlookers[user].name)}" if seat is None else say.plain(seat)


def _names(render: RenderContext, users: Sequence[int]) -> str:
    names = [_name(render.say, render.evening, user) for user in users[:_MOST_NAMED]]
    rest = len(users) - len(names)
    return render.say.join(names + [render.say("graveyard-more", number=rest)] * bool(rest))


def menu(render: RenderContext, user: int) -> MessageSpec:
    """For anyone who is not alive in the game."""
    chat, buttons = _chat(render, user)
    guess, choices = _guess(render, user)
    text = "\n\n".join([render.say("graveyard-title", place=render.place), chat, guess])
    return MessageSpec(text, rows=(*choices, (*buttons, render.button("tell"))))


def _chat(render: RenderContext, user: int) -> tuple[str, tuple[Button, ...]]:
    say, evening = render.say, render.evening
    if (standing := graveyard.standing(evening, user)) != "out":
        return f"🔒 {say(f'refusal-graveyard_{standing}')}", ()
    others = graveyard.listeners(evening, user)
    if graveyard.is_inside(evening, user):
        company = say("graveyard-company", names=_names(render, others)) if others else say("graveyard-alone")
        return f"{say('graveyard-inside')}\n-# {company}", (render.button("graveyard_leave"),)
    lines = [say("graveyard-outside", number=len(others))]
    lines += [say("graveyard-no-substitute")] * evening.may_substitute(user)
    return "\n".join(lines), (render.button("graveyard_enter", style="primary"),)


def _guess(render: RenderContext, user: int) -> tuple[str, tuple[Row, ...]]:
    say, evening = render.say, render.evening
    if guesses.knows_the_mafia(evening, user):
        return f"🔮 {say('refusal-guess_knows')}", ()
    guess, left = guesses.guess_of(evening, user), guesses.names_left(evening, user)
    lines = [say("guess-so-far", names=say.names(sorted(guess)))] if guess else []
    if left:
        lines.append(say("guess-more" if guess else "guess-invitation", number=left))
    options = [
        Option(f"✅ {say.label(seat)}", f"-{seat}", say("guess-take-back"))
        if seat in guess
        else Option(say.label(seat), f"+{seat}")
        for seat in guesses.candidates(evening, user)
        if left or seat in guess
    ]
    rows = selects(say("guess-choose" if left else "guess-change"), render.action("guess"), options)
    return "\n".join(lines) or say("guess-nobody"), rows


def news(
    render: RenderContext, before: Evening, events: Sequence[Event]
) -> Iterator[tuple[int, MessageSpec]]:
    """By seat: that a player has died or is back, or that the chat has opened or shut for them."""
    evening, say = render.evening, render.say
    if evening.over or not before.game or _fates(before) == _fates(evening):
        return
    undone = any(isinstance(event, flow.Undone) for event in events)
    for seat, player in enumerate(evening.players):
        was, now = graveyard.standing(before, player.user), graveyard.standing(evening, player.user)
        if was == now or player.computer or now == "parting":  # whoever may still move gets a menu
            continue
        if now == "living":
            key = "news-death-undone" if undone else "news-revived"
            yield seat, MessageSpec(say(key, place=render.place))
        elif was in ("living", "parting"):
            yield seat, _death(render, seat, undone=undone)
        elif render.settings.graveyard:
            text = say(f"news-chat-{now}", place=render.place)
            chat, buttons = _chat(render, player.user)
            yield seat, MessageSpec(f"{text}\n{chat}", rows=(buttons,) if buttons else ())


def _fates(evening: Evening) -> object:
    """All that anyone's standing rests on. Most moves change none of it."""
    game = evening.game
    return game and (game.living, game.removed, game.revealed, evening.rules.parting(game))


def _death(render: RenderContext, seat: int, *, undone: bool) -> MessageSpec:
    say, evening, user = render.say, render.evening, render.evening.players[seat].user
    lines = [say("news-dead-again" if undone else "news-dead", place=render.place)]
    lines += [say("news-still-wins")] * (seat not in render.game.removed_for)
    lines.append(say("news-barred" if user in silence.barred_from_writing(evening) else "news-moderates"))
    if not render.settings.graveyard:
        return MessageSpec(" ".join(lines))
    shown = menu(render, user)
    return MessageSpec(" ".join(lines) + "\n\n" + shown.text.partition("\n\n")[2], rows=shown.rows)


def talk(render: RenderContext, events: Sequence[Event]) -> Iterator[tuple[int, MessageSpec]]:
    """By user: what those in the chat hear."""
    say, evening = render.say, render.evening
    for event in events:
        if isinstance(event, flow.Relayed) and event.line == graveyard.LINE:
            text = f"👻 **{_name(say, evening, event.user)}**: {escape(event.text)}"
        elif isinstance(event, flow.GraveyardVisited) and event.inside:
            text = say("graveyard-came-in", name=_name(say, evening, event.user))
        else:
            continue
        for user in graveyard.listeners(evening, event.user):
            yield from ((user, spec) for spec in specs([text]))


def guess_scores(render: RenderContext) -> tuple[tuple[str, str], ...]:
    """One field for the ending, with a line for each score."""
    by_score: dict[int, list[int]] = {}
    for user, right in guesses.scores(render.evening):
        by_score.setdefault(right, []).append(user)
    total = len(guesses.mafia_seats(render.evening))
    lines = [
        shorten(render.say("guess-score", right=right, total=total, names=_names(render, users)), FIELD_LIMIT)
        for right, users in by_score.items()
    ]
    return fields(render.say("guess-scores"), pages(lines, FIELD_LIMIT)[:1])

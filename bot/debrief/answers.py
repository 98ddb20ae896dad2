"""Puts each private answer into the entry of the move that asked for it."""

from collections.abc import Sequence

from bot.debrief.entries import Deed, Note
from engine.events import Answered, Cause, Event, Notice


def add(deeds: Sequence[Deed], events: Sequence[Event]) -> None:
    """An answer comes first in its line, since a hired attack follows from it."""
    working = sorted((deed for deed in deeds if not deed.stopped), key=lambda deed: deed.by)
    answers = [event for event in events if isinstance(event, Answered) and event.answer is not None]
    replies = [event for event in events if isinstance(event, Notice) and event.kind.startswith("bribe-")]
    interviewed = {it.seats for it in events if isinstance(it, Cause) and it.kind == "interviewed"}
    for deed in working:
        targets = deed.move.targets
        if deed.does("post"):
            found = [it for it in answers if (it.verb, *it.about, it.to) == (deed.kind, *targets)][:1]
        else:
            found = [it for it in answers if (it.to, it.verb) == (deed.by, deed.kind)]
        deed.notes[:0] = [
            Note("answer", about=it.about[0] if found[1:] else None, message=it) for it in found
        ]
        if deed.does("bribe"):
            reply = next((it for it in replies if _replies_to(it, deed)), None)
            replies = [it for it in replies if it is not reply]
            deed.notes.append(Note("answer", message=reply) if reply else Note("asked"))
        if deed.does("interview") and (deed.by, *targets) in interviewed:
            deed.notes.insert(0, Note("interviewed"))


def _replies_to(reply: Notice, deed: Deed) -> bool:
    to_asker = isinstance(reply.audience, tuple) and deed.by in reply.audience
    return to_asker and reply.kind.startswith(f"bribe-{deed.words[0]}-")

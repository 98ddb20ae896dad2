"""The part of a story that explains one player's deaths, failed moves and answers."""

from bot.debrief.entries import Chapter, Deed, Entry


def chain(story: list[Chapter], seat: int) -> list[Chapter]:
    """Only the phases in which the player did something, or had something done to them."""
    own = (Chapter(turn, _concerning(entries, seat)) for turn, entries in story)
    return [chapter for chapter in own if chapter.entries]


def _concerning(entries: list[Entry], seat: int) -> list[Entry]:
    found = [entry for entry in entries if seat in entry.concerns]
    if any(entry.kind == "verdict" for entry in found):
        found += [entry for entry in entries if entry.votes]
    deeds = [entry for entry in entries if isinstance(entry, Deed)]
    if any(seat in entry.killed for entry in found):  # a doctor's care that names no patient
        found += [deed for deed in deeds if deed.does("heal_from")]
    for entry in found:  # it grows: whoever hindered a move may have been hindered in turn
        named = {other for note in entry.notes for other in note.seats}
        if isinstance(entry, Deed) and entry.failed:
            aimed = {entry.by, *entry.move.targets}
            found += [
                it for it in deeds if it.by in named and aimed & set(it.move.targets) and it not in found
            ]
    return [entry for entry in entries if entry in found]

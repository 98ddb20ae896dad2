"""Folds the causes that the rules wrote for a night into one entry for each move."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.debrief import answers, luck
from bot.debrief.entries import Category, Deed, Entry, Note
from bot.debrief.orders import SETTLING
from engine.events import Cause, Event

_ATTACKS = ("kill", "kill_scare", "bloody", "hire", "bomb")
_CARE = ("heal", "heal_from", "guard", "save")

# The causes that concern only the move of their first seat, with what kind of move that is.
_FAILURES = {
    "alibi-lost": "alibi",
    "block-poisoner": "block",
    "cheat-failed": "block",
    "cop-on-duty": "block",
    "jealous-missed": "hunt",
    "ring": "block",
    "serum-failed": "serum",
    "too-few-sides": "heal_from",
    "uncheatable": "block",
    "weaker-copy": "block",
}
_RESULTS = {
    "alibi": "alibi",
    "block-idle": "block",
    "charmed": "kill",
    "exploded": "bomb",
    "exposed": "kill",
    "jealous-spared": "hunt",
    "poisoned": "poison",
    "seduced": "seduce",
    "serum": "serum",
    "unmasked": "kill",
    "weightless": "kill",
}
# What these say follows from the move itself, or from another cause.
_IMPLIED = SETTLING | {
    *("asked-about", "both-work", "bribed", "interviewed", "marked", "no-answer-met", "no-answer-void"),
    *("on-call", "posted", "prosecuted", "put-off", "role-hidden", "tended", "unanswered"),
}
# What became of a move about which the rules wrote nothing more.
_UNEVENTFUL = {
    "heal_from": "saved-nobody",
    "heal": "not-needed",
    "guard": "not-needed",
    "save": "saved-nobody",
    "bomb": "no-blast",
    "noose": "holds",
    "confess": "holds",
    "prosecute": "no-alibi",
    "poison": "died-first",
    "post": "undelivered",
}
# A move has failed if, beside its side effects, it has only setbacks.
_SETBACKS = frozenset(
    {
        *("already-dead", "beyond-help", "blow-missed", "guarded", "healed", "immortal", "no-help"),
        *("reanimated", "shielded", "survived", "treated-last-night"),
    }
)
_SIDE_EFFECTS = ("charmed", "exploded", "exposed", "weightless")


@dataclass(slots=True)
class _Peril:
    """One reason for a player to die, in the entry of whatever caused it."""

    entry: Entry
    by: int
    victim: int
    kind: str
    place: int  # of its note
    averted: bool = False


class _Night:
    def __init__(self, deeds: list[Deed], roles: Sequence[str]) -> None:
        self.deeds = deeds
        self.others: list[Entry] = []
        self._roles = roles
        self._perils: list[_Peril] = []
        self._previous = ""

    def take(self, cause: Cause) -> None:
        kind, seats = cause.kind, cause.seats
        if kind in _FAILURES:
            self._deed(seats, _FAILURES[kind]).fail(Note.of(cause), cause.clause)
        elif kind in _RESULTS:
            self._note(self._deed(seats, _RESULTS[kind]), Note.of(cause), cause)
        elif kind.startswith("order-"):
            self._deed(seats, kind.removeprefix("order-")).clauses.append(cause.clause)
        elif not (self._hinder(cause) or self._strike(cause) or self._rescue(cause) or kind in _IMPLIED):
            self.others.append(Entry(kind, seats, self._roles, clauses=[cause.clause], cause=cause))
        self._previous = kind

    def _at_work(self, seat: int) -> list[Deed]:
        return [deed for deed in self.deeds if deed.by == seat and not deed.stopped and not deed.does("pass")]

    def _deed(self, seats: Sequence[int], *kinds: str) -> Deed:
        """The move of the first seat that best fits the kinds, and the second seat as its target."""
        own = [deed for deed in self.deeds if deed.by == seats[0]]
        return max(
            own,
            key=lambda it: (
                not it.stopped,
                it.does(*kinds),
                bool(seats[1:]) and seats[1] in it.move.targets,
                not any(peril.entry is it for peril in self._perils),
            ),
        )

    @staticmethod
    def _note(entry: Entry, note: Note, cause: Cause) -> None:
        entry.clauses.append(cause.clause)
        if note not in entry.notes:
            entry.notes.append(note)

    def _hinder(self, cause: Cause) -> bool:
        """Whatever keeps a move from being carried out, or a player from voting."""
        match cause.kind, cause.seats:
            case "blocked" | "drank" as kind, (by, target):
                # In a ring where every block works, this one's owner may be blocked already.
                for deed in self.deeds:
                    if (
                        deed.by == by
                        and deed.does("block")
                        and deed.notes
                        and deed.notes[0].kind == "blocked"
                    ):
                        deed.notes, deed.failed, deed.stopped = [], False, False
                self._note(self._deed((by, target), "block", "drink"), Note("worked"), cause)
                for deed in self._at_work(target):
                    if Note("worked") not in deed.notes and not (
                        kind == "blocked" and deed.does("poison", "drink")
                    ):
                        reason = "put-off" if kind == "drank" and not deed.does("save") else kind
                        deed.fail(Note(reason, (by,)), cause.clause, stopped=True)
            case "first-shot", (sniper, victim):
                self._deed(cause.seats, "kill").asides.append(Note("first-shot"))
                for deed in self._at_work(victim):
                    deed.fail(Note("outdrawn", (sniper,)), cause.clause, stopped=True)
            case "both-fail", (doctor, seducer, _):
                self._clash(cause, (doctor, "heal"), (seducer, "seduce"))
            case "same-victim" | "crossfire", (mafia, killer, _):
                self._clash(cause, (mafia, "kill"), (killer, "kill"))
            case "commissar-met", (commissar, mafia, _):
                self._clash(cause, (commissar, "check"), (mafia, "kill"))
            case "silenced", (_, target):
                note = Note("silenced", number=cause.number, about=target)
                self._note(self._deed(cause.seats, "scare", "silence"), note, cause)
            case _:
                return False
        return True

    def _clash(self, cause: Cause, one: tuple[int, str], other: tuple[int, str]) -> None:
        for (seat, kind), (rival, _) in ((one, other), (other, one)):
            deed = self._deed((seat,), kind)
            deed.fail(Note("crossfire" if cause.kind == "crossfire" else "met", (rival,)), cause.clause)
            deed.saved = list(deed.move.targets) if kind == "kill" else []

    def _strike(self, cause: Cause) -> bool:
        """Handles the causes that put a player in danger."""
        seats = cause.seats
        match cause.kind:
            case "attacked" | "butchered" | "killed-by-mafia" | "killed-by-killer":
                self._imperil(self._deed(seats, *_ATTACKS), cause, "dies")
            case "touched" if any(it.by == seats[0] for it in self._fatal(seats[1])):
                pass  # the same move has killed her already
            case "jealous-casanova" | "jealous-client" | "blow" | "touched" | "infected":
                self._imperil(self._deed(seats, "hunt", "bloody", "infect"), cause, cause.kind)
            case "infection-due" | "poison-killed" | "revenge":
                self.others.append(Entry(cause.kind, seats, self._roles))
                self._imperil(self.others[-1], cause, "dies")
            case "poison-taken":
                self._imperil(self._deed(seats, "poison"), cause, cause.kind)
                self._note(self._deed(seats[1:], "guard"), Note("took-poison"), cause)
            case "reflected":
                guard, victim, ward = seats
                attacks = [it for it in self.deeds if it.does("kill") and it.move.targets == (ward,)]
                attacks = [it for it in attacks if not it.failed and not it.stopped]
                # Only the mafia's attack can cost the life of another than the attacker.
                attack = min(attacks, key=lambda it: (it.by != victim, not it.for_clan))
                attack.fail(Note("reflected", (guard,)), cause.clause)
                attack.saved.append(ward)
                self._imperil(self._deed((guard, ward), "guard"), cause, "reflects")
            case "already-dead":
                self._note(self._deed(seats, *_ATTACKS), Note(cause.kind, about=seats[1]), cause)
            case _:
                return False
        return True

    def _imperil(self, entry: Entry, cause: Cause, kind: str) -> None:
        by, victim = cause.seats[:2]
        self._perils.append(_Peril(entry, by, victim, kind, len(entry.notes)))
        entry.notes.append(Note(kind, (victim,)))
        entry.clauses.append(cause.clause)

    def _avert(self, peril: _Peril, kind: str, cause: Cause, *saviour: int) -> None:
        peril.averted = True
        if peril.kind == "blow":
            kind = "blow-missed"
        peril.entry.notes[peril.place] = Note(kind, saviour, about=peril.victim)
        peril.entry.clauses.append(cause.clause)
        if peril.kind != "infected":
            peril.entry.saved.append(peril.victim)

    def _fatal(self, victim: int) -> list[_Peril]:
        return [it for it in self._perils if it.victim == victim and not it.averted and it.kind != "infected"]

    def _rescue(self, cause: Cause) -> bool:
        """Whatever saves a player, or fails to."""
        kind, last = cause.kind, self._perils[-1] if self._perils else None
        match kind, cause.seats:
            case "healed" | "client-safe", (saviour, victim, attacker):
                attack = self._deed((attacker, victim), "kill")
                attack.fail(Note(kind, (saviour,)), cause.clause)
                attack.saved = [victim]
                self._note(
                    self._deed(cause.seats, "heal" if kind == "healed" else "seduce"),
                    Note("saves", (victim,)),
                    cause,
                )
            case "healed" | "cured", (saviour, victim) if last:
                self._avert(last, "healed", cause, saviour)
                note = Note("saves" if kind == "healed" else "cures", (victim,))
                self._note(self._deed(cause.seats, *_CARE), note, cause)
            case "immortal" | "survived", (by, victim):
                if not last or last.averted or (last.by, last.victim) != (by, victim):
                    self._imperil(self._deed(cause.seats, *_ATTACKS), cause, "dies")
                self._avert(self._perils[-1], kind, cause)
            case "shielded", (by, victim):
                opened = self._previous in ("attacked", "blow", "infected", "infection-due")
                if opened and last and (last.by, last.victim) == (by, victim):
                    self._avert(last, kind, cause)
                else:
                    self._note(self._deed(cause.seats), Note(kind, about=victim), cause)
            case "guarded" | "reanimated", (saviour, victim):
                for peril in self._fatal(victim):
                    self._avert(peril, kind, cause, saviour)
                deed = self._deed(cause.seats, *_CARE)
                self._note(deed, Note("saves", (victim,)), cause)
                if kind == "guarded":
                    self._perils.append(_Peril(deed, saviour, saviour, "takes-the-blow", len(deed.notes)))
                    deed.notes.append(Note("takes-the-blow", (saviour,)))
            case "beyond-help" | "treated-last-night" | "no-help", (_, patient):
                self._note(self._deed(cause.seats, *_CARE), Note(kind, about=patient), cause)
            case "poison-cured" | "poison-cancelled", (saviour, victim):
                self._note(self._deed(cause.seats, "heal", "seduce", "guard"), Note(kind), cause)
                for deed in self.deeds if kind == "poison-cancelled" else ():
                    if deed.does("poison") and deed.move.targets == (victim,):
                        deed.fail(Note("healed", (saviour,)), cause.clause)
            case _:
                return False
        return True

    def finish(self, causes: Sequence[Cause], dead: Collection[int]) -> None:
        for peril in self._perils:
            if not peril.averted and peril.kind != "infected" and peril.victim not in peril.entry.killed:
                peril.entry.killed.append(peril.victim)
        lifted = {cause.seats[1] for cause in causes if cause.kind == "alibi-lost"}
        for deed in self.deeds:
            if not deed.notes and not deed.does("pass"):
                kind = next((_UNEVENTFUL[it] for it in deed.kinds if it in _UNEVENTFUL), "worked")
                worked = kind == "no-alibi" and deed.move.targets[0] in lifted
                deed.notes.append(Note("worked" if worked else kind))
            scared = tuple(note.about for note in deed.notes if note.kind == "silenced")
            if deed.does("scare") and scared == deed.move.targets:  # said once for them all
                deed.notes = [Note("silenced", number=1), *(it for it in deed.notes if it.kind != "silenced")]
            if deed.does(*_CARE) and not deed.stopped:
                _admit_deaths(deed, dead)
            deed.failed |= deed.does("hire") and any(
                getattr(it.message, "answer", "") == "no" for it in deed.notes
            )
            results = [note.kind for note in deed.notes if note.kind not in _SIDE_EFFECTS]
            deed.failed |= bool(results) and _SETBACKS.issuperset(results)


def _admit_deaths(deed: Deed, dead: Collection[int]) -> None:
    """Care that was not needed, or that saved from one danger, may still have lost its patient."""
    for place, note in enumerate(deed.notes):
        patient = (note.seats or deed.move.targets or (None,))[0]
        if patient in dead and note.kind in ("not-needed", "saves"):
            deed.notes[place] = note._replace(kind="lost" if note.kind == "not-needed" else "saves-in-vain")


def entries_of(
    deeds: list[Deed],
    roles: Sequence[str],
    events: Sequence[Event],
    luck_of: luck.Luck,
    dead: Collection[int],
) -> list[Entry]:
    """`deeds` are settled already. Every death is in some entry's `killed`."""
    causes = [event for event in events if isinstance(event, Cause)]
    night = _Night(deeds, roles)
    for cause in causes:
        night.take(cause)
    answers.add(deeds, events)
    luck.add(deeds, luck_of)
    night.finish(causes, dead)
    luck.add_clues(deeds, events, luck_of)
    entries = [*sorted(deeds, key=_place), *night.others]
    told = {seat for entry in entries for seat in entry.killed}
    return entries + [Entry("died", (seat,), roles, killed=[seat]) for seat in dead if seat not in told]


def _place(deed: Deed) -> tuple[bool, int, bool]:
    return deed.does("pass"), get_args(Category).index(deed.category), deed.stopped

"""What the narrator says about one command. It is a pure function of what everyone may know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bot.narrator.sentences import listed, sentence
from bot.themes import Moment
from bot.themes.theme import MOMENTS, PLACEHOLDER, neutral_theme
from bot.ui.record import dawn_report, flavour, worth_telling
from bot.ui.render_context import RenderContext
from engine import events as rule
from engine.events import Event
from engine.flow import events as flow
from engine.flow.state import QUEUE_STEPS, VOTING_STEPS, Evening
from engine.moves import Move
from engine.views import cast_of

DAWN_CUE_SECONDS = 1.5
_LONGEST_NAME_SECONDS = 3.0
_MOST_VOTES_REPEATED = 3
_MOST_COUNTED = 4
_MOST_LISTED = 8
# A notice of these kinds is followed by all its seats. Any other names only the first.
_NOTICES_WITH_A_LIST = frozenset({"tie", "missed-vote"})


class Phrase(NamedTuple):
    """A phrase that has no sound, or too long a one, gives way to `instead` or is left out."""

    text: str
    instead: str = ""
    longest: float = 20.0


class Line(NamedTuple):
    """A line is dropped when its step is over, unless it tells `news` that nobody may miss."""

    phrases: tuple[Phrase, ...]
    news: Event | None = None
    delay: float = 0


def lines_for(render: RenderContext, before: Evening, events: Sequence[Event]) -> list[Line]:
    return list(_Script(render, before, worth_telling(render.evening, events)).lines())


def foreseen(render: RenderContext) -> Iterator[str]:
    """What a game may come to say that is particular to it, for an optional voice to prepare."""
    yield from (_nickname(player.name).text for player in render.evening.players)
    wordings = render.theme.wordings.get(render.say.language, {})
    yield from (text for moment in MOMENTS if moment != "death" for text in wordings.get(moment, ()))
    for role in cast_of(render.game).roles:
        yield from sentence(render.say, "role", role=role)
    rules = render.evening.rules
    own_sides = (side for side in rules.sides(cast_of(render.game)) if rules.written.role(side))
    yield from (render.say(f"side-{side}.wins") for side in own_sides)


def _nickname(name: str) -> Phrase:
    return Phrase(f"{name},", longest=_LONGEST_NAME_SECONDS)


def _line(*parts: Iterable[str | Phrase], news: Event | None = None, delay: float = 0) -> Line:
    phrases = (it if isinstance(it, Phrase) else Phrase(it) for part in parts for it in part)
    return Line(tuple(phrases), news, delay)


class _Script:
    def __init__(self, render: RenderContext, before: Evening, public: Sequence[Event]) -> None:
        self._render, self._before, self._public = render, before, public
        self._say, self._evening = render.say, render.evening
        self._report = dawn_report(before, public) if before.game else None

    def lines(self) -> Iterator[Line]:
        before, evening = self._before, self._evening
        if self._report is not None:
            assert before.game
            died = any(isinstance(event, rule.Died) for event in self._report)
            wording = self._wording("dawn" if died else "quiet_dawn", before.game.number)
            yield _line(self._said("day", count=before.game.number), wording, delay=DAWN_CUE_SECONDS)
        votes = dict(before.game.ballot.votes) if before.game and before.game.ballot else {}
        for event in self._public:
            match event:
                case rule.Voted():
                    votes[event.move.seat] = event.move
                case rule.VoteDropped():
                    votes.pop(event.seat, None)
                case rule.BallotClosed():
                    if votes and event.counted:
                        yield _line(self._said("count"), *self._count(votes.values()))
                    votes = {}
            if line := self._evening_line(event) or self._game_line(event):
                yield line
        began = any(isinstance(event, flow.StepBegan | flow.Paused) for event in self._public)
        if began and not evening.paused and (call := self._call()).phrases:
            yield call

    def _said(self, key: str, seat: int = 0, *, count: int = 0, role: str = "") -> list[str]:
        return sentence(self._say, key, seat, count=count, role=role)

    def _named(self, key: str, seat: int) -> list[str | Phrase]:
        return [_nickname(self._evening.players[seat].name), *self._said(key, seat)]

    def _role(self, role: str | None) -> list[str]:
        return self._said("role", role=role) if role else []

    def _wording(self, moment: Moment, turn: int) -> list[Phrase]:
        """The same one as in writing, or a plain one if a server's own has no sound."""
        plain = neutral_theme().wording(moment, self._say.language, turn)
        return [Phrase(flavour(self._render, moment, turn), instead=plain)]

    def _game_line(self, event: Event) -> Line | None:
        said = self._said
        match event:
            case rule.PhaseBegan(phase="night"):
                return _line(said("night", count=event.number), self._wording("nightfall", event.number))
            case rule.Died():
                return _line(self._death(event), self._role(event.role), news=event)
            case rule.Convicted():
                silent = [] if event.last_word else said("no-last-word")
                return _line(said("convicted", event.seat), silent, news=event)
            case rule.Revived():
                return _line(self._named("revived", event.seat), news=event)
            case rule.Revealed():
                return _line(self._named("revealed", event.seat), self._role(event.role), news=event)
            case rule.Silenced() if event.seats:
                return _line(said("silenced"), listed(self._say, event.seats), news=event)
            case rule.Voted():
                return self._vote(event.move)
            case rule.BallotOpened(kind="trial"):
                return _line(said("suspect", event.candidates[0]))
            case rule.Notice() if self._say.has(f"spoken-notice-{event.kind}"):
                return self._notice(event)
            case rule.Ended():
                called = said("called") if event.called else []
                return _line(called, [self._say(f"side-{event.winner}.wins")], news=event)
        return None

    def _evening_line(self, event: Event) -> Line | None:
        said = self._said
        match event:
            case flow.Fouled():
                return _line(said("voter", event.seat), said("foul", count=event.fouls))
            case flow.TurnMissed():
                return _line(said("turn-missed", event.seat))
            case flow.Announced(kind="speech_forfeited" | "turn_absent"):
                return _line(said(event.kind, event.seats[0]))
            case flow.TimeAdded():
                return _line(said("time-added"))
            case flow.Paused():
                return _line(said("paused" if event.paused else "resumed"))
            case flow.Substituted():
                return _line(said("substituted", event.seat))
            case flow.HandedOver():
                return _line(said("handed-over"))
            case flow.Undone():
                return _line(said("undone"))
            case flow.Aborted():
                return _line(said("aborted"))
        return None

    def _death(self, death: rule.Died) -> list[str | Phrase]:
        if death.removed or death not in (self._report or ()):
            return self._named("removed" if death.removed else "died", death.seat)
        deaths = [event.seat for event in self._render.game.log if isinstance(event, rule.Died)]
        wording = flavour(self._render, "death", deaths.index(death.seat))
        farewell = wording.replace(PLACEHOLDER, self._evening.players[death.seat].name)
        return [farewell, *self._said("died", death.seat)]

    def _notice(self, notice: rule.Notice) -> Line:
        words = self._said(f"notice-{notice.kind}", *notice.seats[:1], role=notice.role)
        if notice.kind not in _NOTICES_WITH_A_LIST:
            return _line(words, news=notice)
        return _line(words, listed(self._say, notice.seats) if len(notice.seats) <= _MOST_LISTED else [])

    def _vote(self, vote: Move) -> Line | None:
        """A run of computer players' votes is left to the count, and so are votes cast all at once."""
        cast = sum(isinstance(event, rule.Voted) for event in self._public)
        if not self._evening.rules.format.voting.in_turn or cast > _MOST_VOTES_REPEATED:
            return None
        if vote.verb == "abstain":
            return _line(self._said("abstains", vote.seat))
        just_called = self._before.step.seat == vote.seat
        subject = self._said("one-vote" if just_called else "voter", vote.seat)
        choice = self._choice(vote.verb, vote.targets)
        return _line(subject, choice) if choice else None

    def _choice(self, verb: str, targets: tuple[int, ...]) -> list[str]:
        return self._said(f"for-{verb}", *targets[:1]) if self._say.has(f"spoken-for-{verb}") else []

    def _count(self, votes: Iterable[Move]) -> Iterator[list[str]]:
        """The largest counts. Where one has to be left out, so are its equals."""
        ranked = Counter((vote.verb, vote.targets) for vote in votes if vote.verb != "abstain").most_common()
        too_few = ranked[_MOST_COUNTED][1] if len(ranked) > _MOST_COUNTED else 0
        for (verb, targets), count in ranked:
            if count > too_few and (choice := self._choice(verb, targets)):
                yield [*self._said("votes", count=count), *choice]

    def _call(self) -> Line:
        """What is to happen now. After a pause it is said again."""
        evening, step, said = self._evening, self._evening.step, self._said
        absent = any(isinstance(it, flow.Announced) and it.kind == "turn_absent" for it in self._public)
        if absent or step.kind == "night" or not self._say.has(f"spoken-{step.kind}"):
            return _line()
        if step.kind == "dawn":
            return _line(*(said("dawn", seat) for seat in evening.queue[:1]))
        if step.kind == "joint_vote" and (ballot := self._render.game.ballot):
            return _line(said(f"{ballot.kind}-opens"))
        if step.seat is None:
            return _line(said("guest" if step.kind == "floor" else step.kind))
        if step.kind in VOTING_STEPS:
            ballot = self._render.game.ballot
            assert ballot
            opens = self._before.step.kind not in VOTING_STEPS and self._say.has(
                f"spoken-{ballot.kind}-opens"
            )
            return _line(said(f"{ballot.kind}-opens") if opens else [], said(step.kind, step.seat))
        waiting = [seat for seat in evening.queue if seat in self._render.game.living]
        following = said("next", waiting[0]) if waiting and step.kind in QUEUE_STEPS else []
        remarks = [self._remark(event) for event in self._public if isinstance(event, flow.Remarked)]
        return _line(self._named(step.kind, step.seat), remarks, following)

    def _remark(self, remark: flow.Remarked) -> str:
        about = "".join(self._said("voter", *remark.about[:1])).lower()
        return self._say(f"remark-{remark.kind}", a=about)

"""A game's unsent messages. Each goes out exactly once, and in order for its recipient.

Some of the channel's are notes, which the board shows until its next real message takes them along.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.delivery.sender import Sender
from bot.games.hosted import WRITE_BARS, HostedGame
from bot.runtime.tasks import Tasks, Worker
from bot.storage import OutboxMessage
from bot.ui.message_spec import MessageSpec, read_spec
from bot.ui.text import MESSAGE_LIMIT, length

MOST_PASSING_NOTES = 3


class RecipientQueue:
    """The messages for one person, or for the channel. A slow or failing recipient holds up no other."""

    def __init__(self, hosted: HostedGame, sender: Sender, tasks: Tasks, on_idle: Callable[[], None]) -> None:
        self._hosted = hosted
        self._sender = sender
        self.messages: list[tuple[OutboxMessage, MessageSpec]] = []
        self.doubtful = False  # the first message may have gone out already
        self.last_sent = 0
        self.worker = Worker(tasks, self._deliver, on_idle)

    @property
    def due(self) -> bool:
        return not all(spec.note for _, spec in self.messages)

    async def _deliver(self) -> None:
        while self.due:
            if self.messages[0][0].user_id is None and WRITE_BARS in self._hosted.holds:
                return  # a death is announced once the dead cannot write
            count, spec = self._next()
            doubtful, self.doubtful = self.doubtful, True
            sent = await self._sender.deliver(
                self._hosted,
                self.messages[count - 1][0],
                spec,
                doubtful=doubtful,
                failures=self.worker.failures,
            )
            self.doubtful, self.last_sent = False, max(sent, self.last_sent)
            del self.messages[:count]

    def _next(self) -> tuple[int, MessageSpec]:
        """How many of the waiting messages make up the next one to send, and that one."""
        count, joined = 0, MessageSpec()
        for _, spec in self.messages:
            text = "\n".join(filter(None, [joined.text, "" if spec.note == "passing" else spec.text]))
            if joined.text and length(text) > MESSAGE_LIMIT:
                break
            count, joined = count + 1, replace(spec, text=text)
            if not spec.note:
                break
        return count, joined


class Outbox:
    def __init__(self, hosted: HostedGame, sender: Sender, tasks: Tasks, on_idle: Callable[[], None]) -> None:
        """`on_idle` is called when the channel's messages are sent or put off, and when no other is left."""
        self._hosted = hosted
        self._sender = sender
        self._tasks = tasks
        self._on_idle = on_idle
        self._channel = RecipientQueue(hosted, sender, tasks, on_idle)
        self._people: dict[int, RecipientQueue] = {}

    @property
    def empty(self) -> bool:
        return not (self._people or self._channel.due or self._channel.worker.busy)

    @property
    def recording(self) -> bool:
        """Whether a message is on its way to the channel, and has met no trouble."""
        return self._channel.due and not self._channel.worker.failures

    @property
    def last_recorded(self) -> int:
        """The id of the last message sent to the channel, or 0."""
        return self._channel.last_sent

    @property
    def notes(self) -> list[str]:
        """The texts of those that wait for the next message, oldest first, less the older passing ones."""
        texts, passing = list[str](), 0
        for _, spec in reversed(self._channel.messages):
            if not spec.note:
                break
            passing += spec.note == "passing"
            if spec.note == "kept" or passing <= MOST_PASSING_NOTES:
                texts.append(spec.text)
        return texts[::-1]

    def add(self, messages: Sequence[OutboxMessage], *, doubtful: bool = False) -> None:
        for message in (it for it in messages if it.message_id is None):
            user, spec = message.user_id, read_spec(message.payload)
            if user is not None and user not in self._people:
                self._people[user] = RecipientQueue(self._hosted, self._sender, self._tasks, self._tidy)
            queue = self._channel if user is None else self._people[user]
            queue.messages.append((message, spec))
            queue.doubtful |= doubtful and not spec.note

    def wake(self) -> None:
        for queue in self._due():
            queue.worker.wake()

    def retry_now(self) -> None:
        for queue in self._due():
            queue.worker.wake_now()

    def abandon(self) -> None:
        for queue in self._due():
            queue.messages.clear()

    def _due(self) -> list[RecipientQueue]:
        return [queue for queue in (self._channel, *self._people.values()) if queue.due]

    def _tidy(self) -> None:
        self._people = {user: it for user, it in self._people.items() if it.messages or it.worker.busy}
        if self.empty:
            self._on_idle()

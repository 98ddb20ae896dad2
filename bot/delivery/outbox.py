"""A game's unsent messages. Each goes out exactly once, and in order for its recipient."""

from collections import deque
from collections.abc import Callable, Sequence

from bot.delivery.sender import Sender
from bot.games.hosted import WRITE_BARS, HostedGame
from bot.runtime.tasks import Tasks, Worker
from bot.storage import OutboxMessage
from bot.ui.message_spec import MessageSpec, read_spec
from engine.flow.state import SPEAKING_STEPS


def _is_early(hosted: HostedGame, spec: MessageSpec) -> bool:
    """A death is announced once the dead cannot write, and a speaker is called once they can be heard."""
    calls = spec.step == hosted.evening.step_serial and hosted.evening.step.kind in SPEAKING_STEPS
    return WRITE_BARS in hosted.holds or (calls and not hosted.can_be_heard)


class RecipientQueue:
    """The messages for one person, or for the channel. A slow or failing recipient holds up no other."""

    def __init__(self, hosted: HostedGame, sender: Sender, tasks: Tasks, on_idle: Callable[[], None]) -> None:
        self._hosted = hosted
        self._sender = sender
        self.messages: deque[OutboxMessage] = deque()
        self.doubtful = False  # the first message may have gone out already
        self.worker = Worker(tasks, self._deliver, on_idle)

    async def _deliver(self) -> None:
        hosted = self._hosted
        while self.messages:
            message = self.messages[0]
            spec = read_spec(message.payload)
            if message.user_id is None and _is_early(hosted, spec):
                return
            doubtful, self.doubtful = self.doubtful, True
            await self._sender.deliver(
                hosted, message, spec, doubtful=doubtful, failures=self.worker.failures
            )
            self.doubtful = False
            self.messages.popleft()


class Outbox:
    def __init__(
        self, hosted: HostedGame, sender: Sender, tasks: Tasks, on_empty: Callable[[], None]
    ) -> None:
        self._hosted = hosted
        self._sender = sender
        self._tasks = tasks
        self._on_empty = on_empty
        self._queues: dict[int | None, RecipientQueue] = {}

    @property
    def empty(self) -> bool:
        return not self._queues

    def add(self, messages: Sequence[OutboxMessage], *, doubtful: bool = False) -> None:
        for message in messages:
            if message.user_id not in self._queues:
                self._queues[message.user_id] = RecipientQueue(
                    self._hosted, self._sender, self._tasks, self._tidy
                )
            queue = self._queues[message.user_id]
            queue.messages.append(message)
            queue.doubtful |= doubtful

    def wake(self) -> None:
        for queue in self._queues.values():
            queue.worker.wake()

    def retry_now(self) -> None:
        for queue in self._queues.values():
            queue.worker.wake_now()

    def _tidy(self) -> None:
        self._queues = {user: it for user, it in self._queues.items() if it.messages or it.worker.busy}
        if self.empty:
            self._on_empty()

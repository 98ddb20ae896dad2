import asyncio
import contextlib

from bot.runtime import tasks
from bot.runtime.tasks import Tasks, Worker


async def test_a_task_that_swallows_a_cancellation_is_still_stopped(monkeypatch):
    monkeypatch.setattr(tasks, "CANCEL_AGAIN_SECONDS", 0.01)

    async def stubborn():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    running = Tasks(asyncio.sleep)
    task = running.start(stubborn())
    await asyncio.sleep(0)
    await running.close()
    assert task.cancelled()


async def test_workers_woken_together_start_in_order_and_let_an_answer_through():
    running, done = Tasks(asyncio.sleep), []

    def letter(number):
        async def send():
            done.append(number)

        return send

    for number in range(12):
        Worker(running, letter(number)).wake()
    for _ in range(3):  # an answer takes a few rounds of the loop
        await asyncio.sleep(0)
    assert len(done) <= 3
    for _ in range(12):
        await asyncio.sleep(0)
    assert done == list(range(12))

"""The narrator as it arrives over UDP from a hosted game."""

from bot.narrator import clips
from tests.faults.stage import LONG, on_shared_bot


@on_shared_bot
async def test_the_narrator_is_heard_from_the_deal_to_its_last_word(stage):
    table = stage.table("forum", {"roles": LONG}, narrator=True, players=1, computers=5, locale="ru")
    call, book = table.server.call, clips.shipped("ru")

    def heard(text):
        return b"".join(book.clip(text)) in b"".join(packet.opus for packet in call.audio())

    await table.begin()
    await stage.until(lambda: heard("Роли розданы. Загляните в личные сообщения."))
    await stage.abort(table)
    await stage.until(lambda: call.channel_id is None)
    assert heard("Игра прервана.")

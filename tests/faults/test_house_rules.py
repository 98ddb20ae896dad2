"""A room's own roles on the real bot, from the upload to the debrief."""

from tests.cogs.test_house_sets import CAST, WARD
from tests.faults.stage import on_shared_bot
from tests.rig.table import QUICK_TIMERS


@on_shared_bot
async def test_a_game_with_two_roles_from_an_uploaded_file_is_played_to_its_end(stage):
    table = stage.table("nmnl", QUICK_TIMERS, players=8)
    upload = table.server.owner.slash(table.text, "house upload", file=("ward.yaml", WARD.encode()))
    await stage.until(lambda: upload.messages and "Saved: The Ward" in upload.text)
    table.ruleset = "The Ward"
    await table.open()
    await table.seat()
    await table.command(table.moderator, "cast edit", roles=", ".join(CAST.split()))
    await table.start()
    await table.finish()
    game = stage.evening(table).game
    assert game.winner
    moved = {
        game.setup.roles[seat]
        for seat, player in enumerate(stage.evening(table).players)
        if any(it.user == player.user and it.kind == "move" for it in table.receipts)
    }
    assert {"nurse", "wolf"} <= set(game.setup.roles)
    assert moved & {"nurse", "wolf"}
    await table.close_evening()
    table.leave()

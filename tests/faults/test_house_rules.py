"""A room's own roles on the real bot, from the upload to the debrief."""

from engine.events import Ordered
from tests.cogs.test_house_sets import WARD
from tests.faults.stage import PATIENCE, on_shared_bot
from tests.rig.table import QUICK_TIMERS


@on_shared_bot
async def test_a_game_with_two_roles_from_an_uploaded_file_is_played_to_its_end(stage):
    table = stage.table("forum", QUICK_TIMERS, voice=False)
    file = WARD.replace("options: {trial_below: 0}", "extends: forum").encode()
    for _ in range(5):  # while all the other bots start, the trial of the rules may get no time
        sent = table.server.owner.slash(table.text, "house upload", file=("ward.yaml", file))
        upload = await sent.replied(PATIENCE)
        if upload.messages and "Saved" in upload.text:
            break
    assert "Saved: The Ward" in upload.text
    table.ruleset = "The Ward"
    await table.open()
    await table.seat()
    await table.command(table.moderator, "cast edit", roles="rank1, commissar, Nurse, wolf, citizen x2")
    await table.start()
    await table.finish()
    evening = stage.evening(table)
    assert evening.game.winner
    ordered = {event.move.seat for event in evening.game.log if isinstance(event, Ordered)}
    assert {"nurse", "wolf"} <= {evening.game.setup.roles[seat] for seat in ordered}
    table.leave()

"""A DM that follows up a press has no nonce, and must still arrive exactly once."""

import asyncio

from tests.faults.stage import on_shared_bot
from tests.rig.table import accepted, offered


@on_shared_bot
async def test_a_follow_up_that_meets_a_fault_is_neither_lost_nor_doubled(stage):
    async def meet(effect):
        table = await stage.at_night("nmnl", held={"night", "speech", "vote"})
        player, menu = await stage.night_menu(table)
        assert accepted(await table.make_move(player, menu))
        fault = stage.rig.faults.inject(effect, kind="followup", when=lambda it: it.user_id == player.id)
        # A death changes the targets, so everyone with a move gets a new menu.
        citizen = stage.evening(table).game.roles.index("citizen")
        asked = (await table.command(table.moderator, "player remove", player=f"#{citizen + 1}")).message
        await table.insist(lambda: table.moderator.press(asked, offered(asked, "removed")[0]))
        await stage.until(lambda: fault.hits)
        await stage.abort(table)
        await stage.until(lambda: stage.audit.is_settled(table))
        wrong = stage.audit.findings(table).wrong
        assert not wrong.keys() & {"doubled", "missing", "out_of_order"}, wrong

    await asyncio.gather(*map(meet, ("error", "error_after", "drop_after")))

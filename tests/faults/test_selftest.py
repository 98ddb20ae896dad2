"""`/selftest` on the rig, with real sound, and with the bot killed right after each of its changes."""

from discord import Permissions

from bot.discord.permissions import invite_url
from tests.rig import Rig
from tests.rig.table import READY


def host(rig):
    server = rig.server()
    invited = int(invite_url(1).partition("permissions=")[2].partition("&")[0])
    server.invite_with(Permissions(invited))
    moderator = server.person("Host", nick="Own", roles=[server.role("Moderator")])
    moderator.join_voice()
    return server, moderator


def traces(server, moderator):
    return (
        moderator.nick,
        moderator.muted,
        moderator.dms.messages,
        server.text.messages,
        server.text.overwrite(moderator),
        server.call.channel_id,
    )


CLEAN = ("Own", False, [], [], None, None)


async def test_a_bot_invited_by_its_own_link_passes_and_is_heard():
    async with Rig() as rig:
        server, moderator = host(rig)
        await rig.bot(ready_log=READY).start()
        asked = moderator.slash(server.text, "selftest")
        await rig.until(lambda: len(asked.replies) > 1, 40)
        assert [line[0] for line in asked.text.splitlines()] == ["✅"] * 6
        assert "reactions" not in asked.text
        assert len(server.call.packets) >= 100
        await rig.until(lambda: traces(server, moderator) == CLEAN)
        assert not rig.requests.refused
        assert not rig.requests.violations


async def test_a_kill_after_any_change_leaves_nothing_once_the_bot_is_back():
    async with Rig() as rig:
        stages = {kind: host(rig) for kind in ("dm", "pin", "mute", "nick", "overwrite")}
        playing = host(rig)
        rig.limits.lift()
        bot = await rig.bot(ready_log=READY).start()
        held = []
        for kind, (server, moderator) in stages.items():

            def is_theirs(request, server=server, moderator=moderator):
                return request.guild_id == server.id or request.user_id == moderator.id

            held.append(rig.faults.inject("hold_after", kind=kind, when=is_theirs))
            moderator.slash(server.text, "selftest")
        await rig.until(
            lambda: all(
                traces(*it) != CLEAN and fault.hits for it, fault in zip(stages.values(), held, strict=True)
            ),
            20,
        )
        playing[1].slash(playing[0].text, "selftest")
        await rig.until(lambda: playing[0].call.packets, 20)
        await bot.restart()
        await rig.until(lambda: all(traces(*it) == CLEAN for it in (*stages.values(), playing)), 20)

"""Proves in memory that the installed libraries encrypt voice so that a listener can read it."""

from importlib.metadata import version

from bot.audio.mls import ExternalSender, vector

_CHANNEL, _BOT, _LISTENER = 1, 2, 3
_FRAME = b"a frame of sound"
_REMEDY = 'Run `pip install "davey>=0.1.7,<0.2" "discord.py[voice]"` where Nocturne is installed.'


def encryption_fault() -> str | None:
    """What is wrong and how to mend it, or None."""
    try:
        import nacl.secret  # noqa: F401  Here, since failing to load is one of the things to report.

        if _round_trip(bot_commits=False) and _round_trip(bot_commits=True):
            return None
        cause = f"davey {version('davey')} does not encrypt for discord.py {version('discord.py')}"
    except Exception as error:
        cause = f"Voice cannot be encrypted ({error})"
    return f"{cause}, so nobody would hear the bot. {_REMEDY}"


def _round_trip(*, bot_commits: bool) -> bool:
    """The bot's session gets the calls that discord.py makes for opcodes 4 and 25 to 30, and no others."""
    import davey

    server = ExternalSender(_CHANNEL)
    bot, listener = (davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, it, _CHANNEL) for it in (_BOT, _LISTENER))
    committer, welcomed = (bot, listener) if bot_commits else (listener, bot)
    key_package = welcomed.get_serialized_key_package()
    for session in (bot, listener):
        session.set_external_sender(server.package)
    made = committer.process_proposals(
        davey.ProposalsOperationType.append, vector(server.add(0, key_package))
    )
    if made is None or made.welcome is None:
        return False
    committer.process_commit(made.commit)
    welcomed.process_welcome(made.welcome)
    if not bot.ready:
        return False
    sent = bot.encrypt_opus(_FRAME)
    return _FRAME not in sent and listener.decrypt(_BOT, davey.MediaType.audio, sent) == _FRAME

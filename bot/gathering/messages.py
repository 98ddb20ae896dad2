"""What is posted about a gathering: its announcement, the reminder, and the word at the hour."""

from collections.abc import Collection, Mapping, Sequence

from bot.storage.gatherings import Gathering
from bot.ui.actions import action
from bot.ui.message_spec import Button, EmbedSpec, MessageSpec, Row, button_rows, fields
from bot.ui.wording import Wording

MOST_ANSWERS = 70  # so many mentions fit in one message
_OVER = 0x99AAB5


def link(gathering: Gathering) -> str:
    return f"https://discord.com/channels/{gathering.guild_id}/{gathering.channel_id}/{gathering.message_id}"


def when(gathering: Gathering) -> str:
    """Discord shows it to each reader by their own clock."""
    return f"<t:{int(gathering.starts_at)}:F>"


def answer_action(gathering: Gathering, answer: str) -> str:
    return action("attend", 0, gathering.id, answer)


def cancel_action(gathering: Gathering) -> str:
    return action("call_off", 0, gathering.id)


def announcement(gathering: Gathering, answers: Mapping[int, bool], role_id: int | None) -> MessageSpec:
    say = Wording(gathering.language, gathering.ruleset)
    rules = say.quote(gathering.set_name) if gathering.set_name else say(f"choice-{say.ruleset_id}")
    lines = [
        f"**{when(gathering)}**" + ("" if gathering.outcome else f" · <t:{int(gathering.starts_at)}:R>"),
        f"{rules} · {_place(say, gathering)}",
        *([say("gather-host", host=f"<@{gathering.host_id}>")] if gathering.host_id else []),
    ]
    listed: tuple[tuple[str, str], ...] = ()
    for key, sure in (("gather-sure", True), ("gather-unsure", False)):
        users = [user for user, answer in answers.items() if answer == sure]
        listed += fields(say(key, number=len(users)), [_mentions(users)])
    bell = Button(say("button-gather_bell"), action("gather_bell", 0))
    if gathering.outcome:
        title = say("gather-title-over", outcome=gathering.outcome)
        return MessageSpec(embed=EmbedSpec(title, "\n".join(lines), listed, _OVER), rows=((bell,),))
    rows: tuple[Row, ...] = (
        (
            Button(say("button-attend_yes"), answer_action(gathering, "yes"), "success"),
            Button(say("button-attend_maybe"), answer_action(gathering, "maybe")),
            Button(say("button-attend_no"), answer_action(gathering, "no")),
        ),
        (bell, Button(say("button-call_off"), cancel_action(gathering))),
    )
    title = say("gather-title-weekly" if gathering.weekly else "gather-title")
    footer = say("gather-needs", number=say.rules.sizes[0])
    embed = EmbedSpec(f"🌙 {title}", "\n".join(lines), listed, footer=footer)
    return MessageSpec(f"<@&{role_id}>" if role_id else "", embed, rows)


def reminder(gathering: Gathering, users: Collection[int]) -> MessageSpec:
    say = Wording(gathering.language)
    text = say("gather-reminder", soon=f"<t:{int(gathering.starts_at)}:R>", place=_place(say, gathering))
    return _calling(text, users)


def last_word(gathering: Gathering, awaited: Collection[int]) -> MessageSpec:
    """How it turned out, to those who are not at the table. The first line is the same at every try."""
    say = Wording(gathering.language)
    text = say(
        f"gather-{gathering.outcome}",
        when=when(gathering),
        place=_place(say, gathering),
        reason=gathering.detail,
    )
    if gathering.weekly and gathering.outcome != "opened":
        text += f" {say('gather-goes-on')}"
    return _calling(text, awaited)


def listing(say: Wording, gatherings: Sequence[Gathering]) -> MessageSpec:
    lines = [
        f"`{number}` {when(it)} · <#{it.channel_id}>" + (f" · {say('gather-weekly')}" if it.weekly else "")
        for number, it in enumerate(gatherings, 1)
    ]
    buttons = [
        Button(say("button-call_off_number", number=number), cancel_action(it))
        for number, it in enumerate(gatherings, 1)
    ]
    return MessageSpec("\n".join(lines) or say("gather-none"), rows=button_rows(buttons))


def _place(say: Wording, gathering: Gathering) -> str:
    return f"<#{gathering.voice_id}>" if gathering.voice_id else say("gather-in-writing")


def _mentions(users: Collection[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def _calling(text: str, users: Collection[int]) -> MessageSpec:
    return MessageSpec(f"{text}\n{_mentions(users)}".strip(), pings=tuple(users))

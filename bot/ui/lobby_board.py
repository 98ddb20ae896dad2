"""The board before the deal: the lobby, the theme vote and the nickname check."""

from collections import Counter
from collections.abc import Mapping

from bot.ui import roster
from bot.ui.scene import Scene
from bot.ui.screen import Button, Option, Row, Screen, Sheet, fields, selects
from bot.ui.text import AT_THE_TABLE
from engine.flow import casting, nicknames
from engine.flow.state import NICKNAME_STEPS, Player

COLOUR = 0x5865F2
_LEADERS_SHOWN = 10


def lobby_board(scene: Scene, odds: Mapping[str, float]) -> Screen:
    kind = scene.evening.step.kind
    if kind == "theme":
        return _theme_vote(scene)
    return _nickname_check(scene) if kind in NICKNAME_STEPS else _lobby(scene, odds)


def seat_lines(scene: Scene) -> list[str]:
    """Who is seated, and what is amiss with them. A large table has a line for each thing amiss."""
    say = scene.say
    states = [_state(scene, player) for player in scene.evening.players]
    if not roster.is_large(scene.evening):
        return [f"{mark} {say.plain(it)}{note and f' — {note}'}" for it, (mark, note) in enumerate(states)]
    alike = {state: [seat for seat, it in enumerate(states) if it == state] for state in sorted(set(states))}
    return [
        f"{mark} {note and f'{note}: '}{roster.side_by_side(say, seats)}"
        for (mark, note), seats in alike.items()
    ]


def _state(scene: Scene, player: Player) -> tuple[str, str]:
    """A mark, and a note on what is amiss."""
    if scene.evening.step.kind in NICKNAME_STEPS:
        fault = nicknames.fault(scene.evening, player)
        return ("❌", scene.say(f"nickname-{fault}")) if fault else ("✅", "")
    return (AT_THE_TABLE, "") if player.presence == "here" else ("🔇", scene.say("lobby-not-in-voice"))


def _lobby(scene: Scene, odds: Mapping[str, float]) -> Screen:
    say, evening = scene.say, scene.evening
    missing = casting.seats_short(evening)
    voice, pace = scene.hosted.voice_id, say(f"choice-{evening.terms.pace}")
    lines = [
        say("lobby-join-voice", voice=f"<#{voice}>") if voice else say("lobby-join"),
        say("lobby-missing", number=missing) if missing > 0 else say("lobby-ready"),
        "-# " + say("lobby-terms", pace=pace, moderator=f"<@{evening.moderator}>"),
    ]
    if evening.theme:
        lines.insert(2, say("lobby-theme", theme=say.quote(evening.theme.label)))
    cast = casting.planned_cast(evening)
    roles = [say.roles(cast.roles), *([say("cast-linked")] if cast.linked else [])]
    if odds:
        shares = [f"{say(f'side-{side}')} {share:.0%}" for side, share in odds.items() if share >= 0.005]
        roles.append(f"-# {say('lobby-odds', shares=' · '.join(shares))}")
    listed = fields(
        say("lobby-players", number=len(evening.players), most=evening.rules.sizes[-1]), seat_lines(scene)
    )
    listed += fields(say("lobby-own-cast" if evening.cast else "lobby-cast", number=len(cast.roles)), roles)
    title = say("lobby-title", ruleset=say(f"choice-{evening.terms.ruleset}"))
    start = scene.button("start", style="secondary" if missing > 0 else "primary")
    rows = (
        (scene.button("join", style="success"), scene.button("leave")),
        (start, scene.button("cast"), scene.button("panel")),
    )
    return Screen(sheet=Sheet(title, "\n".join(lines), listed, COLOUR), rows=rows)


def _theme_vote(scene: Scene) -> Screen:
    say, evening = scene.say, scene.evening
    options, votes = evening.theme_options, Counter(evening.theme_votes.values())
    tally = [
        f"**{say.quote(options[index].label)}** — {count}"
        for index, count in votes.most_common(_LEADERS_SHOWN)
    ]
    waiting = [
        say.quote(player.name)
        for player in evening.players
        if not player.computer and player.user not in evening.theme_votes
    ]
    listed = fields(say("theme-tally"), tally) + fields(
        say("theme-waiting"), [", ".join(waiting)] * bool(waiting)
    )
    # Players' own suggestions come first, where they are seen without scrolling.
    ordered = sorted(enumerate(options), key=lambda entry: entry[1].suggested_by is None)
    choices = [Option(option.label, str(index)) for index, option in ordered]
    rows: tuple[Row, ...] = (
        *selects(say("theme-choose"), scene.action("theme", evening.step_serial), choices),
        (scene.button("suggest"), scene.button("join", label="join_late"), scene.button("panel")),
    )
    return Screen(
        sheet=Sheet(say("theme-title"), f"{say('theme-how')}\n{scene.time_left}", listed, COLOUR), rows=rows
    )


def nickname_buttons(scene: Scene) -> tuple[Button, ...]:
    return scene.button("any_nickname", style="primary"), scene.button("own_nickname")


def _nickname_check(scene: Scene) -> Screen:
    say, evening = scene.say, scene.evening
    total = len(evening.players)
    title = say("nicknames-title", theme=say.quote(scene.theme.name(say.language)))
    text = f"{say(f'board-{evening.step.kind}')}\n{scene.time_left}"
    listed = fields(
        say("nicknames-count", number=total - len(nicknames.unready(evening)), total=total), seat_lines(scene)
    )
    return Screen(
        sheet=Sheet(title, text, listed, COLOUR), rows=(nickname_buttons(scene), (scene.button("panel"),))
    )

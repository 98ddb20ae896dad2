"""Menus for moves and votes, one word at a time, made from the engine's legal choices."""

from dataclasses import replace

from bot.ui.actions import pack
from bot.ui.scene import Scene
from bot.ui.screen import Button, Option, Row, Screen, Style, button_rows, selects
from bot.ui.text import MESSAGE_LIMIT, shorten
from engine.flow import legal
from engine.moves import PASS, Choices, Word

MOST_BUTTONS = 9
_STYLES: dict[str, Style] = {"convict": "danger", "red": "danger", "acquit": "success", "blue": "primary"}


def move_menu(scene: Scene, seat: int, heading: str = "") -> Screen | None:
    """A seat's moves other than votes, under its present order. None if it has none."""
    say, evening = scene.say, scene.evening
    verbs = legal.choices(evening, seat)
    if not verbs.values:
        return None
    asked = _opening(scene, seat, verbs, "menu-move")
    lines = [heading or say("menu-heading", phase=phase_name(scene), place=scene.place)]
    if not heading:
        lines += [say("menu-standing", move=say.move(it.words)) for it in legal.own_orders(evening, seat)]
        if any(legal.is_ahead(evening, verb) for verb in verbs.values):
            lines.append(say("menu-ahead"))
    lines.append(asked.text)
    if evening.step.kind in ("night", "call", "parting"):
        lines.append(f"-# {scene.time_left}")
    return replace(asked, text=shorten("\n".join(lines), MESSAGE_LIMIT), step=evening.step_serial)


def vote_menu(scene: Scene, seat: int) -> Screen | None:
    verbs = legal.choices(scene.evening, seat, voting=True)
    return _opening(scene, seat, verbs, "menu-vote") if verbs.values else None


def phase_name(scene: Scene) -> str:
    return scene.say(f"phase-{scene.game.phase}", number=scene.game.number)


def _opening(scene: Scene, seat: int, verbs: Choices, question: str) -> Screen:
    """Where only one verb takes a target, the menu opens on the targets: most moves take one press."""
    onward = {verb: legal.choices(scene.evening, seat, (verb,)) for verb in verbs.values}
    longer = [verb for verb, choices in onward.items() if choices.values]
    if len(longer) != 1 or onward[longer[0]].complete or onward[longer[0]].kind != "seat":
        return Screen(scene.say(question), rows=_rows(scene, (), verbs))
    others = verbs._replace(values=tuple(verb for verb in verbs.values if verb != longer[0]))
    rows = _rows(scene, (longer[0],), onward[longer[0]]) + _rows(scene, (), others)
    return Screen(scene.say(f"prompt-{onward[longer[0]].prompt}"), rows=rows)


def next_word_menu(scene: Scene, words: tuple[Word, ...], choices: Choices) -> Screen:
    say, stage = scene.say, scene.evening.stage_serial
    controls = [_back(scene, words)]
    if choices.kind == "text":
        controls.insert(0, scene.button("write", stage, pack(words), style="primary"))
    elif choices.complete:
        controls.insert(0, scene.button("send", stage, pack(words), style="success"))
    text = f"{shorten(say.move(words), 1500)}\n{say(f'prompt-{choices.prompt}')}"
    return Screen(text, rows=(*_rows(scene, words, choices), tuple(controls)))


def confirmation(scene: Scene, words: tuple[Word, ...]) -> Screen:
    send = scene.button("send", scene.evening.stage_serial, pack(words), style="danger", label="confirm")
    return Screen(scene.say("menu-confirm", move=scene.say.move(words)), rows=((send, _back(scene, words)),))


def which_player(scene: Scene, words: tuple[Word, ...], seats: tuple[int, ...], typed: str) -> Screen:
    """A typed name that is not exact is asked about, and the press is the confirmation."""
    say, stage = scene.say, scene.evening.stage_serial
    buttons = [
        Button(say.label(seat), scene.action("meant", stage, pack((*words, seat))), "primary")
        for seat in seats[:MOST_BUTTONS]
    ]
    text = say("menu-which", move=say.move(words), typed=say.echo(typed))
    return Screen(text, rows=(*button_rows(buttons, 3), (scene.button("cancel"),)))


def which_vote(scene: Scene, seat: int, target: int) -> Screen | None:
    """The votes that may name the target. None if there is none."""
    evening = scene.evening
    verbs = [str(verb) for verb in legal.choices(evening, seat, voting=True).values]
    buttons = [
        _verb_button(scene, (), verb, target)
        for verb in verbs
        if target in legal.choices(evening, seat, (verb,)).values
    ]
    text = scene.say("menu-which-vote", name=scene.say.name(target))
    return Screen(text, rows=button_rows(buttons)) if buttons else None


def _back(scene: Scene, words: tuple[Word, ...]) -> Button:
    return scene.button("ballot" if words[0] in scene.evening.rules.vote_verbs else "menu", label="back")


def _rows(scene: Scene, words: tuple[Word, ...], choices: Choices) -> tuple[Row, ...]:
    say, stage = scene.say, scene.evening.stage_serial
    if choices.kind == "verb" and len(choices.values) <= MOST_BUTTONS:
        return button_rows([_verb_button(scene, words, str(verb)) for verb in choices.values], 3)
    options = [Option(say.choice(choices.kind, value), pack((value,))) for value in choices.values]
    placeholder = say("menu-choose-player" if choices.kind == "seat" else "menu-choose")
    return selects(placeholder, scene.action("word", stage, pack(words)), options)


def _verb_button(scene: Scene, words: tuple[Word, ...], verb: str, *targets: int) -> Button:
    action = scene.action("word", scene.evening.stage_serial, pack((*words, verb, *targets)))
    style: Style = "secondary" if verb in (PASS, "abstain") else _STYLES.get(verb, "primary")
    return Button(scene.say.verb(verb), action, style)

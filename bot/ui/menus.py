"""Menus for moves and votes, one word at a time, made from the engine's legal choices."""

from dataclasses import replace

from bot.ui import graveyard
from bot.ui.actions import pack
from bot.ui.message_spec import Button, MessageSpec, Option, Row, Style, button_rows, selects
from bot.ui.render_context import RenderContext
from bot.ui.text import MESSAGE_LIMIT, shorten
from engine.flow import legal
from engine.moves import PASS, Choices, Word

MOST_BUTTONS = 9
_STYLES: dict[str, Style] = {"convict": "danger", "red": "danger", "acquit": "success", "blue": "primary"}


def move_menu(render: RenderContext, seat: int, heading: str = "") -> MessageSpec | None:
    """A seat's moves other than votes, under its present order. None if it has none."""
    say, evening = render.say, render.evening
    verbs = legal.choices(evening, seat)
    if not verbs.values:
        return None
    asked = _opening(render, seat, verbs, "menu-move")
    lines = [heading or say("menu-heading", phase=phase_name(render), place=render.place)]
    if not heading:
        lines += [say("menu-standing", move=say.move(it.words)) for it in legal.own_orders(evening, seat)]
        if any(legal.is_ahead(evening, verb) for verb in verbs.values):
            lines.append(say("menu-ahead"))
    has_order = any(it.verb != PASS for it in legal.own_orders(evening, seat))
    is_settled = has_order and evening.terms.pace == "daily" and not render.game.setup.clans
    lines.append(say("menu-change") if is_settled and evening.step.kind != "call" else asked.text)
    if evening.step.kind in ("night", "call", "parting"):
        lines.append(f"-# {render.time_left}")
    return replace(asked, text=shorten("\n".join(lines), MESSAGE_LIMIT), step=evening.step_serial)


def no_move(render: RenderContext, seat: int | None) -> MessageSpec:
    """For someone who asks for their move and has none, which is no fault of theirs."""
    if seat not in render.game.living:
        text = render.say("no-move-watching" if seat is None else "no-move-dead")
        return MessageSpec(text, rows=((*graveyard.door(render), render.button("tell")),))
    return MessageSpec(render.say(f"no-move-{'call' if render.game.orders_closed else render.game.phase}"))


def vote_menu(render: RenderContext, seat: int) -> MessageSpec | None:
    verbs = legal.choices(render.evening, seat, voting=True)
    return _opening(render, seat, verbs, "menu-vote") if verbs.values else None


def phase_name(render: RenderContext) -> str:
    return render.say(f"phase-{render.game.phase}", number=render.game.number)


def _opening(render: RenderContext, seat: int, verbs: Choices, question: str) -> MessageSpec:
    """Where only one verb takes a target, the menu opens on the targets: most moves take one press."""
    onward = {verb: legal.choices(render.evening, seat, (verb,)) for verb in verbs.values}
    longer = [verb for verb, choices in onward.items() if choices.values and not choices.complete]
    if len(longer) != 1 or onward[longer[0]].complete or onward[longer[0]].kind != "seat":
        return MessageSpec(render.say(question), rows=_rows(render, (), verbs))
    others = verbs._replace(values=tuple(verb for verb in verbs.values if verb != longer[0]))
    rows = _rows(render, (longer[0],), onward[longer[0]]) + _rows(render, (), others)
    return MessageSpec(render.say(f"prompt-{onward[longer[0]].prompt}"), rows=rows)


def next_word_menu(render: RenderContext, words: tuple[Word, ...], choices: Choices) -> MessageSpec:
    say, stage = render.say, render.evening.stage_serial
    controls = [_back(render, words)]
    if choices.kind == "text":
        controls.insert(0, render.button("write", stage, pack(words), style="primary"))
    elif choices.complete:
        controls.insert(0, render.button("send", stage, pack(words), style="success"))
    text = f"{shorten(say.move(words), 1500)}\n{say(f'prompt-{choices.prompt}')}"
    return MessageSpec(text, rows=(*_rows(render, words, choices), tuple(controls)))


def confirmation(render: RenderContext, words: tuple[Word, ...]) -> MessageSpec:
    send = render.button("send", render.evening.stage_serial, pack(words), style="danger", label="confirm")
    return MessageSpec(
        render.say("menu-confirm", move=render.say.move(words)), rows=((send, _back(render, words)),)
    )


def which_player(
    render: RenderContext, words: tuple[Word, ...], seats: tuple[int, ...], typed: str
) -> MessageSpec:
    """A typed name that is not exact is asked about, and the press is the confirmation."""
    say, stage = render.say, render.evening.stage_serial
    buttons = [
        Button(say.label(seat), render.action("meant", stage, pack((*words, seat))), "primary")
        for seat in seats[:MOST_BUTTONS]
    ]
    text = say("menu-which", move=say.move(words), typed=say.echo(typed))
    return MessageSpec(text, rows=(*button_rows(buttons, 3), (render.button("cancel"),)))


def which_vote(render: RenderContext, seat: int, target: int) -> MessageSpec | None:
    """The votes that may name the target. None if there is none."""
    evening = render.evening
    verbs = [str(verb) for verb in legal.choices(evening, seat, voting=True).values]
    buttons = [
        _verb_button(render, (), verb, target)
        for verb in verbs
        if target in legal.choices(evening, seat, (verb,)).values
    ]
    text = render.say("menu-which-vote", name=render.say.name(target))
    return MessageSpec(text, rows=button_rows(buttons)) if buttons else None


def _back(render: RenderContext, words: tuple[Word, ...]) -> Button:
    return render.button("ballot" if words[0] in render.evening.rules.vote_verbs else "menu", label="back")


def _rows(render: RenderContext, words: tuple[Word, ...], choices: Choices) -> tuple[Row, ...]:
    say, stage = render.say, render.evening.stage_serial
    if choices.kind == "verb" and len(choices.values) <= MOST_BUTTONS:
        return button_rows([_verb_button(render, words, str(verb)) for verb in choices.values], 3)
    options = [Option(say.choice(choices.kind, value), pack((value,))) for value in choices.values]
    placeholder = say("menu-choose-player" if choices.kind == "seat" else "menu-choose")
    return selects(placeholder, render.action("word", stage, pack(words)), options)


def _verb_button(render: RenderContext, words: tuple[Word, ...], verb: str, *targets: int) -> Button:
    action = render.action("word", render.evening.stage_serial, pack((*words, verb, *targets)))
    style: Style = "secondary" if verb in (PASS, "abstain") else _STYLES.get(verb, "primary")
    return Button(render.say.verb(verb), action, style)

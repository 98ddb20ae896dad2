"""Typed words that may be a move: each reading is one tap away."""

from collections.abc import Sequence

from bot.ui.actions import pack
from bot.ui.message_spec import Button, Row, button_rows
from bot.ui.render_context import RenderContext
from bot.ui.text import shorten
from engine.flow import legal
from engine.moves import Word

_LONGEST_LABEL = 80


def move_rows(render: RenderContext, seat: int, moves: Sequence[tuple[Word, ...]]) -> tuple[Row, ...]:
    """A whole move is made by its button, which is then its confirmation. Any other opens its menu."""
    evening, buttons = render.evening, []
    for words in moves:
        is_whole = legal.choices(evening, seat, words).complete
        action = render.action("send" if is_whole else "word", evening.stage_serial, pack(words))
        label = shorten(_label(render, words) + ("" if is_whole else "…"), _LONGEST_LABEL)
        buttons.append(Button(label, action, "danger" if legal.is_final(evening, words[0]) else "primary"))
    return button_rows(buttons, 2)


def _label(render: RenderContext, words: tuple[Word, ...]) -> str:
    say, (verb, *rest) = render.say, words
    seats = [say.label(word) for word in rest if isinstance(word, int)]
    head = say.move((verb, *(word for word in rest if not isinstance(word, int))))
    return f"{head} → {', '.join(seats)}" if seats else head


def question(render: RenderContext, moves: Sequence[tuple[Word, ...]]) -> str:
    if any(legal.is_final(render.evening, words[0]) for words in moves):
        return render.say("offer-final")
    return render.say("offer-one" if len(moves) == 1 else "offer-several")

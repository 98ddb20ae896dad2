"""A story as Discord's embeds."""

from bot.debrief import telling
from bot.debrief.entries import Chapter
from bot.ui.message_spec import EmbedSpec
from bot.ui.text import pages
from bot.ui.wording import Wording

_PAGE = 4096  # of an embed's text


def embeds(say: Wording, title: str, story: list[Chapter], *, cited: bool) -> list[EmbedSpec]:
    """At least one, and as many as the whole story takes."""
    phases = ("\n".join(telling.lines(say, [it], cited=cited)) for it in story)  # kept whole where they fit
    texts = pages(filter(None, phases), _PAGE) or [say("debrief-nothing")]
    if len(texts) == 1:
        return [EmbedSpec(title, texts[0])]
    return [EmbedSpec(f"{title} · {page}/{len(texts)}", text) for page, text in enumerate(texts, 1)]

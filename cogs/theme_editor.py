"""`/themes`: a server's own themes, and the night music that it uploads."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import aiohttp
import discord
from discord import app_commands

from bot.audio.library import MAX_UPLOAD_BYTES, MAX_UPLOAD_MIB, Track, TrackRefused
from bot.client import Nocturne
from bot.themes import MOMENTS, Theme, ThemeRefused, builtin_themes
from bot.themes.matching import named
from bot.ui.actions import action
from bot.ui.message_spec import Button, MessageSpec, Option, selects, specs
from bot.ui.text import escape
from bot.ui.theme_forms import current_values, theme_form
from cogs.support.authority import require_moderator
from cogs.support.base import Cog, handles, suggesting, with_context
from cogs.support.context import Context
from engine.moves import Refused
from locales import translator

MOST_DRAFTS = 100
Typed = app_commands.Range[str, 1, 100]


def _entries(ctx: Context, themes: Iterable[Theme]) -> list[tuple[str, str]]:
    require_moderator(ctx)
    return [(theme.name(ctx.language), theme.id) for theme in themes]


async def _any_theme(ctx: Context) -> Iterable[tuple[str, str]]:
    return _entries(ctx, ctx.bot.themes.all(ctx.require_guild().id))


async def _own_theme(ctx: Context) -> Iterable[tuple[str, str]]:
    return _entries(ctx, ctx.bot.themes.own(ctx.require_guild().id))


async def _builtin_theme(ctx: Context) -> Iterable[tuple[str, str]]:
    return _entries(ctx, builtin_themes().values())


@contextmanager
def _moderating(ctx: Context) -> Iterator[int]:
    """Gives a moderator the server's id, and answers whatever the store or the music library refuses."""
    require_moderator(ctx)
    try:
        yield ctx.require_guild().id
    except ThemeRefused as refusal:
        raise Refused("themes", text=escape(refusal.text(translator(ctx.language)))) from None
    except TrackRefused as refusal:
        raise Refused("themes", text=refusal.describe(translator(ctx.language))) from None


def _found(ctx: Context, typed: str) -> Theme:
    if theme := ctx.bot.themes.find(ctx.require_guild().id, typed):
        return theme
    raise ThemeRefused("theme-refused-unknown")


def _own(ctx: Context, typed: str) -> Theme:
    return ctx.bot.themes.changeable(ctx.require_guild().id, _found(ctx, typed).id)


def _music_id(ctx: Context, typed: str | None) -> str:
    if typed is None:
        return ""
    if theme := named(typed, builtin_themes().values()):
        return theme.id
    known = ", ".join(theme.name(ctx.language) for theme in builtin_themes().values())
    raise ThemeRefused("theme-refused-music", text=typed, known=known)


def _name(ctx: Context, theme: Theme) -> str:
    return ctx.say.quote(theme.name(ctx.language))


def _music_name(ctx: Context, theme: Theme) -> str:
    return _name(ctx, builtin_themes()[theme.music])


def _track_line(ctx: Context, track: Track) -> str:
    minutes, seconds = divmod(round(track.seconds), 60)
    return f"{ctx.say.quote(track.name)} ({minutes}:{seconds:02})"


class Themes(Cog):
    group = app_commands.Group(name="themes", description="…", guild_only=True)

    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        # Refused forms, by user and action, so that nobody has to type one again.
        self._drafts: dict[tuple[int, str], list[str]] = {}

    @group.command(name="list")
    @with_context
    async def show(self, ctx: Context) -> None:
        with _moderating(ctx) as guild_id:
            await ctx.answer_lines(await asyncio.to_thread(self._catalogue, ctx, guild_id))

    def _catalogue(self, ctx: Context, guild_id: int) -> list[str]:
        def line(theme: Theme) -> str:
            tracks = len(self.bot.music_library.tracks(guild_id, theme.id))
            return "- " + ctx.say("themes-line", name=_name(ctx, theme), tracks=tracks)

        own = [line(theme) for theme in self.bot.themes.own(guild_id)] or [ctx.say("themes-own.none")]
        builtin = map(line, builtin_themes().values())
        return [ctx.say("themes-own"), *own, "", ctx.say("themes-builtin"), *builtin]

    @group.command()
    @app_commands.autocomplete(music=suggesting(_builtin_theme))
    @with_context
    async def add(self, ctx: Context, music: Typed | None = None) -> None:
        with _moderating(ctx):
            await self.open_form(ctx, "basics", "", _music_id(ctx, music))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme), music=suggesting(_builtin_theme))
    @with_context
    async def edit(self, ctx: Context, theme: Typed, music: Typed | None = None) -> None:
        with _moderating(ctx):
            await self.open_form(ctx, "basics", _own(ctx, theme).id, _music_id(ctx, music))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme))
    @with_context
    async def wordings(self, ctx: Context, theme: Typed) -> None:
        with _moderating(ctx):
            await self.open_form(ctx, "wordings", _own(ctx, theme).id, "")

    @handles("themes_form")
    async def open_form(self, ctx: Context, form: str, theme_id: str, music: str) -> None:
        """Without a theme id the form adds a theme."""
        with _moderating(ctx):
            saving = action("themes_save", 0, form, theme_id, music)
            values = current_values(form, _own(ctx, theme_id), ctx.language) if theme_id else []
            if ctx.interaction.message:
                values = self._drafts.get((ctx.user.id, saving), values)
            await ctx.interaction.response.send_modal(theme_form(ctx.say, form, saving, values))

    @handles("themes_save")
    async def save(self, ctx: Context, form: str, theme_id: str, music: str) -> None:
        require_moderator(ctx)
        say, draft = ctx.say, (ctx.user.id, action("themes_save", 0, form, theme_id, music))
        self._drafts.pop(draft, None)
        try:
            with _moderating(ctx):
                theme = await asyncio.to_thread(self._store, ctx, form, theme_id, music)
        except Refused as refused:
            self._drafts[draft] = ctx.values
            if len(self._drafts) > MOST_DRAFTS:
                del self._drafts[next(iter(self._drafts))]
            again = Button(
                say("themes-button-mend"), action("themes_form", 0, form, theme_id, music), "primary"
            )
            await ctx.show(
                MessageSpec(f"⛔ {say.refusal(refused.refusal, **refused.variables)}", rows=((again,),))
            )
            return
        buttons = (
            Button(say("themes-form-basics"), action("themes_form", 0, "basics", theme.id, "")),
            Button(say("themes-form-wordings"), action("themes_form", 0, "wordings", theme.id, "")),
        )
        nicknames = len(theme.nicknames.get(ctx.language, ()))
        text = say("themes-saved", name=_name(ctx, theme), nicknames=nicknames, music=_music_name(ctx, theme))
        await ctx.show(MessageSpec(text, rows=(buttons,)))

    def _store(self, ctx: Context, form: str, theme_id: str, music: str) -> Theme:
        store, guild_id, language = self.bot.themes, ctx.require_guild().id, ctx.language
        if form == "wordings":
            wordings = dict(zip(MOMENTS, map(str.splitlines, ctx.values), strict=True))
            return store.change(guild_id, theme_id, language, wordings=wordings)
        name, nicknames = ctx.values[0], _nicknames(ctx.values[1])
        if theme_id:
            return store.change(guild_id, theme_id, language, name=name, nicknames=nicknames, music=music)
        return store.add(guild_id, language, name, nicknames, music)

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme))
    @with_context
    async def remove(self, ctx: Context, theme: Typed) -> None:
        with _moderating(ctx):
            own, say = _own(ctx, theme), ctx.say
            yes = Button(say("themes-button-remove"), action("themes_remove", 0, own.id), "danger")
            no = Button(say("themes-button-keep"), action("cancel", 0))
            await ctx.show(MessageSpec(say("themes-sure-remove", name=_name(ctx, own)), rows=((yes, no),)))

    @handles("themes_remove")
    async def remove_for_good(self, ctx: Context, theme_id: str) -> None:
        with _moderating(ctx) as guild_id:
            theme = await asyncio.to_thread(self.bot.themes.remove, guild_id, theme_id)
            await ctx.answer("themes-removed", name=_name(ctx, theme))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_any_theme))
    @with_context
    async def upload(self, ctx: Context, theme: Typed, file: discord.Attachment) -> None:
        with _moderating(ctx) as guild_id:
            chosen, library = _found(ctx, theme), self.bot.music_library
            if file.size > MAX_UPLOAD_BYTES:
                raise TrackRefused("too-big", MAX_UPLOAD_MIB)
            await ctx.defer()
            try:
                data = await file.read()
            except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
                raise Refused("themes_download") from None
            # Discord strips a file's name of spaces and Cyrillic, and keeps the original as its title.
            track = await library.add_track(guild_id, chosen.id, file.title or file.filename, data)
            if self.bot.themes.get(guild_id, chosen.id) is None:  # removed while the track was encoded
                await asyncio.to_thread(library.remove_track, guild_id, chosen.id, track.name)
                raise ThemeRefused("theme-refused-unknown")
            await ctx.answer("themes-uploaded", name=_name(ctx, chosen), track=_track_line(ctx, track))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_any_theme))
    @with_context
    async def tracks(self, ctx: Context, theme: Typed) -> None:
        with _moderating(ctx):
            await self._show_tracks(ctx, _found(ctx, theme))

    @handles("themes_untrack")
    async def remove_track(self, ctx: Context, theme_id: str) -> None:
        with _moderating(ctx) as guild_id:
            theme, library, done = _found(ctx, theme_id), self.bot.music_library, []
            for track in await asyncio.to_thread(library.tracks, guild_id, theme.id):
                if track.path.stem == ctx.values[0]:
                    await asyncio.to_thread(library.remove_track, guild_id, theme.id, track.name)
                    done.append(ctx.say("themes-track-removed", track=_track_line(ctx, track)))
            await self._show_tracks(ctx, theme, done)

    async def _show_tracks(self, ctx: Context, theme: Theme, news: Sequence[str] = ()) -> None:
        tracks = await asyncio.to_thread(self.bot.music_library.tracks, ctx.require_guild().id, theme.id)
        heading = ctx.say("themes-tracks" if tracks else "themes-tracks.none", name=_name(ctx, theme))
        options = [Option(track.name, track.path.stem) for track in tracks]
        rows = selects(ctx.say("themes-tracks.remove"), action("themes_untrack", 0, theme.id), options)
        lines = [*news, heading, *(f"- {_track_line(ctx, track)}" for track in tracks)]
        first, *others = specs(lines, MessageSpec(rows=rows))
        await ctx.show(first)
        for spec in others:
            await ctx.reply(spec)


def _nicknames(typed: str) -> list[str]:
    """One a line, or with commas between them."""
    return re.split(r"[\n,;]", typed)

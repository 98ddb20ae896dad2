"""`/themes`: a server's own themes, and the night music that it uploads."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import aiohttp
import discord
from discord import app_commands

from bot.client import Nocturne
from bot.games.hosted import Declined
from bot.music.library import MAX_UPLOAD_BYTES, MAX_UPLOAD_MIB, Track, TrackRefused
from bot.themes import MOMENTS, Theme, ThemeRefused, builtin_themes
from bot.themes.matching import named
from bot.ui.actions import action
from bot.ui.screen import Button, Option, Screen, screens, selects
from bot.ui.text import escape
from bot.ui.theme_forms import current_values, theme_form
from cogs.authority import require_moderator
from cogs.base import Cog, handles, suggesting, visiting
from cogs.visit import Visit
from locales import translator

MOST_DRAFTS = 100
Typed = app_commands.Range[str, 1, 100]


def _entries(visit: Visit, themes: Iterable[Theme]) -> list[tuple[str, str]]:
    require_moderator(visit)
    return [(theme.name(visit.language), theme.id) for theme in themes]


async def _any_theme(visit: Visit) -> Iterable[tuple[str, str]]:
    return _entries(visit, visit.bot.themes.all(visit.server.id))


async def _own_theme(visit: Visit) -> Iterable[tuple[str, str]]:
    return _entries(visit, visit.bot.themes.own(visit.server.id))


async def _builtin_theme(visit: Visit) -> Iterable[tuple[str, str]]:
    return _entries(visit, builtin_themes().values())


@contextmanager
def _moderating(visit: Visit) -> Iterator[int]:
    """Gives a moderator the server's id, and answers whatever the shelf or the music library refuses."""
    require_moderator(visit)
    try:
        yield visit.server.id
    except ThemeRefused as refusal:
        raise Declined("themes", text=escape(refusal.text(translator(visit.language)))) from None
    except TrackRefused as refusal:
        raise Declined("themes", text=refusal.describe(translator(visit.language))) from None


def _found(visit: Visit, typed: str) -> Theme:
    if theme := visit.bot.themes.find(visit.server.id, typed):
        return theme
    raise ThemeRefused("theme-refused-unknown")


def _own(visit: Visit, typed: str) -> Theme:
    return visit.bot.themes.changeable(visit.server.id, _found(visit, typed).id)


def _music_id(visit: Visit, typed: str | None) -> str:
    if typed is None:
        return ""
    if theme := named(typed, builtin_themes().values()):
        return theme.id
    known = ", ".join(theme.name(visit.language) for theme in builtin_themes().values())
    raise ThemeRefused("theme-refused-music", text=typed, known=known)


def _name(visit: Visit, theme: Theme) -> str:
    return visit.say.quote(theme.name(visit.language))


def _music_name(visit: Visit, theme: Theme) -> str:
    return _name(visit, builtin_themes()[theme.music])


def _track_line(visit: Visit, track: Track) -> str:
    minutes, seconds = divmod(round(track.seconds), 60)
    return f"{visit.say.quote(track.name)} ({minutes}:{seconds:02})"


class Themes(Cog):
    group = app_commands.Group(name="themes", description="…", guild_only=True)

    def __init__(self, bot: Nocturne) -> None:
        super().__init__(bot)
        # Refused forms, by user and action, so that nobody has to type one again.
        self._drafts: dict[tuple[int, str], list[str]] = {}

    @group.command(name="list")
    @visiting
    async def show(self, visit: Visit) -> None:
        with _moderating(visit) as guild_id:
            await visit.tell_lines(await asyncio.to_thread(self._catalogue, visit, guild_id))

    def _catalogue(self, visit: Visit, guild_id: int) -> list[str]:
        def line(theme: Theme) -> str:
            tracks = len(self.bot.music_library.tracks(guild_id, theme.id))
            return "- " + visit.say("themes-line", name=_name(visit, theme), tracks=tracks)

        own = [line(theme) for theme in self.bot.themes.own(guild_id)] or [visit.say("themes-own.none")]
        builtin = map(line, builtin_themes().values())
        return [visit.say("themes-own"), *own, "", visit.say("themes-builtin"), *builtin]

    @group.command()
    @app_commands.autocomplete(music=suggesting(_builtin_theme))
    @visiting
    async def add(self, visit: Visit, music: Typed | None = None) -> None:
        with _moderating(visit):
            await self.open_form(visit, "basics", "", _music_id(visit, music))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme), music=suggesting(_builtin_theme))
    @visiting
    async def edit(self, visit: Visit, theme: Typed, music: Typed | None = None) -> None:
        with _moderating(visit):
            await self.open_form(visit, "basics", _own(visit, theme).id, _music_id(visit, music))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme))
    @visiting
    async def wordings(self, visit: Visit, theme: Typed) -> None:
        with _moderating(visit):
            await self.open_form(visit, "wordings", _own(visit, theme).id, "")

    @handles("themes_form")
    async def open_form(self, visit: Visit, form: str, theme_id: str, music: str) -> None:
        """Without a theme id the form adds a theme."""
        with _moderating(visit):
            saving = action("themes_save", 0, form, theme_id, music)
            values = current_values(form, _own(visit, theme_id), visit.language) if theme_id else []
            if visit.interaction.message:
                values = self._drafts.get((visit.user.id, saving), values)
            await visit.interaction.response.send_modal(theme_form(visit.say, form, saving, values))

    @handles("themes_save")
    async def save(self, visit: Visit, form: str, theme_id: str, music: str) -> None:
        require_moderator(visit)
        say, draft = visit.say, (visit.user.id, action("themes_save", 0, form, theme_id, music))
        self._drafts.pop(draft, None)
        try:
            with _moderating(visit):
                theme = await asyncio.to_thread(self._store, visit, form, theme_id, music)
        except Declined as declined:
            self._drafts[draft] = visit.values
            if len(self._drafts) > MOST_DRAFTS:
                del self._drafts[next(iter(self._drafts))]
            again = Button(
                say("themes-button-mend"), action("themes_form", 0, form, theme_id, music), "primary"
            )
            await visit.show(
                Screen(f"⛔ {say.refusal(declined.refusal, **declined.variables)}", rows=((again,),))
            )
            return
        buttons = (
            Button(say("themes-form-basics"), action("themes_form", 0, "basics", theme.id, "")),
            Button(say("themes-form-wordings"), action("themes_form", 0, "wordings", theme.id, "")),
        )
        nicknames = len(theme.nicknames.get(visit.language, ()))
        text = say(
            "themes-saved", name=_name(visit, theme), nicknames=nicknames, music=_music_name(visit, theme)
        )
        await visit.show(Screen(text, rows=(buttons,)))

    def _store(self, visit: Visit, form: str, theme_id: str, music: str) -> Theme:
        shelf, guild_id, language = self.bot.themes, visit.server.id, visit.language
        if form == "wordings":
            wordings = dict(zip(MOMENTS, map(str.splitlines, visit.values), strict=True))
            return shelf.change(guild_id, theme_id, language, wordings=wordings)
        name, nicknames = visit.values[0], _nicknames(visit.values[1])
        if theme_id:
            return shelf.change(guild_id, theme_id, language, name=name, nicknames=nicknames, music=music)
        return shelf.add(guild_id, language, name, nicknames, music)

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_own_theme))
    @visiting
    async def remove(self, visit: Visit, theme: Typed) -> None:
        with _moderating(visit):
            own, say = _own(visit, theme), visit.say
            yes = Button(say("themes-button-remove"), action("themes_remove", 0, own.id), "danger")
            no = Button(say("themes-button-keep"), action("cancel", 0))
            await visit.show(Screen(say("themes-sure-remove", name=_name(visit, own)), rows=((yes, no),)))

    @handles("themes_remove")
    async def remove_for_good(self, visit: Visit, theme_id: str) -> None:
        with _moderating(visit) as guild_id:
            theme = await asyncio.to_thread(self.bot.themes.remove, guild_id, theme_id)
            await visit.tell("themes-removed", name=_name(visit, theme))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_any_theme))
    @visiting
    async def upload(self, visit: Visit, theme: Typed, file: discord.Attachment) -> None:
        with _moderating(visit) as guild_id:
            chosen, library = _found(visit, theme), self.bot.music_library
            if file.size > MAX_UPLOAD_BYTES:
                raise TrackRefused("too-big", MAX_UPLOAD_MIB)
            await visit.defer()
            try:
                data = await file.read()
            except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
                raise Declined("themes_download") from None
            # Discord strips a file's name of spaces and Cyrillic, and keeps the original as its title.
            track = await library.add_track(guild_id, chosen.id, file.title or file.filename, data)
            if self.bot.themes.get(guild_id, chosen.id) is None:  # removed while the track was encoded
                await asyncio.to_thread(library.remove_track, guild_id, chosen.id, track.name)
                raise ThemeRefused("theme-refused-unknown")
            await visit.tell("themes-uploaded", name=_name(visit, chosen), track=_track_line(visit, track))

    @group.command()
    @app_commands.autocomplete(theme=suggesting(_any_theme))
    @visiting
    async def tracks(self, visit: Visit, theme: Typed) -> None:
        with _moderating(visit):
            await self._show_tracks(visit, _found(visit, theme))

    @handles("themes_untrack")
    async def remove_track(self, visit: Visit, theme_id: str) -> None:
        with _moderating(visit) as guild_id:
            theme, library, done = _found(visit, theme_id), self.bot.music_library, []
            for track in await asyncio.to_thread(library.tracks, guild_id, theme.id):
                if track.path.stem == visit.values[0]:
                    await asyncio.to_thread(library.remove_track, guild_id, theme.id, track.name)
                    done.append(visit.say("themes-track-removed", track=_track_line(visit, track)))
            await self._show_tracks(visit, theme, done)

    async def _show_tracks(self, visit: Visit, theme: Theme, news: Sequence[str] = ()) -> None:
        tracks = await asyncio.to_thread(self.bot.music_library.tracks, visit.server.id, theme.id)
        heading = visit.say("themes-tracks" if tracks else "themes-tracks.none", name=_name(visit, theme))
        options = [Option(track.name, track.path.stem) for track in tracks]
        rows = selects(visit.say("themes-tracks.remove"), action("themes_untrack", 0, theme.id), options)
        lines = [*news, heading, *(f"- {_track_line(visit, track)}" for track in tracks)]
        first, *others = screens(lines, Screen(rows=rows))
        await visit.show(first)
        for screen in others:
            await visit.reply(screen)


def _nicknames(typed: str) -> list[str]:
    """One a line, or with commas between them."""
    return re.split(r"[\n,;]", typed)


async def setup(bot: Nocturne) -> None:
    await bot.add_cog(Themes(bot))

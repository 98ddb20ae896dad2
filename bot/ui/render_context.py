"""All that a picture of a game is drawn from."""

from dataclasses import dataclass

from bot.games.clock import Clock
from bot.games.guild_settings import GuildSettings
from bot.games.hosted import UNMUTES, HostedGame
from bot.themes import Theme
from bot.ui.actions import action
from bot.ui.message_spec import Button, Style
from bot.ui.text import countdown
from bot.ui.wording import Wording
from engine.flow.state import Evening
from engine.state import Game


@dataclass(frozen=True, slots=True)
class RenderContext:
    hosted: HostedGame  # for its ids: `evening` and `clock` may be a step ahead of it
    evening: Evening
    clock: Clock
    settings: GuildSettings
    theme: Theme
    say: Wording
    has_music: bool
    narrated: bool = False  # the narrator is heard in the voice channel, and calls the turns
    ping_wishes: frozenset[int] = frozenset()  # users who are pinged at their turn even then
    acting_for: int | None = None  # the seat for which the moderator is to use the controls

    @property
    def game(self) -> Game:
        assert self.evening.game
        return self.evening.game

    @property
    def place(self) -> str:
        return f"<#{self.hosted.channel_id}>"

    def titled(self, title: str) -> str:
        """With the game's name, if it has one."""
        return f"{title} · {self.say.quote(self.evening.name)}" if self.evening.name else title

    @property
    def time_left(self) -> str:
        deadline = self.clock.deadline
        if deadline is None:
            return self.say("time-paused")
        if self.clock is self.hosted.clock and UNMUTES in self.hosted.holds:
            return self.say("time-unmutes")
        if self.evening.terms.pace == "daily":
            return self.say("time-until", time=f"<t:{round(deadline)}:t>", countdown=countdown(deadline))
        return self.say("time-left", countdown=countdown(deadline))

    def action(self, name: str, *arguments: object) -> str:
        return action(name, self.hosted.id, *arguments, acting_for=self.acting_for)

    def button(self, name: str, *arguments: object, style: Style = "secondary", label: str = "") -> Button:
        """Labelled by the text `button-<label>`, which is the action's name unless given."""
        return Button(self.say(f"button-{label or name}"), self.action(name, *arguments), style)

    def board_link(self, label: str = "board") -> tuple[Button, ...]:
        """To the channel, at whose bottom the board is. A link to the message would not outlast it."""
        game = self.hosted
        address = f"https://discord.com/channels/{game.guild_id}/{game.channel_id}"
        return (Button(self.say(f"button-{label}"), address),)

    def mention(self, seat: int) -> str:
        """A seat, so that its holder is called. A nickname taken for the game carries the seat's number."""
        player = self.evening.players[seat]
        number = "" if self.evening.rules.format.nicknames.required else f"**{seat + 1}.** "
        return self.say.name(seat) if player.computer else f"{number}<@{player.user}>"

    def users(self, *seats: int) -> tuple[int, ...]:
        return tuple(
            self.evening.players[seat].user for seat in seats if not self.evening.players[seat].computer
        )

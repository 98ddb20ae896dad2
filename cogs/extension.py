"""The extension that the bot loads: every cog."""

from bot.client import Nocturne
from cogs.best_player import BestPlayer
from cogs.blacklist import Blacklist
from cogs.cast import Casts
from cogs.gather import Gather
from cogs.graveyard import Graveyard
from cogs.guild_setup import GuildSetup
from cogs.help import Help
from cogs.host import Host
from cogs.house import HouseRules
from cogs.lobby import Lobby
from cogs.nickname import Nickname
from cogs.panel import Panel
from cogs.play import Play
from cogs.player import Players
from cogs.presence import Presence
from cogs.retention import Retention
from cogs.router import Router
from cogs.rules import Rules
from cogs.seasons import Seasons
from cogs.seat import Seat
from cogs.selftest import SelfTest
from cogs.stats import Stats
from cogs.story import Story
from cogs.support.base import refuse_command
from cogs.talk import Talk
from cogs.theme_editor import Themes
from cogs.theme_vote import ThemeVote
from cogs.why import Why

COGS = (
    BestPlayer,
    Blacklist,
    Casts,
    Gather,
    Graveyard,
    GuildSetup,
    Help,
    Host,
    HouseRules,
    Lobby,
    Nickname,
    Panel,
    Play,
    Players,
    Presence,
    Retention,
    Router,
    Rules,
    Seasons,
    Seat,
    SelfTest,
    Stats,
    Story,
    Talk,
    Themes,
    ThemeVote,
    Why,
)


async def setup(bot: Nocturne) -> None:
    bot.tree.error(refuse_command)
    for cog in COGS:
        await bot.add_cog(cog(bot))

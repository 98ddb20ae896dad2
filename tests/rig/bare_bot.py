"""A bare discord.py bot that only replies: the baseline that benchmarks compare with."""

import os
import re

import discord
import yarl
from discord import app_commands


class BareBot(discord.AutoShardedClient):
    def __init__(self, **options):
        discord.http.Route.BASE = os.environ["NOCTURNE_API_URL"]
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["NOCTURNE_GATEWAY_URL"])
        super().__init__(
            intents=discord.Intents.default() | discord.Intents(members=True),
            shard_count=int(os.environ.get("NOCTURNE_SHARD_COUNT", 0)) or None,
            shard_ids=[int(n) for n in re.findall(r"\d+", os.environ.get("NOCTURNE_SHARD_IDS", ""))] or None,
            **options,
        )
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(ping)

    async def setup_hook(self):
        await self.tree.sync()

    async def on_ready(self):
        print("ready")

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.send_message("pressed", ephemeral=True)


@app_commands.command(description="Replies with a button")
async def ping(interaction):
    view = discord.ui.View().add_item(discord.ui.Button(label="Press", custom_id="press"))
    view.stop()  # A finished view is not kept in memory.
    await interaction.response.send_message("pong", view=view)


if __name__ == "__main__":
    BareBot().run(os.environ["NOCTURNE_TOKEN"])

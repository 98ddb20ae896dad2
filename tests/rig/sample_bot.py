"""A bot that uses each part of the rig, for the rig's own tests."""

import asyncio
import io
import itertools
import os

import discord
from discord import app_commands

from tests.rig.bare_bot import BareBot


def view_of(*items):
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


class SampleBot(BareBot):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """The rig needs no five seconds between shards."""

    async def on_message(self, message):
        if message.guild is None and not message.author.bot:
            await message.channel.send(f"heard {message.content}")

    async def on_interaction(self, interaction):
        match interaction.data.get("custom_id"):
            case "later":
                await interaction.response.defer()
                await asyncio.sleep(0.1)
                await interaction.edit_original_response(content="edited")
            case "pick":
                await interaction.response.edit_message(content=f"picked {interaction.data['values'][0]}")
            case "ask":
                modal = discord.ui.Modal(title="Last words", custom_id="form")
                modal.add_item(
                    discord.ui.Label(text="Words", component=discord.ui.TextInput(custom_id="words"))
                )
                await interaction.response.send_modal(modal)
            case "form":
                words = interaction.data["components"][0]["component"]["value"]
                await interaction.response.send_message(f"said {words}", ephemeral=True)


class Counting(discord.AudioSource):
    def __init__(self):
        self._numbers = itertools.count()

    def is_opus(self):
        return True

    def read(self):
        return b"frame%d" % next(self._numbers)


bot = SampleBot(guild_ready_timeout=0.05)


@bot.tree.command(description="Shows controls")
async def menu(interaction):
    view = view_of(
        discord.ui.Button(label="Later", custom_id="later"),
        discord.ui.Button(label="Ask", custom_id="ask"),
        discord.ui.Select(custom_id="pick", options=[discord.SelectOption(label=name) for name in "ab"]),
    )
    embed = discord.Embed(title=str(interaction.locale))
    await interaction.response.send_message(embed=embed, view=view, ephemeral=True)


@bot.tree.command(description="Returns a file backwards")
async def reverse(interaction, file: discord.Attachment):
    await interaction.response.defer()
    await interaction.followup.send(file=discord.File(io.BytesIO((await file.read())[::-1]), file.filename))


@bot.tree.command(description="Tells what the cache holds")
async def census(interaction, name: str = ""):
    await interaction.response.send_message(f"{len(interaction.guild.members)} members, pid {os.getpid()}")


@census.autocomplete("name")
async def names(interaction, typed):
    found = [member.name for member in interaction.guild.members if member.name.startswith(typed)]
    return [app_commands.Choice(name=name, value=name) for name in sorted(found)]


@bot.tree.command(description="Mutes everyone in voice, and says so")
async def hush(interaction, channel: discord.VoiceChannel, speaker: discord.Member):
    await interaction.response.defer()
    await asyncio.gather(*(member.edit(mute=True) for member in channel.members if member != speaker))
    role = await interaction.guild.create_role(name="Hushed")
    await channel.set_permissions(role, speak=False)
    await (await interaction.channel.send("hushed")).pin()
    await interaction.followup.send("done")


@bot.tree.command(description="Plays numbered frames")
async def play(interaction):
    await interaction.response.defer()
    voice = await interaction.user.voice.channel.connect()
    while not voice.voice_privacy_code:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    voice.play(Counting())
    await interaction.followup.send("playing")


if __name__ == "__main__":
    bot.run(os.environ["NOCTURNE_TOKEN"])

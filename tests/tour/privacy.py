import discord

from bot.store.daily_copies import DailyCopies

ANSWERS = ["abide"]


async def scenes(world):
    alice = world.alice
    yield "export", await alice.slash("privacy export")
    no_files = {world.bot.user: discord.PermissionOverwrite(attach_files=False)}
    yield (
        "no-files",
        await alice.at(world.guild.create_text_channel("bare", overwrites=no_files)).slash("privacy export"),
    )
    yield "question", (question := await alice.slash("privacy delete"))
    yield "kept", await alice.click(question, "keep")
    yield "erased", await alice.click(await alice.slash("privacy delete"), "erase")
    world.bot.daily_copies = DailyCopies.of("sqlite:///wordle.db", 7)
    yield "erased-with-backups", await world.bob.click(await world.bob.slash("privacy delete"), "erase")

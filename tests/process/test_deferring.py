"""A handler that is slow for once still answers within Discord's three seconds."""

import asyncio
import sys

from tests.process.rig import CALLBACK

_WITH_SLOW_PICTURES = """
import time, bot.cli, bot.ui.board
draw = bot.ui.board.draw_board
bot.ui.board.draw_board = lambda *board: time.sleep(2.6) or draw(*board)
bot.cli.main(["run"])
"""


async def test_a_slow_answer_is_deferred_and_keeps_its_audience(discord, start):
    await start("", argv=[sys.executable, "-c", _WITH_SLOW_PICTURES])
    await discord.slash("wordle start")
    await discord.slash("style", display="picture")

    # The first defer arrives but its answer is lost, so the retry is told that someone has answered already.
    discord.fail(CALLBACK, "timeout", seconds=0, lands=True)
    first, second, private = await asyncio.gather(
        discord.slash("guess", word="tares"), discord.slash("guess", word="mynas"), discord.slash("daily")
    )
    await discord.until(lambda: first.original.deleted and second.original.deleted)
    for reply in (first, second, private):
        assert reply.ack.name == "DEFER" and len(reply.messages) == len(reply.attachments) == 1
        assert reply.ephemeral == (reply is private)

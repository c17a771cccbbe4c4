"""Count Wordle result, on a message's Apps menu, and the button that removes a result."""

import discord
from discord import app_commands

from bot.client import WordleBot
from bot.interactions.boundary import Context, answered
from bot.interactions.messages import post_of
from bot.interactions.registration import server_only
from bot.service import nyt_counting
from bot.ui.card import Card
from bot.ui.nyt import counted_card, removed_card
from wordle.shares import day_of_puzzle


class NytCommands:
    @answered
    async def count(self, ctx: Context, message: discord.Message) -> Card:
        return counted_card(await ctx.write(nyt_counting.count, post_of(message), ctx.is_admin), ctx.say)


async def _remove(ctx: Context, player_id: str, puzzle: str, score: str) -> Card:
    day, guesses = day_of_puzzle(int(puzzle)), None if score == "X" else int(score)
    return removed_card(await ctx.write(nyt_counting.remove, int(player_id), day, guesses), ctx.say)


async def setup(bot: WordleBot) -> None:
    command = app_commands.ContextMenu(name="Count Wordle result", callback=NytCommands().count)
    bot.tree.add_command(server_only(command))
    bot.router.add({"remove-result": _remove})

"""Count Wordle result, on a message's Apps menu, and the button that removes a result."""

import discord
from discord import app_commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.interactions.posts import post_of
from bot.interactions.registration import server_only
from bot.service import nyt_counting
from bot.ui import actions
from bot.ui.card import Card
from bot.ui.nyt import counted_card, removed_card
from wordle.shares import day_of_puzzle


class NytCommands:
    @answered
    async def count(self, ctx: Context, message: discord.Message) -> Card:
        return counted_card(await ctx.write(nyt_counting.count, post_of(message), ctx.is_admin), ctx.say)


async def _remove(ctx: Context, action: actions.RemoveResult) -> Card:
    day = day_of_puzzle(action.puzzle)
    return removed_card(await ctx.write(nyt_counting.remove, action.player_id, day, action.guesses), ctx.say)


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.RemoveResult, _remove)
    command = app_commands.ContextMenu(name="Count Wordle result", callback=NytCommands().count)
    bot.tree.add_command(server_only(command))

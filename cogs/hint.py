"""/hint and the Hint buttons."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.client import WordleBot
from bot.interactions.boundary import answered
from bot.interactions.context import Context
from bot.service import game, hint
from bot.service.hint import Asked, HintKind, Prices
from bot.service.routing import WhichGame
from bot.ui import actions
from bot.ui.card import Card, in_place
from bot.ui.game import where_to_hint
from bot.ui.hint import behind_bar, hint_card, prices_card, quick_hint
from wordle.catalogue import translatable
from wordle.errors import NothingFits
from wordle.render.hints import HintText, best_hint


class HintCommands(commands.Cog):
    @app_commands.command(
        name="hint", description=translatable("Get a private hint for this channel's game, your daily or your practice")
    )
    @app_commands.describe(
        kind=translatable("nudge: one clue. words: those that fit. letters: ones to test. best: best move")
    )
    @answered
    async def give(self, ctx: Context, kind: HintKind = "words") -> Card:
        return await _as_command(ctx, None, kind)


async def _pressed(ctx: Context, action: actions.TakeHint) -> Card:
    try:
        asked = await ctx.read(hint.for_button, action.game_id, action.kind, ctx.bot.word_lists)
    except hint.HintsOff as refusal:
        await ctx.write(game.touch, refusal.stored)  # so that a /guess that follows is not made public
        raise
    return await _give(ctx, asked, shown_free=action.offer != action.kind)


async def _chosen(ctx: Context, action: actions.ChooseGameForHint) -> Card:
    return in_place(await _as_command(ctx, action.game_id, action.kind))


async def _as_command(ctx: Context, game_id: int | None, kind: HintKind) -> Card:
    found = await ctx.read(hint.for_command, game_id, kind, ctx.bot.word_lists)
    if isinstance(found, WhichGame):
        return where_to_hint(found, kind, ctx.say)
    return prices_card(found.stored, ctx.say) if isinstance(found, Prices) else await _give(ctx, found)


async def _give(ctx: Context, asked: Asked, *, shown_free: bool = False) -> Card:
    no_help: list[HintKind] = []
    async with ctx.bot.limits.hints.turn(ctx.request):
        text = await _work_out(ctx, asked)
        if asked.for_points and (await _work_out(ctx, asked._replace(kind="letters"))).tells_nothing:
            no_help.append("letters")
    charge = await ctx.write(hint.charge, asked, text.tells_nothing, shown_free)
    if charge.is_new:
        ctx.undo_unless_shown(hint.refund, asked.game_id)
    return hint_card(asked.kind, text, charge, no_help, ctx.say)


async def _work_out(ctx: Context, asked: Asked) -> HintText:
    """If a change of word list has left no answer that fits, any accepted word may be the secret."""
    solver, kind, position = ctx.bot.solver, asked.kind, asked.position
    for words in (asked.words, replace(asked.words, any_word=True)):
        with suppress(NothingFits):
            if kind == "best":
                advice = await solver.best_move(ctx.request, position, words, ctx.responder.defer)
                return best_hint(advice, position, ctx.say, behind_bar)
            work = partial(quick_hint, kind, position, words, ctx.say)
            return await solver.run_quick_once((kind, position, ctx.say), words, work)
    raise hint.NothingToHint


async def setup(bot: WordleBot) -> None:
    bot.router.add(actions.TakeHint, _pressed)
    bot.router.add(actions.ChooseGameForHint, _chosen)
    await bot.add_cog(HintCommands())

"""The reply to a guess in a private game, from whichever command or button it came."""

from contextlib import suppress

from bot.errors import Unavailable
from bot.interactions.context import Context
from bot.interactions.router import typed_word
from bot.service import daily_score, game, routing
from bot.service.daily import DailyBoard
from bot.service.daily_score import DailyScore
from bot.service.race import RoundBoard
from bot.service.routing import PrivateBoard
from bot.store.records import Kind, StoredGame
from bot.ui import actions
from bot.ui.card import Card, Look, in_place
from bot.ui.daily import daily_board
from bot.ui.practice import practice_board
from bot.ui.race import round_board

_SCORE_SECONDS = 1

_Submit = actions.SubmitDailyGuess | actions.SubmitRaceGuess | actions.SubmitPracticeGuess
_PlayHeld = actions.PlayHeldInDaily | actions.PlayHeldInRace | actions.PlayHeldInPractice


async def take_guess(kind: Kind, ctx: Context, action: _Submit) -> Card:
    guess = kind, action.game_id, typed_word(ctx), ctx.bot.word_lists
    return in_place(await after_guess(ctx, *await ctx.write_with_look(routing.guess_in_private, *guess)))


async def play_held(kind: Kind, ctx: Context, action: _PlayHeld) -> Card:
    guess = kind, action.game_id, action.held_id, ctx.bot.word_lists
    return in_place(await after_guess(ctx, *await ctx.write_with_look(routing.guess_held_in_private, *guess)))


async def after_guess(ctx: Context, played: PrivateBoard, look: Look) -> Card:
    if played.board.stored.outcome:
        ctx.undo_unless_shown(game.note_unseen, played.board.stored.id)
    if isinstance(played, DailyBoard):
        return daily_board(played, look, await _score(ctx, played.board.stored), is_admin=ctx.is_admin)
    return round_board(played, look) if isinstance(played, RoundBoard) else practice_board(played, look)


async def _score(ctx: Context, stored: StoredGame) -> DailyScore | None:
    """Read after the write, so as to hold up no other. The guess is stored, so its board goes out even without this."""
    if stored.outcome and stored.day:
        with suppress(Unavailable):
            return await ctx.read(daily_score.of_finisher, stored.day, seconds=_SCORE_SECONDS)
    return None

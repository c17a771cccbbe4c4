"""The reply to a guess in a private game, from whichever command or button it came."""

from bot.interactions.context import Context
from bot.service import game
from bot.service.daily import DailyBoard
from bot.service.race import RoundBoard
from bot.ui.card import Card, Look
from bot.ui.daily import daily_board
from bot.ui.race import round_board


def after_guess(ctx: Context, played: DailyBoard | RoundBoard, look: Look) -> Card:
    if played.board.stored.outcome:
        ctx.undo_unless_shown(game.note_unseen, played.board.stored.id)
    if isinstance(played, DailyBoard):
        return daily_board(played, look, is_admin=ctx.is_admin)
    return round_board(played, look)

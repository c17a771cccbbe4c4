"""The buttons that several features show. An id names its game, so that it can never play in the next one."""

from discord import ButtonStyle

from bot.ui.card import Button
from wordle.catalogue import Catalogue


def new_game(say: Catalogue) -> Button:
    return Button(say("New game"), "again", ButtonStyle.success)


def guess(game_id: int, say: Catalogue) -> Button:
    # Translators: a button; a verb.
    return Button(say("Guess"), f"guess:{game_id}", ButtonStyle.primary)


def review(game_id: int, say: Catalogue) -> Button:
    # Translators: a button that rates each guess of a finished game.
    return Button(say("Review"), f"review:{game_id}")


def play_daily(say: Catalogue) -> Button:
    return Button(say("Play"), "daily", ButtonStyle.success)


def open_daily(say: Catalogue) -> Button:
    return Button(say("Open my daily"), "daily", ButtonStyle.primary)


def todays_daily(say: Catalogue) -> Button:
    return Button(say("Today's puzzle"), "daily", ButtonStyle.primary)

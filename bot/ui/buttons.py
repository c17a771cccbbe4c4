"""The buttons that several features show."""

from discord import ButtonStyle

from bot.ui import actions
from bot.ui.card import Button
from wordle.catalogue import Catalogue


def new_game(say: Catalogue) -> Button:
    return Button(say("New game"), actions.NewGame(), ButtonStyle.success)


def guess(game_id: int, say: Catalogue) -> Button:
    # Translators: a button; a verb.
    return Button(say("Guess"), actions.OpenForm(game_id), ButtonStyle.primary)


def review(game_id: int, say: Catalogue) -> Button:
    # Translators: a button that rates each guess of a finished game.
    return Button(say("Review"), actions.Review(game_id))


def play_daily(say: Catalogue) -> Button:
    return Button(say("Play"), actions.OpenDaily(), ButtonStyle.success)


def open_daily(say: Catalogue) -> Button:
    return Button(say("Open my daily"), actions.OpenDaily(), ButtonStyle.primary)


def todays_daily(say: Catalogue) -> Button:
    return Button(say("Today's puzzle"), actions.OpenDaily(), ButtonStyle.primary)


def set_up(say: Catalogue) -> Button:
    # Translators: a button that opens a server's first settings; a verb.
    return Button(say("Set up"), actions.OpenSetUp())

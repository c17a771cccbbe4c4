"""What a server sees when the bot joins it."""

from bot.ui import buttons
from bot.ui.card import Card
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue


def welcome_card(say: Catalogue) -> Card:
    """It is never edited, so it says nothing that a setting could make untrue."""
    what = say(
        "Find the hidden word in six guesses. "
        "Play this server's puzzle of the day in private, or start a game for the whole channel."
    )
    rules = say("`/wordle help` explains the rules.")
    admins = say("Admins: **Set up** chooses the time zone, the language and a channel for the daily recap.")
    text = lines(f"### {say('Wordle is here')}", what, small(rules), small(admins))
    return Card([text], [buttons.todays_daily(say), buttons.new_game(say), buttons.set_up(say)], public=True)

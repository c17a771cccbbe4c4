"""How to play."""

from bot.ui import buttons
from bot.ui.card import Card, Look
from bot.ui.style import legend
from bot.ui.text import lines


def help_card(look: Look) -> Card:
    say = look.private
    rules = lines(f"### {say('How to play')}", say("Find the word in six guesses."), legend(look.style, say))
    together = say(
        "**Together, in a channel**\n"
        "`/wordle start` begins a game\n"
        "-# Try hard, longer words, more boards or an adversary\n"
        "`/guess` plays a word\n"
        "`/hint` helps, in private\n"
        "`/review` rates your last game\n"
        "`/wordle board` shows it again\n"
        "`/wordle giveup` ends it\n"
        "`/wordle challenge` sets a word"
    )
    daily = say(
        "**Every day**\n`/daily` is one private try\n`/stats` shows your streaks\n`/leaderboard` ranks the server"
    )
    settings = say(
        "**Settings**\n"
        "`/style` changes the look\n"
        "-# High contrast, pictures or a screen reader\n"
        "`/privacy` gets or erases data\n"
        "`/wordle-admin` sets up a recap"
    )
    return Card([rules, together, daily, settings], [buttons.new_game(say)])

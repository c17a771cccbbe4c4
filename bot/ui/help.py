"""How to play."""

from bot.store.records import Style
from bot.ui import buttons
from bot.ui.card import Card
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.render.sentences import describe_row
from wordle.render.squares import squares

_COMMANDS = """\
**Together, in a channel**
`/wordle start` begins a game
-# Try hard, longer words, more boards or an adversary
`/guess` plays a word
`/hint` helps, in private
`/review` rates your last game
`/wordle board` shows it again
`/wordle giveup` ends it
`/wordle challenge` sets a word"""
_MORE = """\
**Every day**
`/daily` is one private try
`/stats` shows your streaks
`/leaderboard` ranks the server"""
_SETTINGS = """\
**Settings**
`/style` changes the look
-# High contrast, pictures or a screen reader
`/privacy` gets or erases data
`/wordle-admin` sets up a recap"""


def help_card(style: Style) -> Card:
    rules = f"### How to play\nFind the word in six guesses.\n{legend(style)}"
    return Card([rules, _COMMANDS, _MORE, _SETTINGS], [buttons.NEW_GAME])


def legend(style: Style) -> str:
    if style == Style.TEXT:
        return f"Each guess is told in words, like this. {describe_row(Row('crane', 'bbybg'))}"
    if style == Style.PICTURE:
        return "A framed green square is in the right place, a yellow circle belongs elsewhere, and a dark tile is out."
    meanings = {GREEN: "right letter, right place", YELLOW: "in the word, but elsewhere", GREY: "not in the word"}
    return "\n".join(f"{squares(colour, contrast=style == Style.CONTRAST)} {text}" for colour, text in meanings.items())

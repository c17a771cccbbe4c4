"""How to play."""

from bot.store.records import Style
from bot.ui import buttons
from bot.ui.card import Card
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.render.sentences import describe_row
from wordle.render.squares import squares

_COMMANDS = """\
**Together, in a channel**
`/wordle start` a game: try hard, longer words, more boards, or an adversary
`/guess` a word, or press **Guess**
`/hint` privately: words, letters, or the best move
`/wordle board` shows the game again
`/wordle giveup` reveals the word
`/wordle challenge` sets your own word
`/review` rates your last game"""
_MORE = """\
**Every day**
`/daily` is this server's private puzzle
`/stats` and `/leaderboard` keep the score"""
_SETTINGS = """\
**Settings**
`/style` for high contrast, pictures or a screen reader
`/privacy` exports or deletes your data
`/wordle-admin` sets the recap, time zone and vetoes"""


def help_card(style: Style) -> Card:
    rules = f"### How to play\nFind the hidden word in six guesses.\n{legend(style)}"
    return Card([rules, _COMMANDS, _MORE, _SETTINGS], [buttons.NEW_GAME])


def legend(style: Style) -> str:
    if style == Style.TEXT:
        return f"Each guess is told in words, like this. {describe_row(Row('crane', 'bbybg'))}"
    if style == Style.PICTURE:
        return "A framed green square is in the right place, a yellow circle belongs elsewhere, and a dark tile is out."
    meanings = {GREEN: "right letter, right place", YELLOW: "in the word, but elsewhere", GREY: "not in the word"}
    return "\n".join(f"{squares(colour, contrast=style == Style.CONTRAST)} {text}" for colour, text in meanings.items())

"""What the marks on a board mean, in each style."""

from bot.store.records import Style
from bot.ui.card import Card, note
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.render.sentences import describe_row
from wordle.render.squares import squares


def chosen(style: Style, say: Catalogue) -> Card:
    tip = say("`/wordle board` shows you the channel's game in it at any time.")
    return note(lines(say("Your style is now {style}.", style=f"`{style}`"), legend(style, say), small(tip)))


def legend(style: Style, say: Catalogue) -> str:
    if style == Style.TEXT:
        return f"{say('Each guess is told in words, like this.')} {describe_row(Row('crane', 'bbybg'), say)}"
    if style == Style.PICTURE:
        return say(
            "A framed green square is in the right place, a yellow circle belongs elsewhere, and a dark tile is out."
        )
    meanings = {
        GREEN: say("right letter, right place"),
        YELLOW: say("in the word, but elsewhere"),
        GREY: say("not in the word"),
    }
    return lines(*(f"{squares(colour, contrast=style == Style.CONTRAST)} {text}" for colour, text in meanings.items()))

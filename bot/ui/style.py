"""What the marks on a board mean, in each style."""

from bot.store.records import Style
from bot.ui.card import Card, Look, note
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue, translatable
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.render.sentences import describe_row
from wordle.render.squares import squares

STYLE_NAMES = {
    Style.EMOJI: translatable("Coloured tiles"),
    Style.CONTRAST: translatable("High contrast"),
    Style.PICTURE: translatable("A picture"),
    Style.TEXT: translatable("Text for a screen reader"),
}
_MEANINGS = {
    GREEN: translatable("right letter, right place"),
    YELLOW: translatable("in the word, but elsewhere"),
    GREY: translatable("not in the word"),
}
_EXAMPLE_COLOURS = GREY + GREY + YELLOW + GREY + GREEN


def chosen(look: Look) -> Card:
    say = look.private
    tip = say("`/wordle board` shows you the channel's game in it at any time.")
    name = f"**{say(STYLE_NAMES[look.style])}**"
    return note(lines(say("Your style is now {style}.", style=name), legend(look), small(tip)))


def legend(look: Look) -> str:
    """With an example row, in the reader's language."""
    say, style = look.private, look.style
    # Translators: an example guess. Use any everyday word of five different letters, in lower case and without accents.
    example = Row(say("crane"), _EXAMPLE_COLOURS)
    language = "en" if example.word.isascii() else say.locale[:2]
    if style == Style.TEXT:
        return f"{say('Each guess is told in words, like this.')} {describe_row(example, say, language=language)}"
    if style == Style.PICTURE:
        return say(
            "A framed green square is in the right place, a yellow circle belongs elsewhere, and a dark tile is out."
        )
    if not (tiles := look.tiles.for_letters(example.word, language, style)):
        return squares_legend(style, say)
    letter_of = dict(zip(example.colours, example.word, strict=True))
    meanings = (f"{tiles.row(Row(letter_of[colour], colour))} {say(text)}" for colour, text in _MEANINGS.items())
    return lines(tiles.row(example), *meanings)


def squares_legend(style: Style, say: Catalogue) -> str:
    contrast = style == Style.CONTRAST
    return lines(*(f"{squares(colour, contrast=contrast)} {say(text)}" for colour, text in _MEANINGS.items()))


def colour_key(style: Style, say: Catalogue) -> str:
    """For a board of tiles, where an example's letters could be taken for clues."""
    if style == Style.CONTRAST:
        return say("Orange is the right place. Blue is in the word, but elsewhere.")
    return say("Green is the right place. Yellow is in the word, but elsewhere.")

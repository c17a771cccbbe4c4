"""Help with a game played elsewhere."""

from bot.service.solve import Asker, OwnGameOpen, UnknownAnswer
from bot.service.wordlists import HintWords
from bot.store.records import Style
from bot.ui.card import Card, Look, note
from bot.ui.hint import behind_bar, how_to_reveal
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.rows import draw_row
from bot.ui.text import lines, small
from wordle.advice import Advice
from wordle.catalogue import Catalogue, translatable
from wordle.elsewhere import Fitting
from wordle.game import Position
from wordle.language import LANGUAGES
from wordle.render.elsewhere import elsewhere_hint
from wordle.render.sentences import describe_row


def solve_card(fitting: Fitting, advice: Advice | None, language_note: str, look: Look) -> Card:
    """It starts with the rows as they were read, so that a slip in typing them shows."""
    say, position = look.private, fitting.position
    *words, move = elsewhere_hint(fitting, advice, say, behind_bar).paragraphs
    if position.won:
        return Card([lines(*_rows(position, look)), move])
    heading = "" if position.over else f"### {say('Hint for guess {turn}', turn=len(position.guesses) + 1)}"
    top = lines(heading, language_note, *_rows(position, look))
    return Card([top, lines(*words), lines(move, how_to_reveal(say))])


def other_language(words: HintWords, asker: Asker, say: Catalogue) -> str:
    """A line of small print, if the words were read in the player's language and not the server's."""
    if words.word_list == asker.usual_list:
        return ""
    name = LANGUAGES[words.word_list.id.language].name
    # Translators: {language} is a language's own name for itself, such as Deutsch.
    return small(say("Language of the words: {language}. Choose another in the `language` option.", language=name))


def _rows(position: Position, look: Look) -> list[str]:
    rules, rows = position.rules, position.boards[0]
    if look.style == Style.TEXT:
        return [describe_row(row, look.private, language=rules.language) for row in rows]
    tiles = look.tiles.for_letters("".join(position.guesses), rules.language, look.style)
    return [draw_row(row, rules, look.style, tiles) for row in rows]


@refusal_card.register
def _(refusal: UnknownAnswer, say: Catalogue) -> Card:
    return note(say("The answer {word} is not in the word list. Check its spelling and language.", word=refusal.word))


word_refusals(
    {
        OwnGameOpen: translatable(
            "That has a row from a daily or race that you are still playing. Finish it, then ask again."
        ),
    }
)

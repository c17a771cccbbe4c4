"""What the terminal game, the REPL game and the commands print, in the best form that standard output allows."""

import os
import shutil
import sys
import textwrap

from wordle.advice import PATIENT_SECONDS
from wordle.catalogue import ENGLISH, Catalogue, catalogue_for
from wordle.feedback import GREY
from wordle.game import Game, Position, Rules
from wordle.lessons import teach
from wordle.lexicon import Lexicon
from wordle.render import ansi
from wordle.render.hints import best_hint, nudge_hint, words_hint
from wordle.render.lessons import ReviewText, review_text, the_answer_was
from wordle.render.squares import UNPLAYED, row_squares

_WIDEST = 100
_WORDS_IN_A_HINT = 8


def system_catalogue() -> Catalogue:
    """The system's language, from the settings that gettext reads. LANGUAGE may list several, best first."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    for locale in next(filter(None, settings), "").split(":"):
        if (say := catalogue_for(locale)) is not ENGLISH or locale.startswith("en"):
            return say
    return ENGLISH


def goal(rules: Rules, say: Catalogue) -> str:
    # Translators: {count} is 1, 2 or 4, and {length} is from 3 to 12.
    find = say.plural(
        "Wordle: find {count} word of {length} letters.",
        "Wordle: find {count} words of {length} letters.",
        rules.boards,
        length=rules.length,
    )
    return f"{find} " + say.plural("You have {count} guess.", "You have {count} guesses.", rules.turns)


def whole_board(position: Position, lexicon: Lexicon) -> str:
    if has_colour():
        tiles = ansi.tiles(position, shutil.get_terminal_size().columns)
        return f"{tiles}\n\n{ansi.keyboard(position, lexicon.alphabet)}\n"
    return "\n".join(plain_row(position, turn) for turn in range(position.rules.turns))


def plain_row(position: Position, turn: int) -> str:
    emoji = has_emoji()
    blank = (UNPLAYED if emoji else "_") * position.rules.length
    boards = (
        blank if turn >= len(rows) else row_squares(rows[turn]) if emoji else rows[turn].colours.upper()
        for rows in position.boards
    )
    return " ".join((*boards, *map(position.rules.capitals, position.guesses[turn : turn + 1])))


def standing(game: Game, lexicon: Lexicon, say: Catalogue) -> str:
    """The turns left, or how the game ended."""
    position, capitals = game.position, game.rules.capitals
    if not position.over:
        left = say.plural("{count} turn left.", "{count} turns left.", position.turns_left)
        absent = lexicon.language.sorted(letter for letter, colour in position.keyboard().items() if colour == GREY)
        if absent and not has_colour():
            return f"{left} " + say("Ruled out: {letters}", letters=" ".join(map(capitals, absent)))
        return left
    if position.won:
        lines = [say.plural("You won in {count} guess!", "You won in {count} guesses!", len(game.guesses))]
        if any(lexicon.spelling(word) != word for word in game.secrets):  # the tiles show no accents
            lines.append(the_answer_was([capitals(lexicon.spelling(word)) for word in game.secrets], say))
    else:
        lines = [say("Out of turns.") + f" {reveal(game, lexicon, say)}"]
    for word in game.secrets:
        if meaning := lexicon.meanings.get(word):
            lines.append(f"{capitals(lexicon.spelling(word))}: {meaning}")
    return wrapped(*lines)


def reveal(game: Game, lexicon: Lexicon, say: Catalogue) -> str:
    missed = (lexicon.spelling(game.secrets[board]) for board in game.position.unsolved)
    return the_answer_was([game.rules.capitals(word) for word in missed], say)


def show_nudge(position: Position, lexicon: Lexicon, say: Catalogue) -> str:
    return wrapped(*nudge_hint(position, lexicon, say).paragraphs)


def show_words(position: Position, lexicon: Lexicon, say: Catalogue) -> str:
    return wrapped(*words_hint(position, lexicon, say, most=_WORDS_IN_A_HINT).paragraphs)


def show_best_move(position: Position, lexicon: Lexicon, say: Catalogue) -> str:
    from wordle.solver import best_move  # loads NumPy, which a game without this hint never needs

    advice = best_move(position, lexicon, deadline=PATIENT_SECONDS)
    return wrapped(*best_hint(advice, position, say).paragraphs)


def show_review(game: Game, lexicon: Lexicon, say: Catalogue) -> str:
    from wordle.solver import review  # loads NumPy

    ratings = review(game, lexicon, deadline=PATIENT_SECONDS)
    return _laid_out(review_text(teach(game, lexicon, ratings), say), game.position)


def _laid_out(text: ReviewText, position: Position) -> str:
    blocks = [wrapped(text.summary)]
    for index, turn in enumerate(text.turns):
        blocks.append(f"{index + 1}. {plain_row(position, index)}\n{wrapped(turn.ratings, *turn.notes, indent='   ')}")
    return "\n\n".join([*blocks, wrapped(text.key)])


def wrapped(*paragraphs: str, indent: str = "") -> str:
    """A terminal would break a long line in the middle of a word. A pipe gets it whole."""
    lines = "\n".join(paragraphs).split("\n")
    if sys.stdout.isatty():
        width = max(min(shutil.get_terminal_size().columns, _WIDEST) - len(indent), 1)
        lines = [textwrap.fill(line, width) for line in lines]
    return textwrap.indent("\n".join(lines), indent)


def has_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return False
    from rich.console import Console  # it knows which Windows consoles understand colour codes

    return Console().color_system not in (None, "windows")


def has_emoji() -> bool:
    return (sys.stdout.encoding or "utf-8").lower().startswith("utf")

"""A game in the terminal."""

import re
import shutil
import sys
from contextlib import suppress

from wordle import console
from wordle.catalogue import Catalogue
from wordle.console import has_colour, plain_row, standing, whole_board, wrapped
from wordle.errors import WordleError
from wordle.game import Difficulty, Game, Mode, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.render.sentences import any_letters_note

_HINTS = {"!": console.show_nudge, "hint": console.show_nudge, "?": console.show_words, "??": console.show_best_move}
_ASKING_FOR_HELP = ("", "help", "quit", "exit", "q")
_PAINT = re.compile(r"\x1b\[[\d;]*m")


class _Screen:
    """Counts the lines that it fills, so that the next board can be drawn over the last."""

    def __init__(self) -> None:
        self.typing = bool(sys.stdin and sys.stdin.isatty())
        self._lines = 0

    def show(self, text: str) -> None:
        print(text, flush=True)
        self._count(text)

    def ask(self, prompt: str) -> str:
        if not sys.stdin:
            raise EOFError
        typed = input(prompt if self.typing else "")
        self._count(prompt + typed)
        return typed.strip()

    def redraw(self, text: str) -> None:
        if self.typing and self._lines:
            print(f"\x1b[{self._lines}F\x1b[J", end="")
        self._lines = 0
        self.show(text)

    def _count(self, text: str) -> None:
        columns = shutil.get_terminal_size().columns
        self._lines += sum(1 + max(len(line) - 1, 0) // columns for line in _PAINT.sub("", text).split("\n"))


def play(game: Game, lexicon: Lexicon) -> None:
    """Play on standard input and output, in the system's language, until the game ends or the player leaves."""
    say, screen = console.system_catalogue(), _Screen()
    print(wrapped(*_rules(game.rules, lexicon, say), _help(say)), flush=True)
    if has_colour():
        screen.show(f"\n{whole_board(game.position, lexicon)}\n{standing(game, lexicon, say)}")
    try:
        while not game.position.over:
            try:
                game = _take_turn(screen, game, lexicon, say)
            except WordleError as error:
                screen.show(wrapped(explain(error, say, language=game.rules.language)))
    except (KeyboardInterrupt, EOFError):
        print(f"\n{console.reveal(game, lexicon, say)}", flush=True)
        return
    if screen.typing and sys.stdout.isatty():  # a program at the end of a pipe expects no question
        _offer_review(screen, game, lexicon, say)


def _take_turn(screen: _Screen, game: Game, lexicon: Lexicon, say: Catalogue) -> Game:
    typed = screen.ask("> ")
    command = None if len(typed) == game.rules.length else typed.lower()  # HINT and HELP are also guesses
    if command in _HINTS:
        screen.show(_HINTS[command](game.position, lexicon, say))
    elif command in _ASKING_FOR_HELP:
        screen.show(wrapped(_help(say)))
    else:
        game = game.play(typed, lexicon)
        position = game.position
        if has_colour():
            screen.redraw(f"\n{whole_board(position, lexicon)}\n{standing(game, lexicon, say)}")
        else:
            screen.show(f"{plain_row(position, len(position.guesses) - 1)}\n{standing(game, lexicon, say)}")
    return game


def _offer_review(screen: _Screen, game: Game, lexicon: Lexicon, say: Catalogue) -> None:
    screen.show("\n" + wrapped(say("Type ? for a review of your game, or press Enter to leave.")))
    with suppress(KeyboardInterrupt, EOFError):
        if screen.ask("> ").lower() not in ("?", "y", "yes", "review"):
            return
        screen.show(f"\n{console.show_review(game, lexicon, say)}")
        return
    print()  # so that the shell's prompt starts a line


def _help(say: Catalogue) -> str:
    return say("Type a word, ! for a nudge, ? for words that fit, ?? for the best move, or Ctrl-C to leave.")


def _rules(rules: Rules, lexicon: Lexicon, say: Catalogue) -> list[str]:
    lines = [console.goal(rules, say)]
    if rules.difficulty == Difficulty.HARD:
        lines.append(say("In hard mode, every guess must use the letters found."))
    if rules.difficulty == Difficulty.ULTRA:
        lines.append(say("In ultra mode, every guess must fit all the clues."))
    if rules.mode == Mode.ADVERSARIAL:
        lines.append(say("The word changes to dodge you, but always fits the clues."))
    if lexicon.any_letters:
        lines.append(any_letters_note(say))
    return lines

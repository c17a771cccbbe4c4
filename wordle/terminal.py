"""A game in the terminal."""

import re
import shutil
import sys

from wordle._console import has_colour, plain_row, reveal, standing, suggestion, whole_board, wrapped
from wordle.errors import WordleError
from wordle.game import Difficulty, Game, Mode, Position, Rules
from wordle.hinting import most_telling, words_left
from wordle.lexicon import Lexicon
from wordle.render._phrases import count
from wordle.render.refusals import explain

_WORDS_IN_A_HINT = 8
_HELP = "Type a word, ? for words that fit, ?? for the best move, or Ctrl-C to leave."
_ASKING_FOR_HELP = ("", "help", "quit", "exit", "q")
_PAINT = re.compile(r"\x1b\[[\d;]*m")


class _Screen:
    """Counts the lines that it fills, so that the next board can be drawn over the last."""

    def __init__(self) -> None:
        self._typing = bool(sys.stdin and sys.stdin.isatty())
        self._lines = 0

    def say(self, text: str) -> None:
        print(text, flush=True)
        self._count(text)

    def ask(self, prompt: str) -> str:
        if not sys.stdin:
            raise EOFError
        typed = input(prompt if self._typing else "")
        self._count(prompt + typed)
        return typed.strip()

    def redraw(self, text: str) -> None:
        if self._typing and self._lines:
            print(f"\x1b[{self._lines}F\x1b[J", end="")
        self._lines = 0
        self.say(text)

    def _count(self, text: str) -> None:
        columns = shutil.get_terminal_size().columns
        self._lines += sum(1 + max(len(line) - 1, 0) // columns for line in _PAINT.sub("", text).split("\n"))


def play(game: Game, lexicon: Lexicon) -> None:
    """Play on standard input and output, until the game ends or the player leaves."""
    screen = _Screen()
    print(f"{_goal(game.rules)}\n{wrapped(_HELP)}", flush=True)
    if has_colour():
        screen.say(f"\n{whole_board(game.position, lexicon)}\n{standing(game, lexicon)}")
    try:
        while not game.position.over:
            try:
                game = _take_turn(screen, game, lexicon)
            except WordleError as error:
                screen.say(explain(error))
    except (KeyboardInterrupt, EOFError):
        print(f"\n{reveal(game)}", flush=True)


def _take_turn(screen: _Screen, game: Game, lexicon: Lexicon) -> Game:
    typed = screen.ask("> ")
    if typed == "?":
        screen.say(_words_hint(game.position, lexicon))
    elif typed == "??":
        screen.say(_best_hint(game.position, lexicon))
    elif typed.lower() in _ASKING_FOR_HELP and len(typed) != game.rules.length:
        screen.say(wrapped(_HELP))
    else:
        game = game.play(typed, lexicon)
        position = game.position
        if has_colour():
            screen.redraw(f"\n{whole_board(position, lexicon)}\n{standing(game, lexicon)}")
        else:
            screen.say(f"{plain_row(position, len(position.guesses) - 1)}\n{standing(game, lexicon)}")
    return game


def _words_hint(position: Position, lexicon: Lexicon) -> str:
    lines = []
    for board in position.unsolved:
        words = words_left(position.boards[board], lexicon)
        label = f"Board {board + 1}: " if position.rules.boards > 1 else ""
        fit = "fits:" if len(words) == 1 else "fit:" if len(words) <= _WORDS_IN_A_HINT else "fit, such as"
        shown = " ".join(most_telling(words)[:_WORDS_IN_A_HINT]).upper()
        lines.append(f"{label}{count(len(words), 'word')} {fit} {shown}")
    return wrapped(*lines)


def _best_hint(position: Position, lexicon: Lexicon) -> str:
    from wordle.solver import best_move  # loads NumPy, which a game without this hint never needs

    return suggestion(best_move(position, lexicon), position)


def _goal(rules: Rules) -> str:
    words = "the word" if rules.boards == 1 else f"{rules.boards} words"
    lines = [f"Wordle: find {words} of {rules.length} letters in {rules.turns} guesses."]
    if rules.difficulty == Difficulty.HARD:
        lines.append("Hard: greens stay in place, and every letter found must be used again.")
    if rules.difficulty == Difficulty.ULTRA:
        lines.append("Ultra: every guess must fit all the clues so far.")
    if rules.mode == Mode.ADVERSARIAL:
        lines.append("Adversarial: the word changes to dodge you, but always fits the clues.")
    return wrapped(*lines)

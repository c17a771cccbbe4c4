"""Rules, positions and games, as frozen values."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random, SystemRandom
from typing import Self

from wordle import errors
from wordle._difficulty import check_hard, check_ultra
from wordle.feedback import GREEN, GREY, YELLOW, Row, candidates, partition, score
from wordle.language import LANGUAGES, language_for, without_finals
from wordle.lexicon import LENGTHS, Lexicon

_TURNS_FOR_BOARDS = {1: 6, 2: 7, 4: 9}


class Difficulty(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"


class Mode(StrEnum):
    CLASSIC = "classic"
    ADVERSARIAL = "adversarial"


@dataclass(frozen=True)
class Rules:
    difficulty: Difficulty = Difficulty.NORMAL
    length: int = 5
    boards: int = 1
    mode: Mode = Mode.CLASSIC
    language: str = "en"  # a code in `LANGUAGES`

    def __post_init__(self) -> None:
        # Turn plain strings into enums, so that a misspelt one raises an error.
        object.__setattr__(self, "difficulty", Difficulty(self.difficulty))
        object.__setattr__(self, "mode", Mode(self.mode))
        language_for(self.language)
        if self.length not in LENGTHS:
            raise errors.NoSuchVariant("length", LENGTHS)
        if self.boards not in _TURNS_FOR_BOARDS:
            raise errors.NoSuchVariant("boards", tuple(_TURNS_FOR_BOARDS))
        if self.boards > 1 and self.difficulty != Difficulty.NORMAL:
            raise errors.StrictWithSeveralBoards
        if self.boards > 1 and self.mode == Mode.ADVERSARIAL:
            raise errors.AdversaryWithSeveralBoards

    @property
    def turns(self) -> int:
        return _TURNS_FOR_BOARDS[self.boards]

    def capitals(self, word: str) -> str:
        """A word or letter as this game shows it."""
        return LANGUAGES[self.language].capitals(word)


@dataclass(frozen=True)
class Position:
    """All that a player can see: the rows of each board. A solved board takes no further rows."""

    rules: Rules
    boards: tuple[tuple[Row, ...], ...]

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(row.word for row in max(self.boards, key=len))

    @property
    def turns_left(self) -> int:
        return self.rules.turns - max(map(len, self.boards))

    @property
    def unsolved(self) -> tuple[int, ...]:
        """The indexes of the boards still to be solved."""
        return tuple(index for index, rows in enumerate(self.boards) if not (rows and rows[-1].solved))

    @property
    def won(self) -> bool:
        return not self.unsolved

    @property
    def over(self) -> bool:
        return self.won or self.turns_left <= 0

    def keyboard(self, board: int | None = None) -> dict[str, str]:
        """The best colour that each tried letter has had: on one board, or by default on any unsolved one."""
        shown = [board] if board is not None else self.unsolved or range(len(self.boards))
        tiles = [tile for index in shown for row in self.boards[index] for tile in zip(*row, strict=True)]
        return {letter: colour for best in (GREY, YELLOW, GREEN) for letter, colour in tiles if colour == best}

    def check(self, word: str) -> None:
        """Raise an `IllegalGuess` if the rules forbid this word here. The word lists are not consulted."""
        if self.over:
            raise errors.GameOver
        if len(word) != self.rules.length:
            raise errors.WrongLength(len(word), self.rules.length)
        if word in self.guesses:
            raise errors.AlreadyPlayed(word)
        if self.rules.difficulty == Difficulty.HARD:
            check_hard(word, self.boards[0])
        elif self.rules.difficulty == Difficulty.ULTRA:
            check_ultra(word, self.boards[0])


@dataclass(frozen=True)
class Game:
    """A game replays from its secrets and guesses alone, so it outlives any change to the word lists."""

    rules: Rules
    secrets: tuple[str, ...] = field(repr=False)
    guesses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Words from a caller or an old stored game may hold final letters, such as ς, which play as ordinary ones.
        object.__setattr__(self, "secrets", tuple(map(without_finals, self.secrets)))
        object.__setattr__(self, "guesses", tuple(map(without_finals, self.guesses)))

    @classmethod
    def start(cls, rules: Rules, lexicon: Lexicon, *, rng: Random | None = None, recent: Iterable[str] = ()) -> Self:
        """Draw the secrets, in the lexicon's language. It avoids `recent` answers (newest first) as far as it can."""
        rules = replace(rules, language=lexicon.language.code)
        fresh = set(lexicon.answers)
        if len(fresh) < rules.boards:
            raise errors.TooFewAnswers(rules.length, rules.boards)
        for word in recent:
            if len(fresh) > rules.boards:
                fresh.discard(without_finals(word))
        pool = [word for word in lexicon.answers if word in fresh]
        return cls(rules, tuple((rng or SystemRandom()).sample(pool, rules.boards)))

    @cached_property
    def position(self) -> Position:
        return Position(self.rules, tuple(self._rows(secret) for secret in self.secrets))

    def play(self, typed: str, lexicon: Lexicon) -> Self:
        """Return the game after a guess, given as a person typed it, or raise an `IllegalGuess`."""
        if self.position.over:
            raise errors.GameOver
        # A secret stays playable even if the lists have since dropped it.
        word = lexicon.read(typed, also=self.secrets)
        self.position.check(word)
        secrets = (self._dodge(word, lexicon),) if self.rules.mode == Mode.ADVERSARIAL else self.secrets
        return type(self)(self.rules, secrets, (*self.guesses, word))

    def _rows(self, secret: str) -> tuple[Row, ...]:
        played = self.guesses.index(secret) + 1 if secret in self.guesses else len(self.guesses)
        return tuple(Row(word, score(word, secret)) for word in self.guesses[:played])

    def _dodge(self, guess: str, lexicon: Lexicon) -> str:
        """A secret from the largest group. Ties go to the fewest greens, then yellows, then alphabetical colours."""
        groups = partition(guess, candidates(lexicon.answers, self.position.boards[0]) or self.secrets)
        kept = groups[min(groups, key=lambda c: (-len(groups[c]), c.count(GREEN), c.count(YELLOW), c))]
        return self.secrets[0] if self.secrets[0] in kept else kept[len(kept) // 2]

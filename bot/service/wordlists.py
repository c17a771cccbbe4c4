"""The word lists that games draw on. Each has an identity, which a game stores."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from bot.service.refusals import Refusal
from bot.store.database import Connection
from bot.store.records import ListOwner, Request, StoredGame, WordListId
from wordle.errors import TooFewAnswers
from wordle.language import language_for
from wordle.lexicon import LENGTHS, Lexicon, default_length, letters_of
from wordle.wordfile import read_words

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class UnplayableLength(Refusal):
    found: int


@dataclass(frozen=True)
class WordList:
    """Words of every length. They are kept as text with spaces between, which is quick to compare and to send."""

    id: WordListId
    answers: str | None = field(default=None, repr=False)  # None for the language's own
    guesses: str | None = field(default=None, repr=False)

    @cached_property
    def usual_length(self) -> int:
        return default_length(self._folded_answers())

    @cached_property
    def lengths(self) -> frozenset[int]:
        """Those of its answers."""
        own = self._folded_answers()
        return frozenset(language_for(self.id.language).lengths if own is None else map(len, own))

    def lexicon(self, length: int) -> Lexicon:
        """Where the list lacks this length the shipped answers stand in, so that older games and challenges go on."""
        return _load(self, length)

    def lexicon_to_draw_from(self, length: int) -> Lexicon:
        if self.answers is not None and length not in self.lengths:
            raise TooFewAnswers(length, 1)
        return self.lexicon(length)

    def read(self, typed: str) -> str:
        """The accepted word, of any length, that someone meant."""
        length = len(letters_of(typed, language=self.id.language))
        if length not in LENGTHS:
            raise UnplayableLength(length)
        return self.lexicon(length).read(typed)

    def _folded_answers(self) -> list[str] | None:
        return None if self.answers is None else language_for(self.id.language).fold(self.answers).split()


@dataclass(frozen=True)
class HintWords:
    """What a game's hints and review draw on. It can be sent to the solver's process."""

    word_list: WordList
    length: int
    vetoed: frozenset[str]
    any_word: bool  # any accepted word may be the secret

    def lexicon(self) -> Lexicon:
        lexicon = self.word_list.lexicon(self.length)
        return (lexicon.widened if self.any_word else lexicon).without(self.vetoed)


class WordLists:
    """Finds a list by its identity. It is given the host's own words, if there are any."""

    def __init__(self, answers: Collection[str] | None = None, guesses: Collection[str] | None = None) -> None:
        owner = ListOwner.SHIPPED if answers is None and guesses is None else ListOwner.HOST
        self._english = WordList(WordListId(owner), _joined(answers), _joined(guesses))

    @classmethod
    def read(cls, answers: Path | None, guesses: Path | None) -> Self:
        return cls(_words_in(answers), _words_in(guesses))

    def default(self, language: str = "en") -> WordList:
        """The host's words take the place of the English ones."""
        return self._english if language == "en" else WordList(WordListId(ListOwner.SHIPPED, language))

    def choose(self, connection: Connection, request: Request, language: str | None, name: str | None) -> WordList:
        """The list for a new game, given what the player asked for."""
        return self.default(language or "en")

    def find(self, connection: Connection, list_id: WordListId) -> WordList:
        return self._english if list_id.list_owner == ListOwner.HOST else WordList(list_id)

    def lexicon_of(self, connection: Connection, stored: StoredGame) -> Lexicon:
        return self.find(connection, stored.word_list).lexicon(stored.game.rules.length)


@lru_cache(maxsize=64)
def _load(word_list: WordList, length: int) -> Lexicon:
    answers = word_list.answers.split() if word_list.answers and length in word_list.lengths else None
    guesses = None if word_list.guesses is None else word_list.guesses.split()
    return Lexicon.load(length, answers, guesses, word_list.id.language)


def _joined(words: Collection[str] | None) -> str | None:
    return None if words is None else " ".join(words)


def _words_in(path: Path | None) -> tuple[str, ...] | None:
    if path is None:
        return None
    found = read_words(path)
    _log.info("%s", found.summary())
    return found.words

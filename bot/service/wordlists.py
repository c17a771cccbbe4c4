"""The word lists that games draw on. Each has an identity, which a game stores."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from bot.service.refusals import Refusal
from bot.store import lists, servers
from bot.store.database import Connection
from bot.store.lists import ServerList
from bot.store.records import ListOwner, Place, Request, WordListId
from wordle.errors import LanguageLacksLength, TooFewAnswers, UnknownWord, WordleError
from wordle.language import language_for
from wordle.lexicon import LENGTHS, Lexicon, default_length, letters_of
from wordle.wordfile import WordFile, english_guesses_note, read_words

_log = logging.getLogger(__name__)

DEFAULT_NAME = "default"  # in place of a list's name, asks for the language's own words
_KEPT_SERVER_LISTS = 100  # in memory


class NoSuchList(Refusal):
    pass


@dataclass(eq=False)
class UnplayableLength(Refusal):
    found: int


@dataclass(frozen=True)
class WordList:
    """Words of every length. They are kept as text with spaces between, which is quick to compare and to send."""

    id: WordListId
    answers: str | None = field(default=None, repr=False)  # None for the language's own
    guesses: str | None = field(default=None, repr=False)
    name: str = ""  # only a server's list has one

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

    def answers_to_draw(self, vetoed: Collection[str]) -> list[str]:
        """For a daily or a race, where nobody chooses a length. A server's list gives words of all its lengths."""
        lengths = sorted(self.lengths) if self.id.list_owner == ListOwner.SERVER else [self.usual_length]
        answers = [word for length in lengths for word in self.lexicon(length).without(vetoed).answers]
        if not answers:
            raise TooFewAnswers(self.usual_length, 1)
        return answers

    def read(self, typed: str) -> str:
        """The accepted word, of any length, that someone meant."""
        length = len(letters_of(typed, language=self.id.language))
        if length not in LENGTHS:
            raise UnplayableLength(length)
        return self.lexicon(length).read(typed)

    def is_offensive(self, word: str) -> bool:
        """By the language's own labels, whoever supplied the guesses. The list's own answers are never refused."""
        shipped = WordList(WordListId(ListOwner.SHIPPED, self.id.language))
        labelled = len(word) in shipped.lengths and word in shipped.lexicon(len(word)).barred
        return labelled and word not in self.lexicon(len(word)).answers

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
        self._of_servers: dict[WordListId, WordList] = {}

    @classmethod
    def read(cls, answers: Path | None, guesses: Path | None) -> Self:
        answer_file, guess_file = (_read_file(path) if path else None for path in (answers, guesses))
        if answer_file and not guess_file and (note := english_guesses_note(answer_file)):
            _log.warning("%s Set WORDLE_GUESSES too, or upload the list with /wordle-admin add-list.", note)
        return cls(*(file.words if file else None for file in (answer_file, guess_file)))

    def default(self, language: str = "en") -> WordList:
        """The host's words take the place of the English ones."""
        return self._english if language == "en" else WordList(WordListId(ListOwner.SHIPPED, language))

    def choose(self, connection: Connection, request: Request, language: str | None, name: str | None) -> WordList:
        """The list for a new game: the server's list of that name, or else the language's, or else the server's."""
        if name and lists.lookup_name(name) != DEFAULT_NAME:
            found = lists.named(connection, request.server_id, name) if request.place == Place.SERVER else None
            if found is None:
                raise NoSuchList
            return self._of_server(connection, found)
        return self.default(language or servers.settings(connection, request.server_id).language or "en")

    def holding(self, connection: Connection, request: Request, typed: str) -> tuple[WordList, str]:
        """The word that someone meant, and a list that accepts it: the server's default, one of its own, or English."""
        usual = self.choose(connection, request, None, None)
        try:
            return usual, usual.read(typed)
        except (UnknownWord, LanguageLacksLength, UnplayableLength):
            own = (self._of_server(connection, found) for found in lists.in_use(connection, request.server_id))
            for other in (*own, self._english):
                with suppress(WordleError, UnplayableLength):
                    word = other.read(typed)
                    # A list's guesses include its language's, and a game must not name a list that lacks its word.
                    is_listed = len(word) in other.lengths and word in other.lexicon(len(word)).answers
                    return other if is_listed else self.default(other.id.language), word
            raise

    def find(self, connection: Connection, list_id: WordListId) -> WordList:
        if list_id.list_number is None:
            return self._english if list_id.list_owner == ListOwner.HOST else WordList(list_id)
        if not (word_list := self._of_servers.get(list_id)):
            name, words = lists.name_and_words(connection, list_id.list_number) or ("", None)
            word_list = WordList(list_id, words, self.default(list_id.language).guesses, name)
            if len(self._of_servers) >= _KEPT_SERVER_LISTS:
                self._of_servers.clear()
            self._of_servers[list_id] = word_list
        return word_list

    def _of_server(self, connection: Connection, found: ServerList) -> WordList:
        return self.find(connection, WordListId(ListOwner.SERVER, found.language, found.number))


@lru_cache(maxsize=40)  # the 16 shipped ones, and the busiest of the servers' own, which take up to 2 MB each
def _load(word_list: WordList, length: int) -> Lexicon:
    answers = word_list.answers.split() if word_list.answers and length in word_list.lengths else None
    guesses = None if word_list.guesses is None else word_list.guesses.split()
    return Lexicon.load(length, answers, guesses, word_list.id.language)


def _joined(words: Collection[str] | None) -> str | None:
    return None if words is None else " ".join(words)


def _read_file(path: Path) -> WordFile:
    found = read_words(path)
    _log.info("%s", found.summary())
    return found

"""The word lists that games draw on. Each has an identity, which a game stores."""

import json
import logging
import threading
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from random import Random
from sys import getsizeof
from typing import Generic, Self, TypeVar

from cachetools import LRUCache

from bot.service.refusals import Refusal
from bot.store import server_lists, servers
from bot.store.database import Connection
from bot.store.records import ListOwner, Place, Request, WordListId
from bot.store.slow_work import outside_writes
from wordle.errors import TooFewAnswers
from wordle.language import language_for
from wordle.lexicon import Lexicon, default_length, is_offensive, letters_of, shipped_answers
from wordle.wordfile import WordFile, english_guesses_note, read_words

_log = logging.getLogger(__name__)

Value = TypeVar("Value")

DEFAULT_NAME = "default"  # in place of a list's name, asks for the language's own words
_LIST_BYTES = 40_000_000  # of servers' lists: over 100 of the longest, or about 10 if each word has a long meaning
_LEXICON_BYTES = 175_000_000
_BYTES_A_WORD = 70


class NoSuchList(Refusal):
    pass


class AllVetoed(Refusal):
    """The server's vetoes leave too few answers to draw."""


@dataclass(frozen=True)
class WordList:
    """Words of every length. They are kept as text with spaces between, which is quick to compare and to send."""

    id: WordListId
    answers: str | None = field(default=None, repr=False)  # None for the language's own
    guesses: str | None = field(default=None, repr=False)
    name: str = ""  # only a server's list has one
    meanings: str = field(default="{}", repr=False)  # JSON, by word as it is spelt

    @property
    def size(self) -> int:
        """In bytes, without the guesses, which all lists share. The answers are held twice: as spelt, and folded."""
        return 1000 + 2 * getsizeof(self.answers) + getsizeof(self.meanings)

    @cached_property
    def usual_length(self) -> int:
        return default_length(self._folded_answers.split())

    @cached_property
    def lengths(self) -> frozenset[int]:
        """Those of its answers."""
        own = self._folded_answers.split()
        return frozenset(map(len, own) if own else language_for(self.id.language).lengths)

    def lexicon(self, length: int) -> Lexicon:
        """Where the list lacks this length the shipped answers stand in, so that older games and challenges go on."""
        return _lexicons.get((self, length)) or outside_writes(_build_lexicon, self, length)

    def lexicon_to_draw_from(self, length: int, vetoed: Collection[str], words_needed: int = 1) -> Lexicon:
        if self.answers is not None and length not in self.lengths:
            raise TooFewAnswers(length, 1)
        whole = self.lexicon(length)
        allowed = whole.without(vetoed)
        if len(allowed.answers) < words_needed <= len(whole.answers):
            raise AllVetoed
        return allowed

    def answers_to_draw(self, vetoed: Collection[str]) -> list[str]:
        """For a game in which nobody chooses a length. A server's list gives words of all its lengths."""
        if self.id.list_owner != ListOwner.SERVER:
            return list(self.lexicon_to_draw_from(self.usual_length, vetoed).answers)
        if answers := set(self._folded_answers.split()).difference(map(language_for(self.id.language).fold, vetoed)):
            return list(answers)
        raise AllVetoed

    def find_answer(self, typed: str) -> tuple[str, str] | None:
        """The answer that someone typed, as it is played and as it is spelt. This builds no lexicon."""
        language = language_for(self.id.language)
        word = letters_of(typed, language.fold(typed), language.code)
        if self.answers is None:
            spelling = shipped_answers(language.code).get(word)
        elif (start := f" {self._folded_answers} ".find(f" {word} ")) >= 0:
            spelling = self.answers.split()[self._folded_answers.count(" ", 0, start)]
        else:
            spelling = None
        return (word, spelling) if spelling else None

    def has_dictionary(self, length: int) -> bool:
        """Whether we ship words of its language and this length."""
        return length in language_for(self.id.language).lengths

    def is_offensive(self, word: str) -> bool:
        """By the language's own labels, whoever supplied the guesses. The list's own answers are never refused."""
        return is_offensive(word, self.id.language) and word not in self.lexicon(len(word)).answers

    @cached_property
    def _folded_answers(self) -> str:
        return language_for(self.id.language).fold(self.answers or "")


@dataclass(frozen=True)
class HintWords:
    """What a game's hints and review draw on. It can be sent to the solver's process."""

    word_list: WordList
    length: int
    vetoed: frozenset[str]
    any_word: bool  # any accepted word may be the secret

    def lexicon(self) -> Lexicon:
        word_list = self.word_list
        lexicon = word_list.lexicon(self.length)
        if self.any_word and word_list.name and word_list.has_dictionary(self.length):
            # A list's own answers would count as everyday words, and so be suggested first.
            lexicon = replace(word_list, answers=None).lexicon(self.length).including(lexicon.answers)
        return (lexicon.widened if self.any_word else lexicon).without(self.vetoed)


class WordLists:
    """Finds a list by its identity. It is given the host's own words, if there are any."""

    def __init__(
        self,
        answers: Collection[str] | None = None,
        guesses: Collection[str] | None = None,
        meanings: Mapping[str, str] | None = None,
    ) -> None:
        owner = ListOwner.SHIPPED if answers is None and guesses is None else ListOwner.HOST
        self._english = WordList(
            WordListId(owner), _joined(answers), _joined(guesses), meanings=json.dumps(meanings or {})
        )
        self._of_servers = _Cache[WordList](_LIST_BYTES)

    @classmethod
    def read(cls, answers: Path | None, guesses: Path | None) -> Self:
        answer_file, guess_file = (_read_file(path) if path else None for path in (answers, guesses))
        if answer_file and not guess_file and (note := english_guesses_note(answer_file)):
            _log.warning("%s Set WORDLE_GUESSES too, or upload the list with /wordle-admin add-list.", note)
        answer_words, guess_words = (file.words if file else None for file in (answer_file, guess_file))
        return cls(answer_words, guess_words, answer_file.meanings if answer_file else None)

    def default(self, language: str = "en") -> WordList:
        """The host's words take the place of the English ones."""
        return self._english if language == "en" else WordList(WordListId(ListOwner.SHIPPED, language))

    def choose(self, connection: Connection, request: Request, language: str | None, name: str | None) -> WordList:
        """The list for a new game: the server's list of that name, or else the language's, or else the server's."""
        if name and server_lists.lookup_name(name) != DEFAULT_NAME:
            found = server_lists.named(connection, request.server_id, name) if request.place == Place.SERVER else None
            if found is None:
                raise NoSuchList
            return self.find(connection, found.id)
        return self.default(language or servers.settings(connection, request.server_id).language or "en")

    def of_server(self, connection: Connection, request: Request) -> list[WordList]:
        own = server_lists.in_use(connection, request.server_id) if request.place == Place.SERVER else []
        return [self.find(connection, found.id) for found in own]

    def find(self, connection: Connection, list_id: WordListId) -> WordList:
        if list_id.list_number is None:
            return self._english if list_id.list_owner == ListOwner.HOST else WordList(list_id)
        if word_list := self._of_servers.get(list_id):
            return word_list
        name, words, meanings = server_lists.contents(connection, list_id.list_number) or ("", None, "{}")
        guesses = self.default(list_id.language).guesses
        return outside_writes(self._keep, WordList(list_id, words, guesses, name, meanings))

    def _keep(self, word_list: WordList) -> WordList:
        _ = word_list.lengths, word_list.usual_length  # each reads the whole list, once
        return self._of_servers.keep(word_list.id, word_list, word_list.size)


def draw_length(answers: Collection[str], needed: int, recent: Iterable[str], request: Request) -> int:
    """The length of a random answer, among lengths that have the words `needed`, or else the commonest length.

    `recent` answers, newest first, wait while others remain.
    """
    fresh, counts = set(answers), Counter(map(len, answers))
    for word in recent:
        if word in fresh and any(count - (length == len(word)) >= needed for length, count in counts.items()):
            fresh.remove(word)
            counts[len(word)] -= 1
    lengths = sorted(length for length, count in counts.items() if count >= needed)
    if not lengths:
        return max(sorted(counts), key=counts.__getitem__)
    # A write that runs again must draw the same, or lengths with a lexicon ready would be favoured. It is no secret.
    return Random(request.id).choices(lengths, [counts[length] for length in lengths])[0]


class _Cache(Generic[Value]):
    """What was used last, up to a total size. The database's threads share it."""

    def __init__(self, most: int) -> None:
        self._values = LRUCache[Hashable, tuple[Value, int]](most, lambda kept: min(kept[1], most))
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            kept = self._values.get(key)
        return kept[0] if kept else None

    def keep(self, key: Hashable, value: Value, size: int) -> Value:
        with self._lock:
            return self._values.setdefault(key, (value, size))[0]


_lexicons = _Cache[Lexicon](_LEXICON_BYTES)


def _build_lexicon(word_list: WordList, length: int) -> Lexicon:
    if lexicon := _lexicons.get((word_list, length)):  # several writes may have waited for it
        return lexicon
    answers = word_list.answers.split() if word_list.answers and length in word_list.lengths else None
    guesses = None if word_list.guesses is None else word_list.guesses.split()
    if guesses:
        reasons = length not in map(len, guesses), not word_list.has_dictionary(length)
        # A server's list plays as its preview said, whichever lengths the host's guesses have.
        guesses = None if (any if word_list.name else all)(reasons) else guesses
    meanings = json.loads(word_list.meanings)
    lexicon = Lexicon.load(length, answers, guesses, word_list.id.language, meanings)
    _ = lexicon.alphabet  # or the first guess would work it out
    size = _BYTES_A_WORD * len(lexicon.guesses) + word_list.size  # the key keeps the whole list in memory
    if meanings:  # the shipped ones are shared
        size += sum(_BYTES_A_WORD + getsizeof(meaning) for meaning in lexicon.meanings.values())
    return _lexicons.keep((word_list, length), lexicon, size)


def _joined(words: Collection[str] | None) -> str | None:
    return None if words is None else " ".join(words)


def _read_file(path: Path) -> WordFile:
    found = read_words(path)
    _log.info("%s", found.summary())
    return found

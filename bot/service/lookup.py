"""Finding a typed word among all the lists that a server can play. It may take a moment, so do it in a read."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.service.refusals import Refusal
from bot.service.wordlists import WordList, WordLists
from bot.store.database import Connection
from bot.store.records import Request
from wordle.errors import IllegalGuess, LanguageLacksLength, UnknownWord
from wordle.language import LANGUAGES, language_for
from wordle.lexicon import LENGTHS, letters_of


class FoundWord(NamedTuple):
    word_list: WordList  # one that accepts it
    word: str  # as it is played
    spelling: str

    @property
    def shown(self) -> str:
        return language_for(self.word_list.id.language).capitals(self.spelling)

    def is_spelt(self, typed: str) -> bool:
        return self.spelling in language_for(self.word_list.id.language).lower(typed)


@dataclass(eq=False)
class UnplayableLength(Refusal):
    found: int


_NOT_ACCEPTED = (IllegalGuess, LanguageLacksLength, UnplayableLength)


def find_word(connection: Connection, request: Request, typed: str, word_lists: WordLists) -> FoundWord:
    """Any accepted word: of the server's language, of its lists' languages, of English, or else of its lists."""
    try:
        return _accepted(word_lists.choose(connection, request, None, None), typed)
    except _NOT_ACCEPTED:
        own = word_lists.of_server(connection, request)
        for language in dict.fromkeys([*(word_list.id.language for word_list in own), "en"]):
            with suppress(*_NOT_ACCEPTED):
                return _accepted(word_lists.default(language), typed)
        if found := _answers(own, typed):
            return found[0]
        raise


def find_answer(connection: Connection, request: Request, typed: str, word_lists: WordLists) -> FoundWord:
    """Any word that the server can draw, in any language, or else that a challenge could have."""
    usual = word_lists.choose(connection, request, None, None)
    found = _answers([usual, *word_lists.of_server(connection, request), *map(word_lists.default, LANGUAGES)], typed)
    if not any(each.is_spelt(typed) for each in found):
        try:
            found.append(find_word(connection, request, typed, word_lists))
        except _NOT_ACCEPTED:
            if not found:
                raise
    # Another language may ignore accents, and CRANE must not turn into CRÂNE.
    return next((each for each in found if each.is_spelt(typed)), found[0])


def _accepted(word_list: WordList, typed: str) -> FoundWord:
    length = len(letters_of(typed, language=word_list.id.language))
    if length not in LENGTHS:
        raise UnplayableLength(length)
    lexicon = word_list.lexicon(length)
    word = lexicon.read(typed)
    if word not in lexicon.guesses:  # any letters may be a guess, but not an answer
        raise UnknownWord(word)
    return FoundWord(word_list, word, lexicon.spelling(word))


def _answers(searched: list[WordList], typed: str) -> list[FoundWord]:
    return [FoundWord(word_list, *answer) for word_list in searched if (answer := word_list.find_answer(typed))]

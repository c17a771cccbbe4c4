"""Games played elsewhere, which /solve helps with and /review rates. Nothing about them is stored."""

from dataclasses import dataclass

from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordList, WordLists
from bot.store.database import Connection
from bot.store.records import Request
from wordle import elsewhere
from wordle.errors import UnknownWord
from wordle.game import Game
from wordle.lexicon import Lexicon


class LikelyWords(HintWords):
    """The answers that another Wordle is likely to choose. This server's vetoes mean nothing there."""

    def lexicon(self) -> Lexicon:
        lexicon = self.word_list.lexicon(self.length)
        return lexicon.widened if self.any_word else lexicon.likely


@dataclass(eq=False)
class UnknownAnswer(Refusal):
    word: str  # in capitals


def word_list(connection: Connection, request: Request, language: str | None, lists: WordLists) -> WordList:
    return lists.choose(connection, request, language, None)


def read_rows(typed: str, listed: WordList) -> tuple[elsewhere.Fitting, HintWords]:
    """The words that fit some pasted rows, and the lists to search for a best move."""
    position, lexicon = elsewhere.read_position(typed, lambda n: listed.lexicon(n).likely, language=listed.id.language)
    fitting = elsewhere.fitting_words(position, lexicon)
    return fitting, LikelyWords(listed, lexicon.length, frozenset(), any_word=fitting.dead_end is not None)


def read_game(typed: str, answer: str | None, listed: WordList) -> tuple[Game, HintWords]:
    language = listed.id.language
    try:
        game, lexicon = elsewhere.read_game(typed, answer, lambda n: listed.lexicon(n).likely, language=language)
    except UnknownWord as error:
        raise UnknownAnswer(listed.lexicon(len(error.word)).language.capitals(error.word)) from None
    return game, LikelyWords(listed, lexicon.length, frozenset(), any_word=False)

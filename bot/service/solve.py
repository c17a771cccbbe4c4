"""Games played elsewhere, which /solve helps with and /review rates. Nothing about them is stored."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.service.fair_play import rows_at_stake
from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordList, WordLists
from bot.store.database import Connection
from bot.store.records import Request
from wordle import elsewhere
from wordle.errors import BadRow, UnknownWord
from wordle.feedback import Row
from wordle.game import Game, Position
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.pasted import read_guesses


class LikelyWords(HintWords):
    """The answers that another Wordle is likely to choose. This server's vetoes mean nothing there."""

    def lexicon(self) -> Lexicon:
        lexicon = self.word_list.lexicon(self.length)
        return lexicon.widened if self.any_word else lexicon.likely


@dataclass(eq=False)
class UnknownAnswer(Refusal):
    word: str  # in capitals


class OwnGameOpen(Refusal):
    """It would be a free hint, in a game where hints cost points or are not allowed."""


class Asker(NamedTuple):
    usual_list: WordList  # of the language that they chose, or else the server's
    own_list: WordList  # of the language that they chose, or else the one that they read
    own_rows: frozenset[Row]  # of their open dailies and races, in every server


def asker(connection: Connection, request: Request, language: str | None, locale: str, word_lists: WordLists) -> Asker:
    usual = word_lists.choose(connection, request, language, None)
    own = word_lists.default(locale[:2]) if not language and locale[:2] in LANGUAGES else usual
    return Asker(usual, own, rows_at_stake(connection, request))


def read_rows(typed: str, who: Asker) -> tuple[elsewhere.Fitting, HintWords]:
    """The words that fit some pasted rows, and the lists to search for a best move."""
    listed = _list_meant(typed, who)
    position, lexicon = elsewhere.read_position(typed, lambda n: listed.lexicon(n).likely, language=listed.id.language)
    _check_played_elsewhere(position, who)
    fitting = elsewhere.fitting_words(position, lexicon)
    return fitting, LikelyWords(listed, lexicon.length, frozenset(), any_word=fitting.dead_end is not None)


def read_game(typed: str, answer: str | None, who: Asker) -> tuple[Game, HintWords]:
    listed = _list_meant(typed, who)
    language = listed.id.language
    try:
        game, lexicon = elsewhere.read_game(typed, answer, lambda n: listed.lexicon(n).likely, language=language)
    except UnknownWord as error:
        raise UnknownAnswer(listed.lexicon(len(error.word)).language.capitals(error.word)) from None
    _check_played_elsewhere(game.position, who)
    return game, LikelyWords(listed, lexicon.length, frozenset(), any_word=False)


def _list_meant(typed: str, who: Asker) -> WordList:
    """The player's own language, if only that has all the words. The commands' examples are in it."""

    def has_all(listed: WordList) -> bool:
        try:
            words = [row.word for row in read_guesses(typed, language=listed.id.language)]
        except BadRow:
            return False
        return all(len(word) in listed.lengths and word in listed.lexicon(len(word)).guesses for word in words)

    usual, own = who.usual_list, who.own_list
    return own if own != usual and not has_all(usual) and has_all(own) else usual


def _check_played_elsewhere(position: Position, who: Asker) -> None:
    if who.own_rows.intersection(position.boards[0]):
        raise OwnGameOpen

"""Games played elsewhere, which /solve helps with and /review rates. Nothing about them is stored."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordList, WordLists
from bot.store import games
from bot.store.database import Connection
from bot.store.records import Request
from wordle import elsewhere
from wordle.errors import UnknownWord
from wordle.feedback import Row
from wordle.game import Game, Position
from wordle.lexicon import Lexicon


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
    word_list: WordList
    own_rows: frozenset[Row]  # of their open private games, in every server


def asker(connection: Connection, request: Request, language: str | None, word_lists: WordLists) -> Asker:
    own_rows = (row for stored in games.open_private(connection, request) for row in stored.game.position.boards[0])
    return Asker(word_lists.choose(connection, request, language, None), frozenset(own_rows))


def read_rows(typed: str, who: Asker) -> tuple[elsewhere.Fitting, HintWords]:
    """The words that fit some pasted rows, and the lists to search for a best move."""
    listed = who.word_list
    position, lexicon = elsewhere.read_position(typed, lambda n: listed.lexicon(n).likely, language=listed.id.language)
    _check_played_elsewhere(position, who)
    fitting = elsewhere.fitting_words(position, lexicon)
    return fitting, LikelyWords(listed, lexicon.length, frozenset(), any_word=fitting.dead_end is not None)


def read_game(typed: str, answer: str | None, who: Asker) -> tuple[Game, HintWords]:
    listed, language = who.word_list, who.word_list.id.language
    try:
        game, lexicon = elsewhere.read_game(typed, answer, lambda n: listed.lexicon(n).likely, language=language)
    except UnknownWord as error:
        raise UnknownAnswer(listed.lexicon(len(error.word)).language.capitals(error.word)) from None
    _check_played_elsewhere(game.position, who)
    return game, LikelyWords(listed, lexicon.length, frozenset(), any_word=False)


def _check_played_elsewhere(position: Position, who: Asker) -> None:
    if who.own_rows.intersection(position.boards[0]):
        raise OwnGameOpen

"""The review of a finished game."""

from bot.service import fair_play, game, hint
from bot.service.refusals import Refusal
from bot.service.wordlists import HintWords, WordLists
from bot.store import practice, stats
from bot.store.database import Connection
from bot.store.records import Outcome, Request, StoredGame
from wordle.lessons import Ending


class NothingToReview(Refusal):
    pass


def find(
    connection: Connection, request: Request, game_id: int | None, word_lists: WordLists
) -> tuple[StoredGame, HintWords]:
    """A button's own game, or else the player's last finished one."""
    stored = game.game_for_button(connection, request, game_id) if game_id else _last_finished(connection, request)
    if not (stored and stored.outcome and stored.guesses):
        raise NothingToReview
    fair_play.check_may_explain(connection, request, stored)
    return stored, hint.words_for(connection, stored, word_lists)


def why_stopped(stored: StoredGame) -> Ending:
    """For a game that ended with turns left."""
    if stored.outcome == Outcome.GIVEN_UP:
        return Ending.GIVEN_UP
    return Ending.OUT_OF_TIME if stored.outcome == Outcome.EXPIRED else Ending.UNFINISHED


def _last_finished(connection: Connection, request: Request) -> StoredGame | None:
    found = filter(None, [stats.last_finished(connection, request), practice.last_finished(connection, request)])
    return max(found, key=lambda stored: (stored.active_at, stored.moves[-1].interaction_id or 0), default=None)

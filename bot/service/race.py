"""Races: everyone plays the same words, each on a private board.

A player's round is a game of its own, created when they reach it. So no board, review or export can hold a word that
they have yet to play.
"""

from dataclasses import dataclass, replace
from datetime import date
from random import SystemRandom
from typing import NamedTuple

from bot.service import game, race_scoreboard, style
from bot.service.calendar import Calendar
from bot.service.game import Board, GameEnded
from bot.service.race_scoreboard import TOKEN_MINUTES, Scoreboard
from bot.service.refusals import Refusal
from bot.service.wordlists import NoSuchList, WordLists, draw_length
from bot.store import digests, games, messages, moderation, players, races, servers, vetoes
from bot.store.database import Connection
from bot.store.messages import SentMessage
from bot.store.races import Race, Racer
from bot.store.records import Kind, Outcome, Request, StoredGame
from bot.store.stats import Total
from wordle.game import Difficulty, Game

MOST_MINUTES, MOST_ROUNDS, MOST_PLAYERS = 60, 5, 500
_RECENT_RACES = 100  # whose words a channel does not meet again


class RaceOptions(NamedTuple):
    minutes: int
    rounds: int
    difficulty: Difficulty
    language: str | None
    list_name: str | None


class RoundBoard(NamedTuple):
    race: Race
    racer: Racer
    board: Board


class RaceNotStored(Refusal):
    pass


class RaceFull(Refusal):
    pass


class RaceTryErased(Refusal):
    pass


class NotRaceStarter(Refusal):
    pass


class RaceOutlastsToken(Refusal):
    """The bot cannot see the channel, so only the interaction's token can edit the scoreboard."""


@dataclass(eq=False)
class TooFewWordsForRounds(Refusal):
    words: int


def start(
    connection: Connection, request: Request, options: RaceOptions, sees_channel: bool, word_lists: WordLists
) -> Scoreboard:
    """The new race, whose id is the request's, or else the one that was already running."""
    players.lock(connection, request.player_id)
    servers.enrol(connection, request)
    while not (race := races.by_id(connection, request.id) or _running(connection, request)):
        new = _new_race(connection, request, options, sees_channel, word_lists)
        if races.create(connection, new):
            race_scoreboard.schedule_end(connection, new)
    return race_scoreboard.scoreboard_of(connection, race, word_lists)


def rematch(
    connection: Connection, request: Request, race_id: int, sees_channel: bool, word_lists: WordLists
) -> tuple[Scoreboard, bool]:
    """Like `start`. True if the last race's list can no longer serve, so that the language's own words stand in."""
    last = _here(request, races.by_id(connection, race_id))
    options = RaceOptions(last.minutes, last.rounds, last.difficulty, last.word_list.language, last.list_name)
    try:
        return start(connection, request, options, sees_channel, word_lists), False
    except (NoSuchList, TooFewWordsForRounds):
        return start(connection, request, options._replace(list_name=None), sees_channel, word_lists), True


def join(
    connection: Connection, request: Request, race_id: int, message_id: int | None, word_lists: WordLists
) -> RoundBoard | Scoreboard:
    """The player's open round, or else their next, or else their last. Once the race is over, its results.

    `message_id` is the public scoreboard's, if that is where the button was.
    """
    players.lock(connection, request.player_id)
    race = _locked(connection, request, race_id)
    if race.ended:
        return race_scoreboard.scoreboard_of(connection, race, word_lists)
    if message_id:  # in case the process that posted it died before noting it
        messages.keep_if_first(connection, race_scoreboard.timer_of(race), SentMessage(message_id, race.channel_id))
    racer = races.racer(connection, race.id, request.player_id)
    if racer is None:
        _check_may_join(connection, request, race)
        moderation.bring_back(connection, request.server_id, [request.player_id])
        return _begin_round(connection, request, race, Racer(race.id, request.player_id, request.name, 0), word_lists)
    stored = game.game_for_button(connection, request, racer.game_id)
    if stored.outcome and not racer.finished and not games.by_id(connection, request.id):
        games.set_unseen_until(connection, stored.id, None)
        return _begin_round(connection, request, race, racer._replace(round=racer.round + 1), word_lists)
    game.touch(connection, request, stored)
    return RoundBoard(race, racer, game.board_of(connection, stored, word_lists))


def round_for_button(connection: Connection, request: Request, game_id: int, word_lists: WordLists) -> RoundBoard:
    """With the race locked. If the race has ended, so has the round."""
    race_id = races.race_of_round(connection, request.player_id, game_id)
    race = _locked(connection, request, race_id) if race_id else None
    racer = races.racer(connection, race.id, request.player_id) if race else None
    stored = game.game_for_button(connection, request, game_id)
    if not (race and racer and racer.game_id == game_id):  # the player has gone on to another round
        raise GameEnded(stored)
    if race.ended:
        stored = game.close(connection, stored, race.ends_at)
    if stored.outcome and (race.ended or racer.finished):
        games.set_unseen_until(connection, stored.id, None)
    return RoundBoard(race, racer, game.board_of(connection, stored, word_lists))


def guess(connection: Connection, request: Request, game_id: int, typed: str, word_lists: WordLists) -> RoundBoard:
    """A guess that comes too late is not played, and gets the board with its ending."""
    race, racer, board = round_for_button(connection, request, game_id, word_lists)
    if not (board.stored.outcome or board.stored.has_move_from(request)):
        board = game.play(connection, request, board.stored, typed, word_lists)
        racer = _after_guess(racer, race, request, board.stored)
        races.save_racer(connection, racer)
        race_scoreboard.note_change(connection, race, request.at)
        if board.stored.outcome and not racer.finished:  # a /guess before Next round is still meant for the race
            games.set_unseen_until(connection, game_id, race.ends_at)
    return RoundBoard(race, racer, board)


def scoreboard(connection: Connection, request: Request, race_id: int, word_lists: WordLists) -> Scoreboard:
    race = _here(request, races.by_id(connection, race_id))
    if racer := races.racer(connection, race_id, request.player_id):
        games.note_opened(connection, racer.game_id, request)
        if race.ended:
            games.set_unseen_until(connection, racer.game_id, None)
    return race_scoreboard.scoreboard_of(connection, race, word_lists)


def before_ending(
    connection: Connection, request: Request, race_id: int, is_moderator: bool, word_lists: WordLists
) -> Scoreboard:
    """The race as it stands, for a player who may end it."""
    race = _locked(connection, request, race_id)
    if not (race.ended or is_moderator or request.player_id == race.starter_id):
        raise NotRaceStarter
    return race_scoreboard.scoreboard_of(connection, race, word_lists)


def end_early(
    connection: Connection, request: Request, race_id: int, unfinished: int, is_moderator: bool, word_lists: WordLists
) -> Scoreboard:
    """It goes on if the player was told that none were `unfinished`, and someone has joined since."""
    players.lock(connection, request.player_id)  # their name is stored, so erasing them must not overlap
    standing = before_ending(connection, request, race_id, is_moderator, word_lists)
    if standing.race.ended or (standing.still_playing and not unfinished):
        return standing
    race = replace(
        standing.race, ender_id=request.player_id, ender_name=request.name, earns_points=not standing.still_playing
    )
    return race_scoreboard.scoreboard_of(connection, race_scoreboard.end(connection, race, request.at), word_lists)


def standings(connection: Connection, server_id: int, first: date, last: date, calendar: Calendar) -> list[Total]:
    """Over the races that ended on these dates. `name_of` gives the names."""
    return races.totals(connection, server_id, calendar.moment(first, 0), calendar.end_of(last))


def name_of(connection: Connection, server_id: int, player_id: int) -> str | None:
    return races.latest_name(connection, server_id, player_id)


def erase(connection: Connection, request: Request) -> None:
    """Call it before their games are erased. A running race keeps a digest, so that erasing gives no second try."""
    for race_id in races.running_with(connection, request.player_id):
        if race := races.by_id(connection, race_id, lock=True):
            digests.note(connection, ("race", race.id, request.player_id), race.ends_at)
            if not race.ended:
                race_scoreboard.note_change(connection, race, request.at)
    races.erase(connection, request.player_id)


def _new_race(
    connection: Connection, request: Request, options: RaceOptions, sees_channel: bool, word_lists: WordLists
) -> Race:
    if options.minutes > TOKEN_MINUTES and not sees_channel:
        raise RaceOutlastsToken
    word_list = word_lists.choose(connection, request, options.language, options.list_name)
    vetoed, last_veto = vetoes.in_force(connection, request.server_id)
    recent = races.recent_words(connection, request.channel_id, _RECENT_RACES)
    return Race(
        id=request.id,
        server_id=request.server_id,
        channel_id=request.channel_id,
        starter_id=request.player_id,
        started_at=request.at,
        ends_at=request.at + options.minutes * 60,
        minutes=options.minutes,
        difficulty=options.difficulty,
        words=_draw(word_list.answers_to_draw(vetoed), options.rounds, recent, request),
        word_list=word_list.id,
        list_name=word_list.name,
        last_veto=last_veto,
        style=style.preferences(connection, request.player_id, request.server_id).style,
        locale=request.locale,
    )


def _draw(answers: list[str], rounds: int, recent: list[str], request: Request) -> tuple[str, ...]:
    """Different words of one length, since a repeat would give a round away. `recent` ones wait while others remain."""
    length = draw_length(answers, rounds, recent, request)
    fresh = {word for word in answers if len(word) == length}
    if len(fresh) < rounds:
        raise TooFewWordsForRounds(len(fresh))
    for word in recent:
        if len(fresh) > rounds:
            fresh.discard(word)
    return tuple(SystemRandom().sample(list(fresh), rounds))


def _running(connection: Connection, request: Request) -> Race | None:
    race = races.running(connection, request.channel_id)
    if race and request.at >= race.ends_at:
        race_scoreboard.end(connection, race, request.at)
        return None
    return race


def _locked(connection: Connection, request: Request, race_id: int) -> Race:
    return _here(request, race_scoreboard.locked(connection, race_id, request.at))


def _here(request: Request, race: Race | None) -> Race:
    if race is None or race.server_id != request.server_id:
        raise RaceNotStored
    return race


def _check_may_join(connection: Connection, request: Request, race: Race) -> None:
    if digests.noted(connection, [("race", race.id, request.player_id)]):
        raise RaceTryErased
    if races.count_racers(connection, race.id) >= MOST_PLAYERS:
        raise RaceFull


def _begin_round(
    connection: Connection, request: Request, race: Race, racer: Racer, word_lists: WordLists
) -> RoundBoard:
    fresh = Game(race.rules, (race.words[racer.round - 1],))
    stored = replace(game.new_game(request, Kind.RACE, race.word_list, race.last_veto, fresh), closes_at=race.ends_at)
    games.create(connection, stored)
    racer = racer._replace(game_id=stored.id, turn=0, colours="")
    races.save_racer(connection, racer)
    race_scoreboard.note_change(connection, race, request.at)
    return RoundBoard(race, racer, game.board_of(connection, stored, word_lists))


def _after_guess(racer: Racer, race: Race, request: Request, stored: StoredGame) -> Racer:
    (rows,) = stored.game.position.boards
    finished = stored.outcome is not None and racer.round == race.rounds
    racer = racer._replace(turn=len(rows), colours=rows[-1].colours, finished=finished)
    if stored.outcome != Outcome.WON:
        return racer
    seconds = max(request.at - race.started_at, 0)  # two processes' clocks may differ
    return racer._replace(
        solved=racer.solved + 1, guesses=racer.guesses + len(rows), seconds=seconds, solved_by=request.id
    )

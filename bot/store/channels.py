"""The one shared game of a channel, thread or DM."""

from sqlalchemy import Connection, bindparam, func, select

from bot.errors import Refusal
from bot.service.wordlists import WordLists
from bot.store import dailies, games, play, schema, servers
from bot.store.records import Act, Kind, NoGame, Record
from wordle.game import Game, Rules

IDLE_MINUTES = 10  # after which anyone may give up
_RECENT_GAMES = 365  # whose answers a channel does not meet again
_JUST_ENDED_SECONDS = 300

_other = schema.games.alias("other")
_in_channel = _other.c.channel_id == bindparam("channel")
_seated = select(_other.c.id).where(_other.c.seat == bindparam("channel")).scalar_subquery()
_CURRENT = games.where(schema.games.c.id == func.coalesce(games.ALREADY_PLAYED_IN, _seated))
_LATEST = games.where(schema.games.c.id == select(func.max(_other.c.id)).where(_in_channel).scalar_subquery())
_RECENT = select(_other.c.secrets).where(_in_channel).order_by(_other.c.id.desc()).limit(_RECENT_GAMES)


def running(connection: Connection, act: Act) -> Record | None:
    return games.load(connection, _CURRENT, act=act.id, channel=act.channel)


def current(connection: Connection, act: Act) -> Record:
    if record := running(connection, act):
        # An interaction can come late or twice. Its id starts with the millisecond in which it was sent.
        if act.id >> 22 < record.id >> 22:
            raise Refusal("That was sent before this game began, so it was not played. See `/wordle board`.")
        return record
    last = games.load(connection, _LATEST, channel=act.channel)
    just_ended = last and last.outcome and act.at - last.active_at < _JUST_ENDED_SECONDS
    raise _no_game(connection, act, last if just_ended else None)


def latest(connection: Connection, act: Act) -> Record:
    """The running game, or else the last one."""
    if record := running(connection, act) or games.load(connection, _LATEST, channel=act.channel):
        return record
    raise _no_game(connection, act, None)


def start(connection: Connection, act: Act, rules: Rules, lists: WordLists) -> Record:
    """The new game, whose id is the act's, or the one that was already running."""
    lexicon = lists.of(rules.length).without(servers.vetoed(connection, act))
    recent = " ".join(connection.scalars(_RECENT, {"channel": act.channel})).split()
    return _seat(connection, act, Kind.CHANNEL, Game.start(rules, lexicon, recent=recent))


def challenge(connection: Connection, act: Act, typed: str, lists: WordLists) -> Record:
    """Like `start`, with the player's own word."""
    word = lists.accepted(typed)
    if word in lists.of(len(word)).barred or word in servers.vetoed(connection, act):
        raise Refusal("That word cannot be an answer here: it may offend, or an admin vetoed it. Choose another.")
    return _seat(connection, act, Kind.CHALLENGE, Game(Rules(length=len(word)), (word,)))


def guess(connection: Connection, act: Act, typed: str, lists: WordLists) -> Record:
    return play.guess(connection, act, current(connection, act), typed, lists)


def give_up(connection: Connection, act: Act, is_moderator: bool) -> Record:
    record = current(connection, act)
    open_to_all_at = record.active_at + IDLE_MINUTES * 60
    if not (record.outcome or is_moderator or act.player == record.starter_id or act.at >= open_to_all_at):
        raise Refusal(
            "Only the player who started this game, or a moderator, can give up now. "
            f"Anyone can once it has been idle for {IDLE_MINUTES} minutes, which is <t:{open_to_all_at}:R>."
        )
    return play.end(connection, act, record)


def _no_game(connection: Connection, act: Act, just_ended: Record | None) -> NoGame:
    return NoGame(just_ended, daily_open=dailies.unfinished(connection, act) is not None)


def _seat(connection: Connection, act: Act, kind: Kind, game: Game) -> Record:
    servers.enrol(connection, act)
    record = Record(act.id, kind, act.server, act.player, act.name, act.at, game)
    while not games.create(connection, record, act.channel):
        # The game in the way may end before it is read; then the seat is free again.
        if other := games.by_id(connection, act.id) or running(connection, act):
            return other
    return record

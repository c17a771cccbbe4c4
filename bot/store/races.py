"""Races and their players."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, Float, Select, bindparam, cast, delete, func, null, select, union, update

from bot.store import counting
from bot.store.engine import insert_new, upsert
from bot.store.players import timestamp
from bot.store.records import ListOwner, Style, WordListId
from bot.store.schema import games, racers, races
from bot.store.stats import Total
from wordle.game import Difficulty, Rules


@dataclass(frozen=True)
class Race:
    """See the table for what the fields hold."""

    id: int
    server_id: int
    channel_id: int
    starter_id: int | None
    started_at: int
    ends_at: int
    minutes: int
    difficulty: Difficulty
    words: tuple[str, ...] = field(repr=False)
    word_list: WordListId
    list_name: str
    last_veto: int
    style: Style
    version: int = 0
    shown_version: int = 0
    ended: bool = False
    locale: str | None = None
    ender_id: int | None = None
    ender_name: str | None = None
    earns_points: bool = True

    @property
    def rounds(self) -> int:
        return len(self.words)

    @property
    def rules(self) -> Rules:
        return Rules(self.difficulty, len(self.words[0]), language=self.word_list.language)


class Racer(NamedTuple):
    race_id: int
    player_id: int
    name: str
    game_id: int
    round: int = 1
    turn: int = 0
    colours: str = ""
    finished: bool = False
    solved: int = 0
    guesses: int = 0
    seconds: int = 0
    solved_by: int = 0


_this = races.c.id == bindparam("race")
_of_race, _of_player = racers.c.race_id == bindparam("race"), racers.c.player_id == bindparam("player")
_BY_ID = select(races).where(_this)
_LOCKED = _BY_ID.with_for_update(key_share=True)
_UPDATE = update(races).where(_this)
_RACERS = select(*racers.c[Racer._fields]).where(_of_race)
_RACER = _RACERS.where(_of_player)
_RACE_OF_GAME = select(racers.c.race_id).where(_of_player, racers.c.game_id == bindparam("game"))
_COUNT = select(func.count()).where(_of_race)
_UPDATE_RACER = update(racers).where(_of_race, _of_player)


def by_id(connection: Connection, race_id: int, *, lock: bool = False) -> Race | None:
    return _load(connection, _LOCKED if lock else _BY_ID, race=race_id)


def running(connection: Connection, channel_id: int) -> Race | None:
    """Locked."""
    return _load(connection, select(races).where(races.c.open_in_channel == channel_id).with_for_update(key_share=True))


def recent_words(connection: Connection, channel_id: int, most_races: int) -> list[str]:
    """Newest first."""
    in_channel = select(races.c.words).where(races.c.channel_id == channel_id)
    return " ".join(connection.scalars(in_channel.order_by(races.c.id.desc()).limit(most_races))).split()


def create(connection: Connection, race: Race) -> bool:
    """False if its id is taken, or the channel has a race."""
    values = {name: value for name, value in vars(race).items() if name in races.c} | race.word_list._asdict()
    return insert_new(connection, races, values | {"words": " ".join(race.words), "open_in_channel": race.channel_id})


def change(connection: Connection, race_id: int, **columns: object) -> None:
    connection.execute(_UPDATE, {"race": race_id, **columns})


def end(connection: Connection, race: Race, points: Mapping[int, int]) -> None:
    """Free the channel, and save each player's points."""
    ending = {name: getattr(race, name) for name in ("ends_at", "ender_id", "ender_name", "earns_points")}
    change(connection, race.id, open_in_channel=None, **ending)
    if points:
        connection.execute(_UPDATE_RACER, [{"race": race.id, "player": p, "points": n} for p, n in points.items()])


def racer(connection: Connection, race_id: int, player_id: int) -> Racer | None:
    row = connection.execute(_RACER, {"race": race_id, "player": player_id}).first()
    return Racer(*row) if row else None


def all_racers(connection: Connection, race_id: int) -> list[Racer]:
    return list(map(Racer._make, connection.execute(_RACERS, {"race": race_id})))


def count_racers(connection: Connection, race_id: int) -> int:
    count: int = connection.execute(_COUNT, {"race": race_id}).scalar_one()
    return count


def race_of_round(connection: Connection, player_id: int, game_id: int) -> int | None:
    """None unless this game is the player's latest round of a race."""
    race_id: int | None = connection.scalar(_RACE_OF_GAME, {"player": player_id, "game": game_id})
    return race_id


def save_racer(connection: Connection, saved: Racer) -> None:
    """Call it with the race locked."""
    upsert(connection, racers, saved._asdict())


def open_rounds(connection: Connection, race_id: int, most: int) -> list[int]:
    """The ids of the race's unfinished games."""
    latest = select(games.c.id).join_from(racers, games, racers.c.game_id == games.c.id)
    return list(connection.scalars(latest.where(racers.c.race_id == race_id, games.c.outcome.is_(None)).limit(most)))


def totals(connection: Connection, server_id: int, since: int, before: int) -> list[Total]:
    """Over the races that ended in this time, without names."""
    mean = cast(func.sum(racers.c.guesses), Float) / cast(func.nullif(func.sum(racers.c.solved), 0), Float)
    summed = (
        select(racers.c.player_id, null(), func.sum(racers.c.points), func.count(), mean)
        .join_from(races, racers)
        .where(races.c.server_id == server_id, races.c.ends_at >= since, races.c.ends_at < before)
        .where(racers.c.points.is_not(None), racers.c.player_id > 0)
        .where(~racers.c.voided, counting.not_excluded(server_id, racers.c.player_id))
        .group_by(racers.c.player_id)
    )
    return [Total(*row) for row in connection.execute(summed)]


def latest_name(connection: Connection, server_id: int, player_id: int) -> str | None:
    own = select(racers.c.name).join(races).where(racers.c.player_id == player_id, races.c.server_id == server_id)
    name: str | None = connection.scalar(own.order_by(races.c.id.desc()).limit(1))
    return name


def running_with(connection: Connection, player_id: int) -> list[int]:
    """The ids of the running races that a player has joined, in order."""
    joined = (
        select(races.c.id).join(racers).where(racers.c.player_id == player_id, races.c.open_in_channel.is_not(None))
    )
    return list(connection.scalars(joined.order_by(races.c.id)))


def export(connection: Connection, player_id: int) -> list[dict[str, object]]:
    """It holds no words. Those of the rounds that the player finished are with their games."""
    own = racers.c.player_id == player_id
    exported = ("name", "round", "solved", "guesses", "seconds", "points", "voided")
    parts = {
        row.race_id: {name: getattr(row, name) for name in exported}
        for row in connection.execute(select(racers).where(own))
    }
    took_part = union(
        select(racers.c.race_id).where(own),
        select(races.c.id).where(races.c.starter_id == player_id),
        select(races.c.id).where(races.c.ender_id == player_id),
    )
    return [
        {
            "server_id": str(race.server_id),
            "channel_id": str(race.channel_id),
            "started_at": timestamp(race.started_at),
            "started_by_you": race.starter_id == player_id,
            "your_look": {"locale": race.locale, "style": race.style} if race.starter_id == player_id else None,
            "ended_by_you_as": race.ender_name if race.ender_id == player_id else None,
            "your_result": parts.get(race.id),
        }
        for race in connection.execute(select(races).where(races.c.id.in_(took_part)).order_by(races.c.id))
    ]


def erase(connection: Connection, player_id: int) -> None:
    connection.execute(
        update(races).where(races.c.starter_id == player_id).values(starter_id=None, locale=None, style=Style.EMOJI)
    )
    connection.execute(update(races).where(races.c.ender_id == player_id).values(ender_id=None, ender_name=""))
    own = racers.c.player_id == player_id
    # A player with a rank keeps it, with no id or name. Otherwise the next would seem to have won.
    nameless = {"player_id": -racers.c.game_id, "name": "", "finished": True}
    connection.execute(update(racers).where(own, racers.c.solved > 0).values(nameless))
    connection.execute(delete(racers).where(own))


def _load(connection: Connection, statement: Select[Any], **parameters: object) -> Race | None:
    row = connection.execute(statement, parameters).first()
    if row is None:
        return None
    fields = row._asdict()
    word_list = WordListId(ListOwner(fields.pop("list_owner")), fields.pop("language"), fields.pop("list_number"))
    ended = fields.pop("open_in_channel") is None
    fields |= {"difficulty": Difficulty(row.difficulty), "words": tuple(row.words.split()), "style": Style(row.style)}
    return Race(**fields, word_list=word_list, ended=ended)

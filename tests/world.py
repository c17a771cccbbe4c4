"""A simulated server with the real bot in it, driven through its commands and buttons."""

import re
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import datetime
from unittest import mock

import discord
import simcord
from simcord.actors import _component_interaction

from bot.client import WordleBot
from bot.runtime.file_reader import FileReader
from bot.service.wordlists import WordLists
from bot.store.database import Database
from bot.ui.tiles import every_tile
from tests.searching import ThreadWorker, solver_on_a_thread
from wordle.lexicon import Lexicon, is_offensive

OFFENSIVE = sorted(word for word in Lexicon.load().barred if is_offensive(word, "en"))


@contextmanager
def speaking(say):
    """Makes this the catalogue of simcord's one locale. `ENGLISH` itself stays as it is."""
    with mock.patch("wordle.catalogue.translated", lambda: {"en"}), mock.patch("wordle.catalogue._load", lambda _: say):
        yield


@contextmanager
def sending(**fields):
    """Sets fields of interactions that simcord leaves fixed, such as `locale` and `context`."""
    make = simcord.interactions.base_payload

    def changed(*arguments, **options):
        record, payload = make(*arguments, **options)
        return record, payload | fields

    with mock.patch("simcord.interactions.base_payload", changed):
        yield


class Clock:
    def __init__(self):
        self.set("2026-03-04T12:00Z")

    def __call__(self):
        return self.now

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def advance(self, *, days=0, hours=0, minutes=0, seconds=0):
        self.now += ((days * 24 + hours) * 60 + minutes) * 60 + seconds


def parts(components):
    for part in components:
        yield part
        yield from parts(part.get("components", []))
        yield from parts([part["accessory"]] if "accessory" in part else [])


class Seen:
    """What a player sees of a message, or of the answer to an interaction."""

    def __init__(self, message=None, result=None, player=None):
        self.result, self.message, self.player = result, message, player
        self.modal = result and result.modal
        raw = [c if isinstance(c, dict) else c.to_dict() for c in message.components] if message else []
        self._parts = list(parts(raw))
        self.blocks = [part["content"] for part in self._parts if part["type"] == 10]
        self.raw = "\n".join(self.blocks) or (message.content if message else "")
        self.text = re.sub(r"</([\w -]+):\d+>", r"`/\1`", self.raw)  # a command reads the same, tappable or not
        self.labels = {part["custom_id"]: part["label"] for part in self._parts if part["type"] == 2}
        self.buttons = [custom_id.partition(":")[0] for custom_id in self.labels]  # by route
        self.menus = {re.sub(r":\d+", "", part["custom_id"]): part for part in self._parts if part["type"] == 3}
        self.chosen = {
            name: option["value"]
            for name, menu in self.menus.items()
            for option in menu["options"]
            if option.get("default")
        }
        self.alt = next((item["description"] for part in self._parts for item in part.get("items", [])), None)
        self.files = message.attachments if message else []
        self.private = bool(message and message.flags.ephemeral)

    def button(self, name):
        """The id of the first button with this route, such as "hint", or route and last part, such as "hint:best"."""
        route, _, last = name.partition(":")
        return next(id_ for id_ in self.labels if id_.split(":")[0] == route and id_.endswith(last))

    def options(self, menu):
        """The value of each label. A menu's name is its id without the numbers, such as "list-reading:words"."""
        return {option["label"]: option["value"] for option in self.menus[menu]["options"]}

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.labels)}>"


def seen(result, player=None):
    assert result.acknowledged
    return Seen((result.followups or [result.response])[-1], result, player)


class Player:
    def __init__(self, actor, channel):
        self.actor, self.channel, self.id = actor, channel, actor.id

    async def slash(self, command, /, **options):
        where = [self.channel] if self.channel else []
        return seen(await self.actor.slash(*where, command, **options), self)

    async def guess(self, *words):
        return [await self.slash("guess", word=word) for word in words][-1]

    async def click(self, on, button):
        return seen(await self.actor.click(on.message, custom_id=on.button(button)), self)

    async def press(self, on, custom_id):
        """A button that the message had before it last changed, as on a screen that is behind."""
        button = {"custom_id": custom_id, "component_type": 2}
        stored = self.actor._env.backend.get_message(self.channel.id, on.message.id)
        return seen(await _component_interaction(self.actor, stored, button), self)

    async def choose(self, on, menu, option):
        """`option` is a label or a value."""
        values = [on.options(menu).get(option, option)]
        return seen(await self.actor.select(on.message, values, custom_id=on.menus[menu]["custom_id"]), self)

    async def submit(self, shown, word):
        return seen(await self.actor.submit_modal(shown.result, {"word": word}), self)

    def at(self, channel):
        return Player(self.actor, channel)

    def in_dm(self):
        return Player(self.actor.user, None)


class World:
    def __init__(self, database, word_lists):
        self.clock, self.database = Clock(), database
        self.bot = WordleBot(self.database, word_lists, clock=self.clock)
        self.bot.solver, self.bot.file_reader = solver_on_a_thread(self.bot), FileReader(ThreadWorker)

    def populate(self, env):
        self.env, self.guild = env, env.create_guild()
        self.channel = self.guild.create_text_channel("general")
        self.alice, self.bob = self.join("Alice"), self.join("Bob")
        self.admin = self.join("Admin", manage_guild=True)

    def join(self, name, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return Player(self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    def add_tiles(self):
        self.bot.tiles.know({name: self.env.backend.create_application_emoji(name).id for name in every_tile()})

    async def restart(self, word_lists=None):
        self.bot.solver.close()
        self.bot.file_reader.close()
        self.bot = WordleBot(self.database, word_lists or self.bot.word_lists, clock=self.clock)
        self.bot.solver, self.bot.file_reader = solver_on_a_thread(self.bot), FileReader(ThreadWorker)
        await self.env.restart_bot(self.bot)


@asynccontextmanager
async def running(database_url, answers=None, guesses=None):
    with closing(Database(database_url)) as database:
        async with running_on(database, answers, guesses) as world:
            yield world


@asynccontextmanager
async def running_on(database, answers=None, guesses=None):
    world = World(database, WordLists(answers, guesses))
    try:
        # Boards have squares until a test calls `add_tiles`. Uploading is tested against the stand-in.
        with mock.patch("cogs.tiles.setup", mock.AsyncMock()):
            async with simcord.run(world.bot, settle_timeout=30) as env:
                world.populate(env)
                yield world
    finally:
        world.bot.solver.close()
        world.bot.file_reader.close()

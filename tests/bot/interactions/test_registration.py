from contextlib import closing

import discord
import pytest
from discord import app_commands

from bot.errors import Failure
from bot.interactions.registration import is_registered, register
from bot.runtime import discord_internals
from bot.store.database import Database
from tests.loopback import LoopbackDiscord
from tests.loopback.library import logged_in


class French(app_commands.Translator):
    def __init__(self, **texts):
        self.texts = texts

    async def translate(self, string, locale, context):
        return self.texts.get(string.message) if locale is discord.Locale.french else None


@pytest.fixture
async def stand_in():
    async with LoopbackDiscord() as stand_in:
        stand_in.limits.clear()
        yield stand_in


@pytest.fixture
async def tree(stand_in):
    async with logged_in(stand_in) as client:
        tree = app_commands.CommandTree(client)

        @tree.command(description="Help")
        @app_commands.choices(kind=[app_commands.Choice(name="Best", value="best")])
        async def hint(interaction, kind: str): ...

        yield tree


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        yield database


async def test_an_entry_point_command_is_kept_and_is_no_difference(stand_in, tree, database):
    stand_in.add_entry_point()
    (before,) = stand_in.commands[None]
    await register(tree, database)
    await register(tree, database)
    hint, launch = stand_in.commands[None]
    assert hint["name"] == "hint" and before.items() <= launch.items() and len(stand_in.syncs) == 1


@pytest.mark.parametrize("text", ["hint", "Help", "kind", "Best"])
async def test_a_changed_translation_is_registered(stand_in, tree, database, text):
    for translator in (French(**{text: "avant"}), French(**{text: "après"}), French()):
        await tree.set_translator(translator)
        assert not await is_registered(tree)
        await register(tree, database)
        assert await is_registered(tree)


async def test_a_translation_equal_to_the_default_is_no_difference(tree, database):
    await tree.set_translator(French(hint="hint", Best="Best", Help="Aide"))
    await register(tree, database)
    assert await is_registered(tree)


async def test_commands_that_discord_refuses_come_with_its_reason(tree, database):
    await tree.set_translator(French(Help="très long " * 20))
    with pytest.raises(Failure, match=r"refused the bot's commands \(code 50035\).*description"):
        await register(tree, database)


async def test_a_registration_whose_answer_is_held_up_is_a_success(stand_in, tree, database, monkeypatch, one_attempt):
    put_commands = discord_internals.put_commands

    async def put_and_time_out(*arguments):
        await put_commands(*arguments)
        raise TimeoutError

    monkeypatch.setattr(discord_internals, "put_commands", put_and_time_out)
    await register(tree, database)
    assert len(stand_in.syncs) == 1

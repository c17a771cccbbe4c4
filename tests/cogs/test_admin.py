import discord
import pytest
import simcord

from bot.service import admin, list_preview, uploads
from bot.store import schema, tracking
from tests.cogs.days import another_server, configure, everything, play, rows, store, win

COMMANDS = {
    "daily": {"hour": 3},
    "off": {},
    "veto": {"word": "crane"},
    "unveto": {"word": "crane"},
    "show": {},
    "rules": {},
}


async def test_every_command_needs_manage_server_even_where_a_server_shows_them_to_all(world):
    with pytest.raises(simcord.SetupError):
        await world.alice.slash("wordle-admin show")

    (group,) = (command for command in await world.bot.tree.fetch_commands() if command.name == "wordle-admin")
    world.guild.set_command_permissions(group.id, {world.alice.actor: True})
    for name, options in (COMMANDS | {"export": {}, "results": {"player": world.bob.actor}}).items():
        refusal = await world.alice.slash(f"wordle-admin {name}", **options)
        assert refusal.private and "Manage Server" in refusal
    assert await everything(world) == {}


async def test_each_option_changes_only_itself(world):
    assert "UTC" in await world.admin.slash("wordle-admin show")
    for option in ({"hints": False}, {"hour": 0}, {"channel": world.channel}, {"timezone": "tokyo"}, {}):
        assert (await configure(world, **option)).private
    refusal = await configure(world, timezone="Mars/Olympus", hour=5)
    assert refusal.private and "time zone" in refusal

    shown = await world.admin.slash("wordle-admin show")
    assert shown.private and "Asia/Tokyo" in shown and world.channel.mention in shown and "0:00" in shown
    await world.admin.slash("wordle-admin off")
    (server,) = await rows(world, schema.servers)
    assert (server.timezone, server.recap_hour, server.daily_hints) == ("Asia/Tokyo", 0, False)
    assert server.recap_channel_id is None


async def test_the_settings_name_the_tracked_channel(world):
    assert world.channel.mention not in await configure(world)
    await world.database.write(tracking.save, world.guild.id, tracking.TrackedChannel(world.channel.id))
    assert world.channel.mention in await world.admin.slash("wordle-admin show")


async def test_a_missing_permission_is_named_at_once(world):
    assert "Send Messages" not in await configure(world, channel=world.channel)
    for denied, name in (("send_messages", "Send Messages"), ("view_channel", "View Channel")):
        overwrites = {world.bot.user: discord.PermissionOverwrite(**{denied: False})}
        shown = await configure(world, channel=world.guild.create_text_channel(denied, overwrites=overwrites))
        assert name in shown and ("View Channel" in shown) == (denied == "view_channel")


async def test_time_zones_are_suggested(world):
    async def suggested(typed):
        choices = await world.admin.actor.autocomplete(world.channel, "wordle-admin daily", "timezone", typed)
        return [choice["value"] for choice in choices]

    assert len(await suggested("")) == 25
    assert (await suggested("new y"))[0] == "America/New_York"
    assert await suggested("xyzzy") == []


async def test_a_vetoed_word_is_no_answer_and_no_hint_in_that_server_alone(start):
    world = await start("abide", "crane")
    assert (await world.admin.slash("wordle-admin veto", word=" Crane ")).private
    assert "CRANE" in await world.admin.slash("wordle-admin show")
    for _ in range(3):
        world.clock.advance(days=1)
        for board in (await world.alice.slash("daily"), await world.alice.slash("wordle start")):
            assert "1 word fits" in await world.alice.click(board, "hint")
        assert "CRANE" in await world.bob.guess("crane", "abide")
    assert {game.secrets for game in await rows(world, schema.games)} == {"abide"}

    abroad = another_server(world, world.alice)
    assert "2 words" in await abroad.click(await abroad.slash("daily"), "hint")

    await world.admin.slash("wordle-admin unveto", word="CRANE")
    world.clock.advance(days=1)
    assert "share" in (await play(world.alice, "crane")).buttons


async def test_vetoing_todays_word_neither_changes_it_nor_gives_it_away(world):
    await world.alice.slash("daily")
    hit, miss = [(await world.admin.slash("wordle-admin veto", word=word)).text for word in ("abide", "crane")]
    assert hit.replace("ABIDE", "CRANE") == miss
    assert "share" in (await win(world.bob)).buttons

    world.clock.advance(days=1)
    nothing_left = await world.bob.slash("daily")
    assert nothing_left.private and not nothing_left.buttons and len(await rows(world, schema.puzzles)) == 1


async def test_vetoes_are_real_words_and_few_enough_to_list(world):
    for command, word in (("veto", "xqzzy"), ("veto", "no"), ("veto", "@everyone"), ("unveto", "crane")):
        assert (await world.admin.slash(f"wordle-admin {command}", word=word)).private
    assert await rows(world, schema.vetoes) == []

    await configure(world)
    await store(world, schema.vetoes, [{"server_id": world.guild.id, "word": f"{n:08}"} for n in range(249)])
    for word in ("crane", "crane", "sloth"):
        answer = await world.admin.slash("wordle-admin veto", word=word)
        assert (str(admin.MOST_VETOES) in answer) == (word == "sloth")
    shown = await world.admin.slash("wordle-admin show")
    assert "CRANE" in shown and "SLOTH" not in shown and len(shown.text) <= 4000

    names = [f"{number:_>{uploads.LONGEST_NAME}}" for number in range(uploads.MOST_LISTS)]
    own = {"server_id": world.guild.id, "language": "en", "size": list_preview.MOST_WORDS, "words": "abide"}
    await store(
        world, schema.word_lists, [own | {"number": n, "name": s, "lookup_name": s} for n, s in enumerate(names)]
    )
    shown = await configure(world, channel=world.channel, list=names[0])
    assert shown.text.count("10,000 words") == uploads.MOST_LISTS and len(shown.text) <= 3400  # translations are longer
    assert "CRANE" in await world.admin.click(shown, "vetoes")

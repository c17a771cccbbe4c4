"""The stand-in's rules, seen through discord.py itself, and every kind of request against Discord's description."""

import asyncio
import io

import discord
import pytest
from discord import app_commands

from tests.loopback import (
    GUILD,
    MANAGE_ROLES,
    READ_HISTORY,
    USER,
    Attachment,
    Limit,
    LoopbackDiscord,
    NoReply,
    UsageError,
    openapi,
)
from tests.loopback.library import logged_in

CHANNEL = GUILD + 1


@pytest.fixture
async def stand_in():
    async with LoopbackDiscord() as stand_in:
        stand_in.limits.clear()
        yield stand_in
    assert not stand_in.unknown_routes
    if openapi.description():
        assert not openapi.problems(stand_in.requests)


@pytest.fixture
async def client(stand_in):
    """Connected, with a command that replies and keeps each interaction in `client.seen`."""
    stand_in.user_installs = stand_in.gateway.message_content = True
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
    async with logged_in(stand_in, intents=intents, guild_ready_timeout=0.01) as client:
        client.seen = []
        everywhere = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
        both = app_commands.AppInstallationType(guild=True, user=True)
        tree = app_commands.CommandTree(client, allowed_contexts=everywhere, allowed_installs=both)

        @tree.command(description="Reply")
        async def reply(interaction, private: bool = False, file: discord.Attachment = None, role: discord.Role = None):
            client.seen.append(interaction)
            text = (await file.read()).decode() if file else str(role.id) if role else "reply"
            view = discord.ui.View().add_item(discord.ui.Button(label="Again", custom_id="again"))
            view.add_item(discord.ui.Select(custom_id="pick", options=[discord.SelectOption(label="One", value="1")]))
            view.stop()
            await interaction.response.send_message(text, ephemeral=private, view=view)

        @tree.context_menu(name="Quote it")
        async def quote(interaction, message: discord.Message):
            await interaction.response.defer(thinking=True)
            await interaction.edit_original_response(content=message.content)

        @client.event
        async def on_interaction(interaction):
            if interaction.custom_id:
                await interaction.response.edit_message(content=f"updated {interaction.data.get('values')}")

        await tree.sync()
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        yield client
        connection.cancel()


async def refusal(request):
    with pytest.raises(discord.HTTPException) as raised:
        await request
    return raised.value.code


def texts(messages):
    return [message.content for message in messages]


async def test_a_token_serves_for_fifteen_minutes_and_the_channel_after_that(stand_in, client):
    public, private = await stand_in.slash("reply"), await stand_in.slash("reply", private=True)
    await client.seen[0].edit_original_response(content="edited", attachments=[discord.File(io.BytesIO(b"x"), "a.png")])
    assert texts(stand_in.messages()) == ["edited"] and texts(stand_in.messages(user=USER)) == ["edited", "reply"]

    stand_in.age(901)
    assert await refusal(client.seen[0].delete_original_response()) == 50027
    assert (await stand_in.click(private, "Again")).text == "updated None"
    assert (await stand_in.choose(public, "One")).text == "updated ['1']"
    by_id = client.get_partial_messageable(CHANNEL).get_partial_message
    assert await refusal(by_id(private.original.id).delete()) == 10008
    stand_in.archived.add(CHANNEL)
    assert await refusal(by_id(public.original.id).edit(content="no")) == 50083
    stand_in.archived.clear()

    stand_in.age(3600)
    stand_in.limits["edits to old messages"] = Limit(0, 0.001)
    assert await refusal(by_id(public.original.id).edit(content="no")) == 30046
    await by_id(public.original.id).delete()
    assert not stand_in.messages()


async def test_an_id_holds_the_time_sent_by_discords_clock(stand_in, client):
    stand_in.skew = -3600
    await stand_in.slash("reply", locale="fr", late=0.001)
    assert 3600 <= (discord.utils.utcnow() - client.seen[0].created_at).total_seconds() < 3700
    assert client.seen[0].locale is discord.Locale.french
    with pytest.raises(NoReply) as late:
        await stand_in.slash("reply", late=3.1)
    await stand_in.until(lambda: late.value.reply.errors)
    assert late.value.reply.errors[0].code == 10062


async def test_dms_and_roles(stand_in, client):
    dm = await client.create_dm(discord.Object(USER))
    await dm.send("reminder")
    stand_in.closed_dms.add(USER)
    assert await refusal(dm.send("again")) == 50007 and texts(stand_in.dms(USER)) == ["reminder"]

    role, high = discord.Object(stand_in.add_role()), discord.Object(stand_in.add_role(position=200))
    assert (await stand_in.slash("reply", role=role.id)).text == str(role.id)
    member = await client.get_guild(GUILD).fetch_member(USER)
    assert await refusal(member.add_roles(role)) == 50013
    stand_in.grant(MANAGE_ROLES)
    await member.add_roles(role)
    assert await refusal(member.add_roles(high)) == 50013 and stand_in.guilds[GUILD].member_roles[USER] == {role.id}
    await member.remove_roles(role)
    assert not stand_in.guilds[GUILD].member_roles[USER]


async def test_reading_messages(stand_in, client):
    async def history(**options):
        return texts([message async for message in client.get_channel(CHANNEL).history(limit=None, **options)])

    said = [stand_in.say(str(number)) for number in range(120)]
    assert (await client.wait_for("message")).content == "0"
    assert await history() == texts(said)[::-1] and await history(after=discord.Object(said[9].id)) == texts(said[10:])
    stand_in.gateway.message_content = False
    assert set(await history()) == {""} and (await stand_in.message_command("Quote it", said[7])).text == "7"
    stand_in.denied[CHANNEL] = READ_HISTORY
    assert not await history()
    assert (await stand_in.slash("reply", file=Attachment("words.txt", b"crane"))).text == "crane"


@pytest.mark.parametrize("guild", [None, GUILD + (1 << 22)])
async def test_a_user_install_can_only_answer(stand_in, client, guild):
    reply = await stand_in.slash("reply", user_install=True, guild=guild, channel=5)
    (interaction,) = client.seen
    assert interaction.is_user_integration() and not interaction.is_guild_integration()
    assert interaction.context.private_channel == (guild is None)
    for _ in range(5):
        await interaction.followup.send("more")
    assert await refusal(interaction.followup.send("more")) == 40094
    assert await refusal(client.get_partial_messageable(5).send("post")) == 50001
    assert "updated" in (await stand_in.click(reply, "Again", user=USER + 2)).text
    with pytest.raises(UsageError):
        await stand_in.slash("reply", user_install=True)


async def test_joining_and_leaving_a_community(stand_in, client):
    stand_in.add_guild(other := GUILD + (1 << 22))
    joined = await client.wait_for("guild_join")
    assert (len(joined.channels), len(joined.roles), len(joined.emojis)) == (41, 27, 0)  # emojis need their own intent
    stand_in.remove_guild(other)
    assert (await client.wait_for("guild_remove")).id == other


async def test_a_menu_and_a_file_must_keep_to_the_rules(stand_in, client):
    def send(item):
        return client.get_partial_messageable(CHANNEL).send(view=discord.ui.LayoutView().add_item(item))

    def menu(*values, default=False):
        options = [discord.SelectOption(label="One", value=value, default=default) for value in values]
        return discord.ui.ActionRow(discord.ui.Select(options=options))

    await send(menu("1", "2"))
    for bad in (menu("1", "1"), menu("1", "2", default=True), discord.ui.File("attachment://none.txt")):
        with pytest.raises(discord.HTTPException, match="50035"):
            await send(bad)


async def test_the_checker_finds_a_bad_request(stand_in, client):
    if not openapi.description():
        pytest.skip(openapi.ABSENT)
    await stand_in.slash("reply")
    request = stand_in.requests.pop()
    request.body["data"]["components"][0]["components"][0]["style"] = 99
    request.query = {"with_responses": "1"}
    assert len(openapi.problems([request])) == 2

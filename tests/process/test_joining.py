"""A server's first minutes, against the stand-in."""

from tests.loopback import GUILD
from tests.loopback.guilds import Guild
from tests.process.rig import sql

NEW, COMMANDS_ONLY = GUILD + (2 << 22), GUILD + (4 << 22)


async def test_two_processes_welcome_a_server_once_and_its_admin_sets_it_up(discord, start, postgres_url):
    await start(postgres_url)
    sql(postgres_url, "DELETE FROM gates")  # or the second would wait five seconds to connect
    second = await start(postgres_url)
    discord.fail("POST /channels/*/messages", 500, lands=True)
    guild = discord.guilds[NEW] = Guild(NEW)
    guild.channels, guild.system_channel, discord.channels[NEW + 1] = [NEW + 1], NEW + 1, NEW
    for _ in range(2):
        discord.gateway.tell(NEW, "GUILD_CREATE", guild.json())
    await discord.until(lambda: discord.posted and not sql(postgres_url, "SELECT * FROM timers WHERE kind = 'welcome'"))
    (welcome,) = discord.posted
    await second.stop()
    discord.gateway.drop(port=second.port, resumable=False)

    shown = await discord.submit(await discord.click(welcome, "Set up", admin=True), NEW + 1, "Roma", "Italiano")
    again = await discord.submit(await discord.click(shown, "Set up"))
    assert all(text in again.text for text in (f"<#{NEW + 1}>", "Europe/Rome", "Italiano"))
    options = await discord.click(again, "Daily options")
    assert "Manage Roles" in (await discord.submit(options, "9:00", "Allowed", discord.add_role(NEW))).text

    discord.commands_only.add(COMMANDS_ONLY)
    form = await discord.click(await discord.slash("wordle help", guild=COMMANDS_ONLY, admin=True), "Set up")
    assert "Asia/Tokyo" in (await discord.submit(form, "", "Tokyo")).text
    discord.channels[COMMANDS_ONLY + 2] = COMMANDS_ONLY  # so that choosing it does not make the bot join
    assert "invite me" in (await discord.submit(form, COMMANDS_ONLY + 2)).text
    assert sql(postgres_url, "SELECT id FROM servers WHERE recap_channel_id IS NOT NULL") == [(NEW,)]

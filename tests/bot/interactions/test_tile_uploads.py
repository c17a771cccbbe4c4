"""The bot uploads its own tiles."""

import asyncio

import pytest

from bot.store.timers import Timer
from bot.ui.tiles import Alphabet
from cogs.tiles import TIMER
from tests.loopback import GLOBAL, NEW_EMOJI, Limit, openapi
from tests.loopback.payloads import OWNER_ID, user_json
from tests.process.rig import sql

pytestmark = pytest.mark.slow

ENGLISH_TILES = 26 * 7 + 1


@pytest.fixture(autouse=True)
def _unpaced(monkeypatch):
    monkeypatch.setattr("bot.delivery.calls._REQUESTS_A_SECOND", 10_000)
    monkeypatch.setattr("cogs.tiles._CHECK_SECONDS", 0)
    monkeypatch.setattr("cogs.tiles._CHECK_SOON_SECONDS", 0)
    monkeypatch.setattr("bot.runtime.timers.Timers.start", lambda _: None)


async def work(w, database_url):
    """Check the tiles, and do each alphabet's work once, whenever it is due."""
    await w.bot.get_cog("TileWatch").watch()
    for (subject,) in sql(database_url, "SELECT subject_id FROM timers WHERE kind = 'tiles' ORDER BY 1"):
        await w.bot.timers._run(w.bot.timers._jobs[TIMER], Timer(TIMER, 0, subject))


async def test_english_goes_first_others_when_played_and_a_deleted_tile_comes_back(wired, database_url):
    async with wired() as w:
        discord = w.discord
        del discord.limits[GLOBAL]
        discord.limits[NEW_EMOJI] = Limit(3, 7200)
        await work(w, database_url)
        ((due_at,),) = sql(database_url, "SELECT due_at FROM timers WHERE kind = 'tiles' AND subject_id = 0")
        assert len(discord.emoji) == 3 and due_at >= w.bot.now() + 7000 and not discord.refused
        assert "<:" not in (await discord.slash("daily", word="crane")).text

        uploaded = dict(discord.emoji)
    async with wired() as w:  # after a restart
        discord = w.discord
        del discord.limits[GLOBAL], discord.limits[NEW_EMOJI]
        discord.emoji = uploaded | {"party": {"id": "1", "name": "party", "user": user_json(OWNER_ID)}}
        await work(w, database_url)
        assert len(discord.emoji) == ENGLISH_TILES + 1 and discord.calls[NEW_EMOJI] == ENGLISH_TILES - 3
        assert f"<:C_b:{discord.emoji['C_b']['id']}>" in (await discord.slash("daily")).text

        assert "<:" not in (await discord.slash("wordle start", language="es")).text
        del discord.emoji["C_b"]
        await w.bot.get_cog("TileWatch").watch()
        assert "<:" not in (await discord.slash("daily")).text
        await work(w, database_url)
        assert (
            "<:d1_k:" in (await discord.slash("wordle board")).text and "<:C_b:" in (await discord.slash("daily")).text
        )
        assert not w.bot.tiles.missing(Alphabet("es", contrast=True))  # though nobody has played in that style
        assert len(discord.emoji) == ENGLISH_TILES + 1 + 7 and not sql(
            database_url, "SELECT * FROM timers WHERE kind = 'tiles'"
        )
        assert not (openapi.description() and openapi.problems(discord.requests[-10:]))


async def test_a_long_429_is_waited_out_and_a_hosts_emoji_is_never_used(wired, database_url, caplog):
    async with wired() as w:
        discord = w.discord
        del discord.limits[NEW_EMOJI]
        discord.emoji["A_g"] = {"id": "1", "name": "A_g", "user": user_json(OWNER_ID)}
        await work(w, database_url)
        assert "refused the emoji A_g" in caplog.text and "A_g" not in w.bot.tiles.ids

        del discord.limits[GLOBAL]
        w.bot.tiles.wanted = {Alphabet("en", contrast=False), Alphabet("ru", contrast=False)}
        await work(w, database_url)
        assert not w.bot.tiles.missing(Alphabet("ru", contrast=False))

        discord.fail("GET /applications/*/emojis", 403)
        await w.bot.get_cog("TileWatch").watch()
        assert "<:" in (await discord.slash("wordle start", language="ru")).text

        del discord.emoji["A_g"]
        discord.fail("POST /applications/*/emojis", 429, seconds=5 * 3600)
        await asyncio.wait_for(w.bot.timers._run(w.bot.timers._jobs[TIMER], Timer(TIMER, 0, 0)), 5)
        ((due_at,),) = sql(database_url, "SELECT due_at FROM timers WHERE kind = 'tiles' AND subject_id = 0")
        assert due_at >= w.bot.now() + 5 * 3600 - 5 and "turns left" in (await discord.slash("daily")).text

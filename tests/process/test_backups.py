"""The daily copy, made by the running bot."""

import shutil

from tests.process.rig import rows, sql


async def test_a_daily_copy_is_restored_and_played_on(discord, start, database_url, tmp_path):
    bot = await start(database_url, BACKUP_DAYS="0")
    await discord.slash("wordle start")
    await discord.slash("guess", word="tares")
    assert await bot.stop() == 0 and not (tmp_path / "daily-copies").exists()

    sql(database_url, "DELETE FROM gates")
    bot = await start(database_url, BACKUP_DAYS="3")
    await discord.until(lambda: "Today's copy of the database is in" in bot.output)
    await discord.slash("guess", word="mynas")
    assert "after 3 days" in (await discord.click(await discord.slash("privacy delete"), "erase")).text
    assert await bot.stop() == 0

    # The steps of docs/hosting.md, for a file manager.
    (tmp_path / "broken").mkdir()
    for file in tmp_path.glob("wordle.db*"):
        shutil.move(file, tmp_path / "broken")
    shutil.copy(min(tmp_path.glob("daily-copies/automatic-*")), tmp_path / "wordle.db")
    sql(database_url, "DELETE FROM gates")
    await start(database_url)
    assert rows(await discord.slash("guess", word="zoeal")) == ["tares", "zoeal"]


async def test_a_start_that_finds_copies_but_no_database_says_so(discord, start, database_url, tmp_path):
    bot = await start(database_url)
    await discord.until(lambda: "Today's copy of the database is in" in bot.output)
    assert await bot.stop() == 0 and "no games" not in bot.output
    for file in tmp_path.glob("wordle.db*"):
        file.unlink()
    copy = max(tmp_path.glob("daily-copies/automatic-*"))
    bot = await start(database_url)
    assert f"starts with no games. To get them back, download {copy}" in bot.output

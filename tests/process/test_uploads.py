"""Uploads are read in processes of their own, and a preview works on any of the bot's."""

import asyncio
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from bot.runtime.worker import Worker, WorkerLost
from tests.loopback import GUILD, USER, Attachment
from tests.process.rig import rows, sql
from tests.wordle.workbooks import xlsx

pytestmark = pytest.mark.slow

OTHER_GUILD = GUILD + (2 << 22)


def add_list(discord, text, **who):
    file = Attachment("words.csv", text if isinstance(text, bytes) else text.encode())
    return discord.slash("wordle-admin add-list", name="mine", file=file, admin=True, **who)


async def test_a_stuck_file_holds_up_nobody_else_and_a_preview_outlives_its_process(discord, start, database_url):
    discord.add_channel(OTHER_GUILD + 1, OTHER_GUILD)
    bot = await start(database_url)
    shown = await add_list(discord, "gato,cat\nperro,hound\nqueso,cheese\n" + "two words,a\n" * 100)
    assert shown.ephemeral and shown.attachments[0].data.decode().count("two words") == 100
    children = psutil.Process(bot.process.pid).children()
    (reader,) = [child for child in children if "--multiprocessing-fork" in child.cmdline()]

    reader.suspend()
    in_order = asyncio.as_completed([add_list(discord, "zubat") for _ in range(2)])
    assert "still reading" in (await next(in_order)).text
    elsewhere = {"guild": OTHER_GUILD, "user": USER + 2}
    await discord.slash("wordle start", **elsewhere)
    assert rows(await discord.slash("guess", word="tares", **elsewhere)) == ["tares"]
    assert "Best move" in (await discord.slash("hint", kind="best", **elsewhere)).text
    assert "LOTAD" in (await add_list(discord, "lotad", **elsewhere)).text
    reader.kill()
    assert "too much time or memory" in (await next(in_order)).text

    await bot.stop()
    sql(database_url, "DELETE FROM gates")  # or the next would wait five seconds to connect
    await start(database_url)
    shown = await discord.choose(shown, "Español")
    assert "Added" in (await discord.click(shown, "Save list")).text
    assert sql(database_url, "SELECT language FROM word_lists") == [("es",)]


async def test_a_workbook_is_read_and_one_that_ends_its_parser_is_refused(discord, start, database_url):
    await start(database_url)
    shown = await add_list(discord, xlsx(Words=[["Word", "Meaning"], ["atom", "a particle"]]))
    assert "**ATOM** a particle" in shown.text
    assert "far from the rest" in (await add_list(discord, xlsx(Far=[["atom"]], last="XFD1048576"))).text


def test_work_that_takes_too_long_is_ended():
    with closing(Worker("reader")) as worker:
        with pytest.raises(WorkerLost):
            worker.call(partial(time.sleep, 3600), 0)
        assert worker.call(partial(len, "next"), 60) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory")
def test_work_that_takes_too_much_memory_is_ended():
    with closing(Worker("reader", 2**29)) as worker, pytest.raises(WorkerLost):
        worker.call(partial(bytearray, 2**29), 60)

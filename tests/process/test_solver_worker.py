"""A worker's process: its death, its hanging, and the bot's."""

import asyncio
import os
import signal
import time
from contextlib import closing
from multiprocessing.process import BaseProcess

import psutil
import pytest

from bot.errors import Unavailable
from bot.runtime.search_worker import Search, SearchWorker
from bot.service.wordlists import HintWords, WordLists
from tests.loopback import GUILD, USER
from tests.process.rig import rows, sql
from wordle.game import Position, Rules

pytestmark = pytest.mark.slow


def _worker(bot):
    children = psutil.Process(bot.process.pid).children()
    (worker,) = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
    return worker


async def test_a_stuck_worker_holds_up_no_guess_dies_and_is_replaced(discord, start, database_url):
    bot = await start(database_url)
    await discord.slash("wordle start")
    await discord.slash("wordle start", channel=GUILD + 2)
    await discord.slash("guess", word="tares")
    await discord.slash("guess", word="mynas")
    assert "Best move" in (await discord.slash("hint", kind="best")).text

    first = _worker(bot)
    first.suspend()
    await discord.slash("guess", word="zoeal")
    in_order = asyncio.as_completed([discord.slash("hint", kind="best") for _ in range(3)])
    turned_away = await next(in_order)
    assert "still working" in turned_away.text and turned_away.ephemeral
    assert rows(await discord.slash("guess", word="tares", channel=GUILD + 2, user=USER + 2)) == ["tares"]

    first.kill()
    for failed in [await reply for reply in in_order]:
        assert failed.ephemeral and "try again" in failed.text
    assert sql(database_url, "SELECT count(*) FROM moves WHERE kind = 'hint'") == [(1,)]
    assert "Best move" in (await discord.slash("hint", kind="best")).text

    bot.process.kill()  # the bot alone
    assert await bot.exited() == -9, "this also waits for the worker, which shares the bot's output"


def test_an_idle_worker_ends_and_starts_again_when_needed(monkeypatch):
    with closing(SearchWorker(background=True)) as worker:
        first = worker.call(os.getpid, 60)
        monkeypatch.setattr("bot.runtime.worker.IDLE_SECONDS", 0)
        assert worker.call(os.getpid, 60) == first
        while psutil.pid_exists(first):
            time.sleep(0.01)
        assert worker.call(os.getpid, 60) != first


def test_an_idle_death_goes_unnoticed_and_a_hung_search_is_not_retried(monkeypatch):
    started, start = [], BaseProcess.start
    monkeypatch.setattr(BaseProcess, "start", lambda process: (start(process), started.append(process)))
    words = HintWords(WordLists().default(), 5, frozenset(), any_word=True)
    endless = Search(Position(Rules(), ((),)), words)
    with closing(SearchWorker()) as worker:
        assert not worker.run(endless, 0).proven
        started[0].kill()
        started[0].join()
        assert worker.run(endless, 0).word and len(started) == 2

        psutil.Process(started[1].pid).suspend()
        monkeypatch.setattr("bot.runtime.search_worker.HUNG_SECONDS", 0)
        monkeypatch.setattr(BaseProcess, "exitcode", property(lambda _: -signal.SIGTERM))  # as on Windows
        with pytest.raises(Unavailable):
            worker.run(endless, 0)
        assert len(started) == 2 and not started[1].is_alive()

import asyncio
import logging

import pytest

from tests.world import running


@pytest.fixture
async def start(any_database_url, caplog):
    """Starts the bot with these answers (by default the shipped ones), and fails the test if it logs a bug."""
    test_over, hosts = asyncio.Event(), []

    async def host(started, answers, guesses):
        # simcord must be entered and left in one task, which a fixture and its test do not share.
        async with running(any_database_url, answers, guesses) as world:
            started.set_result(world)
            await test_over.wait()

    async def start(*answers, guesses=None):
        started = asyncio.Future()
        hosts.append(asyncio.create_task(host(started, answers or None, guesses)))
        done, _ = await asyncio.wait([started, hosts[-1]], return_when=asyncio.FIRST_COMPLETED)
        return done.pop().result()

    yield start
    test_over.set()
    await asyncio.gather(*hosts)
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]


@pytest.fixture
async def world(start):
    """A server where the answer is always ABIDE."""
    return await start("abide")

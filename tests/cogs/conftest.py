import logging
from contextlib import AsyncExitStack

import pytest

from tests.world import running


@pytest.fixture
async def start(database_url, caplog):
    """Starts the bot with these answers (by default the shipped ones), and fails the test if it logs a bug."""
    async with AsyncExitStack() as stack:
        yield lambda *answers, guesses=None: stack.enter_async_context(running(database_url, answers or None, guesses))
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]


@pytest.fixture
async def world(start):
    """A server where the answer is always ABIDE."""
    return await start("abide")

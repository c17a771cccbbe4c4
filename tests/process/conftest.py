import functools

import pytest

from tests.loopback import LoopbackDiscord
from tests.process import rig


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as stand_in:
        yield stand_in
    for bot in stand_in.bots:
        print(bot.output)  # shown if the test fails
        assert "Traceback" not in bot.output and stand_in.token not in bot.output
    assert not stand_in.unknown_routes


@pytest.fixture
def start(discord, tmp_path):
    return functools.partial(rig.start, discord, tmp_path)

import functools

import pytest

from tests.loopback import LoopbackDiscord
from tests.process import rig


def pytest_collection_modifyitems(items):
    for item in items:
        if "start" in item.fixturenames and item.path.parent.name == "process":
            item.add_marker(pytest.mark.slow)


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

from contextlib import closing

import pytest

from bot.service import welcome
from bot.store.database import Database
from tests.released import restore
from tests.stored import contents, execute


@pytest.mark.parametrize(("zone", "is_set"), [("UTC", False), ("Europe/Rome", True)])
async def test_a_stored_server_gets_no_welcome_and_is_asked_for_a_zone_only_if_it_has_utc(zone, is_set):
    url = restore("released.db", "1.1.0")
    execute(url, f"UPDATE servers SET timezone = '{zone}'")
    with closing(Database(url)) as database:
        (server,) = contents(url)["servers"]
        await database.write(welcome.schedule, server.id, 1, "en-US", 0)
    assert server.zone_is_set == is_set
    assert welcome.TIMER not in {timer.kind for timer in contents(url)["timers"]}

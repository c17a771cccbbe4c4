import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from tests.loopback import LoopbackDiscord, NoReply
from tests.loopback.library import serving


class Wired:
    """The bot and a stand-in, both in this process."""

    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot

    async def settled(self, interaction):
        """Send an interaction, and return its reply once the bot has done all that it will, answered or not."""
        known, received = set(self.discord.replies), self.count("interactions")
        sending = asyncio.ensure_future(interaction)
        await self.discord.until(lambda: self.count("interactions") > received and not self.bot.workload._in_hand)
        sending.cancel()
        with suppress(NoReply, asyncio.CancelledError):
            await sending
        (token,) = self.discord.replies.keys() - known
        return self.discord.replies[token]

    def count(self, metric, **labels):
        samples = next(iter(getattr(self.bot.metrics, metric).collect())).samples
        return sum(s.value for s in samples if s.name.endswith("_total") and labels.items() <= s.labels.items())


@pytest.fixture
def wired(database_url):
    @asynccontextmanager
    async def wire(skew=0, user_installs=False):
        async with LoopbackDiscord() as discord:
            discord.skew, discord.user_installs = skew, user_installs
            async with serving(discord, database_url, "abide") as bot:
                yield Wired(discord, bot)

    return wire

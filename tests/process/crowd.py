"""Players who keep a bot busy, and afterwards hold the database to every board that they saw."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random

from tests.loopback import GUILD, USER, LoopbackDiscord, NoReply, Reply
from tests.process.rig import rows, sql
from wordle.lexicon import Lexicon


class Crowd:
    def __init__(self, discord: LoopbackDiscord, *, channels: int = 4, players_each: int = 2, pause: float = 0) -> None:
        self._discord, self._pause = discord, pause
        self._seats = [(GUILD + 1 + n % channels, USER + 2 * n) for n in range(channels * players_each)]
        lexicon = Lexicon.load()
        self._words = sorted(lexicon.guesses - set(lexicon.answers))
        self._rng = Random(0)
        self._boards: dict[int, list[str]] = {}  # by the interaction that each answered
        self.unanswered: list[Reply] = []
        self.guesses_seen = 0

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        """Leaving waits for the replies that are still due, which takes three seconds if the bot is gone."""
        leaving = asyncio.Event()
        async with asyncio.TaskGroup() as players:
            for channel, user in self._seats:
                players.create_task(self._play(channel, user, leaving))
            yield
            leaving.set()

    async def sees_guesses(self, more: int) -> None:
        goal = self.guesses_seen + more
        await self._discord.until(lambda: self.guesses_seen >= goal)

    def check(self, url: str) -> None:
        """No move that a player saw is lost, and none is doubled."""
        games: dict[int, list[str]] = defaultdict(list)
        # A start can show guesses too, if a second process answers it after another player has moved.
        boards = {game: games[game] for (game,) in sql(url, "SELECT id FROM games")}
        moves = "SELECT game_id, sequence, interaction_id, word FROM moves ORDER BY game_id, sequence"
        for game, sequence, interaction, word in sql(url, moves):
            assert sequence == len(games[game]) and word not in games[game] and interaction not in boards
            games[game].append(word)
            boards[interaction] = games[game]
        for interaction, seen in self._boards.items():
            assert interaction in boards, f"interaction {interaction} showed {seen}, and is lost"
            assert boards[interaction][: len(seen)] == seen, f"a player saw {seen}, but {boards[interaction]} is stored"
        ended = {
            game for (game,) in sql(url, "SELECT id FROM games WHERE outcome IS NOT NULL AND open_in_channel IS NULL")
        }
        assert ended == {game for game, words in games.items() if len(words) == 6}
        assert ended == {game for (game,) in sql(url, "SELECT DISTINCT game_id FROM results")}

    async def _play(self, channel: int, user: int, leaving: asyncio.Event) -> None:
        while not leaving.is_set():
            try:
                reply = await self._discord.slash(
                    "guess", channel=channel, user=user, word=self._rng.choice(self._words)
                )
                self._note(reply)
                if "/wordle start" in reply.text:
                    self._note(await self._discord.slash("wordle start", channel=channel, user=user))
                await asyncio.sleep(self._pause)
            except NoReply as silence:
                self.unanswered.append(silence.reply)
                with suppress(TimeoutError):
                    await asyncio.wait_for(leaving.wait(), 0.05)

    def _note(self, reply: Reply) -> None:
        assert "Something went wrong" not in reply.text
        if not reply.ephemeral:
            self._boards[int(reply.payload["id"])] = rows(reply)
            self.guesses_seen += bool(rows(reply))

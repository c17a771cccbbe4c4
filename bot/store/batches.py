"""Small writes that no player waits for share a transaction, because one each would cost more than their queries."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from bot.errors import Uncertain
from bot.store.database import PATIENT, Connection, Database

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_LARGEST = 20
_REST_SECONDS = 0.05  # between batches, so that a busy bot gathers many writes into each


class _Write(NamedTuple):
    change: Callable[..., Any]
    key: int
    arguments: tuple[Any, ...]
    result: asyncio.Future[Any]


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Write] = []
        self._writing: asyncio.Task[None] | None = None

    def write(
        self, change: Callable[[Connection, int, *Arguments], Result], key: int, *arguments: *Arguments
    ) -> asyncio.Future[Result]:
        """`key` names the row that it locks. The change must be safe to repeat, as for `Database.write`."""
        self._waiting.append(_Write(change, key, arguments, asyncio.get_running_loop().create_future()))
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return self._waiting[-1].result

    async def _write_all(self) -> None:
        while self._waiting:
            # In one order, or two processes could deadlock.
            writes, self._waiting = sorted(self._waiting, key=lambda write: write.key), []
            # Several at once, or on PostgreSQL one thread would fall behind the several that store guesses.
            await asyncio.gather(*(self._write(writes[at : at + _LARGEST]) for at in range(0, len(writes), _LARGEST)))
            await asyncio.sleep(_REST_SECONDS)

    async def _write(self, batch: list[_Write]) -> None:
        try:
            results = await self._database.write(_run, batch, seconds=PATIENT)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Uncertain):
                # Nothing was stored, and one write may be to blame.
                await asyncio.gather(*(self._write([write]) for write in batch))
                return
            for write in batch:
                if not write.result.cancelled():
                    write.result.set_exception(error)
        else:
            for write, result in zip(batch, results, strict=True):
                if not write.result.cancelled():
                    write.result.set_result(result)


def _run(connection: Connection, batch: list[_Write]) -> list[Any]:
    return [write.change(connection, write.key, *write.arguments) for write in batch]

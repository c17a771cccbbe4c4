"""Reads uploads in processes of its own, so that no file can hold up a guess, a hint or another server's upload."""

from collections.abc import Callable
from functools import partial

from bot.runtime.worker import Worker, WorkerLost
from bot.runtime.worker_pool import WorkerPool
from bot.service import list_preview
from bot.service.list_drafts import StillReading, TooHardToRead
from bot.service.list_preview import Preview, Upload

READ_SECONDS = 30  # longer than the reader allows a workbook, so that it ends that process itself
_MOST_BYTES = 512 * 2**20
_WORKERS = 2  # a server gets one at a time, which leaves one for the others


class FileReader:
    def __init__(self, new_worker: Callable[[], Worker] = lambda: Worker("reader", _MOST_BYTES)) -> None:
        self._pool = WorkerPool(_WORKERS, new_worker)
        self._servers: set[int] = set()  # whose file is being read, or waits

    async def read(self, server_id: int, upload: Upload) -> Preview:
        if server_id in self._servers:
            raise StillReading
        self._servers.add(server_id)
        try:
            return await self._pool.run(lambda worker: worker.call(partial(list_preview.read, upload), READ_SECONDS))
        except WorkerLost:
            raise TooHardToRead from None
        finally:
            self._servers.remove(server_id)

    def close(self) -> None:
        self._pool.close()

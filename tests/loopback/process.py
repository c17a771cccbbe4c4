"""One bot process, in a process group of its own."""

import asyncio
import contextlib
import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from signal import SIGKILL, SIGTERM

from .payloads import CommandType
from .server import Server


class BotProcess:
    """Its stdout and stderr are collected in `output`, across restarts."""

    process: asyncio.subprocess.Process

    def __init__(
        self, d: Server, argv: Sequence[str], env: Mapping[str, str], cwd: Path | str | None, port: int
    ) -> None:
        self._d, self.argv, self.env, self.cwd, self.port = d, list(argv), dict(env), cwd, port
        self.shards: Collection[int] | None = None
        self._output = bytearray()

    @property
    def output(self) -> str:
        return self._output.decode(errors="replace")

    @property
    def connected(self) -> bool:
        live = [s for s in self._d.gateway.sessions.values() if s.port == self.port and s.ready and s.link]
        return bool(live) and {s.shard for s in live} >= set(self.shards or range(live[0].shard_count))

    @property
    def _registered(self) -> bool:
        return any(command["type"] != CommandType.ENTRY_POINT for command in self._d.commands.get(None, []))

    async def start(self, *, wait: bool = True) -> None:
        self.process = await asyncio.create_subprocess_exec(
            *self.argv,
            env=self.env,
            cwd=self.cwd,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            process_group=0,
        )
        self._watcher = asyncio.create_task(self._watch())
        if wait:
            await self.ready()

    async def ready(self) -> None:
        with contextlib.suppress(TimeoutError):
            await self._d.until(lambda: self._watcher.done() or (self.connected and self._registered))
        if not (self.connected and self._registered):
            state = f"exit code {self.process.returncode}, connected: {self.connected}"
            raise RuntimeError(f"the bot is not ready ({state}, syncs: {len(self._d.syncs)}):\n{self.output}")

    def signal(self, sig: int) -> None:
        """Signal the process and its children, as a terminal or a service manager does."""
        if not self._watcher.done():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, sig)

    async def exited(self, timeout: float = 60) -> int:
        """The exit code, once the process and every child that shares its output have ended."""
        return await asyncio.wait_for(asyncio.shield(self._watcher), timeout)

    async def stop(self, sig: int = SIGTERM, timeout: float = 60) -> int:
        self.signal(sig)
        return await self.exited(timeout)

    async def kill(self) -> int:
        return await self.stop(SIGKILL)

    async def restart(self, sig: int = SIGTERM) -> None:
        await self.stop(sig)
        await self.start()

    async def _watch(self) -> int:
        assert self.process.stdout
        while chunk := await self.process.stdout.read(65536):
            self._output += chunk
        self._d.gateway.drop(port=self.port, resumable=False)
        return await self.process.wait()

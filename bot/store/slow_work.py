"""Keeps slow work out of write transactions, where it would hold up every other server's writes."""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar, TypeVarTuple, cast

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Job(NamedTuple):
    work: Callable[..., Any]
    arguments: tuple[Hashable, ...]


class NotPrepared(Exception):
    """Undoes a write that needs this job's result."""

    def __init__(self, job: Job) -> None:
        self.job = job


# What has been worked out for the write that this thread is running. None outside a write.
prepared: ContextVar[dict[Job, Any] | None] = ContextVar("prepared", default=None)


def outside_writes(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """Call `work`. Inside a write, the database first undoes it, calls `work` on another thread, and writes again.

    The arguments must be hashable, and equal on the second try.
    """
    if (results := prepared.get()) is None:
        return work(*arguments)
    if (job := Job(work, arguments)) not in results:
        raise NotPrepared(job)
    return cast(Result, results[job])

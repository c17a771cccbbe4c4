"""A solver and a file reader that work on a thread, because starting a worker's process costs more than most tests."""

from unittest import mock

import wordle.solver  # noqa: F401  (before simcord replaces time.monotonic, or searches would never run out of time)
from bot.runtime.solver import Solver

_SMALL_LIST = 50


class ThreadWorker:
    def __init__(self, background=False):
        self.background = background

    def run(self, search, deadline):
        """A large list gets only a glance."""
        if len(search.words.lexicon().answers) <= _SMALL_LIST:
            return search.run(deadline)
        with mock.patch("wordle.solver._clock._WORK_FOR_A_SECOND", 20_000):
            return search.run(deadline)

    def call(self, work, seconds):
        return work()

    def close(self):
        pass


def solver_on_a_thread(bot):
    return Solver(bot.limits.searches, ThreadWorker, workers=1)

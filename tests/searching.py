"""A solver that searches on a thread, because starting a worker's process costs more than most tests."""

import wordle.solver  # noqa: F401  (before simcord replaces time.monotonic, or searches would never run out of time)
from bot.runtime.solver import Solver

_SMALL_LIST = 50


class ThreadWorker:
    def run(self, search, seconds, stop):
        """A small list is searched to the end, however slow the machine is. A large one gets only a glance."""
        return search.run(60 if len(search.words.lexicon().answers) <= _SMALL_LIST else 0.05, stop)

    def close(self):
        pass


def solver_on_a_thread(bot):
    return Solver(bot.limits.searches, ThreadWorker, workers=1)

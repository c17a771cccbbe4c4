"""The two signals that ask the bot to stop: Ctrl-C, and a service manager's."""

import signal
import sys
from collections.abc import Callable

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def on_stop(action: Callable[[], object]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: action())  # not the event loop's own handlers, which Windows lacks


def exit_on_stop() -> None:
    """For start-up, when there is no work to finish."""
    on_stop(sys.exit)


def ignore_stop() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)

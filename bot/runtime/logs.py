"""Logging that never holds a token or a secret word."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import Unavailable

_log = logging.getLogger(__name__)

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class _Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        if record.name in ("discord.shard", "discord.client") and record.exc_info:
            # The library retries a lost connection by itself, so its traceback would only alarm the host.
            record.msg, record.args, record.exc_info = f"{record.getMessage()} ({record.exc_info[1]!r})", (), None
        return _INTERACTION_TOKEN.sub(r"\1<token>", super().format(record).replace(self._token, "<token>"))


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    ours = logging.getLevelNamesMapping()[level]
    # At DEBUG, libraries log whole payloads, and those hold the words of challenges and dailies.
    logging.basicConfig(level=logging.INFO if level == "DEBUG" else max(ours, logging.WARNING), handlers=[handler])
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(ours)


@contextmanager
def logged(work: str) -> Iterator[None]:
    """Log a failure and carry on. An error that escaped a background loop would end it for good."""
    try:
        yield
    except Unavailable as error:
        _log.error("%s could not be done: %s", work, error)
    except Exception:
        _log.exception("%s failed.", work)

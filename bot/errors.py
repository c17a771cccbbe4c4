"""The errors that the bot raises on purpose. Each message names the cause and what to do."""


class Failure(Exception):
    """Told to the host, and the command exits."""

    exit_code = 1


class BadSetting(Failure):
    exit_code = 2


class Unavailable(Failure):
    """The database or the solver cannot serve just now, and nothing was stored.

    The message is for the log, and holds no stored value.
    """


class Uncertain(Unavailable):
    """Unlike after any other `Unavailable`, the change may have been stored. Its commit was never confirmed."""


class Damaged(Unavailable):
    """The database is damaged, so trying again will not help and games may be lost."""

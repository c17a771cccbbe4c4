"""The ways the service says no. Each message names the cause and what to do."""


class Refusal(Exception):
    """Told privately to a player. Nothing has changed."""


class Failure(Exception):
    """Told to the host, and the command exits."""

    exit_code = 1


class BadSetting(Failure):
    exit_code = 2


class Unavailable(Failure):
    """The database or the solver cannot serve just now. The message is for the log, and holds no stored value."""

"""Why the bot does not do what a player asked. A refusal carries data, and a view in `bot.ui` words it.

These are the ones that belong to no single feature. Each feature keeps its own beside its rules.
"""

from dataclasses import dataclass


class Refusal(Exception):
    """Told privately to a player. Nothing has changed."""


class Busy(Refusal):
    pass


class Restarting(Refusal):
    pass


class UnknownButton(Refusal):
    pass


class CommandChanged(Refusal):
    pass


class UnusableChoice(Refusal):
    """An option names a channel, role or user that the bot cannot see."""


class FormTooLate(Refusal):
    """A form must be the first response, and this interaction was already deferred."""


class CannotPostHere(Refusal):
    pass


@dataclass(eq=False)
class BotNotMember(Refusal):
    """The server added only the commands, so the bot can do nothing there but reply."""

    invite_link: str


class NotAdmin(Refusal):
    pass


@dataclass(eq=False)
class TooOften(Refusal):
    per_minute: int
    wait_seconds: int


class StillSearching(Refusal):
    """This player already has as many searches in the solver's queue as one may."""


class SolverBusy(Refusal):
    pass

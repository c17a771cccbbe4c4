"""`wordle-bot`, run in the test's own process."""

from click.testing import CliRunner

from bot.cli import main


def wordle_bot(*arguments, **settings):
    """An error that a user would see as a traceback fails the test."""
    return CliRunner().invoke(main, arguments, env=settings, catch_exceptions=False)

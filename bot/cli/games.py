"""The commands that need no token."""

from bot.cli._hint import hint
from bot.cli._play import play, repl
from bot.cli._simulate import simulate

__all__ = ["hint", "play", "repl", "simulate"]

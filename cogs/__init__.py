"""Slash commands, a feature to a file. Internal, like `bot`."""

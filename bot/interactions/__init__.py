"""The way into the bot and out of it: from an interaction to its handler, and from the reply to Discord."""

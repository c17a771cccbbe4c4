"""The running bot, measured as a real process against the stand-in for Discord."""

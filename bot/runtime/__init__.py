"""The process around the bot: starting and stopping, connecting, logs, metrics and the solver."""

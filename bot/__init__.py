"""The running service. Its modules are internal: the supported interface is the `wordle-bot` command."""

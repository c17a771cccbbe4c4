"""The running service. Its modules are internal: the supported interface is the `wordle-bot` command."""

import sys

# Here, and in syntax that every Python reads, because an old one cannot even parse the other files.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write("The bot needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ". ")
    sys.stderr.write("Install a newer one, or choose one in your host's settings.\n")
    sys.exit(2)

"""For hosts that run `python main.py`. It is `wordle-bot run`, unless another command is given."""

import sys

try:
    from bot.__main__ import main
except ImportError:
    sys.stderr.write("The folder bot is missing or incomplete. Put all the repository's files beside main.py.\n")
    sys.exit(2)

if __name__ == "__main__":  # each worker process imports this file too
    main(sys.argv[1:] or ["run"])

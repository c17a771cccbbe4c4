"""For hosts that run `python main.py`. It is `wordle-bot run`, unless another command is given."""

import sys

from bot.__main__ import main

if __name__ == "__main__":  # each worker process imports this file too
    main(sys.argv[1:] or ["run"])

"""Where every way of starting begins. It needs no library, so it can say when one is missing."""

import sys
from importlib import metadata
from typing import NoReturn

_INSTALL = f"In the project's folder, run: {sys.executable} -m pip install -r requirements.txt"


def main(arguments: list[str] | None = None) -> None:
    # Libraries that happen to be there may be too old, and would fail in ways that name no cause.
    if not any(metadata.distributions(name="discord-wordle-bot")):
        _stop(
            f"The bot is not installed for this Python. {_INSTALL}\n"
            "Or let `make run` install it in .venv. On a panel, choose requirements.txt as the file to install."
        )
    try:
        from bot import cli

        cli.main(arguments)
    except ImportError as error:  # each command imports more as it starts
        _stop(_what_is_missing(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _what_is_missing(error: ImportError) -> str:
    package = (error.name or "").partition(".")[0]
    if package in ("bot", "cogs", "wordle"):
        return (
            f"The bot's files are incomplete, or from different releases: {error}. "
            "Delete the folders bot, cogs and wordle, and copy or install them again."
        )
    if package in sys.stdlib_module_names:
        return f"This Python lacks a standard part: {error}. Install a complete Python."
    cause = str(error).strip().rpartition("\n")[2]  # NumPy writes a page, which ends with the cause
    return f"A library is missing or broken: {cause}. {_INSTALL}"


def _stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main()

"""What an admin is told about an uploaded word file."""

from collections.abc import Callable

from wordle.catalogue import Catalogue
from wordle.file_errors import BadWordFile, FileProblem


def explain_upload(error: BadWordFile, say: Catalogue, escape: Callable[[str], str]) -> str:
    """The cause and what to do. Every piece of the file's own text goes through `escape`."""
    text = "\n".join(error.lines(say, escape))
    if error.problem == FileProblem.WHICH_COLUMN:
        # Translators: `column` is the name of a command's option, and stays in English.
        text += " " + say("Add the list again, and set `column` to its name or number.")
    return text

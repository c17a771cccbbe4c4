"""What an admin is told about an uploaded word file."""

from collections.abc import Callable

from wordle.catalogue import Catalogue
from wordle.file_errors import BadWordFile, FileProblem, skipped_lines
from wordle.wordfile import WordFile


def describe_upload(file: WordFile, say: Catalogue) -> str:
    """How many words were kept, and a line for each reason for skipping. It quotes nothing from the file."""
    kept = say.plural("Kept {count} word.", "Kept {count} words.", len(file.words))
    return "\n".join([kept, *skipped_lines(file.left_out(), say)])


def warn_of_english_guesses(say: Catalogue) -> str:
    """For a list that was read as English, although many of its words are not."""
    # Translators: `language` is the name of a command's option, and stays in English.
    return say(
        "Many of these words are not English, but the other guesses and the hints will be. "
        "To change that, add the list again and set `language`."
    )


def explain_upload(error: BadWordFile, say: Catalogue, escape: Callable[[str], str]) -> str:
    """The cause and what to do. Every piece of the file's own text goes through `escape`."""
    text = "\n".join(error.lines(say, escape))
    if error.problem == FileProblem.WHICH_COLUMN:
        # Translators: `column` is the name of a command's option, and stays in English.
        text += " " + say("Add the list again, and set `column` to its name or number.")
    return text

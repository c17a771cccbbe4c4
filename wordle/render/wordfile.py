"""What an admin is told about an uploaded word file."""

from collections.abc import Callable, Iterable

from wordle.catalogue import Catalogue, later
from wordle.file_errors import BadWordFile, FileProblem, Skip
from wordle.lexicon import LENGTHS
from wordle.wordfile import WordFile

_SKIPPED = {
    Skip.TITLE: later("Skipped as a title or heading: {number}"),
    Skip.PHRASE: later("Skipped as more than one word: {number}"),
    Skip.APOSTROPHE: later("Skipped for an apostrophe: {number}"),
    Skip.MARKS: later("Skipped for vowel signs or other marks that fit no tile: {number}"),
    Skip.NOT_LETTERS: later("Skipped as not all letters: {number}"),
    Skip.NAME: later("Skipped as capitalised like a name: {number}"),
    Skip.LENGTH: later("Skipped as too short or too long: {number}"),
    Skip.NUMERAL: later("Skipped as a Roman numeral: {number}"),
    Skip.REPEAT: later("Skipped as a repeat: {number}"),
}
_LIMITS = {
    FileProblem.TOO_LARGE: later("That file is too large. The limit, in bytes, is {limit}."),
    FileProblem.TOO_MANY_LINES: later("That file has too many lines. The limit is {limit}."),
    FileProblem.TOO_MANY_WORDS: later("That file has too many words. The limit is {limit}."),
    FileProblem.TOO_MANY_LETTERS: later("That file uses too many different letters. The limit is {limit}."),
    FileProblem.TOO_MANY_MARKS: later("That file has too many accents on one letter. The limit is {limit}."),
}


def describe_upload(file: WordFile, say: Catalogue, length: int | None = None) -> str:
    """How many words were kept, and a line for each reason for skipping. It quotes nothing from the file."""
    kept = say.plural("Kept {count} word.", "Kept {count} words.", len(file.kept(length)))
    return "\n".join([kept, *_skipped_lines(file.left_out(length), say)])


def warn_of_english_guesses(say: Catalogue) -> str:
    """For a list that `WordFile.is_foreign` holds for."""
    # Translators: `language` is the name of a command's option, and stays in English.
    return say(
        "Many of these words are not English, but the other guesses and the hints will be. "
        "To change that, add the list again and set `language`."
    )


def explain_upload(error: BadWordFile, say: Catalogue, escape: Callable[[str], str]) -> str:
    """The cause and what to do. Every piece of the file's own text goes through `escape`."""
    match error.problem:
        case FileProblem.NOT_TEXT:
            return say("That is not a text file that I can read. Save it as plain text or CSV, in UTF-8.")
        case FileProblem.BROKEN_SYNTAX:
            return say(
                "That file has a missing or stray quote, comma or bracket near line {line}. "
                "Fix it, or put one word on each line.",
                line=error.number,
            )
        case FileProblem.WHICH_COLUMN:
            # Translators: `column` is the name of a command's option, and stays in English.
            return say(
                "Which column or list holds the words: {columns}? "
                "Add the list again, and set `column` to its name or number.",
                columns=say.one_of(map(escape, error.columns)),
            )
        case FileProblem.NO_WORDS:
            advice = say(
                "That file has no words of {shortest} to {longest} letters. Put one word on each line.",
                shortest=LENGTHS[0],
                longest=LENGTHS[-1],
            )
            return "\n".join([advice, *_skipped_lines(error.skipped, say)])
    return say(_LIMITS[error.problem], limit=error.number)


def _skipped_lines(skipped: Iterable[tuple[Skip, int]], say: Catalogue) -> list[str]:
    return [say(_SKIPPED[reason], number=number) for reason, number in skipped]

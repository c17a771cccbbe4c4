"""Why a file is refused, or an entry of it skipped. The terminal and an upload share these sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from pathlib import Path

from wordle.catalogue import ENGLISH, Catalogue, translatable
from wordle.errors import BadFile
from wordle.lexicon import LENGTHS


class Skip(StrEnum):
    """Why an entry was left out. Programs see the values, as the keys of `WordFile.skipped`."""

    TITLE = "in a title line"
    PHRASE = "of more than one word"
    APOSTROPHE = "with an apostrophe"
    MARKS = "with vowel signs or other marks that fit no tile"
    NOT_LETTERS = "not all letters"
    NAME = "capitalised like a name"
    LENGTH = "of another length"
    NUMERAL = "in Roman numerals"
    REPEAT = "repeated"


_SKIPPED = {
    Skip.TITLE: translatable("Skipped as a title or heading: {number}"),
    Skip.PHRASE: translatable("Skipped as more than one word: {number}"),
    Skip.APOSTROPHE: translatable("Skipped for an apostrophe: {number}"),
    Skip.MARKS: translatable("Skipped for vowel signs or other marks that fit no tile: {number}"),
    Skip.NOT_LETTERS: translatable("Skipped as not all letters: {number}"),
    Skip.NAME: translatable("Skipped as capitalised like a name: {number}"),
    Skip.LENGTH: translatable("Skipped as too short or too long: {number}"),
    Skip.NUMERAL: translatable("Skipped as a Roman numeral: {number}"),
    Skip.REPEAT: translatable("Skipped as a repeat: {number}"),
}


def skipped_lines(skipped: Iterable[tuple[Skip, int]], say: Catalogue, titles: Sequence[str] = ()) -> list[str]:
    quoted = {Skip.TITLE: " (" + ", ".join(f"“{title}”" for title in titles[:6]) + ")"} if titles else {}
    return [say(_SKIPPED[reason], number=number) + quoted.get(reason, "") for reason, number in skipped]


class FileProblem(Enum):
    NOT_TEXT = translatable("That is not a text file that I can read. Save it as plain text or CSV, in UTF-8.")
    NOT_UTF8 = translatable(
        "That file is not in UTF-8. It may be in Excel's old Windows encoding (ANSI). "
        "Upload the workbook itself, or save the file as “CSV UTF-8” or as text in UTF-8."
    )
    DOCUMENT = translatable(
        "That is a formatted document, such as Word, RTF or PDF, which I cannot read. "
        "Save it as plain text (.txt) in UTF-8, or copy the words into a text file."
    )
    ONLY_COMMENTS = translatable(
        "Every line of that file starts with # or //, which marks a comment. Remove those signs before the words."
    )
    NOT_A_WORKBOOK = translatable("That is not a workbook that I can read. Save it as .xlsx, .ods or “CSV UTF-8”.")
    LARGE_WORKBOOK = translatable(
        "That workbook is too large when unpacked, or has a cell far from the rest. The limit, in bytes, is {limit}. "
        "Copy the words into a new workbook."
    )
    TOO_LARGE = translatable("That file is too large. The limit, in bytes, is {limit}.")
    TOO_MANY_LINES = translatable("That file has too many lines. The limit is {limit}.")
    TOO_MANY_WORDS = translatable("That file has too many words. The limit is {limit}.")
    TOO_MANY_LETTERS = translatable("That file uses too many different letters. The limit is {limit}.")
    TOO_MANY_COLUMNS = translatable("That file has too many columns. The limit is {limit}.")
    BROKEN_SYNTAX = translatable(
        "That file has a missing or stray quote, comma or bracket near line {line}. "
        "Fix it, or put one word on each line."
    )
    NOT_AN_ARRAY = translatable(
        "That file has code that is not an array of quoted words near line {line}. "
        "Fix it, or put one word on each line."
    )
    NO_WORDS = translatable("That file has no words of {shortest} to {longest} letters. Put one word on each line.")


@dataclass(eq=False)
class BadWordFile(BadFile):
    problem: FileProblem
    number: int = 0  # the limit that was passed, or the line at fault
    skipped: tuple[tuple[Skip, int], ...] = ()  # why there are no words

    def lines(self, say: Catalogue) -> list[str]:
        """The problem, and then what was skipped. They hold none of the file's own text."""
        sentence = say(
            self.problem.value, limit=self.number, line=self.number, shortest=LENGTHS[0], longest=LENGTHS[-1]
        )
        return [sentence, *skipped_lines(self.skipped, say)]

    def __str__(self) -> str:
        return one_line(self.path, self.lines(ENGLISH))


@dataclass(eq=False)
class UnclearFile(BadFile):
    """It has two readings. This is not translated, since an upload's preview asks with menus."""

    columns: tuple[str, ...]  # to choose from. Empty if only the heading is in doubt
    missing_column: str | None
    first_line: str | None

    def __str__(self) -> str:
        if not self.columns:
            return (
                f"{self.path}: Is the first line, “{self.first_line}”, a heading? "
                "If it is, put # before it, or in the terminal give the words' heading to --column. "
                "If not, add a line of headings above it, with “word” over the words."
            )
        missing = f"There is no column {self.missing_column!r}. " if self.missing_column else ""
        return (
            f"{self.path}: {missing}Which column or list holds the words: {ENGLISH.one_of(self.columns)}? "
            "Leave only the words in the file, or in the terminal choose with --column: "
            "by its heading if it has one, or else by its number."
        )


@dataclass(eq=False)
class BadLocalFile(BadFile):
    """A fault that an upload cannot have, so it is not translated."""

    cause: str
    remedy: str

    def __str__(self) -> str:
        return f"{self.path} {self.cause}. {self.remedy}."


def one_line(path: Path, lines: Iterable[str]) -> str:
    """For the terminal or a log."""
    return f"{path}: " + " ".join(line if line.endswith((".", "?")) else f"{line}." for line in lines)

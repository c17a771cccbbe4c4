"""Words for clues, which refusals and descriptions share."""

from wordle.catalogue import Catalogue, translatable

_PLACES = (
    # Translators: "1st" to "12th" each name a letter's place in a word, as in "E is 5th" and "5th letter must be E".
    translatable("1st"),
    translatable("2nd"),
    translatable("3rd"),
    translatable("4th"),
    translatable("5th"),
    translatable("6th"),
    translatable("7th"),
    translatable("8th"),
    translatable("9th"),
    translatable("10th"),
    translatable("11th"),
    translatable("12th"),
)


def place_name(place: int, say: Catalogue) -> str:
    """Places count from 1."""
    return say(_PLACES[place - 1])


def no_more_than(copies: int, letter: str, say: Catalogue) -> str:
    """Says how many times, because a screen reader would read "two As" and "two Is" as words."""
    if copies == 1:
        return say("The word has only one {letter}.", letter=letter)
    if copies == 2:
        return say("{letter} is in the word only twice.", letter=letter)
    return say.plural(
        "{letter} is in the word only {count} time.",
        "{letter} is in the word only {count} times.",
        copies,
        letter=letter,
    )

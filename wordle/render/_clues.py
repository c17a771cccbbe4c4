"""Words for clues, which refusals and descriptions share."""

from wordle.catalogue import Catalogue, later

_PLACES = (
    # Translators: "1st" to "8th" each name a letter's place in a word, as in "E is 5th" and "5th letter must be E".
    later("1st"),
    later("2nd"),
    later("3rd"),
    later("4th"),
    later("5th"),
    later("6th"),
    later("7th"),
    later("8th"),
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

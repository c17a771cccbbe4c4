"""Errors in plain words: the cause, and what to do."""

from wordle import errors
from wordle.catalogue import ENGLISH, Catalogue
from wordle.elsewhere import NothingToSuggest
from wordle.language import LANGUAGES
from wordle.pasted import UnusableInput
from wordle.render._clues import no_more_than, place_name


def explain(error: errors.WordleError, say: Catalogue = ENGLISH, *, language: str = "en") -> str:
    """The error in the language of `say`, with its words in the capitals of `language`.

    Typed text is echoed only once it is known to be letters, so this is safe to show as markdown.
    """
    # The error may be that the language is unknown.
    capitals = LANGUAGES.get(language, LANGUAGES["en"]).capitals
    match error:
        case errors.GameOver():
            return say("This game is over.")
        case errors.ApostropheOrHyphen():
            return say("Words with an apostrophe or a hyphen are not played. Try another word.")
        case errors.NotLetters():
            return say("Type one word, in letters only.")
        case errors.WrongLength(found, needed):
            cause = say.plural("That has {count} letter.", "That has {count} letters.", found)
            remedy = say.plural("Try a word of {count} letter.", "Try a word of {count} letters.", needed)
            return f"{cause} {remedy}"
        case errors.AmbiguousWord(word, choices):
            words = say.one_of(map(capitals, choices))
            return say("{word} could be {words}. Type it with its accents.", word=capitals(word), words=words)
        case errors.NearlyAWord(word, meant):
            return say(
                "{word} is not in the word list. Did you mean {meant}?", word=capitals(word), meant=capitals(meant)
            )
        case errors.WrongAlphabet(first_letters=letters):
            # Translators: {letters} reads like "A, B, C".
            return say(
                "That has letters from another alphabet. Switch your keyboard: the words here use {letters} and so on.",
                letters=", ".join(map(capitals, letters)),
            )
        case errors.UnknownWord(word):
            return say("{word} is not in the word list. Try another word.", word=capitals(word))
        case errors.AlreadyPlayed(word):
            return say("{word} was already played. Try another word.", word=capitals(word))
        case errors.GreenMoved() | errors.LetterMissing() | errors.LetterRuledOut() | errors.PlaceRuledOut():
            return f"{_clue(error, capitals(error.letter), say)} {_demand(error, say)}"
        case errors.BadRules():
            return _bad_rules(error, say)
        case errors.TooFewAnswers(length, 1):
            return say.plural(
                "The answer list has no {count}-letter word to play. Try another length.",
                "The answer list has no {count}-letter word to play. Try another length.",
                length,
            )
        case errors.TooFewAnswers(length, needed):
            # Translators: {needed} is 2 or 4.
            return say.plural(
                "The answer list has fewer than {needed} words of {count} letter. Try fewer boards.",
                "The answer list has fewer than {needed} words of {count} letters. Try fewer boards.",
                length,
                needed=needed,
            )
        case UnusableInput(fault=fault, values=values):
            return say(fault.value, **values)
        case NothingToSuggest():
            return _nothing_to_suggest(error, say)
        case errors.NothingFits():
            return _nothing_fits(error, say)
    return str(error)


def not_known(word: str, say: Catalogue) -> str:
    """For a guess in a game played elsewhere, which may have accepted it."""
    return say("{word} is not a word that we know. Check its spelling and language.", word=word)


def _nothing_to_suggest(error: NothingToSuggest, say: Catalogue) -> str:
    mistyped = [not_known(LANGUAGES[error.language].capitals(word), say) for word in error.unknown]
    if error.withheld:
        return "\n".join([*mistyped, say("An accepted word fits, but it is one that we never suggest.")])
    return "\n".join([*mistyped, _nothing_fits(error, say)])


def _nothing_fits(error: errors.NothingFits, say: Catalogue) -> str:
    return say(
        "None of our answers fits after row {number} ({row}). Check the colours up to there.",
        number=error.index + 1,
        row=f"{error.word}:{error.colours}",
    )


def _clue(error: errors.IllegalGuess, letter: str, say: Catalogue) -> str:
    """The clue that a guess ignores."""
    match error:
        case errors.GreenMoved(place=place):
            # Translators: {place} is one of "1st" to "12th".
            return say("{place} letter must be {letter}.", place=place_name(place + 1, say), letter=letter)
        case errors.LetterMissing(needed=1):
            return say("The guess must contain {letter}.", letter=letter)
        case errors.LetterMissing(needed=2):
            return say("The guess must contain {letter} twice.", letter=letter)
        case errors.LetterMissing(needed=needed):
            return say.plural(
                "The guess must contain {letter} {count} time.",
                "The guess must contain {letter} {count} times.",
                needed,
                letter=letter,
            )
        case errors.LetterRuledOut(allowed=0):
            return say("The word has no {letter}, so the guess cannot use it.", letter=letter)
        case errors.LetterRuledOut(allowed=allowed):
            return no_more_than(allowed, letter, say)
        case errors.PlaceRuledOut(place=place):
            # Translators: {place} is one of "1st" to "12th".
            return say("{letter} is not the {place} letter.", letter=letter, place=place_name(place + 1, say))
    return str(error)


def _demand(error: errors.IllegalGuess, say: Catalogue) -> str:
    if isinstance(error, errors.GreenMoved | errors.LetterMissing) and not error.ultra:
        return say("In hard mode, every guess must use the letters found.")
    return say("In ultra mode, every guess must fit all the clues.")


def _bad_rules(error: errors.BadRules, say: Catalogue) -> str:
    match error:
        case errors.NoSuchVariant("length", offered):
            return say("The length must be {numbers}.", numbers=say.one_of(map(str, offered)))
        case errors.NoSuchVariant("boards", offered):
            # Translators: how many boards a game has. {numbers} is "1, 2 or 4".
            return say("The boards must be {numbers}.", numbers=say.one_of(map(str, offered)))
        case errors.UnknownLanguage(codes):
            return say("There are no words in that language. Choose {codes}.", codes=say.one_of(codes))
        case errors.LanguageLacksLength(code, length, lengths):
            # Translators: {language} is a language's own name for itself, such as Deutsch.
            return say.plural(
                "The word list for {language} has no words of {count} letter. Choose a length of {numbers}.",
                "The word list for {language} has no words of {count} letters. Choose a length of {numbers}.",
                length,
                language=LANGUAGES[code].name,
                numbers=say.one_of(map(str, lengths)),
            )
        case errors.StrictWithSeveralBoards():
            return say("Hard and ultra need a single board: one guess cannot obey the clues of several words.")
        case errors.AdversaryWithSeveralBoards():
            return say("Adversarial mode needs a single board: it would keep the same words on each.")
    return str(error)

"""Errors in plain words: the cause, and what to do."""

from wordle import errors
from wordle.render._phrases import count, listed, ordinal

_COPIES = {2: "two", 3: "three", 4: "four"}


def explain(error: errors.WordleError) -> str:
    """Typed text is echoed only once it is known to be letters, so this is safe to show as markdown."""
    match error:
        case errors.GameOver():
            return "This game is over."
        case errors.NotLetters():
            return "Type one word, in letters only."
        case errors.WrongLength(found, needed):
            return f"That has {count(found, 'letter')}. Try a word of {needed} letters."
        case errors.UnknownWord(word):
            return f"{word.upper()} is not in the word list. Try another word."
        case errors.AlreadyPlayed(word):
            return f"{word.upper()} was already played. Try another word."
        case errors.GreenMoved(letter, place):
            return f"{ordinal(place + 1)} letter must be {letter.upper()}."
        case errors.LetterMissing(letter, needed):
            return f"The guess must contain {_copies(letter, needed)}."
        case errors.LetterRuledOut(letter, 0):
            return f"The word has no {letter.upper()}, so the guess cannot use it."
        case errors.LetterRuledOut(letter, allowed):
            return f"The word has only {'one ' if allowed == 1 else ''}{_copies(letter, allowed)}."
        case errors.PlaceRuledOut(letter, place):
            return f"{letter.upper()} is not the {ordinal(place + 1)} letter."
        case errors.NoSuchVariant(option, offered):
            return f"The {option} must be {listed(map(str, offered), 'or')}."
        case errors.StrictWithSeveralBoards():
            return "Hard and ultra need a single board: one guess cannot obey the clues of several words."
        case errors.AdversaryWithSeveralBoards():
            return "Adversarial mode needs a single board: it would keep the same words on each."
        case errors.TooFewAnswers(length, 1):
            return f"The answer list has no {length}-letter word to play. Try another length."
        case errors.TooFewAnswers(length, needed):
            return f"The answer list has fewer than {needed} words of {length} letters. Try fewer boards."
        case errors.NothingFits(index, word, colours):
            return f"No word in the list fits after row {index + 1} ({word}:{colours}). Check its colours."
    return str(error)


def _copies(letter: str, copies: int) -> str:
    return letter.upper() if copies == 1 else f"{_COPIES.get(copies, copies)} {letter.upper()}s"

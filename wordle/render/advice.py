"""The solver's advice in plain sentences. They never name the word, which the caller may want to hide."""

from wordle.advice import Advice
from wordle.catalogue import ENGLISH, Catalogue
from wordle.game import Mode, Position


def reason(advice: Advice, position: Position, say: Catalogue = ENGLISH) -> str:
    """Why the word is good."""
    if advice.candidates == 1:
        return say("It is the only word in the list that fits.")
    if len(position.unsolved) > 1:
        narrows = say("It narrows down the open boards.")
        return say("It could solve a board.") + f" {narrows}" if advice.could_win else narrows
    if position.turns_left == 1:
        return say("On the last turn, only a word that fits can win.")
    if advice.largest_group == 1:
        split = say("Its colours will show which word it is.")
    else:
        split = say.plural(
            "It cuts {count} word down to {most} at most.",
            "It cuts {count} words down to {most} at most.",
            advice.candidates,
            most=advice.largest_group,
        )
    if position.rules.mode == Mode.ADVERSARIAL:
        return split
    role = say("It could be the answer.") if advice.could_win else say("It can't be the answer, but it is a good test.")
    return f"{role} {split}"


def outlook(advice: Advice, position: Position, say: Catalogue = ENGLISH) -> str:
    """What to expect from here, and whether any move could be better."""
    proof = say("Proven: no move is better.") if advice.proven else say("There may be an even better move.")
    return f"{prospects(advice, position, say)} {proof}"


def prospects(advice: Advice, position: Position, say: Catalogue = ENGLISH) -> str:
    """The chance of a win, and the guesses that it takes."""
    chance = advice.win_chance
    if chance is None:
        return guesses_needed(advice, say) or say("A win needs luck.")
    if chance == 0 and advice.proven:
        return say("This game can no longer be won.")
    if chance == 1:
        return " ".join([say("Best play from here is a sure win."), guesses_needed(advice, say)]).rstrip()
    if chance == 0 or position.rules.mode == Mode.ADVERSARIAL:
        return say("A win needs luck.") if position.rules.mode == Mode.CLASSIC else say("No sure win was found.")
    odds = say.percent(min(max(chance, 0.01), 0.99))  # rounding must not promise a certainty
    return say("With best play, it wins {percent} of the time.", percent=odds)


def guesses_needed(advice: Advice, say: Catalogue = ENGLISH) -> str:
    """A sentence on how many more guesses it takes, or nothing if that is not known."""
    if advice.expected is None:
        return ""
    number = say.number(advice.expected, 0 if advice.expected == int(advice.expected) else 1)
    # Translators: {number} is an average, such as 2.4.
    return say("Guesses to go, with this one: about {number}.", number=number)

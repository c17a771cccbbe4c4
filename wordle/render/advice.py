"""The solver's advice in plain sentences. They never name the word, which the caller may want to hide."""

from wordle.advice import Advice
from wordle.catalogue import ENGLISH, Catalogue
from wordle.feedback import candidates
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
        split = say("Its colours will tell you the word.")
    else:
        split = say.plural(
            "It cuts {count} possible word to {most} or fewer.",
            "It cuts {count} possible words to {most} or fewer.",
            advice.candidates,
            most=advice.largest_group,
        )
    return split if position.rules.mode == Mode.ADVERSARIAL else f"{_role(advice, position, say)} {split}"


def outlook(advice: Advice, position: Position, say: Catalogue = ENGLISH) -> str:
    """What to expect from here, and whether any move could be better."""
    proof = say("Proven: no move is better.") if advice.proven else say("There may be an even better move.")
    return f"{prospects(advice, position, say)} {proof}"


def prospects(advice: Advice, position: Position, say: Catalogue = ENGLISH) -> str:
    """The chance of a win, and when to expect it."""
    chance = advice.win_chance
    if chance is None:
        return _finish(advice, position, say) or say("No sure win was found.")
    if chance == 0 and advice.proven:
        return say("This game can no longer be won.")
    if chance == 1:
        return f"{say('With the best moves, you are sure to win.')} {_finish(advice, position, say)}".rstrip()
    if chance == 0 or position.rules.mode == Mode.ADVERSARIAL:
        return say("No sure win was found.")
    odds = say.percent(min(max(chance, 0.01), 0.99))  # rounding must not promise a certainty
    return say("Your chance of winning is about {percent}.", percent=odds)


def stopped_early(say: Catalogue = ENGLISH) -> str:
    """For a result that is `cut_short`. None is remembered, so asking again does help."""
    return say("The computer was busy, so the search was cut short. Ask again for a full one.")


def _role(advice: Advice, position: Position, say: Catalogue) -> str:
    if advice.could_win:
        return say("It could be the answer.")
    if candidates([advice.word], position.boards[position.unsolved[0]]):  # it fits, but is not in the answer list
        return say("It is unlikely to be the answer, but it is a good test.")
    return say("It can't be the answer, but it is a good test.")


def _finish(advice: Advice, position: Position, say: Catalogue) -> str:
    """The guess that wins on average, counted as the board counts it. Nothing if that is not known."""
    if advice.expected is None:
        return ""
    # Translators: {number} is a turn of the game, such as 4 for the fourth guess.
    return say("Expect to finish around guess {number}.", number=len(position.guesses) + int(advice.expected + 0.5))

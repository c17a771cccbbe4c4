"""The solver's advice in plain sentences. They never name the word, which the caller may want to hide."""

from wordle.advice import Advice
from wordle.game import Mode, Position
from wordle.render._phrases import count


def reason(advice: Advice, position: Position) -> str:
    """Why the word is good."""
    if advice.candidates == 1:
        return "It is the only word that fits."
    if len(position.unsolved) > 1:
        gain = "could solve a board, and narrows" if advice.could_win else "narrows"
        return f"It {gain} down the {advice.candidates:,} words that fit the open boards."
    if position.turns_left == 1:
        return f"On the last turn only a word that fits can win, and this is one of the {advice.candidates:,}."
    if advice.largest_group == 1:
        split = f"tells all {advice.candidates:,} words apart" if advice.candidates > 2 else "settles which of 2 it is"
    else:
        split = f"cuts {advice.candidates:,} words down to {advice.largest_group:,} at most"
    if position.rules.mode == Mode.ADVERSARIAL:
        return f"It {split}."
    return (
        f"It could be the answer, and it {split}." if advice.could_win else f"It can't be the answer, but it {split}."
    )


def outlook(advice: Advice, position: Position) -> str:
    """The guesses expected from here, and whether the move is proven."""
    proof = "Proven: no move is better." if advice.proven else "The best found in the time allowed, not proven."
    return f"{prospects(advice, position)} {proof}"


def prospects(advice: Advice, position: Position) -> str:
    chance, expected = advice.win_chance, advice.expected
    if chance is None:
        return f"Expect about {expected:.1f} guesses from here, counting this one." if expected else "A win needs luck."
    if chance == 0 and advice.proven:
        return "This game can no longer be won."
    guesses = ""
    if expected is not None:
        amount = count(int(expected), "guess") if expected == int(expected) else f"{expected:.2f} guesses on average"
        guesses = f"{amount} from here, counting this one"
    if chance == 1:
        return f"A sure win: {guesses}." if guesses else "A sure win."
    lead = "No sure win is left" if advice.proven else "No sure win was found"
    if chance == 0 or position.rules.mode == Mode.ADVERSARIAL:
        return f"{lead}."
    odds = f"{min(max(chance, 0.01), 0.99):.0%}"  # rounding must not promise a certainty
    return f"{lead}: this wins {odds} of the time" + (f", in {guesses}." if guesses else ".")

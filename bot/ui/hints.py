"""The three kinds of hint, as text. They are given a position, never a secret."""

from wordle.advice import Advice
from wordle.errors import NothingFits
from wordle.game import Position
from wordle.hinting import most_telling, telling_letters, words_left
from wordle.lexicon import Lexicon
from wordle.render._phrases import count
from wordle.render.advice import outlook, prospects, reason

_SHOWN_WORDS = 10
_SHOWN_LETTERS = 5


def has_answers(position: Position, lexicon: Lexicon) -> bool:
    """False if a veto or a new word list has left some board without a fitting answer."""
    try:
        return all(words_left(position.boards[board], lexicon) for board in position.unsolved)
    except NothingFits:
        return False


def words(position: Position, lexicon: Lexicon) -> list[str]:
    blocks = []
    for label, left in _boards(position, lexicon):
        best = most_telling(left)[:_SHOWN_WORDS]
        lead = f"{label}**{count(len(left), 'word')}** still {'fits' if len(left) == 1 else 'fit'}."
        if len(left) > 1:
            lead += f" The {len(best)} most telling:" if len(left) > len(best) else " The most telling first:"
        blocks.append(lead + "\n" + "  ".join(f"||{word.upper()}||" for word in best))
    return blocks


def letters(position: Position, lexicon: Lexicon) -> list[str]:
    blocks = []
    for label, left in _boards(position, lexicon):
        # A letter that every candidate has tells none apart, and would spell out the answer.
        useful = [item for item in telling_letters(position, left) if item[1] < len(left)][:_SHOWN_LETTERS]
        if useful:
            lines = [f"**{letter.upper()}** is in {holding:,}" for letter, holding in useful]
            lead = f"The letters most worth testing, among the {len(left):,} words that fit:"
            blocks.append("\n".join([label + lead, *lines]))
        elif len(left) == 1:
            blocks.append(f"{label}Only 1 word fits, so no letter needs testing.")
        else:
            blocks.append(f"{label}No untried letter tells the {len(left)} fitting words apart. Move the known ones.")
    return blocks


def best(position: Position, advice: Advice) -> list[str]:
    blocks = [f"Play ||{advice.word.upper()}||. {reason(advice, position)}", outlook(advice, position)]
    if everyday := advice.everyday:
        blocks.append(
            f"That word is obscure. The best everyday word is ||{everyday.word.upper()}||. "
            + _cost(advice, everyday, position)
        )
    return blocks


def _cost(advice: Advice, everyday: Advice, position: Position) -> str:
    if advice.expected is None or everyday.expected is None or advice.win_chance != everyday.win_chance:
        return prospects(everyday, position)
    extra = everyday.expected - advice.expected
    return f"It costs {extra:.2f} more guesses on average." if extra >= 0.005 else "It costs next to nothing."


def _boards(position: Position, lexicon: Lexicon) -> list[tuple[str, tuple[str, ...]]]:
    several = position.rules.boards > 1
    return [
        (f"Board {board + 1}: " if several else "", words_left(position.boards[board], lexicon))
        for board in position.unsolved
    ]

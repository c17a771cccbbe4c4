"""What the solver reports. Kept apart from it so that a process can read results without loading NumPy."""

from dataclasses import dataclass

PATIENT_SECONDS = 20.0  # the deadline for a player who is waiting, so that a busy machine finishes the usual work


@dataclass(frozen=True)
class Advice:
    """A move and what follows from it. Counts of guesses include this one."""

    word: str
    proven: bool  # no move is better, in this variant
    candidates: int  # words that still fit, summed over the unsolved boards
    could_win: bool  # the word is one of them
    largest_group: int  # the most that could still fit afterwards, on one board
    total: int | None  # guesses summed over all cases, with every one won; None without a known sure win
    expected: float | None  # mean guesses from here, in the games that are won
    win_chance: float | None  # 1.0 for a sure win; None where it could not be worked out
    everyday: "Advice | None" = None  # the best everyday word, when this one is obscure
    cut_short: bool = False  # the deadline came before the work was done, so asking again may give another answer


@dataclass(frozen=True)
class TurnReview:
    word: str
    before: int  # words that fitted, summed over the unsolved boards
    after: int  # 0 once the game is won
    skill: int  # 0 to 100, against the best move
    luck: int | None  # 0 to 100, and 50 on average; None where chance had no part
    better: str | None  # a better everyday word, if there was one
    proven: bool  # the comparison is exact
    obscure_better: str | None = None  # a better word, when only an obscure one was better
    cut_short: bool = False  # as in `Advice`


@dataclass(frozen=True)
class OpenerRating:
    """How well a first word does on one board, over all answers."""

    word: str
    total: int | None  # guesses summed over all answers; None without a known sure win
    proven: bool  # the figures are exact for this word, which need not be the best opener
    expected: float | None  # mean guesses in the games that are won
    lost: int | None  # answers that are not found in time; None if the word was only estimated
    cut_short: bool = False  # as in `Advice`

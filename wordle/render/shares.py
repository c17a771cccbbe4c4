"""Why a message is not a Wordle result. The message is never repeated, because it may give the answer away."""

from wordle.catalogue import Catalogue, translatable
from wordle.shares import NotAResult, Reason

_SENTENCES = {
    Reason.NOTHING_FOUND: translatable("That message has no Wordle result. Paste what the game's Share button copies."),
    Reason.QUOTED: translatable("That result is a quotation. Count the original message."),
    Reason.NO_HEADER: translatable("Those squares need a line of their own above them, such as “Wordle 1,234 3/6”."),
    Reason.NO_GRID: translatable("That result has no squares, so only the player who posted it can count it."),
    Reason.OLD_WITHOUT_GRID: translatable(
        "A result with no squares counts only for the last few days' puzzles. Paste it with its squares."
    ),
    Reason.IMPOSSIBLE_SCORE: translatable("That score is impossible. A Wordle score is 1/6 to 6/6, or X/6."),
    Reason.GRID_DISAGREES: translatable("That score does not match its squares. Paste the result again, unchanged."),
    Reason.FUTURE_PUZZLE: translatable("That puzzle was not out when the message was posted. Check its number."),
    Reason.SEVERAL_RESULTS: translatable("That message has different scores for one puzzle. Post yours by itself."),
    Reason.COPIED_SUMMARY: translatable("A summary counts only when the official Wordle app posted it."),
    Reason.NOBODY_WON: translatable(
        "Nobody won that day, and the summary does not say who finished, so nothing counts."
    ),
    Reason.STILL_PLAYING: translatable("That message only says who was playing. Count the next day's summary."),
}


def explain_no_result(error: NotAResult, say: Catalogue) -> str:
    return say(_SENTENCES[error.reason])

"""The review of a game, played here or elsewhere."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.service.policy import is_shared
from bot.service.review import NothingToReview
from bot.store.records import StoredGame, Style
from bot.ui.card import LONGEST_TEXT, Card, File, Look, length_of, note, with_chart
from bot.ui.refusals import refusal_card
from bot.ui.rows import LONGEST_BESIDE, draw_rows
from bot.ui.text import lines, player, small
from bot.ui.titles import title
from wordle.catalogue import Catalogue
from wordle.lessons import GameReview, Lesson
from wordle.render.charts import draw_review
from wordle.render.elsewhere import assumed_answer
from wordle.render.lessons import ReviewText, review_text
from wordle.render.sentences import review_alt
from wordle.render.squares import row_squares

_MOST_LESSONS = 3  # in a review of several boards


class _Frame(NamedTuple):
    """What depends on where the game was played."""

    heading: str
    players: Sequence[str]  # for each turn, and empty where there was only one player
    assumptions: str = ""
    footnote: str = ""


def review_card(stored: StoredGame, review: GameReview, look: Look) -> Card:
    say = look.private
    players = [player(move.player_name, say) if is_shared(stored) else "" for move in stored.guesses]
    return _card(review, _Frame(say("Review: {title}", title=title(stored, say)), players), look)


def elsewhere_review_card(review: GameReview, language_note: str, look: Look, *, may_be_lost: bool) -> Card:
    say, answers = look.private, review.lessons[0].steps[0].before
    footnote = say.plural(
        "Rated against our list of {count} likely answer.", "Rated against our list of {count} likely answers.", answers
    )
    heading = say("Review of a game played elsewhere")
    assumptions = lines(language_note, assumed_answer(review.game, say) if may_be_lost else "")
    return _card(review, _Frame(heading, [""] * len(review.lessons), assumptions, footnote), look)


def _card(review: GameReview, frame: _Frame, look: Look) -> Card:
    say, language = look.private, review.game.rules.language
    shows_boards = review.game.rules.boards > 1 and review.lessons and look.style != Style.TEXT
    blocks = _with_boards(review, frame, look) if shows_boards else _turn_by_turn(review, frame, look)
    ratings = [lesson.rating for lesson in review.lessons]
    draw = partial(draw_review, ratings, say, contrast=look.style == Style.CONTRAST, language=language)
    return with_chart(Card(blocks), File("review.png", draw, review_alt(ratings, say, language=language)), look.style)


def _turn_by_turn(review: GameReview, frame: _Frame, look: Look) -> list[str]:
    rows = _rows(review, look)
    # A long game on four boards can outgrow a message. Its counts go first, then its lessons.
    for counts, lessons in ((True, True), (False, True), (False, False)):
        blocks = _blocks(review_text(review, look.private, _bold, counts=counts, lessons=lessons), rows, frame)
        if length_of(blocks) <= LONGEST_TEXT:
            break
    return blocks


def _with_boards(review: GameReview, frame: _Frame, look: Look) -> list[str]:
    """Several boards, and then their turns in brief. Only the weakest turns have advice, or it would fill screens."""
    say, game = look.private, review.game
    text, taught = (review_text(review, say, _bold, counts=False, lessons=lessons) for lessons in (False, True))
    teachable = [index for index, turn in enumerate(taught.turns) if turn != text.turns[index]]
    weakest = sorted(teachable, key=lambda index: review.lessons[index].rating.skill)[:_MOST_LESSONS]
    turns = []
    for index, (lesson, name) in enumerate(zip(review.lessons, frame.players, strict=True)):
        turn = (taught if index in weakest else text).turns[index]
        left = _words_left(lesson, game.rules.boards, say)
        turns += [f"**{index + 1}\\. {turn.word}** · {turn.ratings}", small(name, left), *turn.notes]
    key = small(f"{text.key} {say('Words left are counted for each board in order.')}")
    for tiles in (look.tiles.for_letters("".join(game.guesses), game.rules.language, look.style), None):
        boards = draw_rows(game.position, look.style, tiles, say, is_over=True)
        blocks = [_top(text, frame), *boards, lines(*turns), key]
        if length_of(blocks) <= LONGEST_TEXT:
            return blocks
    return _turn_by_turn(review, frame, look)


def _words_left(lesson: Lesson, boards: int, say: Catalogue) -> str:
    left = {step.board: str(len(step.left)) for step in lesson.steps if step.left}
    counts = ", ".join(left.get(board, "✓") for board in range(boards))
    # Translators: {counts} has a number for each board, or a tick if it is solved, such as "12, 3, ✓, 40".
    return say("Words left: {counts}", counts=counts) if left else ""


def _rows(review: GameReview, look: Look) -> list[str]:
    """Each turn's word, with its colours where it has only one row of them."""
    game, (first, *others) = review.game, review.game.position.boards
    words = [f"**{game.rules.capitals(word)}**" for word in game.guesses]
    if others or look.style == Style.TEXT:
        return words
    is_short = game.rules.length <= LONGEST_BESIDE
    if tiles := look.tiles.for_letters("".join(game.guesses), game.rules.language, look.style):
        drawn = [tiles.row(row) for row in first]
        if is_short:
            return drawn
    else:
        drawn = [row_squares(row, contrast=look.style == Style.CONTRAST) for row in first]
    return [f"{word} {row}" if is_short else lines(word, row) for word, row in zip(words, drawn, strict=True)]


def _blocks(text: ReviewText, rows: Sequence[str], frame: _Frame) -> list[str]:
    turns = (
        lines(f"**{number}\\.** {row}", small(name, turn.ratings), *turn.notes)
        for number, (turn, row, name) in enumerate(zip(text.turns, rows, frame.players, strict=True), 1)
    )
    return [_top(text, frame), *turns, small(f"{text.key} {frame.footnote}".rstrip())]


def _top(text: ReviewText, frame: _Frame) -> str:
    return lines(f"### {frame.heading}", frame.assumptions, text.summary)


def _bold(word: str) -> str:
    return "**" + word.replace("_", "\\_") + "**"  # a trap's pattern has an underscore


@refusal_card.register
def _(refusal: NothingToReview, say: Catalogue) -> Card:
    cause = say("You have no finished game here to review. Play one with `/wordle start`, then ask again.")
    return note(lines(cause, say("For a game played elsewhere, type its guesses after `/review words:`.")))

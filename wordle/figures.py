"""What a reviewed game comes to: its skill and luck, its chief mistake and its best moves."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from wordle.lessons import Ending, GameReview, Lesson, Mistake

_MISTAKE_BELOW = 80  # in skill. Everyday openers and sound guesses lie above it
_TOSS_UP = 2  # with so few words left, a guess takes no thought


class Figures(NamedTuple):
    """The first three are None for a game that was not played out, or was won at once."""

    skill: int | None
    luck: int | None  # also None where chance had no part
    mistake: Mistake | None  # of the weakest guess, if that was weak enough
    best_turns: tuple[int, ...]  # those that took thought and were not wasted, counted from 0, and the best first


def figures_of(review: GameReview) -> Figures:
    best_turns = _best_turns(review.lessons)
    if not _is_rated(review):
        return Figures(None, None, None, best_turns)
    ratings = [lesson.rating for lesson in review.lessons]
    luck = [rating.luck for rating in ratings if rating.luck is not None]
    skill = round(fmean(rating.skill for rating in ratings))
    return Figures(skill, round(fmean(luck)) if luck else None, _chief_mistake(review.lessons), best_turns)


def _is_rated(review: GameReview) -> bool:
    """A game that was left after one good guess, or won by one lucky guess, says nothing of its player."""
    return bool(review.lessons) and review.ending in (Ending.WON, Ending.LOST) and not won_at_once(review)


def won_at_once(review: GameReview) -> bool:
    """With the first guess, and not because the list has only one word."""
    return review.ending == Ending.WON and len(review.lessons) == 1 and review.lessons[0].steps[0].before > 1


def _chief_mistake(lessons: Sequence[Lesson]) -> Mistake | None:
    turn, lesson = min(enumerate(lessons), key=lambda each: each[1].rating.skill)
    if lesson.rating.skill >= _MISTAKE_BELOW:
        return None
    if turn == 0:
        return Mistake.WEAK_OPENER
    if all(step.only_word and step.left for step in lesson.steps):
        return Mistake.MISSED_LAST_WORD
    if all(len(step.left) == step.before for step in lesson.steps):
        return Mistake.WASTED_GUESS
    if lesson.ignored:
        return Mistake.IGNORED_CLUE
    stronger = lesson.rating.better or lesson.rating.obscure_better
    traps = (earlier.trap.words for earlier in lessons[: turn + 1] if earlier.trap)
    if any(lesson.rating.word in words and stronger not in words for words in traps):
        return Mistake.TRAP
    return Mistake.WEAK_GUESS


def _best_turns(lessons: Sequence[Lesson]) -> tuple[int, ...]:
    """An opener is learnt by heart, so any sound later move beats it. Of equals, the one among more words is better."""
    ranked = [
        (turn > 0 and lesson.rating.skill >= _MISTAKE_BELOW, lesson.rating.skill, turn > 0, lesson.rating.before, turn)
        for turn, lesson in enumerate(lessons)
        if lesson.rating.skill and not lesson.played.certain and max(step.before for step in lesson.steps) > _TOSS_UP
    ]
    return tuple(turn for *_, turn in sorted(ranked, reverse=True))

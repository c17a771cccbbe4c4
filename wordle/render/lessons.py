"""The wording of a review, for the terminal and Discord alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean

from wordle import errors
from wordle.advice import TurnReview
from wordle.catalogue import Catalogue, translatable
from wordle.game import Difficulty, Mode, Rules
from wordle.lessons import BoardStep, Ending, GameReview, Lesson, Split, Trap
from wordle.render._clues import place_name
from wordle.render.hints import Mark, on_board

_PRAISE = (
    (90, translatable("Superb play.")),
    (75, translatable("Strong play.")),
    (55, translatable("Solid play.")),
    (0, translatable("You got there, and there was a quicker way.")),
)
_BLAMELESS_SKILL = 85
_FEW_WORDS = 8  # the most that are named, divided among the boards
_SMALL_POOL = 20  # up to here the worst case is easier to picture than an average


@dataclass(frozen=True)
class TurnText:
    word: str  # in capitals, and not marked up
    ratings: str
    notes: tuple[str, ...]


@dataclass(frozen=True)
class ReviewText:
    summary: str
    turns: tuple[TurnText, ...]
    key: str  # what the ratings mean. Empty if there are no turns


def review_text(
    review: GameReview, say: Catalogue, mark: Mark = str, *, counts: bool = True, lessons: bool = True
) -> ReviewText:
    """The review in sentences. `mark` formats each word that a note names, and a trap's pattern, such as _OUND.

    Where room is short, leave out the `counts` of words left on unsolved boards, or the `lessons` of each turn.
    """
    rules = review.game.rules

    def show(word: str) -> str:
        return mark(rules.capitals(word))

    def notes(lesson: Lesson) -> Iterator[str]:
        for step in lesson.steps:
            if counts or not step.left:
                yield on_board(step.board, _step(step, rules, say, show), rules, say)
        if lessons:
            yield from _teaching(lesson, rules, say, show)

    turns = tuple(
        TurnText(rules.capitals(each.rating.word), _ratings(each.rating, say), tuple(notes(each)))
        for each in review.lessons
    )
    key = [say("Skill 100 is the best move.")] if turns else []
    if any(lesson.rating.luck is not None for lesson in review.lessons):
        key.append(say("Average luck is 50."))
    return ReviewText(" ".join(_summary(review, say, show)), turns, " ".join(key))


def the_answer_was(words: list[str], say: Catalogue) -> str:
    if len(words) == 1:
        return say("The word was {word}.", word=words[0])
    return say("The words were {words}.", words=say.all_of(words))


def _summary(review: GameReview, say: Catalogue, show: Mark) -> Iterator[str]:
    guesses = len(review.game.guesses)
    match review.ending:
        case Ending.WON:
            yield say.plural("Won in {count} guess.", "Won in {count} guesses.", guesses)
        case Ending.LOST:
            yield say("Out of turns.")
        case Ending.GIVEN_UP:
            yield say.plural("Given up after {count} guess.", "Given up after {count} guesses.", guesses)
        case Ending.OUT_OF_TIME:
            yield say.plural("Time ran out after {count} guess.", "Time ran out after {count} guesses.", guesses)
        case Ending.UNFINISHED:
            yield say.plural("Not solved after {count} guess.", "Not solved after {count} guesses.", guesses)
    if review.missed:
        yield the_answer_was([show(word) for word in review.missed], say)
    if review.lessons and review.ending in (Ending.WON, Ending.LOST):  # only a whole game gets a verdict
        skill = round(fmean(lesson.rating.skill for lesson in review.lessons))
        luck = [lesson.rating.luck for lesson in review.lessons if lesson.rating.luck is not None]
        yield _verdict(review, skill, say, show)
        yield say("Skill {skill}.", skill=skill)
        if luck:
            yield say("Luck {luck}.", luck=round(fmean(luck)))


def _verdict(review: GameReview, skill: int, say: Catalogue, show: Mark) -> str:
    if review.ending == Ending.WON:
        if len(review.lessons) <= 2 and skill < _PRAISE[1][0]:
            return say("A lucky win!")
        return say(next(praise for least, praise in _PRAISE if skill >= least))
    missed = {review.game.secrets[board] for board in review.game.position.unsolved}
    for lesson in review.lessons:
        if lesson.trap and missed.intersection(lesson.trap.words):
            # Translators: {pattern} is a word with a gap, such as _OUND.
            return say("The {pattern} trap caught you.", pattern=show(lesson.trap.pattern))
    if all(lesson.rating.skill >= _BLAMELESS_SKILL for lesson in review.lessons):
        return say("Good moves, but a hard word.")
    return say("Stronger moves were there to find.")


def _ratings(rating: TurnReview, say: Catalogue) -> str:
    skill = rating.skill
    told = say("Skill {skill}.", skill=skill) if rating.proven else say("Skill about {skill}.", skill=skill)
    return told if rating.luck is None else f"{told} " + say("Luck {luck}.", luck=rating.luck)


def _teaching(lesson: Lesson, rules: Rules, say: Catalogue, show: Mark) -> Iterator[str]:
    if not lesson.listed:
        yield say("This word is not in our list. Check its spelling.")
    # The best move often sets a clue aside on purpose.
    if lesson.ignored and lesson.rating.skill < 100:
        yield _ignored(lesson.ignored, rules.capitals, say)
    if lesson.trap:
        yield _trap(lesson.trap, rules, say, show)
    if lesson.better:
        word = show(lesson.better.word)
        if all(step.left for step in lesson.steps):
            verdict = say("{word} was stronger.", word=word)
        else:
            verdict = say("That paid off, though {word} does better on average.", word=word)
        yield f"{verdict} {_why_better(lesson, lesson.better, rules, say)}"
    elif lesson.rating.skill < 100:
        yield say("No everyday word was better.")


def _step(step: BoardStep, rules: Rules, say: Catalogue, show: Mark) -> str:
    if not step.left:
        if step.before == 1:
            return say("Solved! It was the only word left.")
        return say.plural(
            "Solved! You picked it out of {count} word.", "Solved! You picked it out of {count} words.", step.before
        )
    told = []
    if step.before > 1:
        told.append(
            say.plural(
                "From {count} word to {after}.", "From {count} words to {after}.", step.before, after=len(step.left)
            )
        )
    if len(step.left) <= _FEW_WORDS // rules.boards:
        # Translators: the words that still fit.
        told.append(say("Left: {words}.", words=say.all_of(map(show, step.left))))
    return " ".join(told)


def _ignored(clue: errors.IllegalGuess, capitals: Callable[[str], str], say: Catalogue) -> str:
    match clue:
        case errors.GreenMoved(letter, place):
            # Translators: {place} is one of "1st" to "8th".
            return say(
                "It ignored a clue: the {place} letter is {letter}.",
                place=place_name(place + 1, say),
                letter=capitals(letter),
            )
        case errors.PlaceRuledOut(letter, place):
            return say(
                "It ignored a clue: the {place} letter is not {letter}.",
                place=place_name(place + 1, say),
                letter=capitals(letter),
            )
        case errors.LetterMissing(letter, 1):
            return say("It ignored a clue: the word has the letter {letter}.", letter=capitals(letter))
        case errors.LetterMissing(letter):
            return say("It ignored a clue: the word has another {letter}.", letter=capitals(letter))
        case errors.LetterRuledOut(letter, 0):
            return say("It ignored a clue: the word has no {letter}.", letter=capitals(letter))
        case errors.LetterRuledOut(letter):
            return say("It ignored a clue: the word has no further {letter}.", letter=capitals(letter))
    raise AssertionError(f"Ultra mode names no such clue: {clue!r}")


def _trap(trap: Trap, rules: Rules, say: Catalogue, show: Mark) -> str:
    # Translators: {pattern} is a word with a gap, such as _OUND.
    named = say.plural(
        "A trap: {count} word fitted {pattern}.",
        "A trap: {count} words fitted {pattern}.",
        len(trap.words),
        pattern=show(trap.pattern),
    )
    if trap.tester:
        letters = say.all_of(map(rules.capitals, trap.tested))
        return f"{named} " + say("{word} tests {letters} at once.", word=show(trap.tester), letters=letters)
    if rules.difficulty != Difficulty.NORMAL:
        return f"{named} " + say("At this difficulty, test such letters before the greens lock you in.")
    return named


def _why_better(lesson: Lesson, better: Split, rules: Rules, say: Catalogue) -> str:
    played = lesson.played
    if better.certain and not played.certain:
        return say("It was the only word left.")
    could_only_win = better.could_win and not played.could_win
    adversarial = rules.mode == Mode.ADVERSARIAL  # the adversary always picks the worst case
    if could_only_win and not adversarial and max(step.before for step in lesson.steps) <= _SMALL_POOL:
        return say("It could have been the answer.")
    lower_average = round(better.average, 1) < round(played.average, 1) and not adversarial
    if better.worst < played.worst and (played.worst <= _SMALL_POOL or not lower_average):
        # Translators: {yours} is the same number for the word that was played.
        return say.plural(
            "At worst it leaves {count} word, against {yours} for yours.",
            "At worst it leaves {count} words, against {yours} for yours.",
            better.worst,
            yours=played.worst,
        )
    if lower_average:
        average, yours = say.number(better.average, 1), say.number(played.average, 1)
        return say("Words left on average: {average}, against {yours} for yours.", average=average, yours=yours)
    if could_only_win and not adversarial:
        return say("It could have been the answer.")
    return say("The words that it leaves are easier to tell apart.")

"""The wording of a review, for the terminal and Discord alike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordle import errors
from wordle.advice import TurnReview
from wordle.catalogue import Catalogue, translatable
from wordle.figures import figures_of, won_at_once
from wordle.game import Difficulty, Mode, Rules
from wordle.lessons import GOOD_ENOUGH, BoardStep, Ending, GameReview, Lesson, Split, Trap
from wordle.render._clues import place_name
from wordle.render.advice import stopped_early
from wordle.render.hints import Mark, on_board
from wordle.render.refusals import not_known

# The least skill of the game, and of its weakest guess, which an average would hide.
_PRAISE = (
    (90, 70, translatable("Superb play.")),
    (75, 50, translatable("Strong play.")),
    (65, 25, translatable("Solid play.")),
    (0, 0, translatable("There is room to improve.")),
)
_BLAMELESS_SKILL = 85
_LUCKY_PICK = 10  # a quick win out of this many words was luck, however good the guess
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

    def spelt(word: str) -> str:
        return rules.capitals(review.spellings.get(word, word))

    def show(word: str) -> str:
        return mark(spelt(word))

    def notes(lesson: Lesson) -> Iterator[str]:
        for step in lesson.steps:
            if counts or not step.left:
                yield on_board(step.board, _step(step, rules, say, show), rules, say)
        if lessons and not won_at_once(review):
            yield from _teaching(lesson, rules, say, show)

    turns = tuple(
        TurnText(spelt(each.rating.word), _ratings(each.rating, say), tuple(notes(each))) for each in review.lessons
    )
    key = [say("Skill compares each guess with the best move, out of 100.")] if turns else []
    if any(lesson.rating.luck is not None for lesson in review.lessons):
        key.append(say("Average luck is 50."))
    summary = " ".join(_summary(review, say, show))
    if any(lesson.rating.cut_short for lesson in review.lessons):
        summary += f"\n{stopped_early(say)}"
    return ReviewText(summary, turns, " ".join(key))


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
    skill, luck, *_ = figures_of(review)
    if won_at_once(review):
        yield say("That was pure luck!")
    elif skill is not None:
        yield _verdict(review, skill, say, show)
        yield _skill(skill, all(lesson.rating.proven for lesson in review.lessons), say)
        if luck is not None:
            yield say("Luck {luck}.", luck=luck)


def _verdict(review: GameReview, skill: int, say: Catalogue, show: Mark) -> str:
    if review.ending == Ending.WON:
        long_shot = review.lessons[-1].steps[0].before >= _LUCKY_PICK
        had_luck = any(lesson.rating.luck for lesson in review.lessons)
        if had_luck and len(review.lessons) <= 2 and (long_shot or skill < _PRAISE[1][0]):
            return say("A lucky win!")
        weakest = min(lesson.rating.skill for lesson in review.lessons)
        return say(next(praise for overall, each, praise in _PRAISE if skill >= overall and weakest >= each))
    missed = {review.game.secrets[board] for board in review.game.position.unsolved}
    for lesson in review.lessons:
        if lesson.trap and missed.intersection(lesson.trap.words):
            # Translators: {pattern} is a word with a gap, such as _OUND.
            return say("The {pattern} trap caught you.", pattern=show(lesson.trap.pattern))
    if all(lesson.rating.skill >= _BLAMELESS_SKILL for lesson in review.lessons):
        return say("Good moves, but a hard word.")
    return say("There is room to improve.")


def _skill(skill: int, proven: bool, say: Catalogue) -> str:
    return say("Skill {skill}.", skill=skill) if proven else say("Skill about {skill}.", skill=skill)


def _ratings(rating: TurnReview, say: Catalogue) -> str:
    told = _skill(rating.skill, rating.proven, say)
    return told if rating.luck is None else f"{told} " + say("Luck {luck}.", luck=rating.luck)


def _teaching(lesson: Lesson, rules: Rules, say: Catalogue, show: Mark) -> Iterator[str]:
    if not lesson.listed:
        yield not_known(rules.capitals(lesson.rating.word), say)
    if lesson.ignored:
        yield _ignored(lesson.ignored, rules.capitals, say)
    if lesson.trap:
        yield _trap(lesson.trap, rules, say, show)
    if lesson.better:
        stronger = _stronger(lesson, show(lesson.better.word), say)
        yield f"{stronger} {_why_better(lesson, lesson.better, rules, say)}".rstrip()
    elif lesson.rating.skill < GOOD_ENOUGH:
        yield say("We found no common word that was stronger.")


def _stronger(lesson: Lesson, word: str, say: Catalogue) -> str:
    """It is stated as a fact only if the search finished."""
    proven = lesson.rating.proven
    if all(step.left for step in lesson.steps):
        return say("{word} was stronger.", word=word) if proven else say("{word} looks stronger.", word=word)
    if proven:
        return say("That paid off, though {word} is better in the long run.", word=word)
    return say("That paid off, though {word} looks stronger.", word=word)


def _step(step: BoardStep, rules: Rules, say: Catalogue, show: Mark) -> str:
    if not step.left:
        if step.before == 1:
            return say("Solved! It was the only word left.") if step.only_word else say("Solved!")
        return say.plural(
            "Solved! You picked it out of {count} word.", "Solved! You picked it out of {count} words.", step.before
        )
    told = [_narrowing(step, rules, say)] if step.before > 1 else []
    if len(step.left) <= _FEW_WORDS // rules.boards:
        # Translators: the words that still fit.
        told.append(say("Left: {words}.", words=say.all_of(map(show, step.left))))
    return " ".join(told)


def _narrowing(step: BoardStep, rules: Rules, say: Catalogue) -> str:
    before, after = step.before, len(step.left)
    if rules.boards > 1:  # short, so that it shares a phone's line with the board's number
        return say.plural("From {count} word to {after}.", "From {count} words to {after}.", before, after=after)
    if after == before:
        return say.plural(
            "It ruled out none of {count} possible word.", "It ruled out none of the {count} possible words.", before
        )
    return say.plural(
        "It cut {count} possible word to {after}.", "It cut {count} possible words to {after}.", before, after=after
    )


def _ignored(clue: errors.IllegalGuess, capitals: Callable[[str], str], say: Catalogue) -> str:
    match clue:
        case errors.GreenMoved(letter, place):
            # Translators: {place} is one of "1st" to "12th".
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
        return f"{named} " + say("With these rules you must keep your greens, so test such letters early.")
    return named


def _why_better(lesson: Lesson, better: Split, rules: Rules, say: Catalogue) -> str:
    """Empty if the only reason would be the word of a search that did not finish."""
    played, guess = lesson.played, rules.capitals(lesson.played.word)
    if better.certain and not played.certain:
        only_word = all(step.only_word for step in lesson.steps if step.before == 1)
        # Translators: "it" is the stronger word.
        return say("It was the only word left.") if only_word else say("It could have been the answer.")
    could_only_win = better.could_win and not played.could_win
    adversarial = rules.mode == Mode.ADVERSARIAL  # the adversary always picks the worst case
    if could_only_win and not adversarial and max(step.before for step in lesson.steps) <= _SMALL_POOL:
        return say("It could have been the answer.")
    lower_average = 0 < round(better.average) < round(played.average) and not adversarial
    if better.worst < played.worst and (played.worst <= _SMALL_POOL or not lower_average):
        # Translators: "it" is the stronger word. {guess} is the word that was played, and {more} is a larger number.
        return say.plural(
            "It leaves at most {count} word, while {guess} could leave {more}.",
            "It leaves at most {count} words, while {guess} could leave {more}.",
            better.worst,
            guess=guess,
            more=played.worst,
        )
    if lower_average:
        return say.plural(
            "On average it leaves {count} word, while {guess} leaves {more}.",
            "On average it leaves {count} words, while {guess} leaves {more}.",
            round(better.average),
            guess=guess,
            more=round(played.average),
        )
    if could_only_win and not adversarial:
        return say("It could have been the answer.")
    return say("The words that it leaves are easier to tell apart.") if lesson.rating.proven else ""

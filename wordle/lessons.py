"""What each turn of a reviewed game can teach. The solver rates the turns, and this finds the reasons."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from statistics import fmean

from wordle._difficulty import check_ultra
from wordle.advice import TurnReview
from wordle.errors import IllegalGuess
from wordle.feedback import Row, candidates, partition
from wordle.game import Game, Position
from wordle.hinting import barred_word_fits
from wordle.lexicon import Lexicon

GOOD_ENOUGH = 95  # this much skill gives away a twentieth of a guess at most, which is not worth advice

_SMALLEST_TRAP = 4
_MOST_WORDS_NEAR_A_TRAP = 30
_TESTERS_TRIED = 60


class Ending(Enum):
    WON = auto()
    LOST = auto()
    GIVEN_UP = auto()
    OUT_OF_TIME = auto()
    UNFINISHED = auto()  # for no known reason, as in a game played elsewhere


class Mistake(StrEnum):
    """What was wrong with a guess. The values are stored."""

    WEAK_OPENER = "weak_opener"
    MISSED_LAST_WORD = "missed_last_word"  # only one word fitted, and another was played
    WASTED_GUESS = "wasted_guess"  # it could rule out no word
    TRAP = "trap"  # words that differ in one place were tried one by one
    IGNORED_CLUE = "ignored_clue"
    WEAK_GUESS = "weak_guess"  # none of those, but another word was clearly stronger


@dataclass(frozen=True)
class BoardStep:
    """What a guess did on one board, counted from 0."""

    board: int
    before: int
    left: tuple[str, ...]  # commonest first, and none once the board is solved
    only_word: bool  # one answer fitted before the guess, and no barred word did


@dataclass(frozen=True)
class Split:
    """How a word would have divided the words that fitted. With several boards, the figures are for one board."""

    word: str
    could_win: bool
    certain: bool  # it was the only word left on a board
    worst: int
    average: float


@dataclass(frozen=True)
class Trap:
    """Words that differ in one place, so that guessing them one by one can use up the turns."""

    pattern: str  # such as _ound
    words: tuple[str, ...]
    tester: str | None  # an everyday word that tests several of the letters, if the rules and the turns allow one
    tested: str = ""


@dataclass(frozen=True)
class Lesson:
    rating: TurnReview
    steps: tuple[BoardStep, ...]  # for each board that was open
    played: Split
    better: Split | None  # only if the difference is worth advice
    ignored: IllegalGuess | None  # the clue that ruled the guess out, as ultra mode would name it, if it is to blame
    trap: Trap | None  # only on the turn when it first appears
    listed: bool  # False for a word that only another game accepts


@dataclass(frozen=True)
class GameReview:
    game: Game
    ending: Ending
    lessons: tuple[Lesson, ...]
    missed: tuple[str, ...]  # the secrets that were not found, as they are spelt
    spellings: Mapping[str, str]  # of the secrets, such as jardín for jardin


def teach(
    game: Game, lexicon: Lexicon, ratings: Sequence[TurnReview], stopped: Ending = Ending.UNFINISHED
) -> GameReview:
    """Explain the ratings that `wordle.solver.review` gave. `stopped` says why, if the game has turns left."""
    lexicon = lexicon.including(game.secrets)
    lessons: list[Lesson] = []
    for turn, rating in enumerate(ratings):
        position = replace(game, guesses=game.guesses[:turn]).position
        fitting = {board: candidates(lexicon.answers, position.boards[board]) for board in position.unsolved}
        named = {lesson.trap.pattern for lesson in lessons if lesson.trap}
        traps = (_trap(words, position, rating, lexicon) for words in fitting.values())
        weak = rating.skill < GOOD_ENOUGH
        lessons.append(
            Lesson(
                rating,
                tuple(_step(b, words, game.position.boards[b][: turn + 1], lexicon) for b, words in fitting.items()),
                played=_split(rating.word, fitting.values()),
                better=_split(rating.better, fitting.values()) if rating.better and weak else None,
                ignored=_to_blame(rating, position) if weak else None,
                trap=next((trap for trap in traps if trap and trap.pattern not in named), None),
                listed=lexicon.accepts(rating.word),
            )
        )
    end = game.position
    ending = Ending.WON if end.won else Ending.LOST if end.over else stopped
    spellings = {secret: lexicon.spelling(secret) for secret in game.secrets}
    return GameReview(game, ending, tuple(lessons), tuple(spellings[game.secrets[b]] for b in end.unsolved), spellings)


def _step(board: int, words: Sequence[str], rows: Sequence[Row], lexicon: Lexicon) -> BoardStep:
    *earlier, row = rows
    left = () if row.solved else tuple(lexicon.commonest_first(candidates(words, [row])))
    return BoardStep(board, len(words), left, only_word=len(words) == 1 and not barred_word_fits(earlier, lexicon))


def _split(word: str, boards: Iterable[Sequence[str]]) -> Split:
    boards = list(boards)
    sizes = [[len(group) for group in partition(word, words).values() if group != [word]] for words in boards]
    return Split(
        word,
        could_win=any(word in words for words in boards),
        certain=not all(sizes),
        worst=max(max(groups, default=0) for groups in sizes),
        average=fmean(sum(n * n for n in groups) / len(words) for groups, words in zip(sizes, boards, strict=True)),
    )


def _to_blame(rating: TurnReview, position: Position) -> IllegalGuess | None:
    """The clue that the guess ignored, unless the stronger word sets clues aside too."""
    stronger = rating.better or rating.obscure_better
    return None if stronger and _ignored(stronger, position) else _ignored(rating.word, position)


def _ignored(word: str, position: Position) -> IllegalGuess | None:
    if len(position.unsolved) == 1:  # no guess can obey the clues of several boards
        try:
            check_ultra(word, position.boards[position.unsolved[0]])
        except IllegalGuess as clue:
            return clue.with_traceback(None)
    return None


def _trap(words: Sequence[str], position: Position, rating: TurnReview, lexicon: Lexicon) -> Trap | None:
    if not _SMALLEST_TRAP <= len(words) <= _MOST_WORDS_NEAR_A_TRAP:
        return None
    families = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            families[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    pattern, family = max(families.items(), key=lambda item: len(item[1]))
    if len(family) < max(_SMALLEST_TRAP, len(words) / 2):
        return None
    trap = Trap(pattern, tuple(lexicon.commonest_first(family)), None)
    if position.turns_left < 2:
        return trap
    place = pattern.index("_")

    def tested(word: str) -> str:
        alone = (group[0][place] for group in partition(word, family).values() if len(group) == 1)
        return "".join(lexicon.language.sorted(letter for letter in alone if letter in word))

    if rating.skill >= GOOD_ENOUGH:  # naming another word would be advice
        return replace(trap, tester=rating.word, tested=tested(rating.word)) if len(tested(rating.word)) > 1 else trap
    letters = {word[place] for word in family}
    allowed = (word for word in lexicon.everyday if len(letters.intersection(word)) > 1 and _allowed(word, position))
    promising = sorted(allowed, key=lambda word: -len(letters.intersection(word)))[:_TESTERS_TRIED]
    # Prefer the review's better word, or else the player's own, if it tests at least two of the letters.
    tester = rating.better or rating.word
    if len(tested(tester)) < 2:
        tester = max(promising, key=lambda word: len(tested(word)), default=tester)
    return replace(trap, tester=tester, tested=tested(tester)) if len(tested(tester)) > 1 else trap


def _allowed(word: str, position: Position) -> bool:
    try:
        position.check(word)
    except IllegalGuess:
        return False
    return True

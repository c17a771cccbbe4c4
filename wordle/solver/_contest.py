"""Choose between first moves: roughly at first, so that a deadline leaves something to show, and then exactly."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from wordle.solver._adversary import AdversaryJudge
from wordle.solver._boards import BoardsJudge
from wordle.solver._classic import ClassicJudge
from wordle.solver._clock import OutOfReach
from wordle.solver._dictionary import Ids
from wordle.solver._estimate import estimate, shortlist
from wordle.solver._judge import UNLIMITED, Judge, Outlook
from wordle.solver._pruning import useful_columns
from wordle.solver._puzzle import Puzzle
from wordle.solver._table import Table

# The rough searches: the fewest words that make one worth its time, its width, and how many first moves it tries.
_ROUGH = ((40, 1, 4), (400, 4, 30))
_MOST_SEARCHED = 5000  # with more words, not even a rough search finishes one move


@dataclass
class Choice:
    """The best guess so far, and a cost that it is known to reach."""

    guess: int
    cost: int = UNLIMITED
    proven: bool = False


class Contest:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.exact: Judge | None = None
        # A board's last word has to be played some time, and the sooner its colours are seen the better.
        self._known = [int(board[0]) for board in puzzle.boards if len(board) == 1]
        self._rough: list[tuple[Judge, int]] = []
        if len(puzzle.boards) > 1:
            with suppress(OutOfReach):
                self.exact = None if puzzle.hopeless else BoardsJudge(puzzle)
        elif (size := len(puzzle.boards[0])) <= _MOST_SEARCHED:
            root = Table(puzzle, tuple(puzzle.boards[0].tolist()), puzzle.guesses, puzzle.clues)
            if not puzzle.adversarial:  # there a finer split can draw a worse reply, so every guess counts
                root = root.with_columns(useful_columns(puzzle, root))
            judge = AdversaryJudge if puzzle.adversarial else ClassicJudge
            self.exact = judge(puzzle, root)
            self._rough = [(judge(puzzle, root, width), moves) for fewest, width, moves in _ROUGH if size >= fewest]

    def best(self) -> Choice:
        if self._known:
            choice = Choice(min(self._known, key=self.puzzle.rank.__getitem__), proven=True)
            if len(self.puzzle.boards) == 1:
                choice.cost = 1
            elif self.exact:
                with self.puzzle.clock.attempt(0.25):  # only for the figures
                    self._try(self.exact, choice.guess, choice, UNLIMITED)
            return choice
        if self.puzzle.hopeless:
            return Choice(self._shortlist[0], proven=True)
        return self._best_of(self._shortlist, None)

    def is_known(self, word: str) -> bool:
        return self.puzzle.dictionary.id_of.get(word) in self._known

    def best_everyday(self) -> Choice | None:
        guesses, is_everyday = self.puzzle.guesses, self.puzzle.is_everyday
        everyday = guesses[is_everyday[guesses]]
        if not everyday.size:
            return None
        promising = [guess for guess in self._shortlist if is_everyday[guess]]
        return self._best_of(promising or [int(everyday[self.puzzle.rank[everyday].argmin()])], everyday)

    def break_tie(self, choice: Choice, *, everyday: bool = False) -> None:
        """Swap a proven guess for the most preferred one that is as good."""
        if not (self.exact and choice.proven and choice.cost < UNLIMITED):
            return
        puzzle = self.puzzle
        rivals = puzzle.guesses[puzzle.rank[puzzle.guesses] < puzzle.rank[choice.guess]]
        if everyday:
            rivals = rivals[puzzle.is_everyday[rivals]]
        if not rivals.size:
            return
        with puzzle.clock.attempt():
            rivals = rivals[self.exact.floors(rivals) <= choice.cost]
            for guess in rivals[puzzle.rank[rivals].argsort(kind="stable")].tolist():
                if self.exact.cost(puzzle.dictionary.words[guess], choice.cost + 1) <= choice.cost:
                    choice.guess = guess
                    break

    def outlook(self, choice: Choice) -> Outlook:
        if self.exact and choice.cost < UNLIMITED:
            return Outlook.of(choice.cost, self.exact.cases, self.puzzle.turns)
        guessed = self._guess_at(self.puzzle.dictionary.words[choice.guess])
        return guessed if (guessed.expected or 0) <= self.puzzle.turns else guessed._replace(expected=None)

    def compare(self, words: Sequence[str]) -> tuple[list[Outlook], bool]:
        """The outlooks of some words, all by the finest means that there is time for, and whether that was exact."""
        outlooks, exact = [self._guess_at(word) for word in words], self.puzzle.hopeless
        # Against the adversary, a rough search gives good and bad words the same whole number of guesses.
        rough = [] if self.puzzle.adversarial else [judge for judge, _ in self._rough]
        with self.puzzle.clock.attempt():
            for judge in [*rough, *filter(None, [self.exact])]:
                outlooks = [Outlook.of(judge.cost(word, UNLIMITED), judge.cases, self.puzzle.turns) for word in words]
                exact = judge is self.exact
        return outlooks, exact

    @cached_property
    def _shortlist(self) -> list[int]:
        with self.puzzle.clock.share(0.7):
            return shortlist(self.puzzle)

    def _best_of(self, promising: list[int], contenders: Ids | None) -> Choice:
        choice = Choice(promising[0])
        with self.puzzle.clock.attempt():
            for judge, moves in self._rough:
                self._try_each(judge, promising[:moves], choice)
            if self.exact:
                self._try_each(self.exact, [choice.guess, *promising], choice)
                self._prove(self.exact, self.exact.contenders() if contenders is None else contenders, choice)
        return choice

    def _prove(self, judge: Judge, contenders: Ids, choice: Choice) -> None:
        floors = judge.floors(contenders)
        for index in floors.argsort(kind="stable"):
            if floors[index] >= choice.cost:
                break
            self._try(judge, int(contenders[index]), choice, choice.cost)
        choice.proven = True

    def _try_each(self, judge: Judge, guesses: list[int], choice: Choice) -> None:
        for guess in guesses:
            wins_a_tie = self.puzzle.rank[guess] < self.puzzle.rank[choice.guess]
            self._try(judge, guess, choice, choice.cost + int(wins_a_tie))

    def _try(self, judge: Judge, guess: int, choice: Choice, limit: int) -> None:
        cost = judge.cost(self.puzzle.dictionary.words[guess], limit)
        if cost < limit:
            choice.guess, choice.cost = guess, cost

    def _guess_at(self, word: str) -> Outlook:
        needed = len(self.puzzle.boards) + (not self.puzzle.fits(word))
        if needed > self.puzzle.turns:
            return Outlook(None, None, 0.0)
        return Outlook(None, estimate(self.puzzle, word), None)

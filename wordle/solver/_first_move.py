"""Choose between first moves: roughly at first, so that a deadline leaves something to show, and then exactly."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from wordle.solver._adversary import AdversarySearch
from wordle.solver._boards import BoardsSearch
from wordle.solver._classic import ClassicSearch, easy_move
from wordle.solver._clock import OutOfReach
from wordle.solver._costs import UNLIMITED, CostSearch, Outlook
from wordle.solver._dictionary import Ids
from wordle.solver._estimate import estimate, shortlist, shortlist_by_groups
from wordle.solver._problem import Problem
from wordle.solver._pruning import useful_columns
from wordle.solver._table import Table

# The rough searches: the fewest words that make one worth its time, its width, and how many first moves it tries.
_ROUGH = ((40, 1, 4), (400, 4, 30))
_MOST_COUNTED_FIRST = 400  # words; the proof needs that count anyway, and up to here it is as quick as a sample
_MOST_SEARCHED = 5000  # with more words, not even a rough search finishes one move


@dataclass
class Choice:
    """The best guess so far, and a cost that it is known to reach."""

    guess: int
    cost: int = UNLIMITED
    proven: bool = False


class FirstMoveSearch:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.exact: CostSearch | None = None
        # A board's last word has to be played some time, and the sooner its colours are seen the better.
        self._known = [int(board[0]) for board in problem.boards if len(board) == 1]
        self._root: Table | None = None
        self._rough: list[tuple[CostSearch, int]] = []
        if len(problem.boards) > 1:
            with suppress(OutOfReach):
                self.exact = None if problem.hopeless else BoardsSearch(problem)
        elif (size := len(problem.boards[0])) <= _MOST_SEARCHED:
            root = Table(problem, tuple(problem.boards[0].tolist()), problem.guesses, problem.clues)
            if not problem.adversarial:  # there a finer split can draw a worse reply, so every guess counts
                self._root = root = root.with_columns(useful_columns(problem, root))
            search = AdversarySearch if problem.adversarial else ClassicSearch
            self.exact = search(problem, root)
            self._rough = [(search(problem, root, width), moves) for fewest, width, moves in _ROUGH if size >= fewest]

    def best(self) -> Choice:
        if self._known:
            choice = Choice(min(self._known, key=self.problem.rank.__getitem__), proven=True)
            if len(self.problem.boards) == 1:
                choice.cost = 1
            elif self.exact:
                with self.problem.clock.attempt(0.25):  # only for the figures
                    self._try(self.exact, choice.guess, choice, UNLIMITED)
            return choice
        if self.problem.hopeless:
            return Choice(self._shortlist[0], proven=True)
        if self._root:
            words = tuple(sorted(self._root.words, key=self.problem.rank.__getitem__))
            if (easy := easy_move(words, self.problem.turns, self._root)) and easy.move is not None:
                return Choice(easy.move, easy.cost, proven=True)
        return self._best_of(self._shortlist, None)

    def is_known(self, word: str) -> bool:
        return self.problem.dictionary.id_of.get(word) in self._known

    def best_everyday(self) -> Choice | None:
        guesses, is_everyday = self.problem.guesses, self.problem.is_everyday
        everyday = guesses[is_everyday[guesses]]
        if not everyday.size:
            return None
        promising = [guess for guess in self._shortlist if is_everyday[guess]]
        return self._best_of(promising or [int(everyday[self.problem.rank[everyday].argmin()])], everyday)

    def break_tie(self, choice: Choice, *, everyday: bool = False) -> None:
        """Swap a proven guess for the most preferred one that is as good."""
        if not (self.exact and choice.proven and choice.cost < UNLIMITED):
            return
        problem = self.problem
        rivals = problem.guesses[problem.rank[problem.guesses] < problem.rank[choice.guess]]
        if everyday:
            rivals = rivals[problem.is_everyday[rivals]]
        if not rivals.size:
            return
        with problem.clock.attempt():
            rivals = rivals[self.exact.floors(rivals) <= choice.cost]
            for guess in rivals[problem.rank[rivals].argsort(kind="stable")].tolist():
                if self.exact.cost(problem.dictionary.words[guess], choice.cost + 1) <= choice.cost:
                    choice.guess = guess
                    break

    def outlook(self, choice: Choice) -> Outlook:
        if self.exact and choice.cost < UNLIMITED:
            return Outlook.of(choice.cost, self.exact.cases, self.problem.turns)
        guessed = self._guess_at(self.problem.dictionary.words[choice.guess])
        return guessed if (guessed.expected or 0) <= self.problem.turns else guessed._replace(expected=None)

    def compare(self, words: Sequence[str]) -> tuple[list[Outlook], bool]:
        """The outlooks of some words, all by the finest means that there is time for, and whether that was exact."""
        outlooks, exact = [self._guess_at(word) for word in words], self.problem.hopeless
        # Against the adversary, a rough search gives good and bad words the same whole number of guesses.
        rough = [] if self.problem.adversarial else [search for search, _ in self._rough]
        with self.problem.clock.attempt():
            for search in [*rough, *filter(None, [self.exact])]:
                outlooks = [
                    Outlook.of(search.cost(word, UNLIMITED), search.cases, self.problem.turns) for word in words
                ]
                exact = search is self.exact
        return outlooks, exact

    @cached_property
    def _shortlist(self) -> list[int]:
        if self._root and len(self._root.words) <= _MOST_COUNTED_FIRST:
            with self.problem.clock.attempt(0.5):
                return shortlist_by_groups(self.problem, self._root)
        with self.problem.clock.share(0.7):
            return shortlist(self.problem)

    def _best_of(self, promising: list[int], contenders: Ids | None) -> Choice:
        choice = Choice(promising[0])
        with self.problem.clock.attempt():
            for search, moves in self._rough:
                self._try_each(search, promising[:moves], choice)
            if self.exact:
                self._try_each(self.exact, [choice.guess, *promising], choice)
                self._prove(self.exact, self.exact.contenders() if contenders is None else contenders, choice)
        return choice

    def _prove(self, search: CostSearch, contenders: Ids, choice: Choice) -> None:
        floors = search.floors(contenders)
        for index in floors.argsort(kind="stable"):
            if floors[index] >= choice.cost:
                break
            self._try(search, int(contenders[index]), choice, choice.cost)
        choice.proven = True

    def _try_each(self, search: CostSearch, guesses: list[int], choice: Choice) -> None:
        for guess in guesses:
            wins_a_tie = self.problem.rank[guess] < self.problem.rank[choice.guess]
            self._try(search, guess, choice, choice.cost + int(wins_a_tie))

    def _try(self, search: CostSearch, guess: int, choice: Choice, limit: int) -> None:
        cost = search.cost(self.problem.dictionary.words[guess], limit)
        if cost < limit:
            choice.guess, choice.cost = guess, cost

    def _guess_at(self, word: str) -> Outlook:
        needed = len(self.problem.boards) + (not self.problem.fits(word))
        if needed > self.problem.turns:
            return Outlook(None, None, 0.0)
        return Outlook(None, estimate(self.problem, word), None)

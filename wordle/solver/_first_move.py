"""Choose the next move: roughly at first, so that a small effort leaves something to show, and then exactly.

A stored move is looked up. Otherwise each stage improves on the one before:

1. Shortlist the guesses that split the words into the most groups, counting on a sample if there are many.
2. Play out the top of the shortlist, trying only a few guesses in each later position. That total can be reached.
3. Search every guess by branch and bound, with the best total so far as the limit.
4. Settle ties, and find the best everyday word.

On several boards the estimate chooses the move, until the endgame is small enough to search in full.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from wordle.solver._adversary import AdversarySearch
from wordle.solver._boards import BoardsSearch
from wordle.solver._book import stored_choices, stored_costs
from wordle.solver._classic import ClassicSearch, easy_move
from wordle.solver._clock import OutOfReach
from wordle.solver._costs import LOSS, UNLIMITED, Choice, CostSearch, Outlook
from wordle.solver._estimate import estimate, shortlist, shortlist_by_groups
from wordle.solver._problem import Problem
from wordle.solver._pruning import useful_columns
from wordle.solver._table import Table
from wordle.solver._vocabulary import Ids

# The rough searches: the fewest words that make one worth its time, its width, and how many first moves it tries.
_ROUGH = ((100, 1, 4), (400, 4, 30))
_MOST_COUNTED_FIRST = 400  # words; the proof needs a full count anyway, and up to here that is as quick as a sample
_EXACT_IS_SLOWER = 4  # the exact search takes at least this many times as long as the first rough one
_MOST_SEARCHED = 5000  # with more words, not even a rough search finishes one move


class FirstMoveSearch:
    """Compares the guesses that could be played first from a position. A `CostSearch` finds what each costs."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.stored, self.stored_costs = stored_choices(problem), stored_costs(problem)
        self.exact: CostSearch | None = None
        # A board's last word has to be played some time, and the sooner its colours are seen the better.
        self._last_words = [int(board[0]) for board in problem.boards if len(board) == 1]
        self._classic_root: Table | None = None
        self._rough: list[tuple[CostSearch, int]] = []
        if len(problem.boards) > 1:
            with suppress(OutOfReach):
                self.exact = None if problem.hopeless else BoardsSearch(problem)
        elif (size := len(problem.boards[0])) <= _MOST_SEARCHED:
            root = Table(problem, tuple(problem.boards[0].tolist()), problem.guesses, problem.clues)
            if not problem.adversarial:  # against the adversary a finer split can be worse, so no guess is skipped
                self._classic_root = root = root.with_columns(useful_columns(problem, root))
            search = AdversarySearch if problem.adversarial else ClassicSearch
            self.exact = search(problem, root)
            self._rough = [(search(problem, root, width), moves) for fewest, width, moves in _ROUGH if size >= fewest]

    def best(self) -> Choice:
        problem = self.problem
        if self.stored:
            return self.stored[0]
        if self._last_words:
            choice = Choice(min(self._last_words, key=problem.rank.__getitem__), proven=True)
            if len(problem.boards) == 1:
                choice.cost = 1
            elif self.exact:
                with problem.clock.attempt(0.25):  # the move is settled, and this only finds its cost
                    self._try(self.exact, choice.guess, choice, UNLIMITED)
            return choice
        if problem.hopeless:
            return Choice(self.shortlist[0], proven=True)
        if root := self._classic_root:
            preferred_first = tuple(sorted(root.words, key=problem.rank.__getitem__))
            if (easy := easy_move(preferred_first, problem.turns, root)) and easy.move is not None:
                return Choice(easy.move, easy.cost, proven=True)
        return self._best_of(self.shortlist, None)

    def best_and_everyday(self) -> list[Choice]:
        """The best move with its ties settled, and then the best everyday word if the best move is not one."""
        with self.problem.clock.share(0.85):  # the rest is for an everyday word
            best = self.best()
        return self.with_everyday(best)

    def with_everyday(self, best: Choice) -> list[Choice]:
        with self.problem.clock.share(0.6):
            self._break_tie(best)
        everyday = None if self.problem.is_everyday[best.guess] else self._best_everyday()
        if everyday is None:
            return [best]
        self._break_tie(everyday, everyday=True)
        if self._beats(everyday, best):
            return [replace(everyday, proven=best.proven)]
        return [best, replace(everyday, proven=False)]  # proven would claim that no word at all is better

    def is_unbeatable(self, choice: Choice) -> bool:
        """Only listed words are searched. Where any letters are a guess, a proof must hold for the others too."""
        problem = self.problem
        if not (choice.proven and problem.lexicon.any_letters):
            return choice.proven
        if self._last_words or problem.hopeless or problem.turns == 1:
            return True
        # On one board, a guess that cannot win costs at least two for each case.
        return len(problem.boards) == 1 and self.exact is not None and choice.cost <= 2 * self.exact.cases

    def is_last_word(self, word: str) -> bool:
        return self.problem.vocabulary.id_of.get(word) in self._last_words

    def outlook(self, choice: Choice) -> Outlook:
        if self.exact and choice.cost < UNLIMITED:
            return Outlook.of(choice.cost, self.exact.cases, self.problem.turns)
        guessed = self.estimated_outlook(self.problem.vocabulary.words[choice.guess])
        return guessed if (guessed.expected or 0) <= self.problem.turns else guessed._replace(expected=None)

    def estimated_outlook(self, word: str) -> Outlook:
        needed = len(self.problem.boards) + (not self.problem.fits(word))
        if needed > self.problem.turns:
            return Outlook(None, None, 0.0)
        return Outlook(None, estimate(self.problem, word), None)

    def compare(
        self, words: Sequence[str], costs: Mapping[str, int], *, roughly: bool = False
    ) -> tuple[list[Outlook], bool]:
        """The outlooks of some words, and whether they are exact. Those not in `costs` are searched."""
        outlooks, exact = [self.estimated_outlook(word) for word in words], self.problem.hopeless
        if not self.exact:
            return outlooks, exact
        clock, cases, turns = self.problem.clock, self.exact.cases, self.problem.turns
        unknown = [word for word in words if word not in costs]
        # Against the adversary, a rough search gives good and bad words the same whole number of guesses.
        rough = [] if self.problem.adversarial or not unknown else [search for search, _ in self._rough[:1]]
        with clock.attempt():
            for search in rough if rough and roughly else [*rough, self.exact]:
                left = clock.left
                found = {**costs, **{word: search.cost(word, UNLIMITED) for word in unknown}}
                outlooks, exact = [Outlook.of(found[word], cases, turns) for word in words], search is self.exact
                if clock.left < _EXACT_IS_SLOWER * (left - clock.left):
                    break  # rather than keep a player waiting for a search that will not finish
        return outlooks, exact

    @cached_property
    def shortlist(self) -> list[int]:
        """Promising guesses, the best first."""
        if self._classic_root and len(self._classic_root.words) <= _MOST_COUNTED_FIRST:
            with self.problem.clock.attempt(0.5):
                return shortlist_by_groups(self.problem, self._classic_root)
        with self.problem.clock.share(0.7):
            return shortlist(self.problem)

    def _best_everyday(self) -> Choice | None:
        if self.stored:
            return self.stored[1] if len(self.stored) > 1 else None
        guesses, is_everyday = self.problem.guesses, self.problem.is_everyday
        everyday = guesses[is_everyday[guesses]]
        if not everyday.size:
            return None
        promising = [guess for guess in self.shortlist if is_everyday[guess]]
        return self._best_of(promising or [int(everyday[self.problem.rank[everyday].argmin()])], everyday)

    def _break_tie(self, choice: Choice, *, everyday: bool = False) -> None:
        """Swap a proven guess for the most preferred one that is as good."""
        if self.stored or not (self.exact and choice.proven and choice.cost < UNLIMITED):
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
                if self.exact.cost(problem.vocabulary.words[guess], choice.cost + 1) <= choice.cost:
                    choice.guess = guess
                    break

    def _beats(self, everyday: Choice, best: Choice) -> bool:
        """Whether the everyday word is the better move, as it can be if the main search was cut short."""
        if best.cost == UNLIMITED and (best.proven or everyday.cost == UNLIMITED):
            return False
        rank = self.problem.rank
        return (everyday.cost, int(rank[everyday.guess])) < (best.cost, int(rank[best.guess]))

    def _best_of(self, promising: list[int], contenders: Ids | None) -> Choice:
        choice = Choice(promising[0])
        with self.problem.clock.attempt():
            for search, moves in self._rough:
                self._try_each(search, promising[:moves], choice)
            if self.exact:
                contenders = self.exact.contenders() if contenders is None else contenders
                # A sure win is far cheaper to look for than the fewest losses.
                for ceiling in (LOSS, UNLIMITED) if self._classic_root else (UNLIMITED,):
                    self._try_each(self.exact, [choice.guess, *promising], choice, ceiling)
                    self._try_all(self.exact, contenders, choice, ceiling)
                    if choice.cost < ceiling:
                        break
                choice.proven = True
        return choice

    def _try_all(self, search: CostSearch, contenders: Ids, choice: Choice, ceiling: int) -> None:
        floors = search.floors(contenders)
        for index in floors.argsort(kind="stable"):
            if floors[index] >= (limit := min(choice.cost, ceiling)):
                break
            self._try(search, int(contenders[index]), choice, limit)

    def _try_each(self, search: CostSearch, guesses: list[int], choice: Choice, ceiling: int = UNLIMITED) -> None:
        for guess in guesses:
            wins_a_tie = self.problem.rank[guess] < self.problem.rank[choice.guess]
            self._try(search, guess, choice, min(choice.cost + int(wins_a_tie), ceiling))

    def _try(self, search: CostSearch, guess: int, choice: Choice, limit: int) -> None:
        cost = search.cost(self.problem.vocabulary.words[guess], limit)
        if cost < limit:
            choice.guess, choice.cost = guess, cost

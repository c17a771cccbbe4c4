"""Play a strategy through many games, and count how it does."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from random import Random

from wordle.errors import IllegalGuess
from wordle.game import Difficulty, Game, Rules
from wordle.lexicon import Lexicon
from wordle.strategies import Strategy


@dataclass(frozen=True)
class Results:
    games: int
    distribution: Mapping[int, int]  # the games won in each number of guesses
    lost: tuple[str, ...] = field(default=(), compare=False)  # the answers of the lost games, each once

    @property
    def wins(self) -> int:
        return sum(self.distribution.values())

    @property
    def total_guesses(self) -> int:
        """In the games that were won."""
        return sum(guesses * games for guesses, games in self.distribution.items())

    @property
    def mean_guesses(self) -> float | None:
        """In the games that were won, or None if there were none."""
        return self.total_guesses / self.wins if self.wins else None


def simulate(
    strategy: Strategy,
    lexicon: Lexicon,
    secrets: Iterable[str] | None = None,
    *,
    opening: Sequence[str] = (),
    difficulty: Difficulty = Difficulty.NORMAL,
    seed: int = 0,
) -> Results:
    """Play one game for each secret, by default every answer.

    The opening words go first. One that the difficulty forbids by its turn is skipped. A strategy that stops
    has lost that game, and one that yields a forbidden word raises an `IllegalGuess`.
    """
    rules = Rules(difficulty, lexicon.length, language=lexicon.language.code)
    opening = [lexicon.read(word) for word in opening]
    rng = Random(f"strategy {seed}")  # not Random(seed), which may have drawn the secrets
    distribution = dict.fromkeys(range(1, rules.turns + 1), 0)
    games, lost = 0, set()
    for secret in lexicon.answers if secrets is None else secrets:
        game = Game(rules, (secret,))
        for word in opening:
            with suppress(IllegalGuess):
                game = game.play(word, lexicon)
        if not game.position.over:
            game = _play_out(game, strategy, lexicon, rng)
        games += 1
        if game.position.won:
            distribution[len(game.guesses)] += 1
        else:
            lost.add(secret)
    return Results(games, distribution, tuple(lexicon.language.sorted(lost)))


def _play_out(game: Game, strategy: Strategy, lexicon: Lexicon, rng: Random) -> Game:
    with closing(strategy(game.position, lexicon, rng)) as moves, suppress(StopIteration):
        game = game.play(next(moves), lexicon)
        while not game.position.over:
            game = game.play(moves.send(game.position.boards[0][-1].colours), lexicon)
    return game

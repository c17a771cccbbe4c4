"""The searches that no player waits for. Each runs whole in a worker, and gives None if its deadline cut it short."""

from dataclasses import replace
from typing import NamedTuple

from bot.service.wordlists import HintWords
from wordle.figures import Figures, figures_of
from wordle.game import Game
from wordle.lessons import teach


class RateGame(NamedTuple):
    game: Game
    words: HintWords

    def run(self, deadline: float) -> Figures | None:
        from wordle.solver import review  # only a worker loads NumPy

        lexicon = self.words.lexicon()
        ratings = review(self.game, lexicon, deadline=deadline)
        return None if any(turn.cut_short for turn in ratings) else figures_of(teach(self.game, lexicon, ratings))


class PlayGame(NamedTuple):
    game: Game
    words: HintWords

    def run(self, deadline: float) -> tuple[str, ...] | None:
        """The solver's guesses. It is shown only positions, so each is the best move that a hint would give."""
        from wordle.solver import best_move

        game, lexicon = self.game, self.words.lexicon()
        while not game.position.over:
            advice = best_move(game.position, lexicon, deadline=deadline / game.rules.turns)
            if advice.cut_short:
                return None
            game = replace(game, guesses=(*game.guesses, advice.word))
        return game.guesses

"""The lines of a finished daily that set it beside the solver's game, and the player's streak and week."""

from bot.service.daily_score import DailyScore
from bot.store.records import Outcome, StoredGame
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue


def score_lines(stored: StoredGame, score: DailyScore, say: Catalogue) -> str:
    """Private, because the solver's words end with the answer."""
    streak = say.plural("Streak: **{count} day**", "Streak: **{count} days**", score.streak) if score.streak else ""
    place = ""
    if score.place:
        rank, players = score.place
        # Translators: the player's place on this week's leaderboard.
        place = say("This week: **#{rank}** of {players}", rank=rank, players=players)
    return lines(_against_solver(stored, score.solver_words, say), " · ".join(filter(None, [streak, place])))


def _against_solver(stored: StoredGame, solver_words: tuple[str, ...], say: Catalogue) -> str:
    if not solver_words:
        return ""
    rules = stored.game.rules
    lost = rules.turns + 1
    yours = len(stored.guesses) if stored.outcome == Outcome.WON else lost
    its = len(solver_words) if solver_words[-1] in stored.game.secrets else lost
    you, solver = (f"{'X' if guesses == lost else guesses}/{rules.turns}" for guesses in (yours, its))
    # Translators: each is a score, such as "3/6".
    scores = say("You **{you}** · Solver **{solver}**", you=you, solver=solver)
    if yours < its and not stored.hints:
        scores = say("You beat the solver: **{you}** to **{solver}**!", you=you, solver=solver)
    return lines(scores, small(say("Solver: {words}", words=", ".join(map(rules.capitals, solver_words)))))

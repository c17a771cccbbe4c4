"""A racer's private board, and the refusals of races. The scoreboard is in `race_scoreboard.py`."""

from discord import ButtonStyle

from bot.service import race
from bot.service.race import RoundBoard
from bot.service.race_scoreboard import TOKEN_MINUTES
from bot.ui import actions, buttons
from bot.ui.board import board_card
from bot.ui.card import Button, Card, Look, note
from bot.ui.race_scoreboard import end_button, ends, round_of
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import small
from wordle.catalogue import Catalogue, translatable

SCORING = translatable("Finding a word in a race scores a point for each player who ranks lower.")


def round_board(played: RoundBoard, look: Look) -> Card:
    say = look.private
    state = race_over(say) if played.race.ended else ends(played.race, say)
    below = small(round_of(played.racer, played.race, say), state)
    return board_card(played.board, look, say, _buttons(played, say), below=below)


def already_racing(say: Catalogue) -> str:
    return say("A race is already running here. A channel has one at a time.")


def race_over(say: Catalogue) -> str:
    return say("The race is over.")


def _buttons(played: RoundBoard, say: Catalogue) -> list[Button]:
    this_race, racer, stored = played.race, played.racer, played.board.stored
    scores = Button(say("Scoreboard"), actions.ShowScoreboard(this_race.id))
    if not stored.outcome:
        return [buttons.guess(stored.id, say)._replace(action=actions.OpenRaceForm(stored.id)), scores]
    if not (racer.finished or this_race.ended):
        return [Button(say("Next round"), actions.JoinRace(this_race.id), ButtonStyle.primary), scores]
    review = [buttons.review(stored.id, say)] if stored.guesses else []
    may_end = racer.player_id == this_race.starter_id and not this_race.ended
    return [scores, *review, *([end_button(this_race, say)] if may_end else [])]


@refusal_card.register
def _(refusal: race.RaceFull, say: Catalogue) -> Card:
    return note(
        say.plural(
            "This race is full: it has {count} player. Start another in a different channel with `/race`.",
            "This race is full: it has {count} players. Start another in a different channel with `/race`.",
            race.MOST_PLAYERS,
        )
    )


@refusal_card.register
def _(refusal: race.RaceOutlastsToken, say: Catalogue) -> Card:
    return note(
        say.plural(
            "I lack the View Channel permission here, so a race can last at most {count} minute.",
            "I lack the View Channel permission here, so a race can last at most {count} minutes.",
            TOKEN_MINUTES,
        )
    )


@refusal_card.register
def _(refusal: race.TooFewWordsForRounds, say: Catalogue) -> Card:
    return note(
        say.plural(
            "Each round needs a word of its own, and the list has only {count} to draw. Try fewer rounds.",
            "Each round needs a word of its own, and the list has only {count} to draw. Try fewer rounds.",
            refusal.words,
        )
    )


word_refusals(
    {
        race.RaceNotStored: translatable("That race is no longer stored. Start a new one with `/race`."),
        race.RaceTryErased: translatable(
            "You had your try at this race before you erased your data. You can join the next one."
        ),
        race.NotRaceStarter: translatable("Only the player who started this race, or a moderator, can end it early."),
    }
)

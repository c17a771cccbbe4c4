"""Why a move was not made, told privately."""

from bot.errors import Refusal
from bot.store.records import GameEnded, Kind, NoGame, Outcome, Record
from bot.ui import buttons
from bot.ui.card import Card, note
from bot.ui.text import shown
from wordle.errors import IllegalGuess, NothingFits, WordleError
from wordle.render.refusals import explain


def card(refusal: Refusal | WordleError | GameEnded | NoGame) -> Card:
    match refusal:
        case GameEnded(record=record) if record.kind == Kind.DAILY:
            return _daily_over(record)
        case GameEnded(record=record):
            return note(f"That game is over: {_how_it_ended(record)}", buttons.NEW_GAME)
        case NoGame():
            return _no_game(refusal)
        case NothingFits():
            return note(
                "No word in this server's list fits the board, so I have nothing to offer. No hint was counted."
            )
        case IllegalGuess():
            return note(f"{explain(refusal)}\n-# No turn was used.")
        case WordleError():
            return note(explain(refusal))
    return note(str(refusal))


def _no_game(refusal: NoGame) -> Card:
    ended = refusal.just_ended
    text = f"That game is over: {_how_it_ended(ended)}" if ended else "No game is running here."
    text += " Start one with `/wordle start`."
    if not refusal.daily_open:
        return note(text, buttons.NEW_GAME)
    text += "\nYour daily puzzle is open. It is private, so guess with `/daily word:` or with its own buttons."
    return note(text, buttons.OPEN_DAILY, buttons.NEW_GAME)


def _daily_over(record: Record) -> Card:
    if record.outcome in (Outcome.WON, Outcome.LOST):
        return note(f"Daily #{record.number} is over for you: it is one try a day.", buttons.OPEN_DAILY)
    return note(f"Daily #{record.number} is over: its time ran out.", buttons.TODAYS_DAILY)


def _how_it_ended(record: Record) -> str:
    last = record.moves[-1]
    if record.outcome == Outcome.WON:
        return f"**{shown(last.player_name)}** won with **{record.game.guesses[-1].upper()}**."
    return "it ran out of turns." if record.outcome == Outcome.LOST else f"**{shown(last.player_name)}** gave up."

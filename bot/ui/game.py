"""The forms and refusals of a game. Its board is in `board.py`."""

from bot.service import game
from bot.service.policy import policy_of
from bot.store.records import Outcome, StoredGame
from bot.ui import buttons
from bot.ui.card import Card, Form, note
from bot.ui.letters import reminder
from bot.ui.refusals import refusal_card
from bot.ui.text import lines, player, relative, small
from wordle.catalogue import Catalogue
from wordle.lexicon import LENGTHS
from wordle.render.refusals import explain


def guess_form(stored: StoredGame, say: Catalogue) -> Form:
    position = stored.game.position
    rules, played = position.rules, len(position.guesses)
    route = "word" if policy_of(stored.kind).public else f"{stored.kind}-word"
    title = say("Guess {turn} of {turns}", turn=played + 1, turns=rules.turns)
    label = say.plural("Your {count}-letter word", "Your {count}-letter word", rules.length)
    return Form(f"{route}:{stored.id}", title, label, reminder(position, say))


def challenge_form(say: Catalogue) -> Form:
    description = say("{least} to {most} letters. Nobody else sees it.", least=LENGTHS[0], most=LENGTHS[-1])
    return Form("challenge", say("Set a challenge"), say("Your secret word"), description)


def already_running(say: Catalogue) -> str:
    return say("A game is already running here. Join in, or end it with `/wordle giveup`.")


@refusal_card.register
def _(refusal: game.GuessRefused, say: Catalogue) -> Card:
    return note(lines(explain(refusal.error, say, language=refusal.language), small(say("No turn was used."))))


@refusal_card.register
def _(refusal: game.NoGame, say: Catalogue) -> Card:
    state = _how_it_ended(refusal.just_ended, say) if refusal.just_ended else say("No game is running here.")
    text = f"{state} {say('Start one with `/wordle start`.')}"
    if not refusal.daily_open:
        return note(text, buttons.new_game(say))
    daily = say("Your daily puzzle is open. It is private, so guess with `/daily word:` or with its own buttons.")
    return note(lines(text, daily), buttons.open_daily(say), buttons.new_game(say))


@refusal_card.register
def _(refusal: game.GameEnded, say: Catalogue) -> Card:
    stored = refusal.stored
    if policy_of(stored.kind).public:
        return note(_how_it_ended(stored, say), buttons.new_game(say))
    if stored.number is None:
        return note(say("That game is over."))
    if stored.outcome in (Outcome.WON, Outcome.LOST):
        text = say("Daily #{number} is over for you: it is one try a day.", number=stored.number)
        return note(text, buttons.open_daily(say))
    return note(say("Daily #{number} is over: its time ran out.", number=stored.number), buttons.todays_daily(say))


@refusal_card.register
def _(refusal: game.GameNotStored, say: Catalogue) -> Card:
    return note(say("That game is over and no longer stored. Start a new one with `/wordle start`."))


@refusal_card.register
def _(refusal: game.SentBeforeGame, say: Catalogue) -> Card:
    return note(say("That was sent before this game began, so it was not played. See `/wordle board`."))


@refusal_card.register
def _(refusal: game.MoveAlreadyMade, say: Catalogue) -> Card:
    return note(say("That move was already dealt with. See `/wordle board`."))


@refusal_card.register
def _(refusal: game.SetterCannotPlay, say: Catalogue) -> Card:
    return note(say("You set this word, so the guesses and hints are for the others."))


@refusal_card.register
def _(refusal: game.TooSoonToGiveUp, say: Catalogue) -> Card:
    who = say("Only the player who started this game, or a moderator, can give up now.")
    # Translators: {when} reads like "in 3 minutes".
    when = say.plural(
        "Anyone can once it has been idle for {count} minute, which is {when}.",
        "Anyone can once it has been idle for {count} minutes, which is {when}.",
        game.IDLE_MINUTES,
        when=relative(refusal.open_to_all_at),
    )
    return note(f"{who} {when}")


@refusal_card.register
def _(refusal: game.NobodyToChallenge, say: Catalogue) -> Card:
    return note(say("A challenge needs others to guess it. Set one in a server's channel."))


@refusal_card.register
def _(refusal: game.BarredAsAnswer, say: Catalogue) -> Card:
    return note(say("That word cannot be an answer here: it may offend, or an admin vetoed it. Choose another."))


def _how_it_ended(stored: StoredGame, say: Catalogue) -> str:
    name = player(stored.moves[-1].player_name, say)
    if stored.outcome == Outcome.WON:
        word = stored.game.rules.capitals(stored.game.guesses[-1])
        return say("That game is over: **{name}** won with **{word}**.", name=name, word=word)
    if stored.outcome == Outcome.LOST:
        return say("That game is over: it ran out of turns.")
    return say("That game is over: **{name}** gave up.", name=name)

"""The forms, questions and refusals of a game. Its board is in `board.py`."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.service import game, starting
from bot.service.game import MovedOn
from bot.service.hint import HintKind
from bot.service.policy import policy_of
from bot.service.routing import HeldForChoice, WhichGame
from bot.store.records import Kind, Outcome, StoredGame
from bot.ui import buttons
from bot.ui.board import board_card
from bot.ui.card import Button, Card, Form, Look, note
from bot.ui.letters import known_letters
from bot.ui.refusals import refusal_card
from bot.ui.text import lines, player, relative, small
from wordle.catalogue import Catalogue, translatable
from wordle.lexicon import LENGTHS
from wordle.render.refusals import explain


class _PrivateWording(NamedTuple):
    is_open: str
    play_there: str
    go_there: str
    button_id: str


_PRIVATE_GAMES = {
    Kind.DAILY: _PrivateWording(
        translatable("Your daily puzzle is open."),
        translatable("In my daily"),
        translatable("Open my daily"),
        "daily",
    ),
    Kind.RACE: _PrivateWording(
        translatable("You are in a race."),
        translatable("In my race"),
        translatable("Guess in my race"),
        "race-guess:{game}",
    ),
}


def guess_form(stored: StoredGame, look: Look) -> Form:
    """It repeats what is known, because on a phone it hides the board."""
    position, say = stored.game.position, look.private
    rules, played = position.rules, len(position.guesses)
    custom_id = f"word:{stored.id}:{played}" if policy_of(stored.kind).public else f"{stored.kind}-word:{stored.id}"
    title = say("Guess {turn} of {turns}", turn=played + 1, turns=rules.turns)
    label = say.plural("Your {count}-letter word", "Your {count}-letter word", rules.length)
    return Form(custom_id, title, label, above=known_letters(position, look.style, say))


def moved_on(moved: MovedOn, look: Look) -> Card:
    say, stored = look.private, moved.board.stored
    word = stored.game.rules.capitals(moved.word)
    above = say("The board changed, so **{word}** was not played.", word=word)
    anyway = Button(say("Play it anyway"), f"held:{moved.held_id}", ButtonStyle.success)
    another = buttons.guess(stored.id, say)._replace(label=say("Another word"))
    return board_card(moved.board, look.style, say, [anyway, another], above=above)


def where_to_guess(held: HeldForChoice, say: Catalogue) -> Card:
    private, question = held.choice.private, say("Where should this guess go? In this channel, everyone will see it.")
    if held.choice.channel.outcome:
        question = say("This guess has not been played. Was it meant for there?")
    ids = f"{private.kind}-held:{held.held_id}:{private.id}", f"held:{held.held_id}"
    return _which_game(held.choice, question, *ids, say)


def where_to_hint(choice: WhichGame, kind: HintKind, say: Catalogue) -> Card:
    question = say("Do you want a hint there?") if choice.channel.outcome else say("Which game is the hint for?")
    return _which_game(
        choice, question, f"hint-in:{choice.private.id}:{kind}", f"hint-in:{choice.channel.id}:{kind}", say
    )


def _which_game(choice: WhichGame, question: str, private_id: str, channel_id: str, say: Catalogue) -> Card:
    wording = _PRIVATE_GAMES[choice.private.kind]
    text, private = (
        f"{say(wording.is_open)} {question}",
        Button(say(wording.play_there), private_id, ButtonStyle.primary),
    )
    if choice.channel.outcome:
        return note(lines(_how_it_ended(choice.channel, say), text), private, buttons.new_game(say))
    return note(text, private, Button(say("In this channel"), channel_id))


def challenge_form(say: Catalogue) -> Form:
    description = say("{least} to {most} letters. Nobody else sees it.", least=LENGTHS[0], most=LENGTHS[-1])
    return Form("challenge", say("Set a challenge"), say("Your secret word"), description)


def already_running(say: Catalogue) -> str:
    return say("A game is already running here. Join in, or end it with `/wordle giveup`.")


@refusal_card.register
def _(refusal: game.GuessRefused, say: Catalogue) -> Card:
    return note(lines(explain(refusal.error, say, language=refusal.language), small(say("No turn was used."))))


@refusal_card.register
def _(refusal: game.NotYourTurn, say: Catalogue) -> Card:
    # Translators: {when} reads like "in 20 seconds".
    text = say(
        "Players take turns here. You can guess again after someone else has, or {when}.", when=relative(refusal.until)
    )
    return note(lines(text, small(say("No turn was used."))))


@refusal_card.register
def _(refusal: game.OffensiveGuess, say: Catalogue) -> Card:
    text = say("Words that may offend are kept off the shared board. Try another word.")
    return note(lines(text, small(say("No turn was used."))))


@refusal_card.register
def _(refusal: game.NothingHeld, say: Catalogue) -> Card:
    return note(say("That guess was already played, or waited too long. See `/wordle board`."))


@refusal_card.register
def _(refusal: game.NoGame, say: Catalogue) -> Card:
    state = _how_it_ended(refusal.just_ended, say) if refusal.just_ended else say("No game is running here.")
    text = f"{state} {say('Start one with `/wordle start`.')}"
    if not (private := refusal.private):
        return note(text, buttons.new_game(say))
    wording = _PRIVATE_GAMES[private.kind]
    go_there = Button(say(wording.go_there), wording.button_id.format(game=private.id), ButtonStyle.primary)
    return note(lines(text, say(wording.is_open)), go_there, buttons.new_game(say))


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
def _(refusal: starting.NobodyToChallenge, say: Catalogue) -> Card:
    return note(say("A challenge needs others to guess it. Set one in a server's channel."))


@refusal_card.register
def _(refusal: starting.BarredAsAnswer, say: Catalogue) -> Card:
    return note(say("That word cannot be an answer here: it may offend, or an admin vetoed it. Choose another."))


def _how_it_ended(stored: StoredGame, say: Catalogue) -> str:
    name = player(stored.moves[-1].player_name, say)
    if stored.outcome == Outcome.WON:
        word = stored.game.rules.capitals(stored.game.guesses[-1])
        return say("That game is over: **{name}** won with **{word}**.", name=name, word=word)
    if stored.outcome == Outcome.LOST:
        return say("That game is over: it ran out of turns.")
    return say("That game is over: **{name}** gave up.", name=name)

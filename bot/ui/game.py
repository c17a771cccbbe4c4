"""The forms, questions and refusals of a game. Its board is in `board.py`."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle

from bot.service import game, starting
from bot.service.game import Board, MovedOn
from bot.service.hint import HintKind
from bot.service.policy import is_shared, policy_of
from bot.service.routing import HeldForChoice, WhichGame
from bot.store.records import Kind, Outcome, StoredGame
from bot.ui import actions, buttons
from bot.ui.actions import Action
from bot.ui.board import board_card, board_in_form
from bot.ui.card import Button, Card, Look, note
from bot.ui.form import Form, TextField
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import lines, player, relative, small
from bot.ui.titles import name_among_others
from wordle.catalogue import Catalogue, translatable
from wordle.errors import NearlyAWord
from wordle.language import LANGUAGES
from wordle.render.refusals import explain


class _PrivateGame(NamedTuple):
    is_open: str
    play_there: str
    go_there: str
    open: Callable[[int], Action]  # this and the next two are given the game's id last
    submit: Callable[[int], Action]
    play_held: Callable[[int, int], Action]


_PRIVATE_GAMES = {
    Kind.DAILY: _PrivateGame(
        translatable("Your daily puzzle is open."),
        translatable("In my daily"),
        translatable("Open my daily"),
        lambda _: actions.OpenDaily(),
        actions.SubmitDailyGuess,
        actions.PlayHeldInDaily,
    ),
    Kind.RACE: _PrivateGame(
        translatable("You are in a race."),
        translatable("In my race"),
        translatable("Guess in my race"),
        actions.OpenRaceForm,
        actions.SubmitRaceGuess,
        actions.PlayHeldInRace,
    ),
    Kind.PRACTICE: _PrivateGame(
        translatable("Your practice game is open."),
        translatable("In my practice"),
        translatable("Open my practice"),
        actions.OpenPractice,
        actions.SubmitPracticeGuess,
        actions.PlayHeldInPractice,
    ),
}


def guess_form(board: Board, look: Look, typed: str | None) -> Form:
    stored, say = board.stored, look.private
    rules, played = stored.game.rules, len(stored.guesses)
    private = _PRIVATE_GAMES.get(stored.kind)
    action = private.submit(stored.id) if private else actions.SubmitGuess(stored.id, played)
    title = say("Guess {turn} of {turns}", turn=played + 1, turns=rules.turns)
    label = say.plural("Your {count}-letter word", "Your {count}-letter word", rules.length)
    audience = say("Everyone here will see it.") if is_shared(stored) else ""
    name, rows = small(name_among_others(stored, say)), board_in_form(board, look)
    # Several boards would push the box off a phone's screen.
    above, below = ([name], rows) if rules.boards > 1 else ([name, *rows], [])
    return Form(action, title, [TextField("word", label, audience, value=typed)], above, below)


def moved_on(moved: MovedOn, look: Look) -> Card:
    say, stored = look.private, moved.board.stored
    word = stored.game.rules.capitals(moved.word)
    name, last = player(stored.guesses[-1].player_name, say), stored.game.rules.capitals(stored.game.guesses[-1])
    above = say("{name} has just played {last}, so **{word}** was not played.", name=name, last=last, word=word)
    anyway = Button(say("Play it anyway"), actions.PlayHeld(moved.held_id), ButtonStyle.success)
    another = buttons.guess(stored.id, say)._replace(label=say("Another word"))
    return board_card(moved.board, look, say, [anyway, another], above=above)


def where_to_guess(held: HeldForChoice, say: Catalogue) -> Card:
    private, question = held.choice.private, say("Where should this guess go? In this channel, everyone will see it.")
    if held.choice.channel.outcome:
        question = say("Your guess has not been played yet.")
    in_private = _PRIVATE_GAMES[private.kind].play_held(held.held_id, private.id)
    return _which_game(held.choice, question, in_private, actions.PlayHeld(held.held_id), say)


def where_to_hint(choice: WhichGame, kind: HintKind, say: Catalogue) -> Card:
    question = "" if choice.channel.outcome else say("Which game is the hint for?")
    in_private, in_channel = (actions.ChooseGameForHint(stored.id, kind) for stored in choice)
    return _which_game(choice, question, in_private, in_channel, say)


def _which_game(choice: WhichGame, question: str, in_private: Action, in_channel: Action, say: Catalogue) -> Card:
    wording = _PRIVATE_GAMES[choice.private.kind]
    text, private = (
        f"{say(wording.is_open)} {question}".rstrip(),
        Button(say(wording.play_there), in_private, ButtonStyle.primary),
    )
    if choice.channel.outcome:
        return note(lines(say("This channel's game has just ended."), text), private, buttons.new_game(say))
    return note(text, private, Button(say("In this channel"), in_channel))


def challenge_form(say: Catalogue) -> Form:
    least, *_, most = LANGUAGES["en"].lengths
    description = say(
        "{least} to {most} letters, or a word from a server's list. Nobody else sees it.", least=least, most=most
    )
    return Form(
        actions.SubmitChallenge(), say("Set a challenge"), [TextField("word", say("Your secret word"), description)]
    )


def already_running(say: Catalogue) -> str:
    return say("A game is already running here. Join in, or end it with `/wordle giveup`.")


@refusal_card.register
def _(refusal: game.GuessRefused, say: Catalogue) -> Card:
    stored, error, offered = refusal.stored, refusal.error, []
    if refusal.held_id and isinstance(error, NearlyAWord):
        private = _PRIVATE_GAMES.get(stored.kind)
        play = private.play_held(refusal.held_id, stored.id) if private else actions.PlayHeld(refusal.held_id)
        offered = [Button(say("Play {word}", word=stored.game.rules.capitals(error.meant)), play, ButtonStyle.success)]
    text = explain(error, say, language=stored.game.rules.language)
    return note(lines(text, small(say("No turn was used."))), *offered, _try_again(stored, say, refusal.held_id))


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
    return note(lines(text, small(say("No turn was used."))), _try_again(refusal.stored, say))


def _try_again(stored: StoredGame, say: Catalogue, held_id: int | None = None) -> Button:
    open_form = actions.OpenRaceForm if stored.kind == Kind.RACE else actions.OpenForm
    return Button(say("Try again"), open_form(stored.id, held_id), ButtonStyle.primary)


@refusal_card.register
def _(refusal: game.NoGame, say: Catalogue) -> Card:
    state = _how_it_ended(refusal.just_ended, say) if refusal.just_ended else say("No game is running here.")
    text = f"{state} {say('Start a new game with `/wordle start`.')}"
    if not (private := refusal.private):
        return note(text, buttons.new_game(say))
    return note(lines(text, say(_PRIVATE_GAMES[private.kind].is_open)), _go_to(private, say), buttons.new_game(say))


def _go_to(private: StoredGame, say: Catalogue) -> Button:
    wording = _PRIVATE_GAMES[private.kind]
    return Button(say(wording.go_there), wording.open(private.id), ButtonStyle.primary)


@refusal_card.register
def _(refusal: game.GameEnded, say: Catalogue) -> Card:
    stored = refusal.stored
    if policy_of(stored.kind).public:
        if running := refusal.running:
            text = lines(_how_it_ended(stored, say), say("A new game is running here."))
            return note(text, buttons.guess(running.id, say))
        return note(_how_it_ended(stored, say), buttons.new_game(say))
    if stored.kind == Kind.PRACTICE:
        return note(say("That game is over."), _go_to(stored, say))
    if stored.kind != Kind.DAILY:
        return note(say("That game is over."))
    if stored.outcome in (Outcome.WON, Outcome.LOST):
        text = say("Daily #{number} is over for you: it is one try a day.", number=stored.number)
        return note(text, buttons.open_daily(say))
    return note(say("Daily #{number} is over: its time ran out.", number=stored.number), buttons.todays_daily(say))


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


def _how_it_ended(stored: StoredGame, say: Catalogue) -> str:
    name = player(stored.moves[-1].player_name, say)
    if stored.outcome == Outcome.WON:
        word = stored.game.rules.capitals(stored.game.guesses[-1])
        return say("That game is over: **{name}** won with **{word}**.", name=name, word=word)
    if stored.outcome == Outcome.LOST:
        return say("That game is over: it ran out of turns.")
    return say("That game is over: **{name}** gave up.", name=name)


word_refusals(
    {
        game.NothingHeld: translatable("That guess was already played, or waited too long."),
        game.GameNotStored: translatable(
            "That game is over and no longer stored. Start a new one with `/wordle start`."
        ),
        game.SentBeforeGame: translatable("That was sent before this game began, so it was not played."),
        game.MoveAlreadyMade: translatable("That move was already dealt with."),
        game.SetterCannotPlay: translatable("You set this word, so the guesses and hints are for the others."),
        starting.NobodyToChallenge: translatable(
            "A challenge needs others to guess it. Set one in a server's channel."
        ),
        starting.BarredAsAnswer: translatable(
            "That word cannot be an answer here: it may offend, or an admin vetoed it. Choose another."
        ),
    }
)

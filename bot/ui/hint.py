"""Hints, and the buttons that ask for them. A hint is worded from a position, never from the secret."""

from collections.abc import Collection

from bot.service import hint
from bot.service.hint import Charge, Cost, HintKind
from bot.service.wordlists import HintWords
from bot.store.records import Kind, StoredGame
from bot.ui import actions, buttons
from bot.ui.card import Button, Card, note
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import escaped, lines, small
from bot.ui.titles import name_among_others
from wordle.catalogue import Catalogue, translatable
from wordle.game import Position
from wordle.render.hints import HintText, letters_hint, nudge_hint, words_hint

_LABELS: dict[HintKind, str] = {
    "nudge": translatable("Hint"),
    # Translators: a button that lists the letters worth testing.
    "letters": translatable("Letters"),
    # Translators: a button that lists the words that fit.
    "words": translatable("Words"),
    "best": translatable("Best move"),
}
_GIVES: dict[HintKind, str] = {
    "nudge": translatable("one thing about the word"),
    "letters": translatable("the ones worth testing"),
    "words": translatable("some that still fit"),
    "best": translatable("the strongest word that I can find"),
}
_NEXT_STEPS: tuple[HintKind, ...] = ("letters", "words", "best")
_COSTS = {
    Cost.POINT: translatable("This hint cost 1 point."),
    Cost.COUNTED: translatable("The board shows the hint count."),
    Cost.REPEAT: translatable("Free: this hint was already taken in this turn."),
    Cost.NO_HELP: translatable("Free: this hint tells you nothing new."),
}


def hint_button(stored: StoredGame, say: Catalogue) -> Button:
    return _button(stored, "nudge", say)


def behind_bar(word: str) -> str:
    return f"||{word}||"


def quick_hint(kind: HintKind, position: Position, words: HintWords, say: Catalogue) -> HintText:
    """Any kind but the best move. It is too slow for the event loop. Raises `NothingFits`."""
    if kind == "words":
        return words_hint(position, words.lexicon(), say, behind_bar, nudged=True, escape=escaped)
    if kind == "nudge":
        return nudge_hint(position, words.lexicon(), say, escape=escaped)
    return letters_hint(position, words.lexicon(), say)


def hint_card(kind: HintKind, text: HintText, charge: Charge, no_help: Collection[HintKind], say: Catalogue) -> Card:
    """`no_help` names the other kinds that would tell nothing, and so are free."""
    stored = charge.stored
    blocks = [lines(*text.paragraphs)] if kind == "best" else list(text.paragraphs)  # the others have one a board
    blocks[0] = lines(_heading(stored, say), blocks[0])
    blocks[-1] = lines(blocks[-1], how_to_reveal(say) if kind in ("words", "best") else "")
    blocks[-1] = lines(blocks[-1], small(say(_COSTS[charge.cost])))
    offered = (other for other in _NEXT_STEPS if other != kind or text.cut_short)
    others = (_button(stored, other, say, no_help=other in no_help) for other in offered)
    return Card(blocks, [buttons.guess(stored.id, say), *others])


def prices_card(stored: StoredGame, say: Catalogue) -> Card:
    labels = _LABELS | {"nudge": translatable("Clue")}
    kinds = (f"**{say(labels[kind])}**: {say(gives)}" for kind, gives in _GIVES.items())
    offered = (_button(stored, kind, say, label=labels[kind]) for kind in _GIVES)
    return note(lines(_heading(stored, say), *kinds), *offered)


def _heading(stored: StoredGame, say: Catalogue) -> str:
    turn = say("Hint for guess {turn}", turn=len(stored.guesses) + 1)
    return lines(f"### {turn}", small(name_among_others(stored, say)))


def how_to_reveal(say: Catalogue) -> str:
    # Translators: the words are behind Discord's spoilers.
    return small(say("Tap a hidden word to show it."))


def _button(stored: StoredGame, kind: HintKind, say: Catalogue, *, no_help: bool = False, label: str = "") -> Button:
    label, cost = say(label or _LABELS[kind]), Cost.NO_HELP if no_help else hint.cost_of(stored, kind)
    if cost == Cost.POINT:
        return Button(
            f"{label} · {say.plural('{count} point', '{count} points', 1)}", actions.TakeHint.of(stored.id, kind)
        )
    if cost != Cost.COUNTED and hint.is_for_points(stored):
        # Translators: the price on a hint's button.
        return Button(f"{label} · {say('free')}", actions.TakeHint.of(stored.id, kind, free=True))
    return Button(label, actions.TakeHint.of(stored.id, kind))


@refusal_card.register
def _(refusal: hint.HintsOff, say: Catalogue) -> Card:
    return note(_why_no_hints(refusal.stored, say))


@refusal_card.register
def _(refusal: hint.HintsOnlyInChannel, say: Catalogue) -> Card:
    private, channel = refusal.choice
    text = f"{_why_no_hints(private, say)} {say('Do you want one for the game in this channel?')}"
    return note(text, Button(say("In this channel"), actions.ChooseGameForHint(channel.id, refusal.kind)))


def _why_no_hints(stored: StoredGame, say: Catalogue) -> str:
    if stored.kind == Kind.RACE:
        return say("A race has no hints.")
    return say("Hints are turned off for this server's daily puzzle.")


@refusal_card.register
def _(refusal: hint.HintOutOfDate, say: Catalogue) -> Card:
    text = say("The board has changed, so that hint was not given or counted. Ask again for the board as it is now.")
    return note(text, _button(refusal.stored, refusal.kind, say))


word_refusals(
    {
        hint.NoDictionary: translatable(
            "I have no dictionary for words of this language and length, so this challenge has no hints."
        ),
        hint.NothingToHint: translatable(
            "No word in this server's list fits the board, so I have nothing to offer. No hint was counted."
        ),
    }
)

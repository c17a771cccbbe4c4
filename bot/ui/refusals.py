"""Refusals and errors in words. Each feature's view adds its own refusals with `@refusal_card.register`."""

from dataclasses import replace
from functools import singledispatch

from bot.errors import Damaged, Unavailable, Uncertain
from bot.service import refusals
from bot.service.lookup import UnplayableLength
from bot.service.wordlists import AllVetoed
from bot.ui.card import Card, note
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue
from wordle.errors import WordleError
from wordle.lexicon import LENGTHS
from wordle.render.refusals import explain


@singledispatch
def refusal_card(refusal: Exception, say: Catalogue) -> Card:
    raise NotImplementedError(f"No view words {type(refusal).__name__}.")


def error_card(error: Exception, error_id: str, say: Catalogue, *, has_written: bool) -> Card:
    """It says "try again" only if nothing was stored."""
    if isinstance(error, Damaged):
        text = say("My database is damaged, and games may be lost. Please tell the bot's host.")
    elif has_written or isinstance(error, Uncertain):
        text = say("Something went wrong, but that may have been saved. Check before you repeat it.")
    elif isinstance(error, Unavailable):
        text = say("I couldn't do that just now. Your game is safe: please try again in a moment.")
    else:
        text = say("Something went wrong on my side. Please try again, and tell the bot's host if it keeps happening.")
    return note(lines(text, small(say("Error id: {id}", id=error_id))))


def maybe_unseen(card: Card, say: Catalogue) -> Card:
    """A public card, for its player alone."""
    card = card.without_file()
    return replace(card, blocks=[*card.blocks, small(say("This went through, but the others may not have seen it."))])


def only_for_you(card: Card, say: Catalogue, *, by_automod: bool) -> Card:
    """A public card that Discord would not show, with the reason."""
    why = say("This went through, but Discord would not let me show it to the others.")
    if by_automod:
        why = say("This went through, but the others can't see it: this server's AutoMod blocks a word or name in it.")
    return replace(card, blocks=[*card.blocks, small(why)], public=False, in_place=False)


def invitation_needed(invite_link: str, say: Catalogue) -> str:
    return say(
        "This server has my commands, but I am not a member, so I can only reply to them. "
        "For recaps, reminders and roles, an admin must [invite me]({link}).",
        link=f"<{invite_link}>",
    )


@refusal_card.register
def _(refusal: refusals.BotNotMember, say: Catalogue) -> Card:
    return note(invitation_needed(refusal.invite_link, say))


@refusal_card.register
def _(refusal: AllVetoed, say: Catalogue) -> Card:
    return note(
        say(
            "This server's vetoes leave too few words to draw from. "
            "An admin can allow some again with `/wordle-admin unveto`, or choose another word list."
        )
    )


@refusal_card.register
def _(refusal: refusals.Busy, say: Catalogue) -> Card:
    return note(say("I'm too busy just now, so nothing has changed. Please try again in a moment."))


@refusal_card.register
def _(error: WordleError, say: Catalogue) -> Card:
    return note(explain(error, say))


@refusal_card.register
def _(refusal: UnplayableLength, say: Catalogue) -> Card:
    return note(
        say(
            "Use a word of {least} to {most} letters. That has {found}.",
            least=LENGTHS[0],
            most=LENGTHS[-1],
            found=refusal.found,
        )
    )


@refusal_card.register
def _(refusal: refusals.Restarting, say: Catalogue) -> Card:
    return note(say("The bot is restarting. Nothing is lost: try again in a moment."))


@refusal_card.register
def _(refusal: refusals.UnknownButton, say: Catalogue) -> Card:
    return note(say("That button no longer works. See `/wordle help`."))


@refusal_card.register
def _(refusal: refusals.CommandChanged, say: Catalogue) -> Card:
    return note(say("That command has changed. Restart Discord to refresh it, then try again."))


@refusal_card.register
def _(refusal: refusals.UnusableChoice, say: Catalogue) -> Card:
    return note(say("I can't use that choice. Check that I can see it, or pick another."))


@refusal_card.register
def _(refusal: refusals.FormTooLate, say: Catalogue) -> Card:
    return note(say("That took too long to open. Please try again."))


@refusal_card.register
def _(refusal: refusals.CannotPostHere, say: Catalogue) -> Card:
    return note(say("You can't post in this channel. Use `/daily` or `/wordle start` in one where you can."))


@refusal_card.register
def _(refusal: refusals.NotAdmin, say: Catalogue) -> Card:
    return note(say("You need the Manage Server permission for this."))


@refusal_card.register
def _(refusal: refusals.TooOften, say: Catalogue) -> Card:
    limit = say.plural(
        "You can do that {count} time a minute.", "You can do that {count} times a minute.", refusal.per_minute
    )
    wait = say.plural("Try again in {count} second.", "Try again in {count} seconds.", refusal.wait_seconds)
    return note(f"{limit} {wait}")


@refusal_card.register
def _(refusal: refusals.StillSearching, say: Catalogue) -> Card:
    return note(say("The solver is still working on your last requests. Ask again when they arrive."))


@refusal_card.register
def _(refusal: refusals.SolverBusy, say: Catalogue) -> Card:
    return note(say("The solver is busy: its queue is full. Try again in a moment."))

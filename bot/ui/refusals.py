"""Refusals and errors in words. A feature's view adds its own with `word_refusals` or `@refusal_card.register`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import singledispatch

from bot.errors import Damaged, Unavailable, Uncertain
from bot.service import refusals
from bot.service.lookup import UnplayableLength
from bot.service.wordlists import AllVetoed
from bot.ui.card import Card, note
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue, translatable
from wordle.errors import WordleError
from wordle.lexicon import LENGTHS
from wordle.render.refusals import explain


@singledispatch
def refusal_card(refusal: Exception, say: Catalogue) -> Card:
    raise NotImplementedError(f"No view words {type(refusal).__name__}.")


def word_refusals(sentences: Mapping[type[Exception], str]) -> None:
    """For refusals that are one sentence each."""
    for kind, sentence in sentences.items():
        refusal_card.register(kind, lambda _, say, sentence=sentence: note(say(sentence)))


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


def only_for_player(card: Card, say: Catalogue, *, by_automod: bool) -> Card:
    """A public card that Discord did not take, with the reason."""
    card, why = card.without_file(), say("This went through, but the others may not have seen it.")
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
def _(refusal: refusals.TooOften, say: Catalogue) -> Card:
    limit = say.plural(
        "You can do that {count} time a minute.", "You can do that {count} times a minute.", refusal.per_minute
    )
    wait = say.plural("Try again in {count} second.", "Try again in {count} seconds.", refusal.wait_seconds)
    return note(f"{limit} {wait}")


word_refusals(
    {
        AllVetoed: translatable(
            "This server's vetoes leave too few words to draw from. "
            "An admin can allow some again with `/wordle-admin unveto`, or choose another word list."
        ),
        refusals.Busy: translatable("I'm too busy just now, so nothing has changed. Please try again in a moment."),
        refusals.Restarting: translatable("The bot is restarting. Nothing is lost: try again in a moment."),
        refusals.UnknownButton: translatable("That button no longer works. See `/wordle help`."),
        refusals.CommandChanged: translatable(
            "That command has changed. Restart Discord to refresh it, then try again."
        ),
        refusals.UnusableChoice: translatable("I can't use that choice. Check that I can see it, or pick another."),
        refusals.FormTooLate: translatable("That took too long to open. Please try again."),
        refusals.CannotPostHere: translatable(
            "You can't post in this channel. Use `/daily`, `/stats` or `/wordle start` in one where you can."
        ),
        refusals.NotAdmin: translatable("You need the Manage Server permission for this."),
        refusals.StillSearching: translatable(
            "The solver is still working on your last requests. Ask again when they arrive."
        ),
        refusals.SolverBusy: translatable("The solver is busy: its queue is full. Try again in a moment."),
    }
)

"""A practice game's board, and its refusals."""

from discord import ButtonStyle

from bot.service import practice
from bot.service.fair_play import SameRowAtStake
from bot.service.practice import PracticeBoard, Remark
from bot.store.records import StoredGame
from bot.ui import actions, buttons
from bot.ui.board import board_card, list_changed_note
from bot.ui.card import Button, Card, Look, note
from bot.ui.hint import hint_button
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import lines, relative, small
from wordle.catalogue import Catalogue, translatable

_REMARKS = {
    Remark.ALREADY_OPEN: translatable("You have a practice game open. Finish it or **Give up** to start another."),
    Remark.MISSED: translatable("Here is a daily that you missed."),
    Remark.NONE_MISSED: translatable("You have no missed daily to replay, so here is a random word."),
}


def practice_board(played: PracticeBoard, look: Look) -> Card:
    stored, say, above, below = played.board.stored, look.private, "", ""
    if played.remark:
        above = small(list_changed_note(say)) if played.remark == Remark.LIST_CHANGED else say(_REMARKS[played.remark])
    if stored.closes_at and not (stored.guesses or stored.outcome):
        # Translators: {when} reads like "in a day".
        closes = say("This game closes {when}.", when=relative(stored.closes_at))
        below = lines(small(closes), small(say("It is not scored, and hints are free.")))
    return board_card(played.board, look, say, _buttons(stored, say), above=above, below=below)


def _buttons(stored: StoredGame, say: Catalogue) -> list[Button]:
    if not stored.outcome:
        give_up = Button(say("Give up"), actions.GiveUpPractice(stored.id))
        return [buttons.guess(stored.id, say), hint_button(stored, say), give_up]
    again = actions.ReplayMissed() if stored.number else actions.PracticeAgain(stored.id)
    review = [buttons.review(stored.id, say)] if stored.guesses else []
    return [Button(say("Play again"), again, ButtonStyle.success), *review]


@refusal_card.register
def _(refusal: practice.NoSuchPuzzle, say: Catalogue) -> Card:
    if refusal.todays is None:
        return note(say("This server has no past daily to replay yet."), buttons.todays_daily(say))
    return note(
        say(
            "There is no Daily #{number} yet. Today's puzzle is #{todays}.",
            number=refusal.number,
            todays=refusal.todays,
        )
    )


@refusal_card.register
def _(refusal: practice.PuzzleStillOpen, say: Catalogue) -> Card:
    return note(
        say("Daily #{number} is still open. You can replay it once it has closed for everyone.", number=refusal.number)
    )


@refusal_card.register
def _(refusal: practice.PuzzleNeverDrawn, say: Catalogue) -> Card:
    return note(
        say("Nobody opened Daily #{number}, so it never had a word. Try another number.", number=refusal.number)
    )


word_refusals(
    {
        practice.ReplayNeedsServer: translatable(
            "Past dailies belong to a server that has added me. Leave out `puzzle` to practice here."
        ),
        practice.ReplayHasOwnWord: translatable(
            "A past daily has its own word. With `puzzle`, you can choose only `difficulty`."
        ),
        SameRowAtStake: translatable(
            "This game shares a row with a daily or race that you are still playing. Finish that one, then ask again."
        ),
    }
)

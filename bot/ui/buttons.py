"""Every button. Its id names its handler and its game, so it can never play in the next one."""

from discord import ButtonStyle

from bot.store.records import Kind, Record
from bot.ui.card import Button

NEW_GAME = Button("New game", "again", ButtonStyle.success)
PLAY_DAILY = Button("Play", "daily", ButtonStyle.success)
OPEN_DAILY = Button("Open my daily", "daily", ButtonStyle.primary)
TODAYS_DAILY = Button("Today's puzzle", "daily", ButtonStyle.primary)
ERASE = Button("Delete", "erase", ButtonStyle.danger)
KEEP = Button("Cancel", "keep")


def of_game(record: Record) -> list[Button]:
    daily = record.kind == Kind.DAILY
    if not record.outcome:
        return [Button("Guess", f"guess:{record.id}", ButtonStyle.primary), Button("Hint", f"hint:{record.id}:words")]
    rules = record.game.rules
    again = f"again:{rules.difficulty}:{rules.length}:{rules.boards}:{rules.mode}"
    first = Button("Share", f"share:{record.id}") if daily else Button("Play again", again)
    review = [Button("Review", f"review:{record.id}")] if record.guesses else []
    return [first._replace(style=ButtonStyle.success), *review]


def other_hints(record: Record, given: str) -> list[Button]:
    labels = {"words": "Words", "letters": "Letters", "best": "Best move"}
    return [Button(label, f"hint:{record.id}:{kind}") for kind, label in labels.items() if kind != given]

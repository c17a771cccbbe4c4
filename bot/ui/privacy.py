"""A player's export, and the question before their data is erased."""

import gzip
import json

from discord import ButtonStyle

from bot.ui.card import Button, Card, File, in_place, note
from bot.ui.text import lines
from wordle.catalogue import Catalogue


def export_card(data: object, size_limit: int, say: Catalogue) -> Card:
    """Slow for a large export, so call it off the event loop."""
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    file = File("wordle-data.json", lambda: text)
    if len(text) > size_limit:
        file = File("wordle-data.json.gz", lambda: gzip.compress(text))
    refused = say("I can't attach the file here. Run `/privacy export` in a DM with me.")
    return Card([say("Here is everything that I store about you, from every server.")], file=file, fallback=[refused])


def erase_question(say: Catalogue) -> Card:
    warning = say(
        "This erases your dailies, DM games, statistics, streaks and style in **every server**, and takes your "
        "name off shared games. It cannot be undone, and gives no second try at today's puzzle."
    )
    erase, keep = Button(say("Delete"), "erase", ButtonStyle.danger), Button(say("Cancel"), "keep")
    return note(lines(f"### {say('Delete your data?')}", warning), erase, keep)


def erased(say: Catalogue) -> Card:
    return in_place(note(say("Your data is deleted. Messages that are already in channels stay there.")))


def kept(say: Catalogue) -> Card:
    return in_place(note(say("Nothing was deleted.")))

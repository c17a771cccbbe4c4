"""A player's export, and the question before their data is erased."""

import gzip
import json

from discord import ButtonStyle

from bot.ui import actions
from bot.ui.card import Button, Card, File, in_place, note
from bot.ui.text import lines, small
from wordle.catalogue import Catalogue


def export_card(data: object, size_limit: int, say: Catalogue) -> Card:
    """Slow for a large export, so call it off the event loop."""
    name, content = "wordle-data.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > size_limit:
        name, content = f"{name}.gz", gzip.compress(content)
    file = File(name, lambda: content)
    refused = say("I can't attach the file here. Run `/privacy export` in a DM with me.")
    return Card([say("Here is everything that I store about you, from every server.")], file=file, fallback=[refused])


def erase_question(say: Catalogue) -> Card:
    warning = say(
        "This erases your games, races, New York Times results, statistics, reminders and style in **every server**, "
        "and takes your name off shared games. It cannot be undone, and gives no second try at today's puzzle."
    )
    erase, keep = (
        Button(say("Delete"), actions.EraseData(), ButtonStyle.danger),
        Button(say("Cancel"), actions.KeepData()),
    )
    return note(lines(f"### {say('Delete your data?')}", warning), erase, keep)


def erased(say: Catalogue, *, kept_out: bool, backup_days: int) -> Card:
    done = say(
        "Your data is deleted, and I am taking you off the daily's live results. "
        "Other messages that are already in channels stay there."
    )
    opt_out = say("I will not count your New York Times results again until you use **Count Wordle result** on one.")
    still_out = say("If you play again within a year, what an admin voided or excluded stays out of the rankings.")
    if backup_days:
        backups = say.plural(
            "My daily backups keep your data until I delete them, after {count} day. "
            "Any other backup keeps it until the person who runs me deletes that backup.",
            "My daily backups keep your data until I delete them, after {count} days. "
            "Any other backup keeps it until the person who runs me deletes that backup.",
            backup_days,
        )
    else:
        backups = say("If the person who runs me has backups, those keep your data until they are deleted.")
    return in_place(note(lines(done, small(backups), small(opt_out), small(still_out) if kept_out else "")))


def kept(say: Catalogue) -> Card:
    return in_place(note(say("Nothing was deleted.")))

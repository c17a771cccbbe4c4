"""A server's results as a CSV file. Its headings and values are English, so that one spreadsheet reads any export."""

import codecs
import csv
import io
import re
import unicodedata
import zipfile

from bot.service.results import Export
from bot.ui.card import Card, File, note
from bot.ui.text import lines, small, storable
from wordle.catalogue import Catalogue
from wordle.language import language_for

_NAME = "wordle-results"
_HEADINGS = (
    "date", "game", "number", "player", "player_id", "solved", "guesses", "hints", "points", "hard", "skill", "luck",
    "words", "time", "voided", "excluded",
)  # fmt: skip
_FORMULA_STARTS = ("=", "+", "-", "@")
_LIKE_A_NUMBER = re.compile(r"[\d\W]*\d[\d\We]*", re.IGNORECASE)  # such as 007, 1/2 or 1e5


def export_card(export: Export, size_limit: int, say: Catalogue) -> Card:
    """Slow for a large export, so call it off the event loop."""
    count = len(export.entries)
    if not count:
        return note(say("This server has no daily, race or New York Times results yet."))
    name, content = f"{_NAME}.csv", _as_csv(export)
    if len(content) > size_limit:
        name, content = f"{_NAME}.zip", _zipped(name, content)
    about = say.plural("This file has {count} result.", "This file has {count} results.", count)
    if not export.is_whole:
        about = say.plural(
            "Here is this server's newest {count} result. A file holds no more.",
            "Here are this server's newest {count} results. A file holds no more.",
            count,
        )
    hidden = small(say("A daily's word is left out while anyone could still play it."))
    refused = say("I can't attach the file here. Try a channel where I have the Attach Files permission.")
    return Card([lines(about, hidden)], file=File(name, lambda: content), fallback=[refused])


def _as_csv(export: Export) -> bytes:
    newest_names = {
        entry.result.player_id: entry.result.name for entry in reversed(export.entries) if entry.result.name
    }
    names = {player_id: _as_text(name) for player_id, name in newest_names.items()}
    content = io.BytesIO()
    content.write(codecs.BOM_UTF8)  # without it, Excel takes the file to be in an old encoding
    writer = csv.writer(codecs.getwriter("utf-8")(content))
    writer.writerow(_HEADINGS)
    for result, day, number, points in export.entries:
        player_id = result.player_id
        who = names.get(player_id), f"<@{player_id}>"  # a spreadsheet would round a bare id to 15 digits
        score = result.solved, result.guesses if result.solved else None, result.hints, points
        play = _yes_or_no(result.hard), result.skill, result.luck
        words = language_for(result.language).capitals(result.words) if result.words and result.language else None
        time = export.calendar.local_time(result.at).replace(tzinfo=None)
        kept_out = _yes_or_no(result.voided), _yes_or_no(player_id in export.excluded)
        writer.writerow([day, result.source, number, *who, *score, *play, words, time, *kept_out])
    return content.getvalue()


def _as_text(name: str) -> str:
    """With an apostrophe before what a spreadsheet would work out. Many of them also split cells at a semicolon."""

    def guarded(part: str) -> str:
        plain = unicodedata.normalize("NFKC", part).strip().lstrip('" ')
        return f"'{part}" if plain.startswith(_FORMULA_STARTS) or _LIKE_A_NUMBER.fullmatch(plain) else part

    return ";".join(map(guarded, storable(name).split(";")))


def _yes_or_no(value: bool | None) -> str:
    return "" if value is None else "yes" if value else "no"


def _zipped(name: str, content: bytes) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, content)
    return archive.getvalue()

"""An upload on its way to being a word list. Nothing changes for players until it is saved."""

from typing import Literal, NamedTuple

from bot.service import uploads
from bot.service.list_preview import Preview, Upload
from bot.service.refusals import Refusal, UnusableChoice
from bot.store import list_drafts, server_lists, servers
from bot.store.database import Connection
from bot.store.list_drafts import Draft, Shown
from bot.store.records import Request
from bot.store.server_lists import ServerList
from wordle.language import LANGUAGES
from wordle.wordfile import Reading

KEPT_SECONDS = 30 * 60
MOST_DRAFTS = 5  # of one server. Another takes the place of the oldest

Control = Literal["words", "meanings", "heading", "language"]
YES, NO = "yes", "no"  # what a control sends for a heading. NO also stands for no meanings


class DraftGone(Refusal):
    pass


class StillReading(Refusal):
    pass


class TooHardToRead(Refusal):
    pass


class Previewed(NamedTuple):
    draft: Draft
    preview_id: int
    preview: Preview
    replaces: ServerList | None


class Saved(NamedTuple):
    added: ServerList
    replaced: bool


def new(
    connection: Connection, request: Request, name: str, file_name: str, language: str | None, column: str | None
) -> Draft:
    """Still without its file, and not stored. This refuses early a name that could not be saved."""
    uploads.check_room(connection, request, name)
    language = language or servers.settings(connection, request.server_id).language or "en"
    return Draft(request.id, name, request.at + KEPT_SECONDS, file_name, b"", language, column, None, None)


def find(connection: Connection, request: Request, number: int) -> Draft:
    if draft := list_drafts.find(connection, request.server_id, number, request.at):
        return draft
    raise DraftGone


def upload_of(draft: Draft) -> Upload:
    reading = Reading(draft.word_column, draft.meaning_column, draft.has_heading)
    return Upload(draft.file_name, draft.file, draft.language, reading)


def with_choice(draft: Draft, control: Control, value: str) -> Draft:
    match control:
        case "words":
            is_taken = draft.meaning_column in value.split(",")
            return draft._replace(word_column=value, meaning_column=None if is_taken else draft.meaning_column)
        case "meanings":
            return draft._replace(meaning_column="" if value == NO else value)
        case "heading":
            return draft._replace(has_heading=value == YES)
        case "language" if value in LANGUAGES:
            return draft._replace(language=value)
    raise UnusableChoice


def note_preview(connection: Connection, request: Request, draft: Draft, preview: Preview) -> Previewed:
    """Store what is about to be shown, so that saving need not read the file again."""
    servers.enrol(connection, request)
    servers.settings(connection, request.server_id, lock=True)
    shown = Shown(draft.name, request.id, preview.language, " ".join(preview.words), preview.meanings)
    if draft.number == request.id:
        list_drafts.keep_newest(connection, request.server_id, MOST_DRAFTS - 1)
        list_drafts.add(connection, request.server_id, draft, shown)
    elif not list_drafts.change(connection, request.server_id, draft, shown):
        raise DraftGone
    return Previewed(draft, request.id, preview, server_lists.named(connection, request.server_id, draft.name))


def save(connection: Connection, request: Request, number: int, preview_id: int, replaces: int | None) -> Saved | None:
    """None if that preview is out of date: the file was read anew, or it would replace a list that it did not name."""
    server_id = request.server_id
    servers.settings(connection, server_id, lock=True)  # so that two saves cannot both take the last place
    shown = list_drafts.last_shown(connection, server_id, number, request.at)
    if shown is None:
        for found in server_lists.in_use(connection, server_id):
            if found.number == preview_id:  # the button was pressed twice
                return Saved(found, replaces is not None)
        raise DraftGone
    old = server_lists.named(connection, server_id, shown.name)
    if shown.preview_id != preview_id or not shown.words or (old and old.number != replaces):
        return None
    added = ServerList(preview_id, shown.name, shown.language, len(shown.words.split()))
    uploads.add(connection, request, added, shown.words, shown.meanings)
    list_drafts.remove(connection, server_id, number)
    return Saved(added, old is not None)


def discard(connection: Connection, request: Request, number: int) -> None:
    find(connection, request, number)  # it may have been saved
    list_drafts.remove(connection, request.server_id, number)

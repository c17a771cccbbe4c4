"""What was read from an upload, with the controls that change the reading and the button that saves it."""

from collections.abc import Iterator

from discord import ButtonStyle

from bot.service import list_drafts
from bot.service.list_drafts import NO, YES, Control, Previewed, Saved
from bot.service.list_preview import MOST_COLUMNS, Preview
from bot.ui import actions
from bot.ui.card import BLURPLE, GREEN, ORANGE, Button, Card, Menu, Option, note
from bot.ui.list_words import first_skipped, first_words, quoted, with_whole_list
from bot.ui.refusals import word_refusals
from bot.ui.text import escaped, lines, relative, small, storable
from wordle.catalogue import Catalogue, translatable
from wordle.file_errors import Skip
from wordle.language import LANGUAGES
from wordle.lexicon import LENGTHS
from wordle.wordfile import Column, Doubt

_LONGEST_IN_TITLE = 40
_EVERY_CELL = "all"  # the reader's name for a column that holds a whole table


def preview_card(previewed: Previewed, say: Catalogue, *, was_stale: bool = False) -> Card:
    draft, preview_id, preview, replaces = previewed
    language, warnings = LANGUAGES[preview.language], list(_warnings(preview, say))
    if was_stale:
        warnings.insert(0, say("That preview was out of date, so I saved nothing. Check this one."))
    by_length = (
        # Translators: {words} is a count of words, such as "3 words".
        say.plural("{count} letter: {words}", "{count} letters: {words}", length, words=_word_count(words, say))
        for length, words in preview.lengths.items()
    )
    top = lines(
        f"### {say('Preview of the list {name}', name=escaped(draft.name))}",
        *(f"⚠️ {warning}" for warning in warnings),
        f"**{_word_count(len(preview.words), say)}**" if preview.words else "",
        small(*(text.replace(" ", "\N{NO-BREAK SPACE}") for text in by_length)),
        first_words(preview.words, preview.meanings, language, say),
    )
    offered = [Button(say("Cancel"), actions.DiscardList(draft.number))]
    if preview.words:
        save = actions.SaveList(draft.number, preview_id, replaces.number if replaces else None)
        offered.insert(0, Button(say("Save list"), save, ButtonStyle.success))
    card = Card(
        [top, _skipped(preview, say), _what_saving_does(previewed, say)],
        offered,
        ORANGE if warnings else BLURPLE,
        menus=list(_menus(draft.number, preview, say)),
    )
    return with_whole_list(card, preview.words, preview.meanings, preview.skipped, say)


def saved(result: Saved, say: Catalogue) -> Card:
    added, name = result.added, escaped(result.added.name)
    heading = say("Replaced the list {name}", name=name) if result.replaced else say("Added the list {name}", name=name)
    text = lines(
        f"### {heading}",
        small(LANGUAGES[added.language].name, _word_count(added.size, say)),
        say("Games that have begun keep the old words.") if result.replaced else "",
        say("Choose it with the `list` option of `/wordle start`, `/race` or `/wordle-admin daily`."),
    )
    return Card([text], accent=GREEN)


def discarded(say: Catalogue) -> Card:
    return note(say("The list was not saved."))


def _word_count(count: int, say: Catalogue) -> str:
    return say.plural("{count} word", "{count} words", count)


def _skipped(preview: Preview, say: Catalogue) -> str:
    rule = ""
    if preview.words and any(group.reason is Skip.LENGTH for group in preview.skipped):
        rule = say("A word can have {shortest} to {longest} letters.", shortest=LENGTHS[0], longest=LENGTHS[-1])
    return lines(first_skipped(preview.skipped, say), rule)


def _warnings(preview: Preview, say: Catalogue) -> Iterator[str]:
    if not preview.words:
        yield say(
            "I found no words of {shortest} to {longest} letters. Change a choice below, "
            "or upload a file with one word on each line.",
            shortest=LENGTHS[0],
            longest=LENGTHS[-1],
        )
    if preview.missing_column:
        missing = quoted(preview.missing_column, _LONGEST_IN_TITLE)
        yield say("This file has no column “{column}”, so I chose the words myself. Check them below.", column=missing)
    elif Doubt.COLUMN in preview.doubts:
        yield say("I had to guess which column holds the words. Check it below.")
    if Doubt.HEADING in preview.doubts:
        yield say("I had to guess whether the first line is a heading. Check it below.")
    if not preview.fits_language:
        # Translators: {language} is a language's own name for itself, such as Deutsch.
        yield say(
            "The language is {language}, but these words don't look like it. Check it below, "
            "because it decides which guesses are accepted.",
            language=LANGUAGES[preview.language].name,
        )


def _what_saving_does(previewed: Previewed, say: Catalogue) -> str:
    preview, old, notes = previewed.preview, previewed.replaces, []
    if old and preview.words:
        replaces = say.plural(
            "Saving replaces the list {name}, which has {count} word.",
            "Saving replaces the list {name}, which has {count} words.",
            old.size,
            name=escaped(old.name),
        )
        notes.append(f"**{replaces}**")
    if lengths := preview.lengths_without_dictionary:
        notes.append(
            say(
                "I have no dictionary for words of {lengths} letters, so those games accept any letters as a guess.",
                lengths=say.one_of(map(str, lengths)),
            )
        )
    if preview.column_count > MOST_COLUMNS:
        # Translators: `column` is the name of a command's option, and stays in English.
        notes.append(say("To use a column that is not offered below, add the list again and set `column`."))
    expiry = say("Nothing is saved yet. This preview expires {when}.", when=relative(previewed.draft.expires_at))
    return lines(*notes, small(expiry))


def _menus(number: int, preview: Preview, say: Catalogue) -> Iterator[Menu]:
    def menu(control: Control, title: str, options: list[Option], chosen: str | None, *, doubt: bool = False) -> Menu:
        return Menu(f"⚠️ {title}" if doubt else title, actions.ChangeReading(number, control), options, chosen)

    used = preview.reading
    columns = [_column_option(key, column, say) for key, column in preview.columns.items()]
    if len(columns) > 1:
        title = say("Column of words")
        if used.column not in preview.columns:  # the command's option can name any, and several
            title = say("Column of words: {columns}", columns=quoted(used.column or "", _LONGEST_IN_TITLE))
        yield menu("words", title, columns, used.column, doubt=Doubt.COLUMN in preview.doubts)
    of_every_cell = {key for key, column in preview.columns.items() if column.name == _EVERY_CELL}
    taken = of_every_cell.union((used.column or "").split(","))
    if used.column not in of_every_cell and (others := [option for option in columns if option.value not in taken]):
        options = [Option(NO, say("No meanings")), *others]
        yield menu("meanings", say("Column of meanings"), options, used.meanings or NO)
    if preview.first_line:
        title = say("First line: {line}", line=quoted(preview.first_line, _LONGEST_IN_TITLE))
        options = [Option(YES, say("A heading: leave it out")), Option(NO, say("Not a heading: keep it"))]
        yield menu("heading", title, options, YES if used.heading else NO, doubt=Doubt.HEADING in preview.doubts)
    options = [Option(code, language.name) for code, language in LANGUAGES.items()]
    yield menu("language", say("Language of the words"), options, preview.language, doubt=not preview.fits_language)


def _column_option(number: str, column: Column, say: Catalogue) -> Option:
    name = storable(column.name).strip()
    numbered = say("Column {number}", number=number)
    label = {"": numbered, number: numbered, _EVERY_CELL: say("All columns")}.get(name, name)
    return Option(number, label, ", ".join(filter(None, (storable(cell).strip() for cell in column.sample))))


word_refusals(
    {
        list_drafts.DraftGone: translatable(
            "That preview has expired or was closed. Upload the file again with `/wordle-admin add-list`."
        ),
        list_drafts.StillReading: translatable("I'm still reading a file for this server. Try again in a moment."),
        list_drafts.TooHardToRead: translatable(
            "That file took too much time or memory to read. Save just the words as plain text or CSV, and try again."
        ),
    }
)

"""What an admin is told about the server's word lists."""

from collections.abc import Mapping, Sequence
from math import ceil

from bot.service import uploads
from bot.service.wordlists import NoSuchList
from bot.store.server_lists import ServerList
from bot.ui import actions
from bot.ui.card import Card, Menu, Option, note
from bot.ui.list_words import first_words, with_whole_list
from bot.ui.refusals import refusal_card, word_refusals
from bot.ui.text import escaped, lines, small
from wordle.catalogue import Catalogue, translatable
from wordle.file_errors import BadWordFile
from wordle.language import LANGUAGES


def list_card(found: ServerList, words: Sequence[str], meanings: Mapping[str, str], say: Catalogue) -> Card:
    language = LANGUAGES[found.language]
    text = lines(
        f"### {escaped(found.name)}",
        small(language.name, say.plural("{count} word", "{count} words", found.size)),
        first_words(words, meanings, language, say),
    )
    return with_whole_list(Card([text]), words, meanings, (), say)


def list_menus(own: Sequence[ServerList], say: Catalogue) -> list[Menu]:
    options = [Option(str(found.number), found.name) for found in own]
    return [Menu(say("See the words of a list"), actions.ShowList(), options)] if own else []


def removed(was_daily: bool, say: Catalogue) -> Card:
    daily = say("From its next puzzle, the daily uses the default words.") if was_daily else ""
    return note(lines(say("The list is removed."), say("Games that have begun keep the old words."), daily))


def overview(own: Sequence[ServerList], daily_list: str | None, todays_differs: bool, say: Catalogue) -> str:
    daily = say("From its next puzzle, the daily uses the default words.") if todays_differs else ""
    if daily_list and todays_differs:
        daily = say("From the next puzzle, the daily draws from {name}.", name=f"**{escaped(daily_list)}**")
    elif daily_list:
        daily = say("The daily draws from {name}.", name=f"**{escaped(daily_list)}**")
    named = (
        small(
            escaped(found.name), LANGUAGES[found.language].name, say.plural("{count} word", "{count} words", found.size)
        )
        for found in own
    )
    return lines(f"**{say('Word lists')}**", *named, daily) if own else daily


@refusal_card.register
def _(error: BadWordFile, say: Catalogue) -> Card:
    return note(lines(*error.lines(say)))


@refusal_card.register
def _(refusal: uploads.FileTooLarge, say: Catalogue) -> Card:
    size, limit = say.number(ceil(refusal.size / 1e5) / 10, 1), say.number(uploads.MOST_BYTES / 1e6)
    return note(say("That file has {size} MB, and the limit is {limit} MB. Use a smaller one.", size=size, limit=limit))


@refusal_card.register
def _(refusal: uploads.TooManyLists, say: Catalogue) -> Card:
    return note(
        say.plural(
            "A server can have {count} list. Free a place with `/wordle-admin remove-list`.",
            "A server can have {count} lists. Free a place with `/wordle-admin remove-list`.",
            uploads.MOST_LISTS,
        )
    )


@refusal_card.register
def _(refusal: uploads.TooManyRemovals, say: Catalogue) -> Card:
    return note(
        say.plural(
            "A server can replace or remove {count} list in a week. Try again in a week.",
            "A server can replace or remove {count} lists in a week. Try again in a week.",
            uploads.MOST_REMOVALS,
        )
    )


word_refusals(
    {
        NoSuchList: translatable(
            "There is no list of that name here. An admin can add one with `/wordle-admin add-list`."
        ),
        uploads.ListGone: translatable("That list has been replaced or removed. See `/wordle-admin show`."),
        uploads.DownloadFailed: translatable("I couldn't fetch that file from Discord. Please send it again."),
        uploads.UnusableName: translatable("Choose another name: `default` stands for the language's own words."),
    }
)

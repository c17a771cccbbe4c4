"""A list's words as an admin sees them: the first few in a message, and all of them in a file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.service.list_preview import Skipped
from bot.ui.card import Card, File
from bot.ui.text import escaped, lines, shortened, small, storable
from wordle.catalogue import Catalogue
from wordle.file_errors import skipped_lines
from wordle.language import Language

# Escaping can double a text, and with these a preview still fits one message.
_WORDS_SHOWN, _MEANINGS_SHOWN, _LONGEST_MEANING = 30, 5, 60
_SKIPPED_CHARACTERS, _LONGEST_SKIPPED = 360, 40


def first_words(words: Sequence[str], meanings: Mapping[str, str], language: Language, say: Catalogue) -> str:
    """The first few with their meanings, and then more without, so that a class's whole list is seen with no file."""
    explained = words[:_MEANINGS_SHOWN] if meanings else ()
    shown = [escaped(language.capitals(word)) for word in words[:_WORDS_SHOWN]]
    rows = (
        f"> **{name}** {quoted(meanings.get(word, ''), _LONGEST_MEANING)}"
        for name, word in zip(shown, explained, strict=False)
    )
    others = ", ".join(shown[len(explained) :])
    if explained and others:
        # Translators: more words of a list, below a few that are shown with their meanings.
        others = say("Other words: {words}", words=others)
    return lines(*rows, others, small(_and_more(len(words) - len(shown), say)))


def first_skipped(skipped: Sequence[Skipped], say: Catalogue) -> str:
    """Each reason, with as many of its entries as there is room for."""
    return lines(*(_first_entries(group, _SKIPPED_CHARACTERS // len(skipped), say) for group in skipped))


def with_whole_list(
    card: Card, words: Sequence[str], meanings: Mapping[str, str], skipped: Sequence[Skipped], say: Catalogue
) -> Card:
    """The card with a file, unless it shows everything itself."""
    room = _SKIPPED_CHARACTERS // max(len(skipped), 1)
    if (
        len(words) <= (_MEANINGS_SHOWN if meanings else _WORDS_SHOWN)
        and all(len(meaning) <= _LONGEST_MEANING for meaning in meanings.values())
        and all(_fitting(group, room) == group.entries for group in skipped)
    ):
        return card
    no_file = small(say("I couldn't attach the whole list. I need the Attach Files permission in this channel."))
    file = File("words.txt", _as_text(words, meanings, skipped, say))
    return replace(card, file=file, fallback=[lines(card.blocks[0], no_file), *card.blocks[1:]])


def quoted(text: str, longest: int) -> str:
    """A piece of the file, for a message."""
    return escaped(shortened(storable(text), longest))


def _first_entries(group: Skipped, room: int, say: Catalogue) -> str:
    entries = _fitting(group, room)
    named = (quoted(entry, _LONGEST_SKIPPED) for entry in entries)
    return lines(_reason(group, say), small(*named, _and_more(group.total - len(entries), say)))


def _fitting(group: Skipped, room: int) -> list[str]:
    entries = []
    for entry in group.entries:
        entries.append(shortened(entry, _LONGEST_SKIPPED))
        room -= len(entries[-1]) + len(" · ")
        if room <= _LONGEST_SKIPPED:
            break
    return entries


def _as_text(
    words: Sequence[str], meanings: Mapping[str, str], skipped: Sequence[Skipped], say: Catalogue
) -> Callable[[], bytes]:
    """Plain text, in which no line starts with a sign of the file's own, so a spreadsheet finds no formula."""

    def rows() -> Iterator[str]:
        yield from (f"{word} - {storable(meanings[word])}" if word in meanings else word for word in words)
        for group in skipped:
            yield from ("", _reason(group, say), *(f"“{storable(entry)}”" for entry in group.entries))
            if group.total > len(group.entries):
                yield _and_more(group.total - len(group.entries), say)

    return lambda: "".join(f"{row}\n" for row in rows()).encode("utf-8-sig")  # the mark keeps accents on any device


def _reason(group: Skipped, say: Catalogue) -> str:
    return skipped_lines([(group.reason, group.total)], say)[0]


def _and_more(count: int, say: Catalogue) -> str:
    return say.plural("and {count} more", "and {count} more", count) if count else ""

"""Sentences for players, in one language. Code holds the English, and `wordle/locales` the translations."""

import gettext
from collections.abc import Iterable
from datetime import date
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

_LOCALES = Path(__file__).with_name("locales")


class Catalogue:
    """By convention it is named `say`, which is how Babel finds the sentences: `say("Hello, {name}.", name=name)`."""

    def __init__(self, locale: str, translations: gettext.NullTranslations) -> None:
        self.locale = locale
        self._translations = translations

    def __call__(self, sentence: str, /, **values: object) -> str:
        """A whole sentence with its values filled in. Whole numbers get the locale's separators."""
        return self._filled(self._translations.gettext(sentence), values)

    def plural(self, one: str, several: str, count: int, /, **values: object) -> str:
        """The form of a sentence that suits a number, which the sentence knows as `{count}`."""
        return self._filled(self._translations.ngettext(one, several, count), {"count": count, **values})

    def number(self, value: float, places: int = 0) -> str:
        if not places and isinstance(value, int) and value < 1000:
            return str(value)  # most are this small, and Babel takes twenty times as long
        return format_decimal(value, f"#,##0.{'0' * places}".rstrip("."), locale=self.locale)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self.locale)

    def all_of(self, items: Iterable[str]) -> str:
        """Such as "A, B and C"."""
        return format_list(list(items), locale=self.locale)

    def one_of(self, items: Iterable[str]) -> str:
        """Such as "A, B or C"."""
        return format_list(list(items), "or", locale=self.locale)

    def none_of(self, items: Iterable[str]) -> str:
        """Such as "A, B or C" after "not", where many languages need their word for "nor"."""
        *others, last = items
        # Translators: the end of a list after "no" or "not", as in "No A, B or C". Use "nor" if your language does.
        return self(translatable("{others} or {last}"), others=", ".join(others), last=last) if others else last

    def day(self, day: date) -> str:
        """Such as "Wed 4 Mar"."""
        return format_skeleton("MMMEd", day, locale=self.locale)

    def _filled(self, sentence: str, values: dict[str, object]) -> str:
        return sentence.format_map({name: self.number(v) if isinstance(v, int) else v for name, v in values.items()})


ENGLISH = Catalogue("en_GB", gettext.NullTranslations())


def translatable(sentence: str) -> str:
    """Marks a sentence for translation where no catalogue is at hand, as in a constant. Pass it to `say` to show it."""
    return sentence


def catalogue_for(locale: str) -> Catalogue:
    """For a locale such as `de`, `pt-BR` or `ru_RU.UTF-8`. English if its language has no translation."""
    language = locale.replace("-", "_").replace(".", "_").partition("_")[0].lower()
    return _load(language) if language in translated() else ENGLISH


@cache
def translated() -> frozenset[str]:
    """The languages that have a translation."""
    return frozenset(file.stem for file in _LOCALES.glob("*.po"))


@cache
def _load(language: str) -> Catalogue:
    # Compiled here, so that correcting a translation needs no build step.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with (_LOCALES / f"{language}.po").open("rb") as source:
        messages = read_po(source)
    for message in messages:
        if message.pluralizable and not all(message.string or ()):
            message.string = None  # Babel would choose an English form by this language's rule, as in "21 hint"
    write_mo(compiled, messages)
    compiled.seek(0)
    return Catalogue(language, gettext.GNUTranslations(compiled))

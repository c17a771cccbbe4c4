"""Every catalogue in wordle/locales, against the sentences in the code."""

import re
import shutil
import subprocess
from string import Formatter

import pytest

from scripts import catalogues
from tests.needs import need
from wordle.catalogue import translated
from wordle.language import LANGUAGES

each_language = pytest.mark.parametrize("language", sorted(translated()))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def markup(text):
    """What must come through a translation as it is: commands and other code, and the marks that come in pairs."""
    return sorted(re.findall(r"`[^`]*`", text)), text.count("**"), text.count("||"), text.count("\n")


def test_each_language_of_the_words_has_a_translation():
    assert translated() >= LANGUAGES.keys() - {"en"}


@pytest.mark.slow
def test_no_catalogue_is_out_of_date():
    """Run python -m scripts.catalogues. A sentence may then stay untranslated, and is shown in English."""
    sentences = {message.id for message in catalogues.template()}
    for language in translated():
        assert {message.id for message in catalogues.read(language)} == sentences, language


@each_language
def test_placeholders_markup_and_plurals_are_kept(language):
    catalog = catalogues.read(language)
    for message in filter(lambda message: message.id, catalog):
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        if any(forms):
            assert all(forms) and len(forms) == (catalog.num_plurals if message.pluralizable else 1), english
            for form in forms:
                assert (placeholders(form), markup(form)) == (placeholders(english), markup(english)), form


@pytest.mark.slow
@each_language
def test_gettext_itself_accepts_the_catalogue(language):
    need(shutil.which("msgfmt"), "msgfmt is not installed (on Debian: apt install gettext)")
    checked = subprocess.run(["msgfmt", "--check", catalogues.LOCALES / f"{language}.po"], capture_output=True)
    assert checked.returncode == 0, checked.stderr.decode()

import gettext
import io
import re
from dataclasses import replace

import pytest

from wordle import console, terminal
from wordle.catalogue import ENGLISH, Catalogue
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon

LEXICON = replace(Lexicon.load(5, ["batch", "catch", "hatch", "latch", "match"], ["blimp"]), meanings={})


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, several, count):
        return f"«{several}»"


GERMAN = Catalogue("de", Bracketed())


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def only_german_is_translated(monkeypatch):
    monkeypatch.setattr(console, "catalogue_for", lambda locale: GERMAN if locale.startswith("de") else ENGLISH)
    monkeypatch.setenv("NO_COLOR", "1")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def play(monkeypatch, typed, stream=Terminal):
    monkeypatch.setattr("sys.stdin", stream(typed))
    monkeypatch.setattr("sys.stdout", shown := stream())
    terminal.play(Game(Rules(), ("match",)), LEXICON)
    return shown.getvalue()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ENGLISH),
        ({"LANG": "de_DE.UTF-8"}, GERMAN),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, ENGLISH),
        ({"LANG": "en_US", "LC_MESSAGES": "de_AT", "LANGUAGE": ""}, GERMAN),
        ({"LANGUAGE": "ja:de:en"}, GERMAN),
        ({"LANGUAGE": "en_GB:de", "LANG": "de_DE"}, ENGLISH),
    ],
)
def test_the_systems_language(monkeypatch, settings, expected):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert console.system_catalogue() is expected


@pytest.mark.parametrize(("reply", "reviewed"), [("?\n", True), ("\n", False), ("", False)])
def test_a_terminal_is_offered_the_review(monkeypatch, reply, reviewed):
    shown = play(monkeypatch, f"catch\nmatch\n{reply}")
    assert "review of your game" in shown
    assert ("Won in 2 guesses." in shown) == reviewed


def test_a_pipe_is_asked_nothing_after_the_game(monkeypatch):
    shown = play(monkeypatch, "match\n?\n", io.StringIO)
    assert "review" not in shown and "Skill" not in shown


def test_every_sentence_of_a_game_is_translated(monkeypatch):
    monkeypatch.setenv("LANG", "de_DE")
    shown = play(monkeypatch, "cat\ncatch\nhint\n!\n?\n??\nhatch\nmatch\n?\n")
    while (outside := re.sub("«[^«»]*»", "", shown)) != shown:
        shown = outside
    assert "MATCH" in shown and not re.search("[a-z]", shown)

import builtins
import keyword
import os
import subprocess
import sys
from pathlib import Path

import pytest

import wordle
from wordle.lexicon import Lexicon
from wordle.repl import start

WORDS = ["crane", "false", "match", "print", "raise", "range", "slate"]


@pytest.fixture
def names():
    return start(Lexicon.load(5, ["abide"], WORDS))


def python(*arguments, typed="", **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("WORDLE_")}
    environment = inherited | {"PYTHONUTF8": "1"} | settings
    done = subprocess.run(
        [sys.executable, *arguments], input=typed, env=environment, capture_output=True, encoding="utf-8", check=True
    )
    assert "Traceback" not in done.stderr
    return done.stdout


@pytest.mark.parametrize("name", ["crane", "Crane", "CRANE"])
def test_showing_a_word_plays_it(names, name):
    assert repr(names[name]).splitlines()[:6] == ["⬛⬛🟨⬛🟩 CRANE", *["🔳🔳🔳🔳🔳"] * 5]
    assert "already played" in repr(names["crane"])


def test_a_finished_game_stays_finished_until_wordle(names):
    repr(names["crane"])
    assert "You won in 2 guesses" in repr(names["abide"])
    assert repr(names["slate"]) == "This game is over.\nType wordle for a new game."
    assert "CRANE" not in repr(names["wordle"])
    assert "5 turns left" in repr(names["slate"])


def test_a_loss_gives_the_word(names):
    shown = [repr(names[word.upper()]) for word in WORDS[:6]]
    assert "The word was ABIDE" in shown[-1]
    assert "ABIDE" not in "".join(shown[:-1])


def test_pythons_own_words_are_played_in_capitals(capsys):
    names = start(Lexicon.load())
    assert names.keys().isdisjoint([*keyword.kwlist, *dir(builtins)])
    assert {"RAISE", "PRINT", "RANGE", "FALSE", "false", "match"} <= names.keys()
    assert "capitals" in capsys.readouterr().out


def test_hints_grow_stronger_within_a_turn():
    names = start(Lexicon.load(5, ["abide"], WORDS))
    nudge, words, best, again = (repr(names["hint"]) for _ in range(4))
    assert "ABIDE" not in nudge and "stronger" in nudge
    assert "1 word fits: ABIDE" in words
    assert best == again and "Best move: ABIDE" in best and "stronger" not in best
    repr(names["crane"])
    assert "ABIDE" not in repr(names["hint"])
    repr(names["abide"])
    assert "This game is over" in repr(names["hint"])


@pytest.mark.parametrize(
    ("language", "answer", "typed", "shown"),
    [
        ("es", "razón", "razón", "RAZÓN"),
        ("es", "razón", "Razon", "RAZÓN"),
        ("tr", "kadın", "KADIN", "KADIN"),
        ("tr", "incir", "İncir", "İNCİR"),
        ("ru", "актёр", "АКТЁР", "АКТЁР"),
        ("de", "gruß", "gruß", "GRUSS"),
    ],
)
def test_every_language_plays_as_it_is_typed(capsys, language, answer, typed, shown):
    names = start(Lexicon.load(5, [answer], [], language))
    assert "crane" not in capsys.readouterr().out
    ending = repr(eval(typed, names))
    assert "You won in 1 guess" in ending and shown in ending


@pytest.mark.slow
def test_the_import_starts_one_game_from_the_lists_in_the_settings(tmp_path):
    answers = tmp_path / "answers.txt"
    answers.write_text("abide")
    typed = "from wordle import *\ncrane\nfrom wordle import *\nABIDE\n"
    typed += "import sys; print('loaded:', sorted({'discord', 'numpy', 'rich'} & set(sys.modules)))\n"
    shown = python("-i", typed=typed, WORDLE_ANSWERS=str(answers))
    assert shown.count("Type a word") == 1
    assert "⬛⬛🟨⬛🟩 CRANE\n🟩🟩🟩🟩🟩 ABIDE" in shown
    assert "loaded: []" in shown


@pytest.mark.slow
def test_other_imports_and_help_start_no_game():
    program = "import pydoc, wordle.game; from wordle import repl, terminal, strategies; pydoc.render_doc(wordle)"
    assert python("-c", program) == ""


def test_no_module_can_be_taken_for_a_word():
    assert not [path for path in Path(wordle.__file__).parent.iterdir() if len(path.stem) == 5 and path.stem.isalpha()]

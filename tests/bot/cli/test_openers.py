import json
from pathlib import Path

import pytest

from tests.command import wordle_bot

TRAP = ("--answers", "trap.txt", "--guesses", "others.txt")


@pytest.fixture(autouse=True)
def word_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    Path("trap.txt").write_text("batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch")
    Path("others.txt").write_text("blimp\nfuzzy")


def test_words_are_ranked_however_they_are_typed():
    ranked = json.loads(wordle_bot("openers", "ADIEU,", "crane house", "Crane", "--json").stdout)
    assert [each["word"] for each in ranked] == ["crane", "house", "adieu"]
    assert all(each.keys() == {"word", "total", "proven", "cut_short"} and each["proven"] for each in ranked)


def test_with_no_words_the_best_of_the_book_are_shown():
    totals = [each["total"] for each in json.loads(wordle_bot("openers", "--json").stdout)]
    assert len(totals) == 10 and totals == sorted(totals)
    assert totals[0] == json.loads(wordle_bot("hint", "--no-likely", "--json").stdout)["total"]


def test_own_lists_are_searched_and_losses_are_named():
    assert wordle_bot("openers", *TRAP).stdout.splitlines()[1] == " 1. BLIMP  2.4286  17"
    assert wordle_bot("openers", "batch", "--difficulty", "hard", *TRAP).stdout.endswith("It loses 1 game.\n")


def test_a_search_that_did_not_finish_says_so():
    assert "did not finish" in wordle_bot("openers", "fuzzy", "--budget", "1e-9").stdout


@pytest.mark.parametrize(("word", "said"), [("xxxxx", "not in the word list"), ("cat", "3 letters")])
def test_a_refusal_names_the_word(word, said):
    result = wordle_bot("openers", "crane", word)
    assert result.exit_code == 2 and result.stderr.startswith(f"{word}: ") and said in result.stderr

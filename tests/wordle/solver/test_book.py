"""The moves that ship, and the scripts that make them."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from tests.wordle.solver.brute_force import classic_costs, random_lexicon
from wordle.feedback import Row, partition
from wordle.game import Difficulty, Game, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.solver import _book, best_move, optimal, rank_openers, review

START = Position(Rules(), ((),))
SCRIPTS = Path(__file__).parents[3] / "scripts"


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return import_module


@pytest.fixture(scope="module")
def shipped():
    return Lexicon.load()


@pytest.fixture(scope="module")
def pages(shipped):
    pages = _book._books("en").get(_book.key(Rules(), shipped))
    assert pages, "the lists have changed: run scripts/compute_book.py"
    return pages


def second_turn(word, colours, **rules):
    return Position(Rules(**rules), ((Row(word, colours),),))


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shipped_openers_belong_to_the_shipped_lists(language, script):
    openers = script("compute_openers").load()
    for rules, lexicon in script("compute_openers").variants(language):
        assert _book.key(rules, lexicon) in openers, "the lists have changed: run scripts/compute_openers.py"
        words = list(openers[_book.key(rules, lexicon)]["moves"])
        assert lexicon.barred.isdisjoint(words) and words[-1] in lexicon.everyday
    advice = best_move(Position(rules, ((),)), lexicon, 0)
    assert advice.word == words[0] and advice.win_chance > 0.9


def test_the_strategy_opens_with_the_shipped_word(shipped):
    assert next(optimal(START, shipped, Random(0))) == best_move(START, shipped, 0).word


@pytest.mark.slow
def test_the_books_are_small_and_hold_the_words_that_people_play(script):
    books = script("compute_book")
    for book in books.BOOKS:
        rules, lexicon = books.start_of(book)
        pages = _book._books(rules.language).get(_book.key(rules, lexicon), {})
        assert pages.keys() >= set(books.popular(lexicon)[:50]), f"run scripts/compute_book.py {book}"
        first = best_move(Position(rules, ((),)), lexicon, 0)
        assert first.total <= min(page["cost"] for page in pages.values())
        assert first.proven == book.endswith("normal"), "run scripts/prove_opener.py"
    assert sum(file.stat().st_size for file in _book.DATA.glob("*/book-*.json")) < 3_000_000


def test_a_reply_from_the_book_is_proven_with_no_time_to_search(shipped, pages):
    advice = best_move(second_turn("adieu", "bbbbb"), shipped, 0)
    assert advice.proven and advice.candidates == len(partition("adieu", shipped.answers)["bbbbb"])
    assert (advice.word, advice.total) == next(iter(pages["adieu"]["replies"]["bbbbb"].items()))


def test_the_book_agrees_with_a_search(shipped, pages):
    unbooked = replace(shipped, barred=shipped.barred | {"qajaq"})
    for word in "slate", "adieu", "house":
        replies = pages[word]["replies"]
        for colours in sorted(replies, key=lambda colours: min(replies[colours].values()))[:3]:
            position = second_turn(word, colours)
            assert best_move(position, shipped, 0) == best_move(position, unbooked, None)


def test_other_lists_and_rules_ignore_what_is_stored(shipped):
    for lexicon in shipped.widened, shipped.without(["crane"]):
        assert not best_move(second_turn("adieu", "bbbbb"), lexicon, 0).proven
    assert not best_move(second_turn("adieu", "bbbbb", difficulty="ultra"), shipped, 0).proven
    assert best_move(START, shipped.without(["crane"]), 0).total is None


def test_a_review_gives_an_opener_its_exact_skill_with_no_time_to_search(shipped, pages):
    best = best_move(START, shipped, 0)
    (turn,) = review(Game(Rules(), ("hatch",), ("adieu",)), shipped, 0)
    assert turn.skill == round(100 * (1 - (pages["adieu"]["cost"] - best.total) / len(shipped.answers)))
    assert (turn.better, turn.proven) == ((best.everyday or best).word, best.proven)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_openers_are_ranked_as_by_a_brute_force(difficulty):
    lexicon = random_lexicon(Random(3), 14, 10)
    costs = classic_costs(Position(Rules(difficulty, 4), ((),)), lexicon)
    ratings = rank_openers(sorted(costs), lexicon, difficulty, None)
    assert [(each.lost, each.total) for each in ratings] == [costs[each.word] for each in ratings]
    assert [costs[each.word] for each in ratings] == sorted(costs.values())
    assert all(each.proven for each in ratings)


def test_a_page_of_the_book_agrees_with_a_brute_force(script, monkeypatch):
    monkeypatch.setattr(script("compute_book"), "_LARGE_GROUP", 3)
    lexicon = random_lexicon(Random(3), 14, 10)
    opener = min(sorted(lexicon.guesses), key=lambda word: len(partition(word, lexicon.answers)))
    page = script("compute_book").page_for(opener, Rules(length=4), lexicon)
    assert (0, page["cost"]) == classic_costs(Position(Rules(length=4), ((),)), lexicon)[opener]
    assert page["replies"]
    for colours, moves in page["replies"].items():
        costs = classic_costs(second_turn(opener, colours, length=4), lexicon)
        assert {word: costs[word][1] for word in moves} == moves
        assert (0, min(moves.values())) == min(costs.values())


def test_the_proof_finds_the_best_opener_and_resumes_after_a_line_cut_short(script, tmp_path):
    lexicon = random_lexicon(Random(5), 18, 12, length=5)
    answers, guesses, progress = (tmp_path / name for name in ("answers.txt", "guesses.txt", "progress.txt"))
    answers.write_text("\n".join(lexicon.answers))
    guesses.write_text("\n".join(lexicon.guesses))

    def prove(answers=answers):
        arguments = [str(progress), f"--answers={answers}", f"--guesses={guesses}"]
        return CliRunner().invoke(script("prove_opener").main, arguments, catch_exceptions=False).output

    costs = classic_costs(START, lexicon)
    _, total = min(costs.values())
    said = prove()
    assert f"with {total} guesses" in said
    assert {word for word in costs if word in said} == {word for word in costs if costs[word] == (0, total)}

    lines = progress.read_text().splitlines(keepends=True)
    progress.write_text("".join(lines[:10]) + lines[10][:-2])
    assert prove() == said
    assert progress.read_text().splitlines(keepends=True)[:10] == lines[:10]
    assert len(progress.read_text().splitlines()) == len(lines)
    assert "not the progress on these word lists" in prove(answers=guesses)

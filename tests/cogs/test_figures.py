"""The solver's daily, ratings and best moves, which are all worked out in the background."""

import logging
from dataclasses import replace
from unittest import mock

import pytest
from sqlalchemy import update

from bot.delivery.calls import NotSent, TryLater
from bot.errors import Unavailable
from bot.service import figures_due, live_board
from bot.service.wordlists import WordLists
from bot.store import games, schema
from bot.store.timers import Timer
from tests.cogs.days import MISSES, background_work, configure, figures, plain, play, posts, rows, tick, win
from tests.cogs.test_live_board import public
from tests.cogs.test_privacy import erase, exported
from tests.searching import ThreadWorker
from tests.tour.hint import OUND
from wordle import solver
from wordle.game import Game, Rules

KINDS = figures_due.PUZZLE_TIMER, figures_due.RATING_TIMER, figures_due.CREDIT_TIMER


@pytest.fixture
async def hound(start):
    """Today's word and the channel's are HOUND, out of a dozen."""
    world = await start("hound")
    await world.admin.slash("daily")
    await world.admin.slash("wordle start")
    await world.restart(WordLists(OUND))
    return world


async def waiting(world):
    return sorted(timer.kind for timer in await rows(world, schema.timers) if timer.kind in KINDS)


async def solver_words(world):
    return (await rows(world, schema.puzzles))[0].solver_words


async def shared_game(world):
    await world.alice.guess("vivid")
    await world.bob.guess("whomp")
    return await world.alice.guess("hound")


async def test_the_solver_plays_the_moves_that_hints_give_and_only_finishers_see_them(hound, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await configure(hound, channel=hound.channel, hour=9)
    await background_work(hound)
    words = (await solver_words(hound)).split()
    assert len(words) > 1 and words[-1] == "hound"
    lexicon = hound.bot.word_lists.default().lexicon(5)
    for turn, word in enumerate(words):
        assert "solver" not in (await hound.alice.slash("daily")).text.lower()
        assert word == solver.best_move(Game(Rules(), ("hound",), tuple(words[:turn])).position, lexicon).word
        board = await play(hound.alice, word)
    assert board.private and f"You {len(words)}/6 · Solver {len(words)}/6" in plain(board)
    assert ", ".join(words).upper() in board and "Streak: 1 day · This week: #1 of 1" in plain(board)

    assert "You beat the solver: 1/6 to" in plain(await play(hound.bob, "hound"))
    assert "This week: #2 of 2" in plain(await hound.alice.slash("daily"))
    lost = plain(await play(hound.admin, *MISSES))
    assert "You X/6 · Solver" in lost and "Streak" not in lost
    grid = await hound.alice.click(board, "share")
    await tick(hound, "2026-03-05T09:00Z")
    for text in (grid.text, caplog.text, *(post.text for post in posts(hound.channel))):
        assert words[0] not in text.lower()


async def test_a_win_with_a_hint_does_not_beat_the_solver(hound):
    await background_work(hound)
    await hound.alice.click(await hound.alice.click(await hound.alice.slash("daily"), "hint"), "hint:best")
    assert "You 1/6 · Solver" in plain(await play(hound.alice, "hound"))


async def test_the_solver_keeps_to_the_vetoes_of_the_puzzle(start):
    world = await start("hound", "bound")
    await world.admin.slash("wordle-admin veto", word="bound")
    await world.alice.slash("daily")
    await world.admin.slash("wordle-admin unveto", word="bound")
    await background_work(world)
    assert await solver_words(world) == "hound"


async def test_the_stored_figures_are_those_of_the_review_and_survive_a_restart(hound):
    board = await play(hound.alice, "vivid", "bound", "found", "mound", "hound")
    await play(hound.bob, *MISSES)
    assert [result.skill for result in await rows(hound, schema.results)] == [None, None]
    await hound.restart()
    await background_work(hound)
    assert not await waiting(hound)
    for player, result in zip((hound.alice, hound.bob), await rows(hound, schema.results), strict=True):
        review = await player.slash("review")
        assert (result.skill, result.luck) == (figures(review, "skill")[0], figures(review, "luck")[0])
        rating = {"skill": result.skill, "luck": result.luck, "mistake": result.mistake}
        assert result.mistake and (await exported(player))["games"][0]["rating"] == rating
    assert "Solver" not in board and "Solver" in await hound.alice.slash("daily")


async def test_a_game_that_was_abandoned_won_at_once_or_erased_gets_no_skill(hound):
    await play(hound.alice, "whomp")
    await play(hound.bob, "hound")
    await play(hound.admin, "whomp", "hound")
    await erase(hound.admin)
    await tick(hound, "2026-03-06T00:00Z")
    await background_work(hound)
    assert [result.skill for result in await rows(hound, schema.results)] == [None, None] and not await waiting(hound)


async def test_a_search_that_was_cut_short_is_not_stored_and_is_tried_again(hound, monkeypatch):
    await play(hound.alice, "whomp", "hound")
    review, best_move = solver.review, solver.best_move
    with monkeypatch.context() as busy:
        busy.setattr(solver, "review", lambda *given, **_: review(*given, deadline=0))
        busy.setattr(solver, "best_move", lambda *given, **_: replace(best_move(*given), cut_short=True))
        await background_work(hound)
    assert (await rows(hound, schema.results))[0].skill is None and await solver_words(hound) is None
    hound.clock.advance(minutes=1)
    await background_work(hound)
    assert (await rows(hound, schema.results))[0].skill and await solver_words(hound)


async def test_work_that_always_fails_is_given_up_and_logs_no_word(start, monkeypatch, caplog):
    world = await start("abide")
    await win(world.alice, 2)
    await world.restart(WordLists(["crane"]))  # so no answer fits the solver's first row
    run, tries = ThreadWorker.run, []

    def dies_when_rating(worker, search, deadline):
        if not search.game.guesses:
            return run(worker, search, deadline)
        tries.append(worker.background)
        raise Unavailable("It died.")

    monkeypatch.setattr(ThreadWorker, "run", dies_when_rating)
    for _ in range(9):
        world.clock.advance(days=1)
        await tick(world)
    assert tries == [True] * 7 and not await waiting(world) and await solver_words(world) is None
    assert "does not suit its word list" in caplog.text and "abide" not in caplog.text.lower()


async def test_the_board_goes_out_when_the_score_cannot_be_read(world, monkeypatch):
    def fails(*_):
        raise Unavailable("Busy.")

    monkeypatch.setattr("bot.service.daily_score.of_finisher", fails)
    assert "You won in 1 guess" in await win(world.alice)


async def test_a_shared_game_credits_its_best_move_until_that_player_is_erased(hound):
    ending = await shared_game(hound)
    assert "Best move" not in ending
    await background_work(hound)
    (board,) = public(hound)
    assert board.message.id == ending.message.id and "Best move: WHOMP, by Bob." in plain(board)
    assert board.buttons == ending.buttons and "Best move" in await hound.alice.slash("wordle board")
    await erase(hound.bob)
    assert "Best move" not in await hound.alice.slash("wordle board")


async def test_a_credit_costs_one_edit_by_token_and_is_repeated_if_discord_does_not_answer(hound):
    await shared_game(hound)
    hound.env.http_requests.clear()
    with mock.patch.object(hound.bot.messages, "update", side_effect=TryLater(NotSent())):
        await background_work(hound)
    assert await waiting(hound) == [figures_due.CREDIT_TIMER]
    hound.clock.advance(seconds=30)
    await background_work(hound)
    assert [(sent.method, sent.path.split("/")[1]) for sent in hound.env.http_requests] == [("PATCH", "webhooks")]
    assert "Best move" in public(hound)[0] and not await waiting(hound)


async def test_a_credit_waits_until_the_endings_board_is_noted(hound):
    await shared_game(hound)
    await hound.database.write(lambda connection: connection.execute(update(schema.messages).values(moves_shown=2)))
    await background_work(hound)
    assert "Best move" not in public(hound)[0]
    await hound.database.write(lambda connection: connection.execute(update(schema.messages).values(moves_shown=3)))
    hound.clock.advance(seconds=30)
    await background_work(hound)
    assert "Best move" in public(hound)[0] and not await waiting(hound)


async def test_a_redraw_that_began_before_the_credit_is_made_again(hound):
    await shared_game(hound)
    drawn = await hound.database.read(games.latest, hound.channel.id)
    await background_work(hound)
    await hound.database.write(live_board.redrawn, Timer("board", hound.guild.id, drawn.id), drawn, hound.bot.now())
    assert "board" in [timer.kind for timer in await rows(hound, schema.timers)]


async def test_a_move_that_a_hint_gave_is_not_credited(hound):
    await hound.alice.guess("vivid")
    await hound.bob.slash("hint", kind="best")
    await hound.bob.guess("whomp")
    await hound.alice.guess("hound")
    await background_work(hound)
    assert "Best move: VIVID, by Alice." in plain(public(hound)[0])


async def test_no_credit_for_the_only_word_in_a_dm_or_long_after(hound):
    await shared_game(hound)
    hound.clock.advance(minutes=11)
    await background_work(hound)
    await hound.restart(WordLists(["abide"]))
    for player in (hound.alice, hound.alice.in_dm()):
        await player.slash("wordle start")
        await player.guess("crane", "abide")
    assert await waiting(hound) == [figures_due.CREDIT_TIMER]
    await background_work(hound)
    assert {game.best_turn for game in await rows(hound, schema.games)} == {None} and not await waiting(hound)

"""/daily hard:"""

from functools import partial

from bot.service import daily
from bot.store import schema
from tests.cogs.days import overlapped, play, request_of, rows, win


async def test_hard_rules_earn_the_same_points_and_a_star(world):
    assert "⭐" not in await world.alice.slash("daily")
    assert "Hard ⭐" in await world.alice.slash("daily", word="crane", hard=True)
    assert "No turn was used" in await play(world.alice, "moist")
    board = await play(world.alice, "abide")
    assert "5 points" in board and "Alice ⭐" in await world.alice.click(board, "share")
    others = await win(world.bob, 2)
    assert "5 points" in others and "Alice ⭐" in others and "Hard" not in others
    assert [result.hard for result in await rows(world, schema.results)] == [True, False]


async def test_the_rules_cannot_change_after_a_guess(world):
    await world.alice.slash("daily", word="crane", hard=True)
    assert "keeps hard rules" in await world.alice.slash("daily", word="moist", hard=False)
    assert "4 turns left" in await world.alice.slash("daily", word="amble", hard=True)
    await play(world.bob, "crane")
    await world.alice.slash("wordle start")
    await world.bob.click(await world.bob.guess("moist"), "held")
    assert "keeps normal rules" in await world.bob.slash("daily", hard=True)
    assert (await world.bob.guess("abide")).buttons == ["daily-held", "held"]


async def test_the_choice_is_remembered_even_if_its_guess_was_refused(world):
    assert "No turn was used" in await world.alice.slash("daily", word="xqzzy", hard=True)
    world.clock.advance(days=3)
    board = await world.alice.slash("daily")
    assert "Hard ⭐" in board and "hard:False" in board
    assert "⭐" not in await world.alice.slash("daily", hard=False)
    world.clock.advance(days=1)
    assert "⭐" not in await world.alice.slash("daily")


async def test_a_guess_made_during_the_choice_is_played_by_the_new_rules(world):
    await world.alice.slash("daily")
    (opened,), word_lists = await rows(world, schema.games), world.bot.word_lists
    choice, guess = request_of(world, world.alice), request_of(world, world.alice)
    await overlapped(
        world,
        partial(daily.open_or_guess, request=choice, typed=None, word_lists=word_lists, hard=True),
        partial(daily.guess, request=guess, game_id=opened.id, typed="abide", word_lists=word_lists),
    )
    assert [result.hard for result in await rows(world, schema.results)] == [True]

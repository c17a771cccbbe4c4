from functools import partial

from bot.service import daily
from bot.service.wordlists import WordLists
from bot.store import schema
from tests.cogs.days import MISSES, another_server, configure, crowd, number, overlapped, play, request_of, rows, win


async def words_drawn(world, days):
    for _ in range(days):
        await world.alice.slash("daily")
        world.clock.advance(days=1)
    return [puzzle.word for puzzle in await rows(world, schema.puzzles)]


async def test_a_daily_is_played_in_private_by_button_or_by_command(world):
    board = await world.alice.slash("daily")
    assert board.private and number(board) == 1 and {"guess", "hint"} <= set(board.buttons)
    assert "abide" not in f"{board.text} {board.labels}".lower()

    board = await world.alice.submit(await world.alice.click(board, "guess"), "crane")
    assert board.private and "⬛⬛🟨⬛🟩 `CRANE`" in board and "ABIDE" not in board

    board = await play(world.alice, "||Abide||")
    assert "You earned **5 points**" in board
    assert board.private and "CRANE" in board and "🟩🟩🟩🟩🟩 `ABIDE`" in board
    assert "share" in board.buttons and "guess" not in board.buttons
    assert world.channel.history(viewer=world.bob.actor) == []


async def test_it_can_be_picked_up_in_another_channel_after_a_restart_with_other_words(world):
    await play(world.alice, "crane")
    await world.restart(WordLists(["sloth"]))
    elsewhere = world.alice.at(world.guild.create_text_channel("games"))
    assert "CRANE" in await elsewhere.slash("daily")
    assert "share" in (await win(elsewhere)).buttons
    assert "share" in (await win(world.bob)).buttons


async def test_there_is_one_try_a_day_in_each_server(world):
    old_board = await world.alice.slash("daily")
    lost = await play(world.alice, *MISSES)
    assert lost.private and "ABIDE" in lost

    for refusal in (await win(world.alice), await world.alice.click(old_board, "guess")):
        assert refusal.private and "🟩" not in refusal and not refusal.modal
    assert "VIXEN" in await world.alice.slash("daily")
    assert [(result.won, result.guesses) for result in await rows(world, schema.results)] == [(False, 6)]
    assert "guess" in (await another_server(world, world.alice).slash("daily")).buttons


async def test_a_refused_guess_is_private_and_costs_no_turn(world):
    await play(world.alice, "crane")
    for typed in ("cran", "cr4ne", "xqzzy", "crane", "@everyone"):
        assert (await play(world.alice, typed)).private
    assert [move.word for move in await rows(world, schema.moves)] == ["crane"]


async def test_no_word_repeats_until_the_list_is_used_up(start):
    answers = ["abide", "crane", "fight", "sloth"]
    words = await words_drawn(await start(*answers), 12)
    assert sorted(words[:4]) == sorted(words[4:8]) == sorted(words[8:]) == answers
    assert words[3] != words[4] and words[7] != words[8]


async def test_the_word_follows_from_neither_the_server_nor_the_date(start):
    world = await start()
    draws = set()
    for _ in range(5):
        await world.alice.slash("daily")
        draws |= {puzzle.word for puzzle in await rows(world, schema.puzzles)}
        for table in (schema.games, schema.puzzles):
            await world.database.write(lambda connection, table=table: connection.execute(table.delete()))
    assert len(draws) > 1


async def test_only_those_who_have_finished_see_each_others_words(world):
    await play(world.alice, "crane", "abide")
    await play(world.admin, "jumpy")
    playing = await play(world.bob, "sloth")
    assert "CRANE" not in playing and "ABIDE" not in playing

    finished = await win(world.bob)
    assert "Alice" in finished and "CRANE" in finished and "JUMPY" not in finished
    assert "SLOTH" in await world.alice.slash("daily")


async def test_a_finished_board_fits_in_a_server_of_thousands(world):
    await world.alice.slash("daily")
    await crowd(world, 2000, words=(*MISSES[:5], "abide"), name="*" * 32)
    board = await win(world.alice)
    assert "1,990" in board and len(board.text) <= 4000


async def test_the_shared_grid_has_no_letters_and_is_marked_for_hints(world):
    hint = await world.alice.click(await play(world.alice, "crane"), "hint")
    assert hint.private

    grid = await world.alice.click(await win(world.alice), "share")
    assert not grid.private and "Alice" in grid and "2/6" in grid and "1 hint" in grid
    assert "⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩" in grid
    assert "hint" not in await world.bob.click(await win(world.bob), "share")

    for style in ("emoji", "contrast", "picture", "text"):
        await world.alice.slash("style", display=style)
        elsewhere = world.alice.at(world.guild.create_text_channel(style))
        grid = await elsewhere.click(await elsewhere.slash("daily"), "share")
        assert not grid.files and "crane" not in grid.text.lower() and "abide" not in grid.text.lower()
    assert "guess" in (await world.admin.click(grid, "daily")).buttons


async def test_an_admin_can_turn_hints_off_even_for_a_board_already_shown(world):
    board = await world.alice.slash("daily")
    await configure(world, hints=False)
    refusal = await world.alice.click(board, "hint")
    assert refusal.private and "abide" not in refusal.text.lower()
    assert "hint" not in (await world.alice.slash("daily")).buttons
    assert await rows(world, schema.moves) == []

    await world.bob.slash("wordle start")
    assert "abide" in (await world.bob.slash("hint")).text.lower()
    await configure(world, hints=True)
    assert "guess" in (await world.alice.click(board, "hint")).buttons


async def test_a_review_of_a_daily_is_private_and_waits_for_its_end(world):
    await play(world.alice, "crane")
    await win(world.bob)
    assert "ABIDE" not in await world.alice.slash("review")

    board = await win(world.alice)
    for review in (await world.alice.slash("review"), await world.alice.click(board, "review")):
        assert review.private and "CRANE" in review and "ABIDE" in review
    assert world.channel.history(viewer=world.admin.actor) == []


async def test_an_interaction_that_arrives_twice_plays_once_even_across_midnight(world):
    request = request_of(world, world.alice)
    for repeat in (request, request._replace(at=request.at + 86400)):
        await world.database.write(daily.open_or_guess, repeat, "abide", world.bot.word_lists)
    assert len(await rows(world, schema.games)) == len(await rows(world, schema.moves)) == 1


async def test_starts_at_the_same_moment_share_one_word_and_give_one_try_each(start):
    world = await start()
    await configure(world)

    def opening(player):
        return partial(
            daily.open_or_guess, request=request_of(world, player), typed=None, word_lists=world.bot.word_lists
        )

    await overlapped(world, opening(world.alice), opening(world.bob))
    await overlapped(world, opening(world.admin), opening(world.admin))
    (puzzle,) = await rows(world, schema.puzzles)
    assert [game.secrets for game in await rows(world, schema.games)] == [puzzle.word] * 3

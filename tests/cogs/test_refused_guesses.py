import pytest

from tests.cogs.days import play, tidy
from tests.cogs.joining import prefilled


@pytest.mark.parametrize(
    ("language", "typed", "letters"),
    [("ru", "crane", "А, Б, В"), ("ru", "cлово", "А, Б, В"), ("ru", "hi", "А, Б, В"), ("en", "слово", "A, B, C")],
)
async def test_a_word_in_another_alphabet_is_explained(world, language, typed, letters):
    await world.alice.slash("wordle start", language=language)
    refusal = await world.alice.guess(typed)
    assert "another alphabet" in refusal and letters in refusal


async def test_a_foreign_letter_of_the_same_alphabet_is_only_not_in_the_list(world):
    await world.alice.slash("wordle start", language="ru")
    assert "not in the word list" in await world.alice.guess("місто")


async def test_try_again_shows_the_refused_word_which_is_not_in_its_id(world):
    await world.alice.slash("wordle start")
    refusals = [await world.alice.guess("abdie"), await play(world.bob, "abdie")]
    race = await world.admin.click(await world.admin.slash("race"), "race")
    refusals.append(await world.admin.submit(await world.admin.click(race, "race-guess"), "abdie"))
    for refusal in refusals:
        assert not any("abdie" in custom_id for custom_id in refusal.labels)
        assert prefilled(await refusal.player.click(refusal, refusal.buttons[0])) == {"word": "abdie"}

    await tidy(world, "2026-03-04T13:01Z")
    assert prefilled(await world.alice.click(refusals[0], "guess")) == {"word": None}


@pytest.mark.parametrize("button", ["daily-held", "held"])
async def test_a_refusal_replaces_the_question_of_where_the_word_goes(world, button):
    await world.bob.slash("wordle start")
    await world.alice.slash("daily")
    question = await world.alice.guess("xqzzy")
    refusal = await world.alice.click(question, button)
    assert "not in the word list" in refusal and refusal.message.id == question.message.id
    assert prefilled(await world.alice.click(refusal, "guess")) == {"word": "xqzzy"}


async def test_a_refusal_from_a_form_leaves_the_board(world):
    board = await world.alice.slash("wordle start")
    refusal = await world.alice.submit(await world.alice.click(board, "guess"), "xqzzy")
    assert refusal.private and refusal.message.id != board.message.id


async def test_a_guess_for_a_game_that_ended_leads_to_the_one_now_running(world):
    await world.bob.slash("wordle start")
    old_refusal = await world.alice.guess("xqzzy")
    form = await world.alice.click(old_refusal, "guess")
    await world.bob.slash("wordle giveup")
    new = await world.bob.slash("wordle start")
    for late in (await world.alice.submit(form, "crane"), await world.alice.click(old_refusal, "guess")):
        assert "gave up" in late and "A new game is running" in late and list(late.labels) == [new.button("guess")]

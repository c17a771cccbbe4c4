"""Where a typed /guess or /hint goes, for a player who has several games open."""

import pytest

from tests.cogs.days import configure, play, tick, win
from tests.tour.race import words_of
from tests.world import Seen


def public_text(world):
    return " ".join(Seen(message).text for message in world.channel.history() if not message.flags.ephemeral)


async def open_daily(world):
    return await world.alice.slash("daily")


async def join_race(world):
    return await world.alice.click(await world.bob.slash("race"), "race")


async def practice(world):
    return await world.alice.slash("practice")


private_games = pytest.mark.parametrize("open_private", [open_daily, join_race, practice])


@private_games
async def test_with_only_a_private_game_a_guess_goes_there(world, open_private):
    await open_private(world)
    board = await world.alice.guess("crane")
    assert board.private and "CRANE" in board and "5 turns left" in board
    assert "No game is running" in await world.bob.guess("crane")
    assert "2 guesses" in await world.alice.guess("abide") and "ABIDE" not in public_text(world)


@private_games
async def test_a_player_who_touched_a_private_game_last_is_asked_however_long_ago(world, open_private):
    await world.bob.slash("wordle start")
    await world.alice.guess("moist")
    await open_private(world)
    world.clock.advance(minutes=11 if open_private is open_daily else 4)
    question = await world.alice.guess("abide")
    assert question.private and list(question.labels.values())[1] == "In this channel"
    assert "1 guess" in await world.alice.click(question, question.buttons[0])
    assert "ABIDE" not in public_text(world)
    assert not (await world.alice.guess("crane")).private  # only the channel's game is open now


async def test_whatever_opens_or_tries_the_daily_counts_as_touching_it(world):
    await world.bob.slash("wordle start")
    board = await play(world.alice, "crane")
    touches = {
        "moist": lambda: world.alice.click(board, "guess"),
        "bulky": lambda: world.alice.slash("daily", word="xqzzy"),
        "fight": lambda: world.alice.click(board, "hint"),
        "world": lambda: world.alice.slash("daily"),
    }
    for word, touch in touches.items():
        await world.alice.click(await world.alice.guess(word), "held")
        assert "already" in await world.alice.guess(word)  # she touched the channel's game last
        await touch()
    assert (await world.alice.guess("abide")).buttons == ["daily-held", "held"]


async def test_of_several_private_games_it_is_the_one_touched_last(world):
    await open_daily(world)
    await join_race(world)
    assert "race ends" in await world.alice.guess("crane")
    await open_daily(world)
    assert "Daily #1" in await world.alice.guess("moist")


async def test_a_guess_meant_for_a_game_that_has_just_ended_spends_no_private_turn(world):
    await open_daily(world)
    await world.bob.slash("wordle start")
    await world.bob.guess("abide")
    question = await world.alice.guess("crane")
    assert "has just ended" in question and question.buttons == ["daily-held", "again"]
    assert "5 turns left" in await world.alice.click(question, "daily-held")
    assert "4 turns left" in await world.alice.guess("moist")  # she has said where she is playing


@pytest.mark.parametrize("command", ["daily", "practice"])
async def test_a_private_game_begun_after_the_channels_ended_needs_no_question(world, command):
    await world.bob.slash("wordle start")
    await world.bob.guess("abide")
    await world.alice.slash(command)
    assert "5 turns left" in await world.alice.guess("crane")


async def test_a_challenges_setter_has_only_their_private_game(world):
    await open_daily(world)
    await world.alice.submit(await world.alice.slash("wordle challenge"), "jazzy")
    assert "Daily #1" in await world.alice.guess("crane")


async def test_a_hint_follows_the_same_rule_names_its_game_and_spends_no_point(world):
    await world.bob.slash("wordle start")
    await world.alice.guess("crane")
    assert "This channel's game" in await world.alice.slash("hint")

    await play(world.alice, "moist")
    question = await world.alice.slash("hint", kind="best")
    assert list(question.labels.values()) == ["In my daily", "In this channel"]
    prices = await world.alice.click(question, "hint-in")
    assert "Daily #1" in prices and all("1 point" in label for label in prices.labels.values())
    assert "hint taken" not in await world.alice.slash("daily")
    assert "Daily #1" in await world.alice.click(prices, "hint:best")

    question = await world.alice.slash("hint", kind="best")
    result = await world.alice.actor.click(question.message, custom_id=list(question.labels)[1])
    assert "This channel's game" in Seen(result.response) and "Best move" in Seen(result.response)
    assert "4 points" in await win(world.alice)


async def test_a_hint_says_which_game_has_none(world):
    await configure(world, hints=False)
    await open_daily(world)
    assert "daily puzzle" in await world.alice.slash("hint")
    await join_race(world)
    assert "A race has no hints" in await world.alice.slash("hint")

    await world.bob.slash("wordle start")
    question = await world.alice.slash("hint")
    assert "A race has no hints" in question and list(question.labels.values()) == ["In this channel"]
    assert "This channel's game" in await world.alice.click(question, "hint-in")
    await open_daily(world)
    await world.bob.guess("abide")
    refusal = await world.alice.slash("hint")
    assert "turned off" in refusal and not refusal.buttons


async def test_a_held_word_is_never_played_on_a_board_that_its_player_has_not_seen(world):
    await world.bob.slash("wordle start")
    form = await world.alice.click(await world.alice.slash("wordle board"), "guess")
    await world.bob.guess("crane")
    question = await world.alice.submit(form, "sloth")
    await world.bob.guess("moist")
    question = await world.alice.click(question, "held")
    assert question.private and "MOIST" in question and "SLOTH" not in public_text(world)
    assert "3 turns left" in await world.alice.click(question, "held")

    await open_daily(world)
    question = await world.alice.guess("fight")
    await world.bob.guess("bulky")
    assert "**FIGHT** was not played" in await world.alice.click(question, "held")


async def test_a_winning_word_whose_reply_was_lost_is_not_made_public_by_typing_it_again(world):
    await world.bob.slash("wordle start")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.actor.slash(world.channel, "daily", word="abide")
    assert "You won in 1" in await world.alice.guess("abide") and "ABIDE" not in public_text(world)
    assert not (await world.alice.guess("crane")).private


@pytest.mark.parametrize("timer_has_run", [False, True])
async def test_a_guess_just_after_a_races_time_runs_out_is_played_nowhere(world, timer_has_run):
    await open_daily(world)
    await join_race(world)
    world.clock.advance(minutes=5)
    if timer_has_run:
        await tick(world)
    assert "Out of time" in await world.alice.guess("crane")
    assert "5 turns left" in await world.alice.guess("moist")


async def test_between_two_rounds_a_guess_is_still_meant_for_the_race(start):
    world = await start("abide", "light")
    await open_daily(world)
    posted = await world.bob.slash("race", rounds=2)
    await world.alice.click(posted, "race")
    await world.alice.guess((await words_of(world, posted))[0])
    board = await world.alice.guess("crane")
    assert "Next round" in board.labels.values() and "CRANE" not in board
    await world.alice.click(board, "race")
    assert "Round 2 of 2" in await world.alice.guess("crane")


async def test_the_scoreboard_and_a_refused_hint_count_as_touching_a_private_game(world):
    await world.bob.slash("wordle start")
    daily, racing = await open_daily(world), await join_race(world)
    await configure(world, hints=False)
    for word, board, button in (("crane", racing, "race-scores"), ("moist", daily, "hint")):
        await world.alice.click(await world.alice.guess(word), "held")
        await world.alice.click(board, button)
    assert (await world.alice.guess("abide")).buttons == ["daily-held", "held"]

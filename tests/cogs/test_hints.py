import re

import pytest

from bot.service import daily
from bot.service import hint as hints
from bot.service.wordlists import WordLists
from bot.store import schema
from tests.cogs.days import overlapped, places, play, request_of, rows
from tests.cogs.lists import upload
from wordle.feedback import Row, candidates

ATCH = ("batch", "catch", "hatch", "latch", "match", "patch")


def spoilers(hint):
    return [word.lower() for word in re.findall(r"\|\|(\w+)\|\|", hint.text)]


def labels(shown):
    return list(shown.labels.values())


async def begin(start, secret, answers=None, guesses=None, command="wordle start", **options):
    """A game of this secret, among these answers (by default the shipped ones)."""
    world = await start(secret)
    await world.alice.slash(command, **options)
    await world.restart(WordLists(answers, guesses))
    return world


async def points(world):
    return places(await world.alice.slash("leaderboard"))["Alice"][1]


async def test_the_button_nudges_and_the_command_lists_words_under_the_nudge(start):
    world = await begin(start, "abide")
    board = await world.alice.guess("crane")
    fitting = candidates(world.bot.word_lists.default().lexicon(5).answers, [Row("crane", "bbybg")])
    nudge = await world.alice.click(board, "hint")
    assert nudge.private and f"{len(fitting)} words fit." in nudge and not spoilers(nudge)
    assert labels(nudge) == ["Guess", "Letters", "Words", "Best move"]
    assert nudge.text.splitlines()[1] in await world.bob.slash("hint", kind="nudge")
    listed = await world.bob.slash("hint")
    assert listed.private and nudge.text.splitlines()[1] in listed and "Tap a hidden word" in listed
    assert len(spoilers(listed)) == 10 and set(spoilers(listed)) <= set(fitting)
    assert nudge.button("hint:words") == f"hint:{board.button('guess').split(':')[1]}:words", "as release 1.0.0 had it"
    assert spoilers(await world.alice.click(nudge, "hint:words")) == spoilers(listed)
    await world.bob.submit(await world.bob.click(listed, "guess"), "moist")
    board = await world.bob.slash("wordle board")
    assert "MOIST" in board and "2 hints taken" in board


async def test_games_that_look_alike_get_the_same_hints(start):
    world = await start("batch")
    await world.alice.slash("wordle start")
    await world.restart(WordLists(["patch"]))
    elsewhere = world.alice.at(world.guild.create_text_channel("other"))
    await elsewhere.slash("wordle start")
    told = []
    for player in (world.alice, elsewhere):
        await world.restart(WordLists(ATCH))  # so that nothing is remembered
        await player.guess("watch")
        told.append([(await player.slash("hint", kind=kind)).text for kind in ("nudge", "words", "letters", "best")])
    assert told[0] == told[1]


async def test_letters_are_untried_and_the_best_move_may_lie_outside_the_candidates(start):
    world = await begin(start, "batch", ATCH)
    await world.alice.guess("fuzzy", "vivid", "match")
    letters = await world.alice.slash("hint", kind="letters")
    assert letters.private and re.findall(r"the letter (\w)", letters.text) == ["B", "L", "P"]
    best = await world.alice.click(letters, "hint:best")
    assert best.private and spoilers(best)[0] not in ATCH and "guess" in best.buttons
    assert "sure to win" in best and "Proven" in best and "can't be the answer" in best


async def test_an_obscure_best_word_comes_with_an_everyday_one(start):
    world = await begin(start, "batch", ATCH, ["blimy", "plumq"])
    best, everyday = spoilers(await world.alice.slash("hint", kind="best"))
    assert best in ("blimy", "plumq") and everyday in ATCH


async def test_a_challenge_lists_everyday_words_first(start):
    world = await start()
    await world.alice.submit(await world.alice.slash("wordle challenge"), "piano")
    await world.bob.guess("crane", "slang")
    assert set(spoilers(await world.bob.slash("hint"))[:2]) == {"piano", "thank"}


@pytest.mark.slow
async def test_every_hint_and_the_review_work_on_a_servers_own_list_in_another_language(world):
    await upload(world.admin, "mine", "кошка\nмошка\nложка", language="ru")
    await world.alice.slash("wordle start", list="mine")
    await world.alice.guess("ветер")
    nudge = await world.alice.slash("hint", kind="nudge")
    assert "3 words fit" in nudge and "the letter Л" in await world.alice.click(nudge, "hint:letters")
    assert set(spoilers(await world.alice.click(nudge, "hint:words"))) == {"кошка", "мошка", "ложка"}
    assert "Proven" in await world.alice.click(nudge, "hint:best")
    assert "none of the 3 possible words" in await world.alice.click(await world.alice.slash("wordle giveup"), "review")


async def test_a_veto_leaves_the_hints_of_a_running_daily_true(start):
    world = await begin(start, "flute", command="daily")
    await world.admin.slash("wordle-admin veto", word="flute")
    nudge = await world.alice.click(await play(world.alice, "slate", "elite"), "hint")
    assert "1 word fits" in nudge and "It means" in nudge and "flute" not in nudge.text.lower()
    assert spoilers(await world.alice.click(nudge, "hint:words")) == ["flute"]


async def test_each_button_shows_its_price_and_that_is_what_is_charged(start):
    world = await begin(start, "batch", ATCH, command="daily")
    alice = world.alice
    board = await play(alice, "match")
    assert labels(board)[1] == "Hint · 1 point"
    taps = [await alice.click(board, "hint") for _ in range(2)]
    assert "cost 1 point" in taps[0] and "Free" in taps[1] and "point." not in taps[1]
    assert labels(taps[0])[1:] == ["Letters · 1 point", "Words · 1 point", "Best move · 1 point"]
    words = await alice.click(taps[0], "hint:words")
    again = await alice.click(board, "hint")
    assert "cost 1 point" in words and labels(again)[2] == "Words · free"
    assert "Free" in await alice.click(again, "hint:words")

    board = await play(alice, "plumb")
    stale = await alice.click(again, "hint:words")
    assert not spoilers(stale) and "not given or counted" in stale and labels(stale) == ["Words · 1 point"]
    assert "2 hints taken" in board and "2 hints taken" in await alice.slash("daily")
    await play(alice, "batch")
    assert await points(world) == 2


async def test_what_tells_nothing_is_free_and_no_point_is_claimed_that_a_win_would_not_lose(world):
    alice = world.alice
    nudge = await alice.click(await play(alice, "crane"), "hint")
    assert labels(nudge)[1] == "Letters · free"
    letters = await alice.click(nudge, "hint:letters")
    assert "no letter needs testing" in letters and "Free" in letters
    board = await play(alice, "sloth", "jumpy", "fight")
    assert "1 hint taken" in board and labels(board)[1] == "Hint", "a win is worth its least by now"
    assert "point" not in await alice.click(board, "hint")


async def test_a_nudge_before_any_guess_is_free_and_says_so(start):
    world = await begin(start, "batch", command="daily")
    board = await world.alice.slash("daily")
    nudge = await world.alice.click(board, "hint")
    assert labels(board)[1] == "Hint · free" and labels(await world.alice.slash("hint"))[0] == "Clue · free"
    assert "Make a guess first" in nudge and "Free" in nudge and "of them" not in nudge
    await play(world.alice, "crane", "batch")
    assert await points(world) == 5


@pytest.mark.parametrize(
    ("answers", "clue"),
    [
        (("hatch", "watch"), r"2 words fit\. One of the words means: \w"),
        (
            ("gatch", "zatch"),
            r"2 words fit\. For the 1st letter, think of .*\. Only 2 of these make a word that fits\.",
        ),
    ],
)
async def test_a_nudge_with_two_words_left_makes_sense(start, answers, clue):
    world = await begin(start, answers[0], answers)
    await world.alice.guess("catch")
    nudge = await world.alice.slash("hint", kind="nudge")
    assert re.search(clue, nudge.text) and not re.search("|".join(answers), nudge.text, re.IGNORECASE)


async def test_a_best_move_that_was_cut_short_says_so_and_can_be_asked_again_free(start, busy_once):
    world = await begin(start, "batch", ATCH, command="daily")
    await play(world.alice, "match")
    best = await world.alice.click(await world.alice.slash("hint"), "hint:best")
    assert "cut short. Ask again" in best and "Proven" not in best and "Best move · free" in labels(best)
    again = await world.alice.click(best, "hint:best")
    assert "cut short" not in again and "Proven" in again and "Free: this hint was already taken" in again


async def test_a_hint_that_never_arrives_is_not_charged(world):
    board = await play(world.alice, "crane")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.actor.click(board.message, custom_id=board.button("hint"))
    board = await world.alice.slash("daily")
    assert "hint" not in board and labels(board)[1] == "Hint · 1 point"
    await play(world.alice, "abide")
    assert await points(world) == 5


async def test_a_hint_that_a_twin_of_the_interaction_showed_stays_charged(world):
    board = await play(world.alice, "crane")
    world.env.inject_error("POST", "/interactions/*", status=400, code=40060)
    await world.alice.actor.click(board.message, custom_id=board.button("hint"))
    assert "1 hint taken" in await world.alice.slash("daily")


async def charged(world):
    """Alice's request for a nudge in her daily, stored and not yet sent."""
    request, (game,) = request_of(world, world.alice), await rows(world, schema.games)
    asked = await world.database.read(hints.for_button, request, game.id, "nudge", world.bot.word_lists)
    await world.database.write(hints.charge, request, asked, False, False)
    return request, game.id


async def test_a_double_tap_is_charged_until_both_replies_are_lost_even_after_the_win(world):
    await play(world.alice, "crane")
    first, second = await charged(world), await charged(world)
    await play(world.alice, "abide")
    for lost, left in ((first, 4), (first, 4), (second, 5), (second, 5)):
        await world.database.write(hints.refund, *lost)
        assert await points(world) == left


async def test_a_win_at_the_moment_of_a_refund_is_not_charged(world):
    await play(world.alice, "crane")
    request, game_id = await charged(world)
    winning = request_of(world, world.alice)
    await overlapped(
        world,
        lambda connection: hints.refund(connection, request, game_id),
        lambda connection: daily.guess(connection, winning, game_id, "abide", world.bot.word_lists),
    )
    assert await points(world) == 5


async def test_a_hint_for_a_turn_that_has_passed_is_neither_shown_nor_counted(start, monkeypatch):
    world = await begin(start, "batch", ATCH)
    search, (game,) = world.bot.solver.best_move, await rows(world, schema.games)

    async def while_bob_guesses(*arguments):
        await world.database.write(daily.guess, request_of(world, world.bob), game.id, "plumb", world.bot.word_lists)
        return await search(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.solver, "best_move", while_bob_guesses)
        late = await world.alice.slash("hint", kind="best")
    assert late.private and not spoilers(late) and "hint" not in await world.alice.slash("wordle board")
    assert spoilers(await world.alice.click(late, "hint:best")) == ["batch"]


async def test_one_player_has_a_limit_and_a_refused_hint_is_not_counted(world):
    await world.alice.slash("wordle start")
    await world.alice.slash("hint", kind="words")
    for _ in range(30 - 1):
        async with world.bot.limits.hints.turn(request_of(world, world.alice)):
            pass
    refusal = await world.alice.slash("hint")
    assert refusal.private and f"{30} times a minute" in refusal and "60 seconds" in refusal
    assert "1 hint taken" in await world.alice.slash("wordle board")
    assert spoilers(await world.bob.slash("hint")) == ["abide"]
    world.clock.advance(seconds=60)
    assert spoilers(await world.alice.slash("hint")) == ["abide"]

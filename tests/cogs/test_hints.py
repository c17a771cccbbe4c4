import re

from bot.runtime.solver import SEARCHES_A_MINUTE
from bot.service.hint import MOST_HINTS
from bot.service.wordlists import WordLists
from wordle.feedback import Row, candidates

ATCH = ("batch", "catch", "hatch", "latch", "match", "patch")


def spoilers(hint):
    return [word.lower() for word in re.findall(r"\|\|(\w+)\|\|", hint.text)]


async def begin(start, secret, answers=None, guesses=None, **options):
    """A game of this secret, among these answers (by default the shipped ones)."""
    world = await start(secret)
    await world.alice.slash("wordle start", **options)
    await world.restart(WordLists(answers, guesses))
    return world


async def test_words_are_the_candidates_behind_spoiler_bars(start):
    world = await begin(start, "abide")
    board = await world.alice.guess("crane")
    fitting = candidates(world.bot.lists.default().lexicon(5).answers, [Row("crane", "bbybg")])
    hint = await world.bob.slash("hint")
    assert hint.private and f"**{len(fitting)} words**" in hint
    assert len(spoilers(hint)) == 10 and set(spoilers(hint)) <= set(fitting)
    assert (await world.alice.click(board, "hint")).text == hint.text
    assert "2 hints taken" in await world.alice.guess("moist")


async def test_games_that_look_alike_get_the_same_hints(start):
    world = await start("batch")
    await world.alice.slash("wordle start")
    await world.restart(WordLists(["patch"]))
    elsewhere = world.alice.at(world.guild.create_text_channel("other"))
    await elsewhere.slash("wordle start")
    await world.restart(WordLists(ATCH))
    told = []
    for player in (world.alice, elsewhere):
        await player.guess("watch")
        told.append([(await player.slash("hint", kind=kind)).text for kind in ("words", "letters", "best")])
    assert told[0] == told[1]


async def test_letters_are_untried_and_never_spell_the_answer(start):
    world = await begin(start, "batch", ATCH)
    await world.alice.guess("match")
    hint = await world.alice.slash("hint", kind="letters")
    assert hint.private and re.findall(r"\*\*(\w)\*\*", hint.text) == ["B", "L", "P"]
    await world.alice.guess("plumb")
    assert not re.findall(r"\*\*(\w)\*\*", (await world.alice.slash("hint", kind="letters")).text)


async def test_the_best_move_may_lie_outside_the_candidates(start):
    world = await begin(start, "batch", ATCH)
    await world.alice.guess("fuzzy", "vivid", "rowed")
    hint = await world.bob.click(await world.bob.slash("hint"), "hint:best")
    assert hint.private and spoilers(hint)[0] not in ATCH
    assert "sure win" in hint and "Proven" in hint and "can't be the answer" in hint
    assert "2 hints taken" in await world.bob.slash("wordle board")


async def test_an_obscure_best_word_comes_with_an_everyday_one(start):
    world = await begin(start, "batch", ATCH, ["blimy", "plumq"])
    hint = await world.alice.slash("hint", kind="best")
    best, everyday = spoilers(hint)
    assert best in ("blimy", "plumq") and everyday in ATCH


async def test_the_solver_is_rate_limited_and_a_refused_hint_is_not_counted(world):
    await world.alice.slash("wordle start")
    for _ in range(SEARCHES_A_MINUTE):
        await world.alice.slash("hint", kind="best")
    refusal = await world.alice.slash("hint", kind="best")
    assert refusal.private and f"{SEARCHES_A_MINUTE} times a minute" in refusal and "60 seconds" in refusal
    assert f"{SEARCHES_A_MINUTE} hints taken" in await world.alice.slash("wordle board")
    assert spoilers(await world.bob.slash("hint", kind="best")) == ["abide"]
    world.clock.advance(seconds=60)
    assert spoilers(await world.alice.slash("hint", kind="best")) == ["abide"]


async def test_a_game_has_a_limit_on_hints(world, monkeypatch):
    assert MOST_HINTS == 100
    monkeypatch.setattr("bot.service.hint.MOST_HINTS", 2)
    await world.alice.slash("wordle start")
    hints = [await world.alice.slash("hint") for _ in range(3)]
    assert [spoilers(hint) for hint in hints] == [["abide"], ["abide"], []] and "its 2 hints" in hints[2]


async def test_a_review_rates_each_turn(start):
    world = await begin(start, "batch", ATCH, ["blimp", "fuzzy"])
    assert "no finished game" in await world.alice.slash("review")
    await world.alice.guess("fuzzy")
    await world.bob.guess("blimp")
    end = await world.alice.guess("batch")
    review = await world.bob.slash("review")
    assert review.private and review.files and "FUZZY" in review.alt
    first, second, third = re.split(r"\*\*\d\\\. ", review.text)[1:]
    assert "FUZZY** Alice" in first and "6 words to 6" in first and "**BLIMP** was a stronger" in first
    assert "BLIMP** Bob" in second and "6 words to 1\n-# Skill 100 · luck" in second and "stronger" not in second
    assert "Solved" in third
    await world.alice.slash("wordle start")
    assert (await world.admin.click(end, "review")).text == review.text

"""Games on a server's own list: its lengths, its guesses and its meanings."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from bot.service import wordlists
from bot.service.wordlists import WordList, draw_length
from bot.store.records import ListOwner, WordListId
from bot.ui.card import LONGEST_TEXT, length_of
from tests.cogs.days import configure
from tests.cogs.test_languages import secret_of_newest
from tests.tour.own_words import LONG, MISSES, add_list
from tests.tour.race import guess
from tests.world import OFFENSIVE, sending

MIXED = ["mew", "onix", "zubat", "lotad", "pikachu", "charizard", "crabominable"]


async def test_with_no_length_every_word_comes_up_before_any_repeats(world):
    await add_list(world, "mixed", MIXED)
    await world.alice.slash("wordle start", list="mixed")
    drawn = []
    for _ in MIXED:
        drawn.append(await secret_of_newest(world))
        end = await world.alice.slash("wordle giveup")
        assert "changed or removed" not in await world.alice.click(end, "again")
    assert sorted(drawn) == sorted(MIXED)


async def test_a_chosen_length_is_kept_and_several_boards_find_one_with_enough_words(world):
    await add_list(world, "mixed", MIXED)
    await world.alice.slash("wordle start", list="mixed", length=3)
    end = await world.alice.guess("mew")
    assert end.button("again") == "again:normal:3:1:classic:en:mixed"  # as release 1.1.0 wrote it
    assert "3 letters" in await world.alice.click(end, "again")
    await world.alice.slash("wordle giveup")
    assert "fewer than 4 words of 5 letters" in await world.alice.slash("wordle start", list="mixed", boards=4)
    assert "no 10-letter word" in await world.alice.slash("wordle start", list="mixed", length=10)
    await world.alice.slash("wordle start", list="mixed", boards=2)
    assert set((await secret_of_newest(world)).split()) == {"zubat", "lotad"}


async def test_a_hosts_list_gives_five_letters_unless_asked(start):
    world = await start("mew", "abide", "charizard", "crabominable")
    for _ in range(3):
        assert "5-letter" in await world.alice.slash("wordle start")
        await world.alice.slash("wordle giveup")
    assert "not in the word list" in await world.bob.submit(await world.bob.slash("wordle challenge"), "qqq")
    assert "any letters" in await world.alice.slash("wordle start", length=9)


def test_lengths_are_drawn_evenly_by_word():
    drawn = Counter(draw_length(["mew", "zubat", "lotad", "numel"], 1, [], SimpleNamespace(id=n)) for n in range(2000))
    assert drawn[3] == pytest.approx(500, abs=60)


async def test_the_hosts_guesses_do_not_take_a_lists_dictionary_or_its_any_letters_away(start):
    world = await start(guesses=["crane", "the"])
    await add_list(world, "mine", ["mew", "journey"])
    assert "any letters" in await world.alice.slash("wordle start", list="mine", length=3)
    await world.alice.guess("xyz", "mew")
    assert "any letters" not in await world.alice.slash("wordle start", list="mine", length=7)
    assert "5 turns left" in await world.alice.guess("kitchen")


async def test_without_a_dictionary_any_letters_are_played_hinted_and_reviewed(start):
    world = await start(guesses=["crane"])  # a host's guesses of other lengths are no dictionary
    await add_list(world, "cocina", ["naranja"], language="es")
    assert "any letters" in await world.alice.slash("wordle start", list="cocina")
    assert "any letters" in (board := await world.alice.guess("PALABRA")) and "5 turns left" in board
    await world.alice.guess("naranja")
    review = await world.alice.slash("review")
    assert "PALABRA" in review and "not a word" not in review

    await add_list(world, "trap", ["bat", "cat", "hat", "mat"])
    await world.alice.slash("wordle start", list="trap")
    hint = await world.alice.slash("hint", kind="best")  # BCH does better than any of them
    assert "Best move found" in hint and "Proven" not in hint
    await world.alice.guess("bch", await secret_of_newest(world))
    assert "**BCH**" in (review := await world.alice.slash("review")) and "Skill about 100" in review


async def test_a_padded_offensive_word_stays_off_a_shared_board(world):
    await add_list(world, "long", ["charizard"])
    await world.alice.slash("wordle start", list="long")
    assert (await world.alice.guess(OFFENSIVE[0].ljust(9, "z"))).private


async def test_a_daily_a_race_and_a_challenge_take_long_words(world):
    await add_list(world, "long", ["crabominable"], {"crabominable": "A crab"})
    await configure(world, list="long")
    assert "any letters" in await world.alice.slash("daily", word=MISSES[0])
    assert "A crab" in await world.alice.slash("daily", word="crabominable")
    board = await world.bob.click(await world.bob.slash("race", list="long"), "race")
    assert "A crab" in await guess(world.bob, board, "crabominable")
    await world.admin.submit(await world.admin.slash("wordle challenge"), "Crabominable")
    assert "won in 2" in await world.alice.guess(MISSES[0], "crabominable")


@pytest.mark.parametrize(("others", "has_ours"), [("maison voiture", True), ("window kitchen", False)])
async def test_an_english_list_that_was_saved_as_french_has_no_french_meanings(world, others, has_ours):
    await add_list(world, "class", ["chair", *others.split()], language="fr")
    await world.alice.slash("wordle start", list="class", length=5)
    assert ("**CHAIR**: " in await world.alice.guess("chair")) == has_ours


async def test_a_lists_meanings_stay_text_and_replace_ours(world):
    meaning = "**Bold** @everyone <@1> [a](https://b.example) `/guess` Zubat\n# big"
    await add_list(world, "own", ["Zubat", "planet"], {"Zubat": meaning})
    await world.alice.slash("wordle start", list="own", length=5)
    await world.alice.guess("crane")
    nudge, words = [await world.alice.slash("hint", kind=kind) for kind in ("nudge", "words")]
    assert "zubat" not in nudge.text.lower()
    for seen in nudge, words, await world.alice.guess("zubat"):
        assert r"\*\*Bold\*\*" in seen.raw
        assert not any(markup in seen.raw for markup in ("@everyone", "<@1>", "https://", "[a]", "</guess", "\n# "))
    await world.alice.slash("wordle start", list="own", length=6)
    assert "> **PLANET**" not in await world.alice.guess("planet")


@pytest.mark.parametrize(("boards", "solved"), [(1, 0), (4, 0), (4, 3)])
async def test_the_longest_words_names_and_meanings_fit_a_message_in_every_style(world, boards, solved):
    world.add_tiles()
    await add_list(world, "*" * 32, LONG, dict.fromkeys(LONG, "*" * 200))
    await world.alice.slash("wordle start", list="*" * 32, boards=boards)
    secrets, rng = (await secret_of_newest(world)).split(), Random(0)
    misses = ["".join(rng.sample("".join(LONG), 12)) for _ in range(6 if boards == 1 else 9 - solved)]
    for turn, word in enumerate(secrets[:solved] + misses):
        shown = [await world.join(f"{turn}{'*' * 30}").guess(word)]
        for style in ("contrast", "picture", "text") if word in misses[-2:] else ():
            await world.bob.slash("style", display=style)
            with sending(locale="pl"):
                shown.append(await world.bob.slash("wordle board"))
                shown += [await world.bob.click(shown[0], "review")] if word == misses[-1] else []
        for seen in shown:
            assert "error" not in seen.text.lower() and 100 < length_of(seen.blocks) <= LONGEST_TEXT
            assert all(len(re.findall("<:|[🟩🟨🟧🟦⬛]", block)) <= 100 for block in seen.blocks)


def test_meanings_count_towards_what_is_kept(monkeypatch):
    monkeypatch.setattr(wordlists, "_lexicons", wordlists._Cache(100_000))
    meanings = f'{{"mew": "A cat", "other": "{"long " * 12_000}"}}'
    one, two = (WordList(WordListId(ListOwner.SERVER, "en", n), "mew", meanings=meanings) for n in (1, 2))
    first = wordlists._build_lexicon(one, 3)
    assert wordlists._build_lexicon(one, 3) is first
    wordlists._build_lexicon(two, 3)
    assert wordlists._build_lexicon(one, 3) is not first

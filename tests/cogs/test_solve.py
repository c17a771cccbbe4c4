from math import inf

import pytest

from tests.cogs.days import everything
from tests.cogs.test_hints import spoilers
from tests.searching import ThreadWorker
from tests.world import sending


async def test_it_names_every_word_that_fits_and_the_list_that_it_assumes(start):
    world = await start()
    helped = await world.alice.slash("solve", rows="pluck:bbbbb grief:bbbgb waxen:gbbgg")
    assert helped.private and {"women", "woven"} <= set(spoilers(helped)) and "🟩⬛⬛🟩🟩 `WAXEN`" in helped
    assert "This assumes that the answer is in our list of" in helped
    pasted = "PLUCK ⬛⬛⬛⬛⬛, grief ⬜⬜⬜🟩⬜, waxen 🟩⬛⬛🟩🟩"
    assert (await world.bob.in_dm().slash("solve", rows=pasted)).text == helped.text
    with sending(authorizing_integration_owners={"1": str(world.bob.id)}):
        assert (await world.bob.slash("solve", rows=pasted)).text == helped.text
    assert not await everything(world)


async def test_a_search_that_was_cut_short_says_so_and_is_made_afresh_when_asked_again(world, monkeypatch):
    run, deadlines = ThreadWorker.run, [0, inf]  # a third search would find none, and fail
    monkeypatch.setattr(ThreadWorker, "run", lambda worker, search, _: run(worker, search, deadlines.pop(0)))
    hasty, whole, again = [await world.alice.slash("solve", rows="catch:bgggg") for _ in range(3)]
    assert "cut short. Ask again" in hasty and "Proven" not in hasty
    assert "cut short" not in whole and "Proven" in whole
    assert again.text == whole.text


async def test_a_word_that_we_do_not_know_is_named_first(world):
    doubt = "CRNAE is not a word that we know."
    assert (await world.alice.slash("solve", rows="crnae:bbybg")).blocks[1].startswith(doubt)
    assert (await world.alice.slash("solve", rows="crnae:ggggb")).text.startswith(doubt), "when nothing fits, too"
    assert "that we know" not in await world.alice.slash("solve", rows="crane:bbybg")


async def test_a_word_that_is_never_suggested_is_owned_up_to_but_not_named(world):
    alone = await world.alice.slash("solve", rows="cheer:bbggg quiet:ggbgb")
    assert alone.text == "An accepted word fits, but it is one that we never suggest."
    beside = await world.alice.slash("solve", rows="witch:bgggg humph:bbbbg gonef:bbbbb tasks:ybbbb")
    assert spoilers(beside) == ["ditch", "ditch"] and "Another accepted word fits" in beside
    assert "only word" not in beside and "1 word fits" not in beside
    assert "after row 3" in await world.alice.slash("solve", rows="cheer:bbggg quiet:ggbgb query:bbbbb")


async def test_the_players_own_language_is_used_only_for_words_that_the_servers_lacks(world):
    with sending(locale="de"):
        assert "Deutsch" in await world.alice.slash("solve", rows="stadt:ggbbb")
        assert "Deutsch" not in await world.alice.slash("solve", rows="hotel:gggbb")
        assert "Deutsch" not in await world.alice.slash("solve", rows="stadt:ggbbb", language="en")


async def test_finished_games_dead_ends_and_bad_rows(world):
    for rows, told in [
        ("crane:ggggg", "The game is won."),
        ("qajaq:gbbbb crane:bbbbb", "Other accepted words that fit"),
        ("crane:bbbbb crane:ggggb", "None of our answers fits after row 2"),
        ("crane", "Row 1 needs a word and then its colours"),
        ("crane wwywg", "Row 1 has a mark that is not a colour"),
        ("crane-bbybg", "⬛⬛🟨⬛🟩 `CRANE`"),
        ("crane:bbyb", "one colour for each letter"),
    ]:
        reply = await world.alice.slash("solve", rows=rows)
        assert reply.private and told in reply


@pytest.mark.slow
async def test_another_language_has_its_own_words_and_capitals(world):
    assert "||KADIN||" in await world.alice.slash("solve", rows="KADIR:ggggb", language="tr")
    review = await world.alice.slash("review", words="kitap KADIN", language="tr")
    assert "KİTAP" in review and "Won in 2" in review

import re

import pytest

from tests.cogs.days import everything
from tests.cogs.test_hints import spoilers
from tests.world import sending


async def test_it_names_every_word_that_fits_and_the_list_that_it_assumes(start):
    world = await start()
    helped = await world.alice.slash("solve", rows="pluck:bbbbb grief:bbbgb waxen:gbbgg")
    assert helped.private and {"women", "woven"} <= set(spoilers(helped)) and "🟩⬛⬛🟩🟩 `WAXEN`" in helped
    assert "This holds only if the answer is in our list of" in helped
    pasted = "PLUCK ⬛⬛⬛⬛⬛, grief ⬜⬜⬜🟩⬜, waxen 🟩⬛⬛🟩🟩"
    assert (await world.bob.in_dm().slash("solve", rows=pasted)).text == helped.text
    with sending(authorizing_integration_owners={"1": str(world.bob.id)}):
        assert (await world.bob.slash("solve", rows=pasted)).text == helped.text
    assert not await everything(world)


async def test_a_search_that_runs_out_of_time_shows_no_alternative_as_better(world):
    helped = await world.alice.slash("solve", rows="qajaq:bbbbb")
    assert "Best move" in helped
    figures = [float(figure) for figure in re.findall(r"about (\d(?:\.\d)?)", helped.text)]
    assert figures == sorted(figures), "the best move comes first"


async def test_finished_games_dead_ends_and_bad_rows(world):
    for rows, told in [
        ("crane:ggggg", "The game is won."),
        ("qajaq:gbbbb crane:bbbbb", "Other accepted words that fit"),
        ("crane:bbbbb crane:ggggb", "No word in the list fits after row 2"),
        ("crane", "Row 1 needs a word and then its colours"),
        ("crane:bbyb", "one colour for each letter"),
    ]:
        reply = await world.alice.slash("solve", rows=rows)
        assert reply.private and told in reply


@pytest.mark.slow
async def test_another_language_has_its_own_words_and_capitals(world):
    assert "||KADIN||" in await world.alice.slash("solve", rows="KADIR:ggggb", language="tr")
    review = await world.alice.slash("review", words="kitap KADIN", language="tr")
    assert "KİTAP" in review and "Won in 2" in review

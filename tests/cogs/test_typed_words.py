"""What /guess makes of apostrophes, missing special letters and unsuitable words."""

from pathlib import Path

import pytest

import wordle

DATA = Path(wordle.__file__).with_name("data")


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("uk", ["м'ясо", "м’ясо", "мʼясо", "м`ясо", "сім'я", "СІМʼЯ", "памʼять", "будь-як"]),
        ("fr", ["d'abord", "l’eau", "mi-mai", "mi\u2011mai"]),
        ("en", ["don't", "x-ray"]),
    ],
)
async def test_a_word_with_an_apostrophe_or_a_hyphen_is_refused_for_that(world, language, typed):
    await world.alice.slash("wordle start", language=language)
    for word in typed:
        refusal = await world.alice.guess(word)
        assert refusal.private and "Words with an apostrophe or a hyphen are not played." in refusal, word
    assert "letters only" in await world.alice.guess("cr-4ne")
    assert "6 turns left" in await world.alice.slash("wordle board")


async def test_quotes_around_a_word_are_not_apostrophes(world):
    await world.alice.slash("wordle start")
    assert "won in 2" in await world.alice.guess("'crane'", "-abide’")


async def test_a_list_that_has_the_letter_apostrophe_as_a_tile_can_be_won(start):
    world = await start("мʼясо")
    await world.alice.slash("wordle start")
    assert "won in 1" in await world.alice.guess("МʼЯСО")


async def test_a_turkish_word_typed_in_plain_letters_is_offered(world):
    await world.alice.slash("wordle start", language="tr")
    for typed, meant in {"cicek": "ÇİÇEK", "CICEK": "ÇİÇEK", "kadin": "KADIN", "balik": "BALIK"}.items():
        refusal = await world.alice.guess(typed)
        assert f"Did you mean {meant}?" in refusal and f"Play {meant}" in refusal.labels.values()
    assert "BASİN could be BASIN or BAŞIN" in await world.alice.guess("basin")
    assert "6 turns left" in await world.alice.slash("wordle board")
    assert "`BALIK`" in await world.alice.click(refusal, refusal.buttons[0])


@pytest.mark.parametrize("language", ["en", "es"])
async def test_an_unsuitable_word_is_a_guess_under_default_rules_but_never_a_challenge(world, language):
    listed = (DATA / language / "unsuitable.txt").read_text(encoding="utf-8").split()
    word = next(word for word in listed if len(word) == 5)
    await world.admin.slash("wordle-admin rules", language=language)
    assert "cannot be an answer" in await world.alice.submit(await world.alice.slash("wordle challenge"), word)
    await world.alice.slash("wordle start")
    board = await world.alice.guess(word)
    assert not board.private and f"`{word.upper()}`" in board

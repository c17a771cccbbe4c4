"""Games in other languages, and on a server's own lists."""

import re

import pytest

from bot.service import uploads
from bot.store import schema
from tests.cogs.days import another_server, configure, posts, rows, tick, tidy
from tests.cogs.lists import upload
from tests.cogs.test_housekeeping import remove_bot
from tests.world import sending
from wordle.catalogue import catalogue_for
from wordle.language import LANGUAGES


async def secret_of_newest(world):
    return (await rows(world, schema.games))[-1].secrets


@pytest.mark.slow
async def test_a_game_is_won_in_every_language(start):
    world = await start()
    for code, language in LANGUAGES.items():
        board = await world.alice.slash("wordle start", language=code)
        assert code == "en" or language.name in board
        secret, lexicon = await secret_of_newest(world), world.bot.word_lists.default(code).lexicon(5)
        await world.alice.guess(next(word for word in lexicon.answers if word != secret))
        end = await world.bob.guess(lexicon.spelling(secret))
        assert "won in 2" in end and language.capitals(lexicon.spelling(secret)) in end
        assert "\n> " in end  # its meaning
    assert LANGUAGES["uk"].name in await world.alice.click(end, "again")


async def test_a_servers_language_is_the_default_and_a_stored_game_keeps_its_own(world):
    await world.alice.slash("wordle start")
    await world.admin.slash("wordle-admin rules", language="tr")
    await world.restart()
    await world.alice.guess("abide")
    assert (await world.alice.slash("wordle start", length=6)).private
    await world.alice.submit(await world.alice.slash("wordle challenge"), "KADIN")
    await world.bob.slash("daily")
    assert [(game.language, game.outcome) for game in await rows(world, schema.games)] == [
        ("en", "won"),
        ("tr", None),
        ("tr", None),
    ]
    assert "🟩🟩🟩🟩🟩 `KADIN`" in await world.admin.guess("KADIN")


async def test_private_replies_follow_the_player_and_public_ones_the_server(world):
    def turns_left(code, count):
        return catalogue_for(code).plural("{count} turn left", "{count} turns left", count)

    world.bot.get_guild(world.guild.id).features.append("COMMUNITY")
    with sending(locale="ru", guild_locale="de"):
        assert turns_left("de", 6) in await world.alice.slash("wordle start")
        assert turns_left("ru", 6) in await world.alice.slash("wordle board")
        assert catalogue_for("ru")("No turn was used.") in await world.alice.guess("xqzzy")
        await configure(world, channel=world.channel)
        await tick(world)
        assert catalogue_for("de")("Today's puzzle is ready.") in posts(world.channel)[0]

        await world.admin.slash("wordle-admin rules", language="pt")
        assert turns_left("pt", 5) in await world.alice.guess("crane")
    with sending(locale="ja"):
        assert "5 turns left" in await world.alice.slash("wordle board")
    with sending(locale="es-419"):
        assert turns_left("es", 6) in await world.alice.in_dm().slash("wordle start")
    assert len({turns_left(code, 5) for code in ("en", "de", "ru", "pt", "es")}) == 5


async def test_accents_are_ignored_in_clues_and_shown_at_the_end(world):
    await upload(world.admin, "Uno", "razón", language="es")
    await world.alice.slash("wordle start", list="uno")
    assert "🟨🟨⬛🟩⬛ `ARBOL`" in await world.alice.guess("árbol")
    assert "**RAZÓN**" in await world.alice.guess("razon")


async def test_a_list_serves_games_challenges_and_the_daily_of_its_server_alone(world):
    added = await upload(world.admin, " Pocket  *Monsters* ", "Zubat\nLotad\nPikachu\nMr. Mime\n")
    assert added.private and r"Pocket \*Monsters\*" in added
    suggested = await world.alice.actor.autocomplete(world.channel, "wordle start", "list", "pock")
    assert [choice["value"] for choice in suggested] == ["Pocket *Monsters*"]

    board = await world.alice.slash("wordle start", list="pocket *monsters*", length=7)
    assert r"Pocket \*Monsters\*" in board and not (await world.alice.guess("kitchen")).private
    end = await world.alice.guess("pikachu")
    assert "7 letters" in await world.bob.click(end, "again") and await secret_of_newest(world) == "pikachu"
    await world.bob.slash("wordle giveup")

    await world.alice.submit(await world.alice.slash("wordle challenge"), "Lotad")
    assert "won in 2" in await world.bob.guess("zubat", "lotad")
    for word in ("zubat", "pikachu"):
        await world.admin.slash("wordle-admin veto", word=word)
    assert "Pocket" in await configure(world, list="POCKET *monsters*")
    assert "won in 1" in await world.bob.slash("daily", word="lotad")

    abroad = another_server(world, world.alice)
    assert "no list of that name" in await abroad.slash("wordle start", list="pocket *monsters*")
    assert "not in the word list" in await abroad.submit(await abroad.slash("wordle challenge"), "lotad")

    await remove_bot(world)
    await tidy(world, "2026-05-01T00:00Z")
    assert await rows(world, schema.word_lists) == []


async def test_the_daily_and_races_use_every_length_of_a_list_and_a_challenge_names_it_only_for_its_words(world):
    await upload(world.admin, "Cielo", "venus\nluna\nsaturno\nneptuno", language="es")
    await configure(world, list="cielo")
    for _ in range(4):
        await world.alice.slash("daily")
        world.clock.advance(days=2)
    assert {puzzle.word for puzzle in await rows(world, schema.puzzles)} == {"venus", "luna", "saturno", "neptuno"}
    await world.alice.slash("race", list="cielo", rounds=2)
    assert [sorted(race.words.split()) for race in await rows(world, schema.races)] == [["neptuno", "saturno"]]

    board = await world.alice.submit(await world.alice.slash("wordle challenge"), "perro")
    assert "Español" in board and "Cielo" not in board


async def test_replacing_or_removing_a_list_harms_no_open_game(world):
    await upload(world.admin, "theme", "zubat")
    await configure(world, list="theme")
    await world.alice.slash("wordle start", list="theme")
    await world.bob.slash("daily")
    assert "Replaced" in await upload(world.admin, "Theme", "lotad")
    assert "default words" in await world.admin.slash("wordle-admin remove-list", name="theme")
    await tidy(world, "2026-03-04T13:00Z")
    assert "won in 1" in await world.admin.slash("daily", word="zubat")

    await tidy(world, "2026-03-12T12:00Z")
    await world.restart()
    assert [found.words for found in await rows(world, schema.word_lists)] == ["zubat"]
    assert re.findall(r"\|\|(\w+)", (await world.alice.slash("hint")).text) == ["ZUBAT"]
    end = await world.alice.guess("zubat")
    again = await world.alice.click(end, "again")
    assert "won in 1" in end and not again.private and "changed or removed" in again and "theme" not in again
    assert "won in 1" in await world.bob.slash("daily", word="abide")


async def test_an_upload_that_cannot_be_used_says_why_and_stores_nothing(world, monkeypatch):
    monkeypatch.setattr("bot.service.list_preview.MOST_WORDS", 3)
    table = "ID,Name,Type1\n1,Zubat,Poison\n2,Lotad,Water\n"
    for name, text, cause in (
        ("default", "zubat", "another name"),
        ("empty", "word,count\n", "no words"),
        ("long", "abide\ncrane\nmoist\nbulky", "The limit is 3"),
        ("huge", "a" * (uploads.MOST_BYTES + 100_000), "2.1 MB"),
    ):
        assert cause.lower() in (await upload(world.admin, name, text)).text.lower()
    assert await rows(world, schema.word_lists) == []
    assert "no list of that name" in await world.admin.slash("wordle-admin remove-list", name="table")

    monkeypatch.setattr(uploads, "MOST_LISTS", 1)
    assert "2 words" in await upload(world.admin, "table", table, column="name")
    assert "can have 1 list" in await upload(world.admin, "second", "zubat")


async def test_the_weekly_limit_stops_replacing_and_removing_but_not_adding(world, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_REMOVALS", 1)
    await upload(world.admin, "theme", "zubat")
    assert "Replaced" in await upload(world.admin, "theme", "lotad")
    assert "in a week" in await upload(world.admin, "theme", "eevee")
    assert "in a week" in await world.admin.slash("wordle-admin remove-list", name="theme")
    assert "Added" in await upload(world.admin, "other", "eevee")

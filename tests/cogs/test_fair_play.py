"""Where features meet: nothing gives a word away, and what the bot says is true."""

import re

import pytest

from bot.runtime.workload import Workload
from bot.service import wordlists
from bot.store import schema, slow_work
from bot.ui.text import escaped
from tests.cogs.days import another_server, configure, play, posts, request_of, rows, tick, win
from tests.cogs.lists import upload
from tests.tour.race import guess, updated
from tests.world import OFFENSIVE, sending
from wordle.catalogue import catalogue_for
from wordle.game import Game
from wordle.lexicon import Lexicon


def suggested(hint):
    return re.findall(r"\|\|(\w+)", hint.text)


async def test_solve_and_review_are_no_free_hint_in_any_server_or_dm(world):
    await play(world.alice, "crane")
    for alice in (world.alice, world.alice.in_dm(), another_server(world, world.alice)):
        assert "still playing" in await alice.slash("solve", rows="moist:bbgbb crane:bbybg")
        assert "still playing" in await alice.slash("review", words="crane abide")
    assert "Hint for guess 2" in await world.alice.slash("solve", rows="crane:bbbbg")
    assert "Hint for guess 2" in await world.bob.slash("solve", rows="crane:bbybg")
    await win(world.alice)
    assert "Hint for guess 2" in await world.alice.slash("solve", rows="crane:bbybg")

    await guess(world.bob, await world.bob.click(await world.bob.slash("race"), "race"), "crane")
    assert "still playing" in await world.bob.in_dm().slash("solve", rows="crane:bbybg")


async def test_a_challenge_neither_names_a_list_nor_hints_at_it(start):
    world = await start()
    await upload(world.admin, "Monsters", "zubat\nlotad\nnumel")
    board = await world.alice.submit(await world.alice.slash("wordle challenge"), "zubat")
    hint = await world.bob.slash("hint")
    assert "Monsters" not in board and "Monsters" not in hint
    assert len(suggested(hint)) == 10 and not {"ZUBAT", "LOTAD", "NUMEL"} & set(suggested(hint))
    (monsters,) = await world.database.read(world.bot.word_lists.of_server, request_of(world, world.alice))
    everyday = wordlists.HintWords(monsters, 5, frozenset(), any_word=True).lexicon().everyday
    assert "zubat" not in everyday and "5 turns left" in await world.bob.guess("lotad")

    end = await world.bob.guess("zubat")
    form = await world.bob.click(end, "new-challenge")
    assert end.labels["new-challenge"] == "Play again" and form.modal
    await upload(world.admin, "Cocina", "naranja", language="es")
    await world.bob.submit(form, "naranja")
    assert "no hints" in await world.alice.slash("hint")


async def test_an_offensive_word_in_a_daily_is_masked_for_the_others(world):
    offensive = OFFENSIVE[0]
    await play(world.alice, offensive, "abide")
    seen = await win(world.bob)
    assert "•••••, ABIDE" in seen and offensive.upper() not in seen
    await world.admin.slash("wordle-admin rules", offensive="allow")
    assert offensive.upper() in await world.bob.slash("daily")


async def test_each_list_remembers_its_own_used_words(start):
    answers = {"abide", "crane", "moist", "light"}
    world = await start(*answers)
    await upload(world.admin, "two", "zubat\nlotad")
    for name in ("default", "default", "two", "two", "two", "default", "default", "two"):
        await configure(world, list=name)
        await world.alice.slash("daily")
        world.clock.advance(days=1)
    words = [puzzle.word for puzzle in await rows(world, schema.puzzles)]
    assert sorted(words[:2] + words[5:7]) == sorted(answers)
    assert words[2] == words[4] != words[3] == words[7]


async def test_a_change_of_list_says_when_it_begins(world):
    await upload(world.admin, "x", "zubat")
    await world.alice.slash("daily")
    assert "From the next puzzle, the daily draws from **x**" in await configure(world, list="x")
    world.clock.advance(days=1)
    await world.alice.slash("daily")
    assert "The daily draws from **x**" in await configure(world)
    assert "From its next puzzle, the daily uses the default" in await configure(world, list="default")


async def test_any_word_that_can_be_drawn_can_be_vetoed_and_is_shown_as_it_is_spelt(world):
    await upload(world.admin, "Cocina", "Jalapeño", language="es")
    for typed, shown in {"perro": "PERRO", "razon": "RAZÓN", "jalapeño": "JALAPEÑO", "crane": "CRANE"}.items():
        assert f"**{shown}** is vetoed" in await world.admin.slash("wordle-admin veto", word=typed)
    assert "||CRANE, JALAPEÑO, PERRO, RAZÓN||" in await world.admin.slash("wordle-admin show")
    assert "vetoes leave too few" in await world.alice.slash("wordle start", list="cocina")
    assert "**RAZÓN** is no longer" in await world.admin.slash("wordle-admin unveto", word="razón")


async def test_with_every_answer_vetoed_each_game_names_the_cause_and_the_cure(world):
    await world.admin.slash("wordle-admin veto", word="abide")
    for command in ("daily", "race", "wordle start"):
        assert "/wordle-admin unveto" in await world.alice.slash(command)


async def test_a_game_keeps_the_vetoes_that_it_began_with(start):
    world = await start("abide", "crane")
    await world.admin.slash("wordle-admin veto", word="crane")
    await world.alice.slash("wordle start")
    await world.admin.slash("wordle-admin unveto", word="crane")
    later = world.bob.at(world.guild.create_text_channel("later"))
    await later.slash("wordle start")
    await world.admin.slash("wordle-admin veto", word="crane")
    assert suggested(await world.alice.slash("hint")) == ["ABIDE"]
    assert sorted(suggested(await later.slash("hint"))) == ["ABIDE", "CRANE"]


async def test_a_refund_and_the_undoing_of_a_share_are_never_dropped(world, monkeypatch):
    monkeypatch.setattr(Workload, "optional_work", lambda _: pytest.fail("work that may be dropped"))
    board = await play(world.alice, "crane")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await world.alice.actor.click(board.message, custom_id=board.button("hint"))
    won = await win(world.alice)
    assert "5 points" in won

    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    world.env.inject_error("POST", "/channels/*", status=403, code=50013)
    await world.alice.actor.click(won.message, custom_id=won.button("share"))
    assert not (await world.alice.click(won, "share")).private


async def test_stats_after_only_a_race_are_true_and_point_to_the_daily(world):
    await guess(world.alice, await world.alice.click(await world.alice.slash("race"), "race"), "abide")
    shown = await world.alice.slash("stats")
    assert "Races and challenges don't count" in shown and "/daily" in shown
    assert "/daily" not in await world.alice.in_dm().slash("stats")


async def test_a_file_just_over_the_limit_is_given_a_larger_figure(world):
    assert "2.1 MB, and the limit is 2 MB" in await upload(world.admin, "big", "a" * 2_000_001)


def test_no_name_starts_a_list():
    names = ["1. Alice", "2) Bob", "+ Carol", "- Dave", "v1.2"]
    assert list(map(escaped, names)) == [r"1\. Alice", r"2\) Bob", r"\+ Carol", r"\- Dave", "v1.2"]


async def test_no_list_is_built_and_no_adversary_plays_inside_a_write(world, monkeypatch):
    calls = []

    def watch(owner, name):
        work = getattr(owner, name)

        def watched(*arguments):
            calls.append((name, slow_work.prepared.get() is not None))
            return work(*arguments)

        monkeypatch.setattr(owner, name, watched)

    watch(Lexicon, "load")
    watch(Game, "_dodge")
    monkeypatch.setattr(wordlists, "_lexicons", wordlists._Cache(1))
    await upload(world.admin, "mixed", "zubat\nlotad\nrabbit")
    await configure(world, list="mixed", channel=world.channel)
    assert "Daily #1" in await world.bob.slash("daily")
    assert not (await world.admin.slash("race", list="mixed")).private
    await world.alice.slash("wordle start", list="mixed", mode="adversarial", length=5)
    assert "5 turns left" in await world.alice.guess("zubat")
    await tick(world, "2026-03-05T09:00Z")
    assert "The word was" in posts(world.channel)[-1]
    assert set(calls) == {("load", False), ("_dodge", False)}


async def test_a_server_with_no_language_of_its_own_hears_that_of_whoever_started(world):
    def turns_left(count):
        return catalogue_for("de").plural("{count} turn left", "{count} turns left", count)

    with sending(locale="de"):
        assert turns_left(6) in await world.alice.slash("wordle start")
        race = await world.alice.slash("race")
        await configure(world, channel=world.channel)
    assert turns_left(5) in await world.bob.guess("crane")
    await world.bob.click(race, "race")
    assert catalogue_for("de")("Race") in await updated(world, race)
    assert catalogue_for("de")("Today's puzzle is ready.") in posts(world.channel)[0]

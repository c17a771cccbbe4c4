import gzip
import json
from functools import partial

import discord

from bot.service import daily, privacy, routing
from bot.store import schema
from bot.ui.privacy import export_card
from tests.cogs.days import (
    another_server,
    configure,
    everything,
    overlapped,
    places,
    play,
    request_of,
    results_of,
    rows,
    tick,
    tidy,
    win,
)
from tests.cogs.shares import TODAY, count_own, share
from wordle.catalogue import ENGLISH

# Every other table must hold something of the player in the test of erasing, so a new one has to be put in either.
TABLES_WITHOUT_PLAYERS = {
    "servers", "puzzles", "vetoes", "lifted_vetoes", "excused_days", "word_lists", "champion_roles", "gates",
    "tracked_channels", "nyt_summaries", "list_drafts", "live_days",
    "messages", "claims", "posted_grids",  # by game
    "digests",
}  # fmt: skip


async def exported(player):
    shown = await player.slash("privacy export")
    (file,) = shown.files
    assert shown.private and file.filename.endswith(".json")
    return json.loads(await file.read())


async def erase(player):
    return await player.click(await player.slash("privacy delete"), "erase")


async def remains(world, player):
    """The tables that hold the player's id or name."""
    traces = (str(player.id), player.actor.name)
    return {name for name, found in (await everything(world)).items() if any(t in str(found) for t in traces)}


async def test_an_export_has_the_players_own_data_from_everywhere(world):
    assert (await exported(world.alice))["games"] == []
    await world.alice.slash("style", display="contrast")
    await win(another_server(world, world.alice))
    await world.bob.slash("wordle start")
    await world.bob.guess("sloth")
    await world.alice.guess("crane", "abide")
    await world.alice.in_dm().slash("wordle start")

    data = await exported(world.alice)
    assert (data["user_id"], data["style"]) == (str(world.alice.id), "contrast")
    todays, shared, in_dm = data["games"]
    assert (todays["day"], todays["outcome"], todays["answers"]) == ("2026-03-04", "won", ["abide"])
    assert [(move["word"], move["name"]) for move in shared["your_moves"]] == [("crane", "Alice"), ("abide", "Alice")]
    assert (shared["server_id"], in_dm["server_id"]) == (str(world.guild.id), None)
    assert not [other for other in ("Bob", str(world.bob.id), "sloth") if other in json.dumps(data)]


async def test_an_export_gives_away_no_open_games_word(world):
    await play(world.alice, "crane")
    await world.alice.slash("wordle start")
    data = await exported(world.alice)
    assert len(data["games"]) == 2 and "abide" not in json.dumps(data)


async def test_where_files_are_barred_an_export_says_where_to_ask(world):
    overwrites = {world.bot.user: discord.PermissionOverwrite(attach_files=False)}
    shown = await world.alice.at(world.guild.create_text_channel("bare", overwrites=overwrites)).slash("privacy export")
    assert shown.private and not shown.files and "DM" in shown
    assert (await exported(world.alice.in_dm()))["user_id"] == str(world.alice.id)


async def test_exports_are_limited_to_five_a_minute(world):
    sent = [bool((await world.alice.slash("privacy export")).files) for _ in range(6)]
    assert sent == [True] * 5 + [False]
    world.clock.advance(minutes=1)
    assert await exported(world.alice)


def test_an_export_too_large_for_discord_is_compressed():
    data = {"games": ["abide"] * 1000}
    file = export_card(data, 1000, ENGLISH).file
    assert file.name.endswith(".json.gz") and len(file.make()) < 1000
    assert json.loads(gzip.decompress(file.make())) == data


async def test_nothing_is_deleted_until_the_button_is_pressed(world):
    await win(world.alice)
    before = await everything(world)
    question = await world.alice.slash("privacy delete")
    assert question.private and "erase" in question.buttons
    assert not (await world.alice.click(question, "keep")).buttons
    assert await everything(world) == before


async def test_everything_stored_is_exported_and_erasing_leaves_no_trace_in_any_table(world):
    alice, bob, owner = world.alice, world.bob, world.join("Owner", administrator=True)
    role = world.guild.create_role("Champion")  # below the owner's
    assert "Champion" in await owner.slash("wordle-admin daily", champion=role)
    await win(alice)
    await tick(world, "2026-03-09T12:00Z")
    await tick(world)
    await alice.slash("style", display="text")
    await alice.slash("remind", hour=20)
    await alice.slash("daily")
    world.clock.advance(minutes=1)
    await alice.slash("daily")
    await alice.click(await win(alice), "share")
    await alice.click(await count_own(world, alice, share(1)), "remove-result")
    await count_own(world, alice, share(3))
    await alice.click(await alice.slash("race"), "race")
    board = await alice.slash("wordle start")
    form = await alice.click(board, "guess")
    await bob.submit(await bob.click(board, "guess"), "crane")
    await alice.submit(form, "sloth")  # held, because the board has moved on
    await alice.slash("hint", kind="nudge")
    await owner.click(await owner.click(await results_of(owner, alice), f"void:nyt:{TODAY}"), "exclude")
    assert await remains(world, alice) == set(schema.metadata.tables) - TABLES_WITHOUT_PLAYERS
    data = await exported(alice)
    assert all(data.values()) and data["nyt"]["results"] and data["nyt"]["names"]
    _, todays, _, in_channel = data["games"]
    assert todays["shared_in_channels"] == [str(world.channel.id)]
    assert todays["last_opened_at"] == "2026-03-09T12:01:00+00:00"
    assert [move["hint"] for move in in_channel["your_moves"]] == ["nudge"]

    await erase(alice)
    await tick(world)  # which takes the champion's role back
    assert await remains(world, alice) == set()
    kept = {part for part, found in (await exported(alice)).items() if found}
    assert kept == {"user_id", "style", "nyt"}  # the default style, and the opt-out


async def test_erasing_acts_everywhere_and_leaves_shared_games_readable(world):
    alice, abroad, in_dm = world.alice, another_server(world, world.alice), world.alice.in_dm()
    await alice.slash("style", display="text")
    await win(alice)
    await win(world.bob, 2)
    await play(abroad, "crane")
    await abroad.submit(await abroad.slash("wordle challenge"), "sloth")
    await in_dm.slash("wordle start")
    await in_dm.guess("abide")
    for last_word in ("abide", "jumpy"):
        await alice.slash("wordle start")
        await alice.slash("hint")
        await alice.guess("crane")
        await world.bob.guess(last_word)
    assert await remains(world, alice) == {"games", "moves", "results", "players", "messages"}
    bobs = await exported(world.bob)

    done = await erase(in_dm)
    assert done.private and not done.buttons
    assert await remains(world, alice) == set()
    assert await exported(world.bob) == bobs
    assert places(await world.bob.slash("leaderboard")) == {"Bob": (1, 5)}

    board = await world.bob.guess("abide")
    assert "CRANE" in board and "JUMPY" in board and "Alice" not in board
    assert await remains(world, alice) == set()


async def test_erasing_gives_no_second_try_at_todays_puzzle(world):
    abroad = another_server(world, world.alice)
    await win(world.alice, 4)
    old_board = await play(abroad, "crane")
    await erase(world.alice)
    await erase(world.alice)
    await world.restart()
    await tick(world, "2026-03-04T23:59Z")

    for refusal in (await win(world.alice), await win(abroad), await abroad.click(old_board, "guess")):
        assert refusal.private and "🟩" not in refusal and not refusal.modal
    assert await rows(world, schema.games) == []
    assert "share" in (await win(world.bob)).buttons
    world.clock.advance(minutes=1)
    assert "share" in (await win(world.alice)).buttons


async def test_the_note_of_a_spent_try_outlasts_the_longest_date_and_goes_three_days_after_the_try(world):
    await configure(world, timezone="Kiritimati")
    world.clock.set("2026-03-06T00:00+14:00")
    await win(world.alice)
    await configure(world, timezone="Pago Pago")
    world.clock.advance(days=1)
    await erase(world.alice)

    await tidy(world, "2026-03-06T23:59-11:00")
    await win(world.alice)
    assert await rows(world, schema.games) == []
    await tidy(world, "2026-03-09T00:00+14:00")
    assert [digest.expires_at for digest in await rows(world, schema.digests)] == [None]  # that of shared results


async def test_a_guess_sent_while_erasing_is_no_free_try(world):
    await play(world.alice, "crane")
    guess = partial(
        daily.open_or_guess, request=request_of(world, world.alice), typed="abide", word_lists=world.bot.word_lists
    )
    await overlapped(world, guess, partial(privacy.erase, request=request_of(world, world.alice)))
    await win(world.alice)
    assert await remains(world, world.alice) == set()


async def test_a_shared_game_won_while_erasing_leaves_no_result_behind(world):
    await world.bob.slash("wordle start")
    await world.alice.guess("crane")
    winning = partial(
        routing.guess, request=request_of(world, world.bob), typed="abide", word_lists=world.bot.word_lists
    )
    await overlapped(world, winning, partial(privacy.erase, request=request_of(world, world.alice)))
    assert await remains(world, world.alice) == set()
    assert [result.player_id for result in await rows(world, schema.results)] == [world.bob.id]


async def test_a_win_that_waits_for_an_erasure_adds_no_result_for_the_erased(world):
    await world.bob.slash("wordle start")
    await world.alice.guess("crane")
    winning = partial(
        routing.guess, request=request_of(world, world.bob), typed="abide", word_lists=world.bot.word_lists
    )
    await overlapped(world, partial(privacy.erase, request=request_of(world, world.alice)), winning)
    assert await remains(world, world.alice) == set()


async def test_erasing_during_the_days_first_guess_gives_no_second_try_and_leaves_no_game(world):
    first = partial(
        daily.open_or_guess, request=request_of(world, world.alice), typed="crane", word_lists=world.bot.word_lists
    )
    await overlapped(world, first, partial(privacy.erase, request=request_of(world, world.alice)))
    assert "before you erased" in await win(world.alice)
    assert await rows(world, schema.games) == []

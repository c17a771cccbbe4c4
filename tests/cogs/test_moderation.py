from functools import partial

import pytest

from bot.service import champion, moderation, privacy
from bot.store import schema
from tests.cogs.days import (
    another_server,
    configure,
    everything,
    overlapped,
    places,
    play,
    posts,
    request_of,
    results_of,
    rows,
    streak,
    tick,
    tidy,
    win,
)
from tests.cogs.shares import TODAY, activity_posts, count, count_own, share, summary
from tests.cogs.test_champion import moved
from tests.cogs.test_privacy import erase, exported, remains
from tests.tour.race import guess


async def press(world, player, button):
    """On a new card of that player's results."""
    return await world.admin.click(await results_of(world.admin, player), button)


async def ranked(world, game="daily"):
    return set(places(await world.admin.slash("leaderboard", game=game, period="all")))


async def race(world):
    """Alice beats Bob. Returns her board."""
    posted = await world.alice.slash("race", minutes=1)
    board = await guess(world.alice, await world.alice.click(posted, "race"), "abide")
    await guess(world.bob, await world.bob.click(posted, "race"), "crane", "abide")
    return board


async def end_race(world):
    world.clock.advance(minutes=1)
    await tick(world)


async def crown(world):
    world.admin = world.join("Boss", manage_guild=True, manage_roles=True)
    world.role = world.guild.create_role("Champion")
    await win(world.alice)
    await win(world.bob, 2)
    await configure(world, champion=world.role)
    assert await moved(world, "2026-03-10T12:00Z") == {world.alice.id}


async def test_a_voided_daily_leaves_the_leaderboard_and_the_streak_until_it_is_restored(world):
    alice = world.alice
    await win(alice)
    world.clock.advance(days=1)
    await win(alice, 2)
    await win(world.bob, 3)
    card = await results_of(world.admin, alice)
    assert card.private and card.buttons == ["void", "void", "exclude"] and "5 points" in card

    voided = await world.admin.click(card, "void")
    assert voided.message.id == card.message.id and "Voided" in voided and "5 points" not in voided
    assert places(await alice.slash("leaderboard")) == {"Alice": (1, 6), "Bob": (2, 4)}
    assert await streak(alice) == (1, 1) and "Alice" not in await world.bob.slash("daily")
    board = await alice.slash("daily")
    assert "has voided your result" in board and "You earned" not in board and "guess" not in board.buttons

    assert "Voided" not in await world.admin.click(voided, "void:undo")
    assert places(await alice.slash("leaderboard"))["Alice"] == (1, 11)
    assert await streak(alice) == (2, 2) and "admin" not in await alice.slash("daily")


@pytest.mark.parametrize("button", ["void", "exclude"])
async def test_the_live_results_and_the_recap_follow(world, button):
    await configure(world, channel=world.channel, live=True)
    await win(world.alice)
    await win(world.bob, 2)

    async def live():
        world.clock.advance(seconds=5)
        await tick(world)
        return next(post for post in posts(world.channel) if "Bob" in post)

    assert "Alice" in await live()
    card = await press(world, world.alice, button)
    assert "Alice" not in await live()
    card = await world.admin.click(card, f"{button}:undo")
    assert "Alice" in await live()
    await world.admin.click(card, button)
    for morning in ("2026-03-05T09:00Z", "2026-03-09T09:00Z"):  # yesterday's scores, and then the week's podium
        before = len(posts(world.channel))
        await tick(world, morning)
        (recap,) = posts(world.channel)[before:]
        assert "Bob" in recap and "Alice" not in recap


@pytest.mark.parametrize("button", ["void", "exclude"])
async def test_the_next_to_finish_is_not_called_the_first(world, button):
    await win(world.alice)
    await press(world, world.alice, button)
    board = await win(world.bob, 2)
    assert "no other results yet" in board and "first" not in board and "Alice" not in board


async def test_an_excluded_player_is_on_no_leaderboard_but_keeps_their_statistics(world):
    alice, abroad = world.alice, another_server(world, world.alice)
    for player in (alice, world.bob):
        await win(player)
        await count_own(world, player, share(3))
    await win(abroad)
    board = await race(world)
    await end_race(world)
    card = await press(world, alice, "exclude")
    assert "Excluded" in card and await streak(alice) == (1, 1)
    assert [await ranked(world, game) for game in ("daily", "nyt", "races")] == [{"Bob"}] * 3
    assert set(places(await abroad.slash("leaderboard"))) == {"Alice"}
    assert "excluded you" in await alice.slash("daily") and "excluded you" in await alice.click(board, "race-scores")
    tomorrows = await count_own(world, alice, share(2, TODAY + 1))
    assert "Excluded from the rankings" in tomorrows and "will appear" not in tomorrows

    await world.admin.click(card, "exclude:undo")
    assert [await ranked(world, game) for game in ("daily", "nyt", "races")] == [{"Alice", "Bob"}] * 3


async def test_a_race_is_listed_only_once_it_has_ended_and_can_be_voided(world):
    board = await race(world)
    assert "void" not in (await results_of(world.admin, world.alice)).buttons
    await end_race(world)
    card = await press(world, world.alice, "void")
    assert "ABIDE" in card and await ranked(world, "races") == {"Bob"}
    assert "has voided your result" in await world.alice.click(board, "race-scores")
    assert (await exported(world.alice))["races"][0]["your_result"]["voided"]
    await world.admin.click(card, "void:undo")
    assert await ranked(world, "races") == {"Alice", "Bob"}


async def test_a_voided_share_stays_out_however_it_is_counted_again(world):
    alice = world.alice
    counted = await count_own(world, alice, share(1, TODAY - 1))
    card = await press(world, alice, "void")
    summed = await count(world.admin, await activity_posts(world, summary(f"👑 4/6: <@{alice.id}>")))
    assert "Voided by an admin" in summed and "Already counted" not in summed
    removed = await alice.click(counted, "remove-result")
    assert "has voided your result" in removed and "counts in its place" not in removed
    again = await count_own(world, alice, share(2, TODAY - 1))
    assert "Voided by an admin" in again and "Corrected" not in again and await ranked(world, "nyt") == set()
    await world.admin.click(card, "void:undo")
    assert await ranked(world, "nyt") == {"Alice"}


async def test_the_champion_role_moves_when_last_weeks_winner_changes(world):
    alice, bob = world.alice, world.bob
    await crown(world)
    card = await press(world, alice, "void")
    assert await moved(world) == {bob.id}
    bobs = await press(world, bob, "exclude")
    assert await moved(world) == set()
    await world.admin.click(bobs, "exclude:undo")
    await world.admin.click(card, "void:undo")
    assert await moved(world) == {alice.id}

    world.env.http_requests.clear()
    await press(world, bob, "void")
    assert await moved(world) == {alice.id} and "PUT" not in {sent.method for sent in world.env.http_requests}
    assert champion.RECHECK_TIMER not in {timer.kind for timer in await rows(world, schema.timers)}


async def test_a_player_who_erases_their_data_meanwhile_is_not_made_champion(world):
    await crown(world)
    await press(world, world.alice, "void")
    erasing = partial(privacy.erase, request=request_of(world, world.bob))
    await overlapped(world, erasing, partial(champion.choose_again, server_id=world.guild.id, now=world.bot.now()))
    assert await moved(world) == set() and await remains(world, world.bob) == set()


async def test_voiding_waits_for_an_erasure_and_then_stores_nothing(world):
    await count_own(world, world.alice, share(1))
    erasing, request = partial(privacy.erase, request=request_of(world, world.alice)), request_of(world, world.admin)
    with pytest.raises(moderation.ResultGone):
        await overlapped(
            world, erasing, lambda on: moderation.set_voided(on, request, world.alice.id, "nyt", TODAY, True)
        )
    assert await remains(world, world.alice) == set()


async def test_guesses_are_hidden_while_the_admin_could_play_that_puzzle(world):
    async def sees(admin):
        card = await results_of(admin, world.alice)
        assert ("CRANE" in card) == ("ABIDE" in card) != ("hidden" in card)
        return "CRANE" in card

    idle, slow, quick = world.admin, world.join("Slow", manage_guild=True), world.join("Quick", manage_guild=True)
    await win(world.alice, 2)
    await play(slow, "sloth")
    await win(quick)
    assert [await sees(admin) for admin in (idle, slow, quick)] == [False, False, True]
    world.clock.set("2026-03-05T00:30Z")
    assert not await sees(idle)  # who could move the time zone west, and so bring the date back
    await win(world.bob)
    assert [await sees(admin) for admin in (idle, slow)] == [True, False]
    world.clock.set("2026-03-05T02:00Z")
    assert await sees(slow)


async def test_a_button_on_an_old_card_sets_what_it_says(world):
    await win(world.alice)
    cards = [await results_of(world.admin, world.alice) for _ in range(4)]
    for card, button in zip(cards, ("void", "void", "exclude", "exclude"), strict=True):
        shown = await world.admin.click(card, button)
    assert list(shown.labels.values()) == ["Restore", "Include"]
    await erase(world.alice)
    assert "no longer stored" in await world.admin.click(shown, "void:undo")


async def test_only_an_admin_can_see_or_change_results(world):
    for _ in range(moderation.PAGE_SIZE + 1):
        await win(world.alice)
        world.clock.advance(days=1)
    card = await results_of(world.admin, world.alice)
    older = await world.admin.click(await results_of(world.admin, world.alice), "results")
    assert "#6" in card and "#1*" not in card and "#1*" in older and "Older" not in older.labels.values()
    assert "#1*" in await world.admin.click(older, "void")

    before = await everything(world)
    world.env.backend.edit_member(world.guild.id, world.admin.id, {"role_ids": []})
    for button in ("void", "exclude", "results"):
        assert "Manage Server" in await world.admin.click(card, button)
    assert await everything(world) == before


async def test_an_admin_cannot_void_a_result_of_another_server(world):
    await win(world.alice)
    await race(world)
    await end_race(world)
    card, abroad = await results_of(world.admin, world.alice), another_server(world, world.alice)
    theirs = await results_of(abroad, abroad)
    assert theirs.buttons == ["exclude"]
    for button in list(card.labels)[:2]:
        assert "no longer stored" in await abroad.press(theirs, button)


@pytest.mark.parametrize("game", ["daily", "nyt", "races"])
async def test_erasing_does_not_lift_an_exclusion(world, game):
    alice = world.alice
    await press(world, alice, "exclude")
    assert (await exported(alice))["kept_out_by_admins"] == {"excluded_in_servers": [str(world.guild.id)]}
    assert "stays out of the rankings" in await erase(alice)
    assert await remains(world, alice) == set() and "Excluded" in await results_of(world.admin, alice)
    if game == "races":
        await race(world)
        await end_race(world)
    else:
        await (win(alice) if game == "daily" else count_own(world, alice, share(1)))
    assert "Alice" not in await ranked(world, game)
    await press(world, alice, "exclude:undo")
    assert "Alice" in await ranked(world, game)


async def test_an_erased_players_exclusion_ends_when_it_is_undone_or_after_a_year(world):
    for player in (world.alice, world.bob):
        await press(world, player, "exclude")
        await erase(player)
    await press(world, world.alice, "exclude:undo")
    await win(world.alice)
    assert await ranked(world) == {"Alice"}
    await tidy(world, "2027-03-04T12:00Z")
    await win(world.bob)
    assert await ranked(world) == {"Alice", "Bob"}


async def test_erasing_does_not_bring_a_voided_share_back(world):
    alice, when = world.alice, [{"server_id": str(world.guild.id), "day": "2026-03-04"}]
    await win(alice)
    await count_own(world, alice, share(1))
    await world.admin.click(await press(world, alice, "void"), f"void:nyt:{TODAY}")
    assert (await exported(alice))["kept_out_by_admins"] == {"voided_dailies": when, "voided_nyt_results": when}
    await erase(alice)
    assert await remains(world, alice) == set()
    assert "Voided by an admin" in await count_own(world, alice, share(1)) and await ranked(world, "nyt") == set()

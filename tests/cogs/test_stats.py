from datetime import date

from sqlalchemy import update

from bot.store import schema
from tests.cogs.days import (
    MISSES,
    another_server,
    configure,
    crowd,
    figures,
    places,
    plain,
    play,
    rate,
    store,
    streak,
    win,
)
from tests.tour.stats import SIMCORD_NOW, share
from tests.world import Seen
from wordle.lessons import Mistake
from wordle.render.sentences import distribution_alt


async def test_stats_count_dailies_and_channel_games_apart(world):
    for guesses in (2, 3, None, 3):
        await (win(world.alice, guesses) if guesses else play(world.alice, *MISSES))
        world.clock.advance(days=1)
    await world.alice.slash("wordle start")
    await world.alice.guess("abide")

    shown = await world.bob.slash("stats", player=world.alice.actor)
    assert "Alice" in shown and shown.private
    assert figures(shown, "played") == [4, 1]
    assert "75%" in shown and "100%" in shown
    assert figures(shown, "streak") == [1, 1] and figures(shown, "best") == [2, 1]
    assert figures(shown, "points") == [13]
    assert figures(shown, "guesses per win") == [2.67, 1]
    assert shown.files and shown.alt == distribution_alt(
        {"Daily": [0, 1, 2, 0, 0, 0], "Channel games": [1, 0, 0, 0, 0, 0]}
    )


async def test_a_channel_game_counts_for_all_who_guessed_and_a_challenge_for_nobody(world):
    await world.admin.slash("wordle start")
    await world.alice.guess("crane")
    await world.bob.guess("abide")
    await world.admin.submit(await world.admin.slash("wordle challenge"), "sloth")
    await world.bob.guess("sloth")
    await play(world.bob, "crane")

    for player, played in ((world.alice, [1]), (world.bob, [1]), (world.admin, [])):
        assert figures(await player.slash("stats"), "played") == played
    assert places(await world.bob.slash("leaderboard", period="all")) == {}


async def test_a_channel_streak_follows_the_order_in_which_games_ended(world):
    elsewhere = world.alice.at(world.guild.create_text_channel("games"))
    await world.alice.slash("wordle start")
    await elsewhere.slash("wordle start")
    await elsewhere.guess("crane")
    await elsewhere.slash("wordle giveup")
    world.clock.advance(minutes=1)
    await world.alice.guess("abide")
    assert await streak(world.alice) == (1, 1)


async def test_each_server_and_dm_has_its_own_figures(world):
    await win(world.alice)
    in_dm, abroad = world.alice.in_dm(), another_server(world, world.alice)
    await in_dm.slash("wordle start")
    await in_dm.guess(*MISSES)

    assert figures(await abroad.slash("stats"), "played") == []
    assert places(await abroad.slash("leaderboard")) == {}
    assert figures(await world.alice.slash("stats"), "played") == [1]
    shown = await in_dm.slash("stats")
    assert figures(shown, "played") == [1] and figures(shown, "won") == [0]


async def test_only_your_own_empty_stats_tell_you_to_play(world):
    assert "Finish today's" in await world.alice.slash("stats")
    theirs = await world.alice.slash("stats", player=world.bob.actor)
    assert "Bob has no statistics" in theirs and "Finish" not in theirs and not theirs.buttons


async def test_points_and_shared_ranks(world):
    carol, dave = world.join("Carol"), world.join("Dave")
    await win(world.alice, 3)
    for player, guesses in ((world.bob, 2), (carol, 6)):
        await player.click(await player.click(await player.slash("daily"), "hint"), "hint:words")
        await win(player, guesses)
    await play(dave, *MISSES)
    await win(world.admin)

    shown = await dave.slash("leaderboard")
    ranking = places(shown)
    assert "🥈\n-# Won 1 of 1 · 3.00 guesses per win" in shown and "0 points**\n-# Won 0 of 1\n" in shown
    assert ranking == {"Admin": (1, 6), "Alice": (2, 4), "Bob": (2, 4), "Carol": (4, 1), "Dave": (5, 0)}


async def test_periods_follow_the_servers_calendar(world):
    await configure(world, timezone="Asia/Tokyo")
    for moment in ("02-28T23:59", "03-01T00:00", "03-02T00:00", "03-04T00:00"):  # 2 March is a Monday
        world.clock.set(f"2026-{moment}+09:00")
        await win(world.alice)
    for period, points in {"today": 6, "week": 12, "last-week": 12, "month": 18, "last-month": 6, "all": 24}.items():
        assert places(await world.bob.slash("leaderboard", period=period)) == {"Alice": (1, points)}
    assert places(await world.bob.slash("leaderboard")) == {"Alice": (1, 12)}


async def test_among_thousands_the_leaderboard_fits_and_shows_the_callers_place(world):
    await win(world.alice, 2)
    await crowd(world, 2000, name="Rival{}" + "x" * 23)
    shown = await world.alice.slash("leaderboard", period="all")
    assert places(shown)["Alice"] == (2001, 5)
    assert len(shown.text) <= 4000 and shown.text.count("Rival") == 10
    shown = await world.bob.slash("leaderboard")
    assert "Alice" not in shown and "you" not in shown.text.lower()


async def test_shared_results_have_their_own_leaderboard_and_statistics(world):
    world.clock.set(SIMCORD_NOW)
    await win(world.alice)
    for day, guesses in ((29, 3), (30, 4)):  # yesterday's and today's may be still to come
        assert f"{guesses}/6" in await share(world, world.alice, date(2025, 12, day), guesses)

    shown = await world.bob.slash("stats", player=world.alice.actor)
    assert "New York Times** · self-reported" in shown
    assert figures(shown, "points") == [6, 7] and figures(shown, "streak") == [1, 2]
    assert places(await world.bob.slash("leaderboard", period="all")) == {"Alice": (1, 6)}
    shown = await world.bob.slash("leaderboard", game="nyt", period="last-month")
    assert (
        places(shown) == {"Alice": (1, 7)}
        and "Won 2 of 2 · 3.50" in shown
        and "Self-reported" in shown
        and not shown.buttons
    )
    assert places(await world.bob.slash("leaderboard", game="races", period="all")) == {}


async def test_names_ping_nobody(world):
    for name in ("@everyone", f"<@{world.bob.id}>"):
        player = world.join(name)
        await win(player)
        own = await player.slash("stats")
        for post in (
            player.slash("leaderboard"),
            player.slash("leaderboard", game="skill"),
            player.click(own, "post-stats"),
        ):
            shown = await post
            assert name not in shown and not shown.private
            assert world.env.http_requests[-1].json["data"]["allowed_mentions"] == {"parse": []}


async def test_an_empty_leaderboard_names_its_period(world):
    await win(world.alice)
    world.clock.advance(days=7)
    assert "this week\nNobody has finished" in await world.alice.slash("leaderboard")


async def rated_days(world, player, *skills, mistake=None):
    for skill in skills:
        await win(player)
        await rate(world, player, skill, mistake)
        world.clock.advance(days=1)


async def exclude(world, player):
    await store(world, schema.excluded_players, [{"server_id": world.guild.id, "player_id": player.id}])


async def void_skill(world, skill):
    voided = update(schema.results).where(schema.results.c.skill == skill).values(voided=True)
    await world.database.write(lambda connection: connection.execute(voided))


async def test_skill_ranks_by_the_mean_of_rated_dailies_without_hints(world):
    alice, bob, carol = world.alice, world.bob, world.join("Carol")
    world.clock.set("2026-03-02T12:00Z")  # a Monday
    await rated_days(world, alice, 80, 1, 85)
    await void_skill(world, 1)
    await bob.click(await bob.click(await bob.slash("daily"), "hint"), "hint:words")
    await rated_days(world, bob, 100, 90)
    await play(bob, *MISSES)
    await rate(world, bob, 81)
    await win(alice)
    await rate(world, alice, None)
    await win(carol)
    await rate(world, carol, 99)
    world.clock.advance(days=1)

    shown = plain(await carol.slash("leaderboard", game="skill"))
    assert "1. Bob: skill 85.5 🥇\n-# Won 1 of 2\n 2. Alice: skill 82.5 🥈\n-# Won 2 of 2\n-# 2 players" in shown
    assert "It takes 2 such games to be ranked. Carol needs 1 more." in shown
    await win(carol)
    await rate(world, carol, 99)
    assert "Carol" not in await carol.slash("leaderboard", game="skill")  # whose second game will count tomorrow
    shown = await alice.slash("leaderboard", game="skill", period="all")
    assert "Nobody has enough" in shown and "10 such games to be ranked. Alice needs 8 more." in shown
    world.clock.advance(days=2)
    assert "3 such games to be ranked. Bob needed 1 more." in await bob.slash(
        "leaderboard", game="skill", period="last-week"
    )


async def test_an_excluded_player_is_not_told_to_play_more_and_has_no_record(world):
    await win(world.bob)
    await win(world.alice)
    await rate(world, world.alice, 90)
    await exclude(world, world.alice)
    world.clock.advance(days=1)
    assert "Alice" not in await world.alice.slash("leaderboard", game="skill")
    assert "Tied" not in await world.alice.slash("stats", player=world.bob.actor)
    assert "Tied" not in await world.bob.slash("stats", player=world.alice.actor)
    assert "Skill **90.0**" in await world.alice.slash("stats")


async def test_a_public_leaderboard_is_paged_in_private(world):
    await win(world.alice, 2)
    await crowd(world, 24)
    first = await world.alice.slash("leaderboard")
    second = await world.bob.click(first, "ranks")
    assert second.private and second.message.id != first.message.id
    assert list(places(second)) == [f"Rival{n}" for n in range(11, 21)] and "Page 2 of 3" in second
    third = await world.bob.click(second, "ranks:2")
    assert third.message.id == second.message.id and places(third)["Alice"] == (25, 5)
    assert list(third.labels.values()) == ["Previous page"]
    assert "Page 1 of 3" in Seen(world.channel.history()[-1])

    world.clock.advance(days=7)
    assert "Nobody has finished" in await world.bob.click(first, "ranks")


async def test_stats_show_the_last_30_skills_and_the_commonest_mistake_in_them(world):
    await rated_days(world, world.alice, 10, 10, 10, mistake=Mistake.WEAK_OPENER)
    await rated_days(world, world.alice, 50, 50, mistake=Mistake.TRAP)
    await rated_days(world, world.alice, 80, mistake=Mistake.IGNORED_CLUE)
    await rated_days(world, world.alice, 1, *[80] * 27)
    await void_skill(world, 1)
    each = "oldest first: 50, 50, " + "80, " * 27 + "80."

    shown = await world.alice.slash("stats")
    assert "Skill 78.0 over the last 30 dailies" in plain(shown) and each in shown.alt and each not in shown
    assert "trying lookalikes one by one (2 games)" in plain(shown)
    await world.alice.slash("style", display="text")
    shown = await world.alice.slash("stats")
    assert each in shown and "1 guess: 33" in shown and not shown.files


async def test_every_mistake_has_its_own_advice(world):
    await win(world.alice)
    advice = set()
    for mistake in Mistake:
        await rate(world, world.alice, 70, mistake)
        advice.add((await world.alice.slash("stats")).text.partition("(1 game)\n-# ")[2].splitlines()[0])
    assert len(advice) == len(Mistake)


async def test_the_skill_and_mistake_of_an_open_puzzle_are_for_its_player_alone(world):
    alice, bob = world.alice, world.bob
    world.clock.set("2026-03-02T23:00Z")
    await win(alice)
    await rate(world, alice, 61, Mistake.TRAP)

    def tells(shown):
        return "61" in shown.text + (shown.alt if shown.files else "") or "lookalikes" in shown

    async def others_see():
        stats, ranks = await bob.slash("stats", player=alice.actor), await bob.slash("leaderboard", game="skill")
        assert tells(stats) == tells(ranks) != ("leaves out open puzzles" in stats)
        return tells(stats)

    own = await alice.slash("stats")
    assert tells(own) and not tells(await alice.click(own, "post-stats"))
    todays = await alice.slash("leaderboard", game="skill", period="today")
    assert not await others_see() and not tells(todays) and "Choose a longer period" in todays and "needs" not in todays
    await play(bob, "crane")
    world.clock.set("2026-03-03T01:00Z")
    await alice.slash("daily")
    assert not await others_see()
    await play(bob, "abide")
    assert await others_see()


async def test_a_period_of_open_puzzles_asks_nobody_to_play_for_a_rank(world):
    world.clock.set("2026-06-01T15:00Z")  # a Monday
    await win(world.alice)
    await rate(world, world.alice, 61)
    for period in ("today", "week", "month"):
        shown = await world.bob.slash("leaderboard", game="skill", period=period)
        assert "Choose a longer period" in shown and "to be ranked" not in shown and "needs" not in shown
    world.clock.advance(days=1)
    shown = await world.bob.slash("leaderboard", game="skill")
    assert "Alice" in shown and "without hints.\n-# It takes 1 such game to be ranked. Bob needs 1 more." in shown


async def test_a_record_counts_the_dailies_that_both_finished(world):
    for guesses in ((2, 3), (1, 4), (3, 3), (4, 2)):
        await win(world.alice, guesses[0])
        await win(world.bob, guesses[1])
        world.clock.advance(days=1)
    await win(world.alice)
    await play(world.bob, "crane")

    shown = await world.alice.slash("stats", player=world.bob.actor)
    assert "You 2 · Bob 1 · Tied 1" in plain(shown)
    assert "Alice 2 · Bob 1 · Tied 1" in plain(await world.alice.click(shown, "post-stats"))
    assert "Tied" not in await world.alice.slash("stats")
    assert "Tied" not in await world.admin.slash("stats", player=world.bob.actor)


async def test_stats_are_posted_once_and_only_where_the_player_may_post(world):
    await win(world.alice)
    shown = await world.alice.slash("stats")
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.default_role, send_messages=False)
    await world.env.settle()
    refused = await world.alice.click(shown, "post-stats")
    assert refused.private and "can't post" in refused
    await channel.set_permissions(channel.guild.default_role, send_messages=True)
    await world.env.settle()
    posted = await world.alice.click(shown, "post-stats")
    assert not posted.private and posted.files and not posted.buttons
    again = await world.alice.click(shown, "post-stats")
    assert again.private and "already posted" in again
    assert not (await world.alice.click(await world.alice.slash("stats"), "post-stats")).private

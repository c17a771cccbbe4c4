from datetime import date

from tests.cogs.days import MISSES, another_server, configure, crowd, figures, places, play, streak, win
from tests.tour.stats import SIMCORD_NOW, share
from wordle.render.sentences import distribution_alt


async def test_stats_count_dailies_and_channel_games_apart(world):
    for guesses in (2, 3, None, 3):
        await (win(world.alice, guesses) if guesses else play(world.alice, *MISSES))
        world.clock.advance(days=1)
    await world.alice.slash("wordle start")
    await world.alice.guess("abide")

    shown = await world.bob.slash("stats", player=world.alice.actor)
    assert "Alice" in shown and not shown.private
    assert figures(shown, "played") == [4, 1]
    assert "75%" in shown and "100%" in shown
    assert figures(shown, "streak") == [1, 1] and figures(shown, "best") == [2, 1]
    assert figures(shown, "points") == [13]
    assert figures(shown, "mean(?: guesses)?") == [2.67, 1]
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
    assert "🥈\n-# 1 game · 3.00 guesses per win" in shown and "0 points**\n-# 1 game\n" in shown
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
    assert places(shown) == {"Alice": (1, 7)} and "3.50" in shown and "Self-reported" in shown and not shown.buttons
    assert places(await world.bob.slash("leaderboard", game="races", period="all")) == {}


async def test_names_ping_nobody(world):
    for name in ("@everyone", f"<@{world.bob.id}>"):
        player = world.join(name)
        await win(player)
        for command in ("leaderboard", "stats"):
            shown = await player.slash(command)
            assert name not in shown and not shown.private
            assert world.env.http_requests[-1].json["data"]["allowed_mentions"] == {"parse": []}


async def test_an_empty_leaderboard_names_its_period(world):
    await win(world.alice)
    world.clock.advance(days=7)
    assert "this week\nNobody has finished" in await world.alice.slash("leaderboard")

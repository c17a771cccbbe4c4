from datetime import date

from tests.cogs.days import MISSES, crowd, play, rate, win
from tests.world import seen
from wordle.lessons import Mistake
from wordle.shares import puzzle_of_day

ANSWERS = ["abide"]
SIMCORD_NOW = "2026-01-01T12:00Z"  # its messages bear this date, and a share must be no newer than its message


async def share(world, player, day, guesses):
    """Paste a New York Times result, and count it."""
    grid = "⬛🟨⬛⬛⬛\n" * (guesses - 1) + "🟩" * 5
    message = await player.actor.send(world.channel, f"Wordle {puzzle_of_day(day):,} {guesses}/6\n\n{grid}")
    return seen(await player.actor.context_menu(world.channel, "Count Wordle result", message))


async def scenes(world):
    alice = world.alice
    world.clock.set(SIMCORD_NOW)
    yield "no-stats", await alice.slash("stats")
    yield "empty-leaderboard", await alice.slash("leaderboard", game="races")
    friends = [world.join(name) for name in ("Christopher_92", "Player_with_a_very_long_name", "שלום עולם")]
    for guesses, player in enumerate([alice, *friends], 1):
        await win(player, guesses)
    await play(world.bob, *MISSES)
    await alice.slash("wordle start")
    await alice.guess("abide")
    await share(world, alice, date(2026, 1, 1), 4)
    yield "stats", await alice.slash("stats")
    yield "leaderboard", await alice.slash("leaderboard")
    yield "nyt-leaderboard", await alice.slash("leaderboard", game="nyt", period="month")
    world.clock.advance(days=7)
    yield "last-week", await alice.slash("leaderboard", period="last-week")
    for day in range(12):
        for player, skill in ((alice, 70 + day * 7 % 31), (world.bob, 95 - day)):
            await win(player, 2 + skill % 3)
            await rate(world, player, skill, Mistake.TRAP if skill < 80 else None)
        world.clock.advance(days=1)
    yield "skill-leaderboard", await friends[0].slash("leaderboard", game="skill", period="all")
    yield "empty-skill-leaderboard", await alice.slash("leaderboard", game="skill", period="last-month")
    await win(alice, 3)
    await rate(world, alice, 91)
    yield "todays-skill", await alice.slash("leaderboard", game="skill", period="today")
    yield "rival-stats", (shown := await world.bob.slash("stats", player=alice.actor))
    yield "posted-stats", await world.bob.click(shown, "post-stats")
    yield "posted-twice", await world.bob.click(shown, "post-stats")
    await crowd(world, 25, name="Player{}")
    yield "first-page", (shown := await alice.slash("leaderboard", period="today"))
    yield "second-page", await alice.click(shown, "ranks")
    await alice.slash("style", display="text")
    yield "stats-in-words", await alice.slash("stats")

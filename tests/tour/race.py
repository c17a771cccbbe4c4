from sqlalchemy import delete

from bot.store.schema import races
from tests.cogs.days import tick
from tests.world import Seen
from wordle.feedback import score

ANSWERS = ["abide", "speed", "light"]


async def guess(player, board, *words):
    for word in words:
        board = await player.submit(await player.click(board, "race-guess"), word)
    return board


async def words_of(world, posted):
    race_id = int(posted.button("race").partition(":")[2])
    stored = races.select().where(races.c.id == race_id)
    return await world.database.read(lambda connection: connection.execute(stored).one().words.split())


async def updated(world, posted):
    """The public scoreboard, once the race's timer has run."""
    await tick(world)
    return Seen(next(message for message in world.channel.history() if message.id == posted.message.id))


async def scenes(world):
    alice, bob, christopher = world.alice, world.bob, world.join("Christopher_92")
    yield "too-few-words", await alice.slash("race", rounds=4)
    posted = await alice.slash("race", rounds=2, difficulty="hard")
    yield "new", posted
    first, second = await words_of(world, posted)
    board = await alice.click(posted, "race")
    yield "board", board
    world.clock.advance(seconds=42)
    board = await guess(alice, board, first)
    yield "round-solved", board
    board = await alice.click(board, "race")
    slow = await guess(bob, await bob.click(posted, "race"), "crane")
    yield "guessed", slow
    yield "no-hints", await bob.slash("hint")
    yield "no-solving", await bob.slash("solve", rows=f"crane:{score('crane', first)}")
    await christopher.click(await guess(christopher, await christopher.click(posted, "race"), first), "race")
    await world.join("שרה").click(posted, "race")
    yield "live", await updated(world, posted)
    world.clock.advance(seconds=33)
    yield "finished", await guess(alice, board, second)
    yield "already-running", await bob.slash("race")
    yield "not-the-starter", await bob.click(posted, "race-end")
    for number in range(8):
        player = world.join(f"Player{number}")
        await guess(player, await player.click(posted, "race"), ("moist", "trade", first)[number % 3])
    posted = await updated(world, posted)
    yield "crowded", posted
    await christopher.slash("style", display="text")
    yield "my-place-as-text", await christopher.click(posted, "race-scores")
    yield "end-it", (question := await alice.click(posted, "race-end"))
    yield "ended", await alice.click(question, "race-end-now")
    results = await updated(world, posted)
    yield "results", results
    yield "leaderboard", await alice.slash("leaderboard", game="races")
    yield "out-of-time", await bob.click(slow, "race-guess")
    posted = await bob.click(results, "race-again")
    world.clock.advance(minutes=5)
    results = await updated(world, posted)
    yield "nobody-came", results
    await world.database.write(lambda connection: connection.execute(delete(races)))
    yield "not-stored", await bob.click(results, "race-again")

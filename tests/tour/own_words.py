from bot.store import server_lists
from tests.tour.race import guess

ANSWERS = ["abide"]
LONG = ["crabominable", "corviknights", "fletchinders", "brambleghast"]
MISSES = ("abbreviation", "championship", "workmanships", "hippopotamus", "kaleidoscope", "thunderstorm")
MEANINGS = {"charizard": "A **fiery** lizard", "mew": "A small pink cat"}


async def add_list(world, name, words, meanings=None, language="en"):
    def add(connection):
        number = len(server_lists.in_use(connection, world.guild.id)) + 1
        added = server_lists.ServerList(number, name, language, len(words))
        server_lists.add(connection, world.guild.id, added, " ".join(words), meanings or {})

    await world.admin.slash("wordle-admin rules", turns="free")  # so that the server is stored
    await world.database.write(add)


async def scenes(world):
    await add_list(world, "MONSTERS", ["mew", "charizard", *LONG], MEANINGS)
    yield "three-start", await world.alice.slash("wordle start", list="MONSTERS", length=3)
    yield "three", await world.alice.guess("cat", "hem")
    yield "three-won", await world.alice.guess("mew")

    await world.alice.slash("wordle start", list="MONSTERS", length=9)
    yield "nine", await world.alice.guess("chocolate", "pineapple")
    yield "nine-won", await world.alice.guess("charizard")

    await world.alice.slash("wordle start", list="MONSTERS", length=12)
    await world.alice.guess(*MISSES[:3])
    for style in ("text", "picture", "emoji"):
        await world.alice.slash("style", display=style)
        yield f"twelve-{style}", await world.alice.slash("wordle board")
    await world.alice.slash("wordle giveup")
    yield "twelve-review", await world.alice.slash("review")

    await world.alice.slash("wordle start", list="MONSTERS", boards=2)
    yield "two-boards", await world.alice.guess(*MISSES[:2])
    await world.bob.slash("style", display="picture")
    yield "two-boards-picture", await world.bob.slash("wordle board")
    await world.alice.slash("wordle giveup")
    await world.alice.slash("wordle start", list="MONSTERS", boards=4)
    yield "four-boards", await world.alice.guess(*MISSES)
    await world.alice.slash("wordle giveup")

    race = await world.alice.slash("race", list="MONSTERS", rounds=2)
    await guess(world.alice, await world.alice.click(race, "race"), MISSES[0])
    yield "race", await world.alice.slash("race")

    world.bot.tiles.know({})
    await world.alice.slash("wordle start", list="MONSTERS", length=12)
    yield "twelve-squares", await world.alice.guess(*MISSES[:3])

ANSWERS = ["abide"]


async def scenes(world):
    alice = world.alice
    await alice.slash("wordle start")
    await alice.guess("crane")
    await world.bob.guess("moist")
    for style in ("contrast", "text", "picture", "emoji"):
        yield f"{style}-chosen", await alice.slash("style", display=style)
        yield style, await alice.slash("wordle board")

from bot.service.wordlists import WordLists

ANSWERS = ["absolute", "birthday", "champion", "dinosaur", "abide", "house"]
MISSES = ("triangle", "mushroom", "birthday", "daughter", "elephant", "festival", "hospital", "juvenile")


async def scenes(world):
    players = [world.alice, world.join("Christopher_92"), world.join("محمد عبدالله")]
    yield "two-start", await world.alice.slash("wordle start", boards=2)
    yield "two", await world.alice.guess("crane", "moist")
    yield "two-won", await world.bob.guess("house", "abide")
    yield "adversary", await world.alice.slash("wordle start", mode="adversarial", difficulty="ultra")
    await world.alice.slash("wordle giveup")

    await world.alice.slash("wordle start", length=8, boards=4)
    for turn, word in enumerate(MISSES):
        board = await players[turn % 3].guess(word)
        if turn == 2:
            yield "four", board
    yield "four-form", await world.alice.click(board, "guess")
    for style in ("text", "picture", "emoji"):
        await world.alice.slash("style", display=style)
        yield f"four-{style}", await world.alice.slash("wordle board")
    yield "four-lost", await world.alice.guess("keyboard")

    world.bot.word_lists = WordLists(["abide", "house", "stone", "plant"])
    await world.alice.slash("wordle start", boards=4)
    yield "four-short", await world.alice.guess("crane", "moist", "pudgy")
    yield "four-short-last-turn", await world.bob.guess("block", "wharf", "vixen", "jumpy", "fight")
    yield "four-short-form", await world.alice.click(await world.alice.slash("wordle board"), "guess")
    yield "four-short-lost", await world.alice.guess("glyph")
    yield "four-short-review", await world.alice.slash("review")

    await world.alice.slash("wordle start", boards=4)
    await world.bob.slash("style", display="contrast")
    yield "four-short-contrast", await world.bob.guess("crane", "moist", "pudgy", "block", "wharf", "vixen")

from bot.service.wordlists import WordLists

ANSWERS = ["hound"]
OUND = ["bound", "found", "mound", "pound", "round", "sound", "hound", "wound", "count", "mount", "young", "abide"]


async def scenes(world):
    alice, bob = world.alice, world.bob
    await alice.slash("wordle start")
    unplayed = await alice.slash("daily")
    await world.restart(WordLists(OUND))
    yield "before-a-guess", await alice.click(unplayed, "hint")
    board = await bob.guess("slate")
    nudge = await bob.click(board, "hint")
    yield "nudge", nudge
    for kind in ("letters", "words", "best"):
        yield kind, await bob.click(nudge, f"hint:{kind}")
    yield "repeated", await bob.slash("hint")
    yield "which-game", await alice.slash("hint")

    daily = await alice.slash("daily", word="mound")
    priced = await alice.click(daily, "hint")
    yield "priced", priced
    await alice.click(priced, "hint:words")
    with_free_button = await alice.click(daily, "hint")
    yield "free", with_free_button
    daily = await alice.slash("daily", word="humph")
    yield "out-of-date", await alice.click(with_free_button, "hint:words")
    spelt_out = await alice.click(daily, "hint")
    yield "no-help", await alice.click(spelt_out, "hint:letters")
    await world.admin.slash("wordle-admin daily", hints=False)
    yield "off", await alice.click(daily, "hint")

    several = alice.at(world.guild.create_text_channel("four"))
    await several.slash("wordle start", boards=4)
    yield "four-boards", await several.slash("hint")

from tests.cogs.shares import TODAY, activity_posts, count, count_own, post, share, summary

ANSWERS = ["abide"]


async def scenes(world):
    alice, bob, admin = world.alice, world.bob, world.admin
    christopher, hebrew = world.join("Christopher_92"), world.join("שירה כהן")
    own = await post(world, alice, share(4, TODAY - 1))
    yield "counted", await count(alice, own)
    yield "not-yours", await count(bob, own)
    yield "not-a-result", await count_own(world, alice, "good morning")
    yield "nobodys", await count(admin, await activity_posts(world, f"Wordle {TODAY} 3/6", laid_out=True))

    await bob.click(await bob.slash("privacy delete"), "erase")
    crowd = " ".join(f"<@{world.join(f'Player{number}').id}>" for number in range(14))
    lines = f"👑 2/6: <@{hebrew.id}> <@{christopher.id}> <@{alice.id}>", f"5/6: <@{bob.id}> @Player_X {crowd}"
    yield "summary", await count(admin, await activity_posts(world, summary(*lines)))
    yield "corrected", (corrected := await count_own(world, christopher, share(None, TODAY - 1)))
    yield "removed", await christopher.click(corrected, "remove-result")
    yield "removed-twice", await christopher.click(corrected, "remove-result")
    yield "better-than-removed", await count_own(world, christopher, share(1, TODAY - 1))
    yield "removed-by-player", await count(admin, await post(world, christopher, share(None, TODAY - 1)))
    yield "today-and-tomorrow", await count_own(world, alice, f"{share(3)}\n{share(5, TODAY + 1)}")
    yield "old-without-squares", await count_own(world, alice, "Wordle 0 1/6")
    yield "leaderboard", await alice.slash("leaderboard", game="nyt")

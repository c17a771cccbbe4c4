ANSWERS = ["abide"]


async def scenes(world):
    yield "help", await world.alice.slash("solve", rows="crane:bbybg moist:bbybb")
    yield "won", await world.alice.slash("solve", rows="crane:ggggg")
    yield "bad-length", await world.alice.slash("solve", rows="cat:bbb")

from tests.cogs.joining import fill, welcomed

ANSWERS = ["abide"]


async def scenes(world):
    admin = world.admin
    (welcome,) = await welcomed(world)
    yield "welcome", welcome
    yield "admins-daily", await admin.slash("daily")
    yield "admins-help", await admin.slash("wordle help")
    yield "set-up", (form := await admin.click(welcome, "set-up"))
    yield "unknown-town", (asked := await fill(form, channel=world.channel, city="Leeds"))
    yield "prefilled", (form := await admin.click(asked, "set-up"))
    yield "which-zone", (asked := await fill(form, channel=world.channel, city="USA"))
    yield "settings", (settings := await admin.click(asked, "zone"))
    yield "daily-options", await admin.click(settings, "daily-options")
    yield "rules", await admin.click(settings, "rules")

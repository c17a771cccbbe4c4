from tests.cogs.test_languages import upload

ANSWERS = ["abide"]


async def scenes(world):
    admin = world.admin
    yield "added", await upload(admin, "KANTO", "Zubat\nPikachu\nEevee\nMr. Mime\nMew\nEevee\n")
    yield "replaced", await upload(admin, "KANTO", "razón\nperro\ncabeza\n", language="es")
    yield "table", await upload(admin, "JOHTO", "ID,NAME,TYPE\n1,Zubat,Poison\n2,Lotad,Water\n")
    yield "settings", await admin.slash("wordle-admin daily", list="kanto")
    yield "start", await world.alice.slash("wordle start", list="kanto")
    yield "won", await world.alice.guess("arbol", "razon", "perro")
    yield "removed", await admin.slash("wordle-admin remove-list", name="kanto")
    yield "unknown", await admin.slash("wordle start", list="kanto")
    yield "length", await admin.slash("wordle start", language="ru", length=6)
    await admin.slash("wordle start", language="ru")
    yield "russian", await admin.guess("слово", "книга")

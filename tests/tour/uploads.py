from tests.cogs.lists import preview, upload

ANSWERS = ["abide"]

SCIENCE = """TERM,DEFINITION
ATOM,THE SMALLEST PART OF AN ELEMENT
CELL,THE UNIT OF LIFE
FOOD CHAIN,WHO EATS WHOM
ION,AN ATOM WITH A CHARGE
PHOTOSYNTHESIS,HOW PLANTS MAKE FOOD
ECOSYSTEM,"THE LIVING THINGS OF A PLACE, WITH THE SOIL, WATER AND AIR THAT THEY NEED"
ENERGY,WHAT IT TAKES TO DO WORK
FORCE,A PUSH OR A PULL
ATOM,AGAIN
"""


async def scenes(world):
    admin = world.admin
    plain = await preview(admin, "KANTO", "ZUBAT\nPIKACHU\nEEVEE\nMR. MIME\nMEW\nEEVEE\n")
    yield "preview", plain
    yield "added", await admin.click(plain, "list-save")
    yield "meanings", await preview(admin, "SCIENCE", SCIENCE, "science.csv")
    table = await preview(admin, "KANTO", "RAZÓN,REASON\nPERRO,HOUND\nCABEZA,HEAD\n", "animals.csv")
    yield "doubts", table
    table = await admin.choose(await admin.choose(table, "list-reading:words", "1"), "list-reading:language", "es")
    table = await admin.choose(table, "list-reading:heading", "no")
    yield "chosen", table
    yield "replaced", await admin.click(table, "list-save")
    numbers = await preview(admin, "JOHTO", "ID,NAME\n1,ZUBAT\n2,LOTAD\n", "johto.csv", column="1")
    yield "no-words", numbers
    yield "cancelled", await admin.click(numbers, "list-discard")
    settings = await admin.slash("wordle-admin daily", list="kanto")
    yield "settings", settings
    yield "shown", await admin.choose(settings, "list-show", "KANTO")
    yield "start", await world.alice.slash("wordle start", list="kanto", length=5)
    yield "won", await world.alice.guess("arbol", "razon", "perro")
    yield "removed", await admin.slash("wordle-admin remove-list", name="kanto")
    yield "bad-name", await upload(admin, "default", "ZUBAT")
    yield "unknown", await admin.slash("wordle start", list="kanto")
    yield "length", await admin.slash("wordle start", language="ru", length=6)
    await admin.slash("wordle start", language="ru")
    yield "russian", await admin.guess("слово", "книга")

"""An upload is shown, read again as its admin chooses, and saved only as it was shown."""

import csv
import json

import pytest

from bot.service import list_drafts
from bot.store import schema
from tests.cogs.days import rows, tidy
from tests.cogs.lists import preview, upload
from tests.cogs.test_housekeeping import remove_bot
from tests.world import sending
from wordle.lexicon import Lexicon

SPANISH = "gato,cat\nperro,hound\nqueso,cheese\n"
MANY = Lexicon.load().answers[:40][::-1]


async def stored(world):
    lists = await rows(world, schema.word_lists)
    return [(row.language, row.words, json.loads(row.meanings)) for row in lists if row.lookup_name]


def attached(world, shown):
    (file,) = shown.files
    return world.env.backend.cdn.get(file.url).decode("utf-8-sig")


async def test_a_preview_tells_what_was_read_and_changes_nothing_until_it_is_saved(world):
    shown = await preview(world.admin, "Zoo", "zebra\nant\npolar bear\ntiger\nox\nzebra\nrabbit\n")
    assert shown.private and "4 words" in shown and "ZEBRA, ANT, TIGER, RABBIT" in shown and not shown.files
    assert "3 letters: 1 word · 5 letters: 2 words · 6 letters: 1 word" in shown.text.replace("\xa0", " ")
    assert "A word can have 3 to 12 letters" in shown
    for reason, entry in (("more than one word", "polar bear"), ("too long", "ox"), ("a repeat", "zebra")):
        assert f"{reason}: 1\n-# {entry}" in shown
    assert "no dictionary for words of 3 letters" in shown and "replaces" not in shown and "⚠️" not in shown
    assert "list-reading:words" not in shown.chosen and "list-reading:meanings" not in shown.chosen
    assert "no list of that name" in await world.alice.slash("wordle start", list="zoo")

    await world.restart()
    saved = await world.admin.click(shown, "list-save")
    assert "Added the list Zoo" in saved and saved.message.id == shown.message.id and not saved.buttons
    assert await stored(world) == [("en", "zebra ant tiger rabbit", {})]
    assert await rows(world, schema.list_drafts) == []


async def test_a_list_with_meanings_shows_the_words_past_its_first_meanings(world):
    shown = await preview(
        world.admin, "Unit 1", "".join(f"{word} - what it means {n}\n" for n, word in enumerate(MANY[:28]))
    )
    assert all(shown.text.count(word.upper()) == 1 for word in MANY[:28])
    assert shown.text.count("** what it means") == 5 and attached(world, shown).count("what it means") == 28
    assert f"Other words: {MANY[5].upper()}, " in shown and "A word can have" not in shown


async def test_each_control_changes_the_reading_and_keeps_the_other_choices(world):
    shown = await preview(world.admin, "Unit 1", SPANISH, "unit.csv")
    assert "guess which column" in shown
    shown = await world.admin.choose(shown, "list-reading:words", "2")
    assert (
        "HOUND" in shown
        and "guess which column" not in shown
        and "2" not in shown.options("list-reading:meanings").values()
    )
    for control, value in (("meanings", "1"), ("heading", "yes"), ("words", "1"), ("meanings", "2")):
        shown = await world.admin.choose(shown, f"list-reading:{control}", value)
    assert "**PERRO** hound" in shown and "GATO" not in shown and "don't look like it" in shown
    await world.restart()
    shown = await world.admin.choose(shown, "list-reading:heading", "no")
    shown = await world.admin.choose(shown, "list-reading:language", "Español")
    assert "**GATO** cat" in shown and "⚠️" not in shown and list(shown.chosen.values()) == ["1", "2", "no", "es"]
    await world.admin.click(shown, "list-save")
    assert await stored(world) == [("es", "gato perro queso", {"gato": "cat", "perro": "hound", "queso": "cheese"})]


async def test_all_columns_can_hold_words_and_a_column_without_any_cannot_be_saved(world):
    shown = await preview(world.admin, "Fruit", "1,apple\n2,grape\n", "fruit.csv", column="1")
    assert "no words" in shown and shown.buttons == ["list-discard"]
    assert "one word on each line" in shown and "0 words" not in shown
    shown = await preview(world.admin, "Fruit", "apple,banana\ncherry,grape\nlemon,mango\n", "fruit.csv")
    shown = await world.admin.choose(shown, "list-reading:words", "All columns")
    assert "list-reading:meanings" not in shown.menus
    await world.admin.click(shown, "list-save")
    assert await stored(world) == [("en", "apple banana cherry grape lemon mango", {})]


@pytest.mark.parametrize(
    ("server", "text", "doubted"),
    [
        ("ru", "crane planet ecosystem", True),
        ("en", "слово книга молоко", True),
        ("fr", "table kitchen rabbit window", True),
        ("ru", "слово книга молоко", False),
        ("es", "perro mesa cabeza queso", False),
        ("en", "crane planet ecosystem", False),
    ],
)
async def test_the_language_is_doubted_when_the_words_do_not_look_like_it(world, server, text, doubted):
    await world.admin.slash("wordle-admin rules", language=server)
    shown = await preview(world.admin, "Mine", text.replace(" ", "\n"))
    assert shown.chosen["list-reading:language"] == server and ("don't look like it" in shown) == doubted


@pytest.mark.parametrize("text", [SPANISH, "Term,Definition\ngato,a small cat\n"])
async def test_a_column_that_the_file_lacks_is_named(world, text):
    shown = await preview(world.admin, "Mine", text, "unit.csv", column="*Trem*")
    assert "no column “\\*Trem\\*”" in shown and "GATO" in shown
    assert "no column" not in await world.admin.choose(shown, "list-reading:words", "1")


async def test_an_out_of_date_preview_saves_nothing(world):
    first = await preview(world.admin, "Mine", SPANISH, "unit.csv", column="1")
    old_save = first.button("list-save")
    shown = await world.admin.choose(first, "list-reading:words", "2")
    shown = await world.admin.press(shown, old_save)
    assert "out of date" in shown and await stored(world) == []

    await upload(world.join("Other", manage_guild=True), "MINE", "zubat")
    shown = await world.admin.click(shown, "list-save")
    assert "out of date" in shown and "Saving replaces the list MINE, which has 1 word" in shown
    assert await stored(world) == [("en", "zubat", {})]

    save = shown.button("list-save")
    for _ in range(2):
        assert "Replaced" in await world.admin.press(shown, save)
    assert "cheese" in (await stored(world))[0][1] and len(await rows(world, schema.word_lists)) == 2


async def test_a_draft_is_for_this_servers_admins_alone(world):
    await upload(world.admin, "Saved", "zubat")
    shown, settings = await preview(world.admin, "Mine", "lotad"), await world.admin.slash("wordle-admin show")
    member = {"user": {"id": str(world.admin.id), "username": "Admin", "discriminator": "0", "avatar": None}}
    with sending(member=member | {"roles": [], "flags": 0, "permissions": "0"}):
        for button in ("list-save", "list-discard"):
            assert "Manage Server" in await world.admin.click(shown, button)
        assert "Manage Server" in await world.admin.choose(shown, "list-reading:language", "es")
        assert "Manage Server" in await world.admin.choose(settings, "list-show", "Saved")
    with sending(guild_id=str(world.env.create_guild("Another").id)):
        assert "expired" in await world.admin.click(shown, "list-save")
        assert "replaced or removed" in await world.admin.choose(settings, "list-show", "Saved")
    assert [row.name for row in await rows(world, schema.list_drafts)] == ["Mine"] and len(await stored(world)) == 1


async def test_drafts_are_few_and_go_when_cancelled_or_expired_or_with_their_server(world):
    oldest, cancelled, *_, newest = [
        await preview(world.admin, f"List {number}", "zubat") for number in range(list_drafts.MOST_DRAFTS + 1)
    ]
    assert "expired" in await world.admin.click(oldest, "list-save")
    assert "not saved" in await world.admin.click(cancelled, "list-discard")
    await tidy(world, "2026-03-04T12:29:59Z")
    assert len(await rows(world, schema.list_drafts)) == list_drafts.MOST_DRAFTS - 1
    world.clock.advance(seconds=1)
    assert f"expires <t:{world.clock.now:.0f}:R>" in newest
    assert "expired" in await world.admin.click(newest, "list-save")
    assert "expired" in await world.admin.choose(newest, "list-reading:language", "es")
    await tidy(world, "2026-03-04T12:30Z")
    assert await rows(world, schema.list_drafts) == [] == await stored(world)

    await remove_bot(world)
    await tidy(world, "2026-05-01T00:00Z")
    assert await rows(world, schema.servers) == []


async def test_a_long_list_comes_whole_as_a_file_that_can_be_uploaded_again(world):
    meanings = {word: f"The meaning, number {number}" for number, word in enumerate(MANY)}
    text = "word\tmeaning\n" + "".join(f"{word}\t{meaning}\n" for word, meaning in meanings.items())
    shown = await preview(world.admin, "Long", text + "=1+1\tA sum\n", "long.tsv", column="word")
    shown = await world.admin.choose(shown, "list-reading:meanings", "meaning")
    whole = "".join(f"{word} - {meaning}\n" for word, meaning in meanings.items())
    file = attached(world, shown)
    assert "and 10 more" in shown and file.startswith(whole) and "\n“=1+1”\n" in file
    assert not (await world.admin.click(shown, "list-save")).files

    later = await world.admin.choose(await world.admin.slash("wordle-admin show"), "list-show", "Long")
    assert later.private and attached(world, later) == whole
    await upload(world.admin, "Long", world.env.backend.cdn.get(later.files[0].url))
    assert await stored(world) == [("en", " ".join(MANY), meanings)]

    with sending(app_permissions="0"):
        shown = await preview(world.admin, "Long", "\n".join(MANY))
    assert "Attach Files" in shown and not shown.files and "list-save" in shown.buttons


async def test_a_files_own_text_stays_text(world):
    cards = [
        {"word": "crane", "**@everyone**": "[a](https://example.com)\n# b\t=1+1 \ud800 \0"},
        {"word": "<@1> `/daily`", "**@everyone**": "c"},
        *({"word": word, "**@everyone**": "d"} for word in MANY),
    ]
    shown = await preview(world.admin, "# Mine", json.dumps(cards), "cards.json", column="word")
    shown = await world.admin.choose(shown, "list-reading:meanings", "2")
    assert not any(markup in shown.raw for markup in ("[a](", "\n# b", "<@1>", "`/daily`", "</daily", "@everyone"))
    cells = [cell for row in csv.reader(attached(world, shown).splitlines(), delimiter="\t") for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
    assert "Added" in await world.admin.click(shown, "list-save")


async def test_the_fullest_preview_fits_a_message(world):
    noise, name = "*" * 150, "*" * 32
    skipped = [f"{noise} a", f"{noise}'", noise, "a" * 150, "हिन्दी", "abcde"] * 30
    words = [f"{'abcdefghijkl'[:length]}" for length in range(3, 13)] + [f"{word}abcdefg" for word in MANY]
    table = [[f"{noise}{n}" for n in range(30)], *([entry, *[noise] * 29] for entry in [*words, *skipped])]
    text = "\n".join(map(",".join, table))
    await upload(world.admin, name, "zubat")
    shown = await preview(world.admin, name, text, "wide.csv", column="1", language="ru")
    shown = await world.admin.choose(shown, "list-reading:meanings", "2")
    assert "set `column`" in shown and len(shown.raw) <= 3000  # translations are longer

import codecs
import csv
import io
import zipfile
from unittest import mock

from bot.store.schema import results
from tests.cogs.days import MISSES, another_server, configure, crowd, play, results_of, tick, win
from tests.cogs.shares import TODAY, count_own, share
from tests.tour.race import guess
from tests.world import sending


def table(content):
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


async def export(world):
    shown = await world.admin.slash("wordle-admin export")
    (file,) = shown.files
    assert shown.private and file.filename == "wordle-results.csv"
    return table(await file.read())


async def test_each_kind_of_result_has_a_row(world):
    zoe = world.join('Zoë, "Z"')
    assert "no daily" in await world.admin.slash("wordle-admin export")
    await configure(world, timezone="Tokyo")
    await win(another_server(world, zoe))
    await zoe.slash("wordle start")
    await zoe.guess("abide")
    await win(zoe, 3)
    world.clock.advance(days=2)
    await count_own(world, zoe, share(None, TODAY + 1))
    posted = await zoe.slash("race", minutes=1)
    await guess(zoe, await zoe.click(posted, "race"), "abide")
    assert [row["game"] for row in await export(world)] == ["nyt", "daily"]
    await tick(world, "2026-03-06T12:01Z")
    await world.admin.click(await world.admin.click(await results_of(world.admin, zoe), "void"), "exclude")

    rows = await export(world)
    assert {(row.pop("player"), row.pop("player_id")) for row in rows} == {('Zoë, "Z"', f"<@{zoe.id}>")}
    assert all(row.pop("skill") is not None and row.pop("luck") is not None for row in rows)
    assert [",".join(rows[0]), *(",".join(row.values()) for row in rows)] == [
        "date,game,number,solved,guesses,hints,points,hard,words,time,voided,excluded",
        "2026-03-06,race,,1,1,,0,no,ABIDE,2026-03-06 21:01:00,yes,yes",
        "2026-03-05,nyt,1720,0,,,0,,,2026-03-06 21:00:00,no,yes",
        "2026-03-04,daily,1,1,3,0,4,no,ABIDE,2026-03-04 21:00:00,no,yes",
    ]


async def test_a_word_is_left_out_while_anyone_could_play_it(world):
    await play(world.admin, *MISSES)
    await play(world.bob, "crane")
    await world.database.write(lambda connection: connection.execute(results.update().values(skill=70, luck=40)))
    assert [(row["words"], row["skill"], row["luck"]) for row in await export(world)] == [("", "", "")]
    world.clock.set("2026-03-05T01:00Z")
    await win(world.admin)
    assert [row["words"] for row in await export(world)] == ["", ""]
    await win(world.bob)
    assert [row["words"] for row in await export(world)] == ["", "ABIDE", "ABIDE"]
    assert [(await export(world))[-1][figure] for figure in ("skill", "luck")] == ["70", "40"]


async def test_a_name_never_becomes_a_formula_or_a_number(world):
    guarded = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "＝A1", '"=A1', "007", "1/2", "1e5"]
    expected = {name: f"'{name}" for name in guarded} | {"a;=A1": "a;'=A1", "\t=A1": "'=A1", "a\n=A1": "a =A1"}
    expected |= {name: name for name in ("2Pac", "Mary-Ann", "🙂", "שרה")}
    for name in expected:
        await win(world.join(name))
    assert sorted(row["player"] for row in await export(world)) == sorted(expected.values())


async def test_a_large_export_is_zipped_and_holds_the_newest_results(world):
    await win(world.alice)
    world.clock.advance(minutes=1)
    await crowd(world, 100)
    with sending(attachment_size_limit=4000), mock.patch("bot.service.results.MOST_EXPORTED", 100):
        shown = await world.admin.slash("wordle-admin export")
    content = await shown.files[0].read()
    assert "newest 100 results" in shown and shown.files[0].filename.endswith(".zip") and len(content) <= 4000
    names = {row["player"] for row in table(zipfile.ZipFile(io.BytesIO(content)).read("wordle-results.csv"))}
    assert len(names) == 100 and "Alice" not in names


async def test_exports_share_the_limit_of_five_a_minute(world):
    await win(world.alice)
    await world.admin.slash("privacy export")
    assert [bool((await world.admin.slash("wordle-admin export")).files) for _ in range(5)] == [True] * 4 + [False]

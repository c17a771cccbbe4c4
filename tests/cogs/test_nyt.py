from datetime import date
from functools import partial

from bot.service import nyt, privacy
from bot.service.calendar import Calendar
from bot.store.nyt import NytResult
from bot.store.stats import Total
from bot.ui.nyt import counted_card
from tests.cogs.days import another_server, configure, everything, overlapped, plain, request_of, win
from tests.cogs.shares import TODAY, activity_posts, count, count_own, post, share, stored, summary
from tests.cogs.test_privacy import erase, exported
from tests.world import Player
from wordle.catalogue import ENGLISH


def line(shown, label):
    return next(text for text in plain(shown).replace("\xa0", " ").split("\n") if text.startswith(label))


async def test_a_share_counts_once_on_its_own_date_and_is_never_repeated(world):
    alice, bob = world.alice, world.bob
    message = await post(world, alice, f"phew ||{share(3)}||\nit was SLOTH")
    assert "Manage Server" in await count(bob, message) and await stored(world) == {}
    first = await count(alice, message)
    assert first.private and line(first, "Counted") == "Counted: Alice 3/6" and "SLOTH" not in first
    assert line(await count(world.admin, message), "Already") == "Already counted: Alice 3/6"

    world.clock.advance(minutes=1)
    better = await count_own(world, alice, share(1))
    assert line(better, "Already") == "Already counted: Alice 3/6" and "one result for each puzzle" in better
    await count_own(world, alice, share(None, 412))
    await count_own(world, alice, share(6, TODAY + 1))
    assert line(await count(world.admin, await post(world, bob, share(4))), "Counted") == "Counted: Bob 4/6"
    await count_own(world, another_server(world, bob), share(2))

    march_4, read = date(2026, 3, 4), world.database.read
    assert await read(nyt.history, world.guild.id, alice.id) == {
        date(2022, 8, 5): None,
        march_4: 3,
        date(2026, 3, 5): 6,
    }
    totals = await read(nyt.standings, world.guild.id, date(2000, 1, 1), march_4, Calendar())
    assert sorted(totals) == [Total(alice.id, None, 4, 2, 3.0), Total(bob.id, None, 3, 1, 4.0)]
    assert not {"games", "results"} & set(await everything(world)) and "SLOTH" not in str(await everything(world))


async def test_what_is_not_a_result_gets_its_reason_and_stores_nothing(world):
    alice, admin = world.alice, world.admin
    bare = await post(world, alice, f"Wordle {TODAY} 3/6")
    scorekeeper = Player(world.guild.add_member(world.env.create_user("Scorekeeper", bot=True)), world.channel)
    forwarded = await admin.actor.forward(await post(world, alice, share(3)), world.channel)
    for message, reason in [
        (bare, "no squares"),
        (forwarded, "quotation"),
        (await post(world, admin, "it was SLOTH"), "no Wordle result"),
        (await post(world, admin, share(3, TODAY + 2)), "not out"),
        (await post(world, admin, summary(f"1/6: <@{admin.id}>")), "official"),
        (await post(world, scorekeeper, share(3)), "whose result"),
        (await activity_posts(world, f"Wordle {TODAY} 3/6", laid_out=True), "whose result"),
        (await activity_posts(world, "Alice was playing", played_by=alice), "who was playing"),
    ]:
        refusal = await count(admin, message)
        assert refusal.private and reason in refusal and "SLOTH" not in refusal
    assert await everything(world) == {}
    assert "Counted" in await count(alice, bare)


async def test_a_summary_counts_everyone_it_can_and_yields_to_a_players_own_share(world):
    alice, bob, admin = world.alice, world.bob, world.admin
    two_words, twins = world.join("Two Words"), [world.join("Sam"), world.join("Sam")]
    await configure(world, timezone="Auckland")  # where it is already 5 March
    for player in (two_words, *twins):
        await win(player)
    await count_own(world, alice, share(4))
    lines = f"👑 2/6: <@{alice.id}> @Two Words", "5/6: @Sam @Name: 7 @\\*x\\*", f"X/6: <@{bob.id}> <@103> <@{2**63}>"
    message = await activity_posts(world, summary(*lines))
    assert "Manage Server" in await count(alice, message)

    shown = await count(admin, message)
    assert line(shown, "Counted") == "Counted: Bob X/6, <@103> X/6, Two Words 2/6"
    assert line(shown, "Already") == "Already counted: Alice 4/6"
    assert "Sam, Name\\: 7, \\*x\\*" in shown
    expected = {(alice.id, TODAY): 4, (two_words.id, TODAY): 2, (bob.id, TODAY): None, (103, TODAY): None}
    assert await stored(world) == expected

    world.clock.advance(hours=1)
    own = await activity_posts(world, f"Wordle {TODAY} 6/6", laid_out=True, played_by=bob)
    assert "Manage Server" in await count(alice, own)
    assert line(await count(bob, own), "Corrected") == "Corrected: Bob 6/6"
    assert "Counted" not in await count(admin, message)
    assert await stored(world) == expected | {(bob.id, TODAY): 6}


async def test_the_first_share_stands_in_whatever_order_they_are_counted(world):
    earlier = await post(world, world.alice, share(5))
    world.clock.advance(minutes=1)
    await count_own(world, world.alice, share(1))
    assert line(await count(world.admin, earlier), "Corrected") == "Corrected: Alice 5/6"


async def test_an_erased_player_is_left_out_until_they_count_a_result_themselves(world):
    alice, bob, admin = world.alice, world.bob, world.admin
    own = await post(world, alice, share(3))
    await count(alice, own)
    (result,) = (await exported(alice))["nyt"]["results"]
    assert (result["day"], result["guesses"], result["source"]) == ("2026-03-04", 3, "share")
    await erase(alice)

    yesterdays = await activity_posts(world, summary(f"2/6: <@{alice.id}> <@{bob.id}>"))
    for message in (own, yesterdays):
        assert "1 player was left out" in await count(admin, message)
    assert await stored(world) == {(bob.id, TODAY - 1): 2}
    assert (await exported(alice))["nyt"] == {"results": [], "names": [], "opted_out": True}

    await count(alice, own)
    assert line(await count(admin, yesterdays), "Counted") == "Counted: Alice 2/6"


async def test_a_result_counted_while_its_player_erases_is_not_kept(world):
    await win(world.bob)
    message = nyt.Post(share(3), world.alice.id, world.alice.id, world.bot.now(), {world.alice.id: "Alice"}, {})
    counting = partial(nyt.count, request=request_of(world, world.admin), post=message, is_admin=True)
    erasing = partial(privacy.erase, request=request_of(world, world.alice))
    for order in ((counting, erasing), (erasing, counting)):
        await overlapped(world, *order)
        assert await stored(world) == {} and "Alice" not in str(await everything(world))
        await count_own(world, world.alice, share(2))


def test_the_longest_reply_fits_with_room_for_a_longer_language():
    results, name = [NytResult(n, date(2026, 3, 4), 3, True, 0) for n in range(200)], "_" * 31 + "א"
    counted = nyt.Counted(results, results, results, True, 200, [name] * 200, dict.fromkeys(range(200), name))
    assert len("".join(counted_card(TODAY, counted, ENGLISH).blocks)) < 3600

from datetime import date
from functools import partial
from itertools import permutations

from bot.interactions.posts import post_of
from bot.service import nyt, nyt_counting, privacy
from bot.service.calendar import Calendar
from bot.service.nyt_counting import Counted, Picked
from bot.service.nyt_ranking import Verdict
from bot.store import schema, servers
from bot.store.nyt import NytResult
from bot.store.stats import Total
from bot.ui.actions import Action
from bot.ui.card import Button, Card
from bot.ui.mentions import Mentions
from bot.ui.nyt import counted_card
from tests.cogs.days import another_server, configure, everything, overlapped, plain, request_of, store, win
from tests.cogs.shares import TODAY, activity_posts, count, count_own, post, share, stored, summary
from tests.cogs.test_privacy import erase, exported
from tests.world import Player, Seen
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
    assert sorted(totals) == [Total(alice.id, None, 4, 2, 3.0, 1), Total(bob.id, None, 3, 1, 4.0, 1)]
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
    assert (await exported(alice))["nyt"] == {"results": [], "results_not_counted": [], "names": [], "opted_out": True}

    await count(alice, own)
    assert line(await count(admin, yesterdays), "Counted") == "Counted: Alice 2/6"


async def test_a_result_counted_while_its_player_erases_is_not_kept(world):
    await win(world.bob)
    message = post_of(await post(world, world.alice, share(3)))
    counting = partial(nyt_counting.count, request=request_of(world, world.admin), post=message, is_admin=True)
    erasing = partial(privacy.erase, request=request_of(world, world.alice))
    for order in ((counting, erasing), (erasing, counting)):
        await overlapped(world, *order)
        assert await stored(world) == {} and "Alice" not in str(await everything(world))
        await count_own(world, world.alice, share(2))


async def test_two_days_in_one_message_both_count_and_tomorrows_says_when_it_will_appear(world):
    alice = world.alice
    await configure(world, timezone="New York")
    shown = await count_own(world, alice, f"Phew {share(3)}\n{share(4, TODAY + 1).lower()}")
    assert line(shown, "Counted") == "Counted: Alice 3/6 (1,719), Alice 4/6 (1,720)"
    assert list(shown.labels.values()) == ["Remove 1,719", "Remove 1,720"]
    world.clock.set("2026-03-05T00:00-05:00")
    assert "Wordle 1,720 will appear" in shown and f"<t:{world.bot.now()}:f>" in shown and "standings" not in shown
    assert "Alice" in await alice.slash("leaderboard", game="nyt", period="today")
    await alice.click(shown, "remove-result:1720:4")
    assert await stored(world) == {(alice.id, TODAY): 3}


async def test_a_summary_counts_once_whatever_the_time_zone_becomes(world):
    world.clock.set("2026-03-04T10:30Z")  # when there are three dates in the world
    message = await activity_posts(world, summary(f"2/6: <@{world.bob.id}>"))
    await count(world.admin, message)
    for zone in ("Pago Pago", "Kiritimati"):
        await configure(world, timezone=zone)
        shown = await count(world.admin, message)
        assert "Already counted" in shown and "1,718" in shown and not shown.buttons
        assert await stored(world) == {(world.bob.id, TODAY - 1): 2}


async def test_a_summary_that_release_1_1_0_counted_once_or_twice_is_left_with_one_result(world):
    alice, bob = world.alice, world.bob
    world.clock.set("2026-03-04T02:00Z")
    await configure(world, timezone="New York")
    for player, days in ((alice, [3]), (bob, [2, 3])):
        world.clock.advance(minutes=1)
        old = {"server_id": world.guild.id, "player_id": player.id, "guesses": 2, "from_summary": True}
        old |= {"posted_at": world.bot.now()}
        await store(world, schema.nyt_results, [old | {"day": date(2026, 3, day)} for day in days])
        message = await activity_posts(world, summary(f"2/6: <@{player.id}>"))
        assert "Already counted" in await count(world.admin, message)
    assert await stored(world) == {(alice.id, TODAY - 1): 2, (bob.id, TODAY - 1): 2}


async def summaries_across_zones(world):
    """Of puzzles 1718 to 1720, where Bob took 1, 2 and 3 guesses. Someone far to the east set off the second."""
    await configure(world, timezone="New York")
    messages = []
    for guesses, moment in enumerate(("04T08:00", "04T19:30", "06T08:00"), 1):
        world.clock.set(f"2026-03-{moment}-05:00")
        messages.append(await activity_posts(world, summary(f"{guesses}/6: <@{world.bob.id}>", streak=10 + guesses)))
    return messages


async def test_summaries_are_placed_by_their_streak_in_whatever_order_they_are_counted(world):
    def forget(connection):
        for table in (schema.nyt_results, schema.nyt_set_aside, schema.nyt_summaries):
            connection.execute(table.delete())

    for order in permutations(await summaries_across_zones(world)):
        for message in order:
            await count(world.admin, message)
        assert await stored(world) == {(world.bob.id, 1718): 1, (world.bob.id, 1719): 2, (world.bob.id, 1720): 3}
        await world.database.write(forget)


async def test_a_summary_that_moves_takes_along_a_score_that_a_share_had_outranked(world):
    _, second, third = await summaries_across_zones(world)
    await count_own(world, world.bob, share(1, 1718))
    assert "Already counted" in await count(world.admin, second)
    await count(world.admin, third)
    assert await stored(world) == {(world.bob.id, 1718): 1, (world.bob.id, 1719): 2, (world.bob.id, 1720): 3}


async def test_summaries_counted_at_once_see_each_other_and_a_move_brings_back_nobody_who_erased(world):
    counting = partial(nyt_counting.count, request=request_of(world, world.admin), is_admin=True)
    first, second, _ = [partial(counting, post=post_of(message)) for message in await summaries_across_zones(world)]
    await overlapped(world, second, first)
    assert await stored(world) == {(world.bob.id, 1718): 1, (world.bob.id, 1719): 2}

    world.clock.set("2026-03-10T19:30-05:00")
    await count(world.admin, await activity_posts(world, summary(f"4/6: <@{world.bob.id}>", streak=1)))
    world.clock.set("2026-03-12T08:00-05:00")
    moves_it = post_of(await activity_posts(world, summary(f"4/6: <@{world.alice.id}>", streak=2)))
    erasing = partial(privacy.erase, request=request_of(world, world.bob))
    await overlapped(world, erasing, partial(counting, post=moves_it))
    assert await stored(world) == {(world.alice.id, 1726): 4}


async def test_remove_is_for_its_owner_works_after_a_restart_and_does_no_harm_twice(world):
    alice, bob = world.alice, world.bob
    message = await post(world, alice, share(1))
    assert not (await count(world.admin, message)).buttons
    mistake = await count(alice, message)
    await count_own(world, bob, share(1))
    await world.restart()
    view = Card(["A copy"], [Button("Remove", Action.read(mistake.button("remove-result")))]).view(Mentions())
    copy = Seen(await world.bot.get_partial_messageable(world.channel.id).send(view=view))
    assert "Only the player" in await bob.click(copy, "remove-result") and len(await stored(world)) == 2

    removed = await alice.click(mistake, "remove-result")
    assert removed.private and line(removed, "Removed") == "Removed: 1/6"
    assert "Removed by the player" in await count(world.admin, message)
    assert await stored(world) == {(bob.id, TODAY): 1}
    assert line(await count_own(world, alice, share(4)), "Counted") == "Counted: Alice 4/6"
    assert "already been removed" in await alice.click(mistake, "remove-result")
    assert await stored(world) == {(alice.id, TODAY): 4, (bob.id, TODAY): 1}
    assert [result["guesses"] for result in (await exported(alice))["nyt"]["results_not_counted"]] == [1]


async def test_remove_cannot_better_a_result_that_had_squares(world):
    alice = world.alice
    await alice.click(await count_own(world, alice, f"Wordle {TODAY} X/6"), "remove-result")
    assert line(await count_own(world, alice, share(3)), "Counted") == "Counted: Alice 3/6"

    loss = await post(world, alice, share(None, TODAY - 1))
    assert "better score" in await alice.click(await count(alice, loss), "remove-result")
    await alice.click(await count_own(world, alice, f"Wordle {TODAY - 1} X/6"), "remove-result")
    for made_up in (share(1, TODAY - 1), f"Wordle {TODAY - 1} 6/6"):
        refused = await count_own(world, alice, made_up)
        assert "Not counted" in refused and "better score" in refused and not refused.buttons
    assert await stored(world) == {(alice.id, TODAY): 3}
    assert line(await count(alice, loss), "Counted") == "Counted: Alice X/6"


async def test_removing_a_share_brings_back_the_summarys_score_and_a_purge_takes_everything(world):
    alice = world.alice
    await count(world.admin, await activity_posts(world, summary(f"X/6: <@{alice.id}>")))
    assert "summary's `X/6`" in await alice.click(await count_own(world, alice, share(1, TODAY - 1)), "remove-result")
    assert await stored(world) == {(alice.id, TODAY - 1): None}

    assert {"nyt_set_aside", "nyt_summaries"} <= set(await everything(world))
    await world.database.write(servers.set_left_at, world.guild.id, 0)
    await world.database.write(servers.purge, 1, [0], 1)
    assert await everything(world) == {}


def test_the_longest_reply_fits_with_room_for_a_longer_language():
    results, name = [NytResult(n, date(2026, 3, 4), 3, True, 0) for n in range(200)], "_" * 31 + "א"
    verdicts = dict.fromkeys([Verdict.ADDED, Verdict.CORRECTED, Verdict.ALREADY_THERE, Verdict.VOIDED], results)
    counted = Counted(verdicts, True, 200, [name] * 200, dict.fromkeys(range(200), name), list(range(200)))
    assert len("".join(counted_card(Picked([results[0].day], counted, [], 0), ENGLISH).blocks)) < 3600
    verdicts |= {Verdict.BETTER_THAN_REMOVED: results}
    shares = Picked([results[0].day] * 200, counted._replace(unmatched=[]), results, 0)
    assert len("".join(counted_card(shares, ENGLISH).blocks)) < 3600 and len(counted_card(shares, ENGLISH).buttons) == 5

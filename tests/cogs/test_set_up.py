import pytest

from bot.store import schema
from bot.store.servers import ServerSettings
from bot.ui.card import length_of
from tests.cogs.days import configure, everything, play, posts, rows, stamp, store, tick, win
from tests.cogs.joining import fill, prefilled, welcomed
from tests.world import sending


async def opened(admin, button="set-up"):
    return await admin.click(await admin.slash("wordle-admin show"), button)


async def stored(world):
    (server,) = await rows(world, schema.servers)
    return server.recap_channel_id, server.timezone, server.language


async def test_one_form_sets_up_a_server_and_shows_what_is_set(world):
    (welcome,) = await welcomed(world)
    form = await world.admin.click(welcome, "set-up")
    assert prefilled(form) == {"channel": None, "city": None, "language": None}
    shown = await fill(form, channel=world.channel, city=" Москва ", language="ru")
    assert shown.private and "Europe/Moscow" in shown and world.channel.mention in shown
    await tick(world)
    first, recap = posts(world.channel)
    assert first.text == welcome.text and "daily" in recap.buttons

    form = await world.admin.click(shown, "set-up")
    assert prefilled(form) == {"channel": world.channel.id, "city": "Europe/Moscow", "language": "ru"}
    cleared = await fill(form, language=None)
    assert cleared.message.id == shown.message.id and await stored(world) == (None, "Europe/Moscow", None)
    assert await rows(world, schema.timers) == []


async def test_every_step_needs_manage_server(world):
    (welcome,) = await welcomed(world)
    assert "Manage Server" in await world.alice.click(welcome, "set-up")
    card, question = await configure(world), await fill(await opened(world.admin), city="USA")
    forms = [await world.admin.click(card, button) for button in card.buttons]
    before = await everything(world)

    world.env.backend.get_member(world.guild.id, world.admin.id).role_ids.clear()
    refusals = [await fill(form) for form in forms] + [await world.admin.click(question, "zone")]
    refusals += [await world.admin.click(card, button) for button in card.buttons]
    assert len(refusals) == 7 and all(refusal.private and "Manage Server" in refusal for refusal in refusals)
    assert await everything(world) == before


async def test_an_unknown_town_keeps_the_other_answers_and_can_be_typed_again(world):
    asked = await fill(await opened(world.admin), channel=world.channel, city="Leeds", language="de")
    assert "country or a large city" in asked and await stored(world) == (world.channel.id, "UTC", "de")
    form = await world.admin.click(asked, "set-up")
    assert prefilled(form) == {"channel": world.channel.id, "city": "Leeds", "language": "de"}
    assert "Europe/London" in await fill(form, channel=world.channel, city="England")


async def test_a_country_of_several_zones_offers_them(world):
    asked = await fill(await opened(world.admin), channel=world.channel, city="USA")
    assert asked.labels["zone:America/Chicago"] == "Chicago, United States 06:00"
    assert "America/Chicago" in await world.admin.click(asked, "zone:America/Chicago")
    assert await stored(world) == (world.channel.id, "America/Chicago", None)


async def test_a_doubtful_place_is_shown_with_its_time_and_not_set(world):
    asked = await fill(await opened(world.admin), city="San Martin")
    assert "If this is your place" in asked and asked.labels["zone:America/Marigot"] == "Marigot, St Martin 08:00"
    refusal = await configure(world, timezone="Georgia", channel=world.channel)
    assert list(refusal.labels.values()) == ["New York, United States 07:00", "Tbilisi, Georgia 16:00"]
    assert await stored(world) == (None, "UTC", None)
    assert "`Asia/Tbilisi`, where it is 16:00" in await world.admin.click(refusal, "zone:Asia/Tbilisi")


@pytest.mark.parametrize("typed", ["a:b~c", "🌍x" * 50])
async def test_any_text_fits_the_button_that_asks_again(world, typed):
    asked = await fill(await opened(world.admin), city=typed)
    assert length_of([asked.button("set-up")]) <= 100
    assert prefilled(await world.admin.click(asked, "set-up"))["city"] == typed[:40]


async def test_a_new_language_says_that_a_daily_which_has_begun_keeps_its_own(world):
    assert "Today's daily" not in await fill(await opened(world.admin), language="de")
    await world.alice.slash("daily")
    assert "its language stays Deutsch" in await fill(await opened(world.admin), language="ru")
    assert "its language stays Deutsch" in await world.admin.slash("wordle-admin rules", language="fr")
    assert "Today's daily" not in await fill(await opened(world.admin), language="de")


async def test_a_zone_that_an_earlier_release_stored_is_left_as_it_is(world):
    await store(world, schema.servers, [{"id": world.guild.id, **ServerSettings("EST", zone_is_set=True)._asdict()}])
    await fill(await opened(world.admin), language="fr")
    assert await stored(world) == (None, "EST", "fr")


async def test_a_deleted_channel_is_not_prefilled(world):
    channel = world.guild.create_text_channel("gone")
    await configure(world, channel=channel)
    world.env.backend.delete_channel(channel.id)
    assert prefilled(await opened(world.admin))["channel"] is None


async def test_only_an_admin_is_offered_it_and_on_the_daily_only_until_a_zone_is_chosen(world):
    for command in ("daily", "wordle help"):
        assert "set-up" not in (await world.alice.slash(command)).buttons
    with sending(context=1):
        assert "set-up" not in (await world.admin.in_dm().slash("wordle help")).buttons
    await fill(await opened(world.admin), channel=world.channel)
    board = await play(world.admin, "crane")
    shown = await fill(await world.admin.click(board, "set-up"), city="UTC")
    assert shown.message.id != board.message.id and "set-up" not in (await win(world.admin)).buttons
    assert "set-up" in (await world.admin.slash("wordle help")).buttons


async def test_a_daily_says_from_the_start_when_the_puzzle_turns(world):
    assert f"{stamp('2026-03-05T00:00Z')}t>" in await world.alice.slash("daily")
    await configure(world, timezone="New York")
    for board in (await play(world.alice, "crane"), await win(world.alice)):
        assert f"{stamp('2026-03-05T05:00Z')}t>" in board


async def test_the_rules_have_a_form(world):
    await world.admin.slash("wordle-admin rules", language="fr")
    form = await opened(world.admin, "rules")
    assert prefilled(form) == {"turns": "free", "offensive": "refuse", "style": "emoji"}
    changed = {"turns": "alternate", "offensive": "allow", "style": "text"}
    shown = await fill(form, **changed)
    assert "**Turns** alternate" in shown and "are allowed" in shown and await stored(world) == (None, "UTC", "fr")
    assert prefilled(await world.admin.click(shown, "rules")) == changed


async def test_set_up_turns_live_results_on_with_the_recap_and_the_dailys_options_turn_them_off(world):
    assert "**Live results** are on" in await fill(await opened(world.admin), channel=world.channel)
    form = await opened(world.admin, "daily-options")
    assert prefilled(form)["live"] == "on" and "**Live results** are off" in await fill(form, live="off")
    assert "**Live results** are off" in await fill(await opened(world.admin), channel=world.channel)


async def test_the_dailys_options_have_a_form_with_the_commands_checks(world):
    boss, role = world.join("Boss", manage_guild=True, manage_roles=True), world.guild.create_role("Champion")
    await configure(world)
    own = {"server_id": world.guild.id, "number": 1, "language": "en", "size": 1, "words": "abide"}
    await store(world, schema.word_lists, [own | {"name": "Ours", "lookup_name": "ours"}])
    assert "give yourself" in await fill(await opened(world.admin, "daily-options"), champion=role)

    changed = {"hour": "0", "hints": "refuse", "list": "Ours"}
    assert role.mention in await fill(await opened(boss, "daily-options"), champion=role, **changed)
    form = await opened(world.admin, "daily-options")
    assert prefilled(form) == changed | {"champion": role.id}
    assert role.mention in await fill(form, champion=role, hour="7")
    shown = await fill(await opened(world.admin, "daily-options"))
    assert "**Champion role** off" in shown and "7:00" in shown

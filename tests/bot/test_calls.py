import asyncio
import socket

import discord
import pytest

from bot.delivery import calls
from tests.loopback import APP_ID, GLOBAL, GUILD, SEND_MESSAGES, USER, Limit, LoopbackDiscord, Reply
from tests.loopback.library import logged_in
from tests.loopback.payloads import Ack

CHANNEL = GUILD + 1
POST, ANY_POST = "POST /channels/{channel}/messages", "POST /channels/*/messages"


@pytest.fixture
async def stand_in():
    async with LoopbackDiscord() as stand_in:
        yield stand_in


@pytest.fixture
async def post(stand_in):
    async with logged_in(stand_in) as client:

        def post(text="hello", channel=CHANNEL, seconds=60):
            stand_in.add_channel(channel, GUILD)
            return calls.as_bot(lambda: client.get_partial_messageable(channel).send(text), seconds=seconds)

        yield post


def posted(stand_in):
    return [message.content for message in stand_in.posted]


async def test_a_bucket_with_requests_to_spare_holds_up_nothing(stand_in, post):
    stand_in.limits[POST] = Limit(5, 3600)
    assert [(await post(text)).value.content for text in "abc"] == ["a", "b", "c"]


async def test_an_empty_bucket_is_waited_for(stand_in, post):
    stand_in.limits[POST] = Limit(2, 0.1)
    outcomes = await asyncio.gather(*map(post, "abcde"))
    assert {type(outcome) for outcome in outcomes} == {calls.Done} and sorted(posted(stand_in)) == list("abcde")


async def test_calls_are_paced_under_the_global_limit(stand_in, post):
    began = asyncio.get_running_loop().time()
    await asyncio.gather(*(post(channel=CHANNEL + number) for number in range(6)))
    assert len(stand_in.posted) == 6 and stand_in.requests[-1].at - began > 5 / 50


async def test_a_real_global_limit_is_waited_out(stand_in, post):
    stand_in.limits.windows.clear()
    stand_in.limits[GLOBAL] = Limit(1, 0.1)
    await asyncio.gather(*(post(channel=CHANNEL + number) for number in range(2)))
    assert len(stand_in.posted) == 2


async def test_a_refusal_has_discords_code(stand_in, post):
    stand_in.denied[CHANNEL] = SEND_MESSAGES
    outcome = await post()
    assert (type(outcome), outcome.status, outcome.code) == (calls.Refused, 403, 50013)


@pytest.mark.parametrize(
    ("fault", "outcome"), [(503, calls.NotSent), (401, calls.NotSent), (501, calls.Unknown), ("timeout", calls.Unknown)]
)
async def test_only_what_was_turned_away_counts_as_not_sent(stand_in, post, fault, outcome):
    stand_in.fail(ANY_POST, fault, seconds=0, times=99)
    assert type(await post(seconds=0.5)) is outcome


async def test_no_connection_is_not_sent(post, monkeypatch):
    with socket.socket() as unheard, monkeypatch.context() as patch:
        unheard.bind(("127.0.0.1", 0))  # ours, and never listening
        patch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        assert type(await post(seconds=0.2)) is calls.NotSent


async def test_a_long_rate_limit_is_reported_at_once_and_holds_back_other_calls(stand_in, post):
    stand_in.fail(ANY_POST, 429, seconds=600)
    assert await post() == calls.NotSent(retry_after=600)
    assert type(await post(channel=CHANNEL + 1, seconds=0.05)) is calls.NotSent and not stand_in.posted


async def test_a_call_cancelled_during_a_global_limit_is_never_sent_and_blocks_nothing(stand_in, post, caplog):
    stand_in.fail(ANY_POST, 429, seconds=0.2)

    def cancel_once_the_library_waits(record):
        if "Global rate limit" in record.getMessage():
            first.cancel()
        return True

    caplog.handler.addFilter(cancel_once_the_library_waits)
    first = asyncio.create_task(post("first"))
    await asyncio.wait([first])
    caplog.handler.removeFilter(cancel_once_the_library_waits)
    assert first.cancelled() and type(await post("second")) is calls.Done
    await stand_in.until(lambda: not calls._in_hand)
    assert posted(stand_in) == ["second"]


async def test_a_call_whose_time_runs_out_in_a_queue_is_never_sent(stand_in, post):
    stand_in.fail(ANY_POST, "timeout", seconds=600)
    hung = asyncio.create_task(post("hung"))
    await stand_in.until(lambda: stand_in.calls[POST])
    assert type(await post("queued", seconds=0.01)) is calls.NotSent
    hung.cancel()  # which must free the bucket
    assert type(await post("next")) is calls.Done and posted(stand_in) == ["next"]


async def test_a_rate_limit_after_a_lost_answer_is_unknown(stand_in, post):
    stand_in.fail(ANY_POST, 502, lands=True)
    stand_in.fail(ANY_POST, 429, seconds=600)
    assert type(await post()) is calls.Unknown and stand_in.posted


async def test_the_calls_in_hand_are_bounded(stand_in, post, monkeypatch):
    monkeypatch.setattr(calls, "_MOST_CALLS", 2)
    outcomes = await asyncio.gather(*map(post, "abc"))
    assert [type(outcome) for outcome in outcomes] == [calls.Done, calls.Done, calls.NotSent]


async def test_a_bug_is_not_an_outcome():
    with pytest.raises(ZeroDivisionError):
        await calls.as_bot(lambda: 1 / 0, seconds=60)


@pytest.mark.parametrize("call", [calls.as_bot, calls.with_token])
async def test_either_token_is_retried_alike_and_meets_a_rate_limit_alike(stand_in, call):
    async with logged_in(stand_in) as client:
        stand_in.replies["token"] = Reply(USER, CHANNEL, GUILD, admin=False, ack=Ack.MESSAGE)
        webhook = discord.Webhook.partial(APP_ID, "token", client=client)
        to = client.get_partial_messageable(CHANNEL) if call is calls.as_bot else webhook

        for status in (503, 429):
            stand_in.fail("POST *", status, seconds=0.01)
        assert type(await call(lambda: to.send("hello"), seconds=30)) is calls.Done
        stand_in.fail("POST *", 429, seconds=600)
        assert await call(lambda: to.send("again"), seconds=30) == calls.NotSent(retry_after=600)
        assert [message.content for message in stand_in.messages()] == ["hello"]

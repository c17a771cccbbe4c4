import asyncio
import socket

import discord
import pytest

from bot.runtime import rest
from tests.loopback import GLOBAL, GUILD, SEND_MESSAGES, Limit, LoopbackDiscord
from tests.loopback.library import logged_in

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
            return rest.call(lambda: client.get_partial_messageable(channel).send(text), seconds=seconds)

        yield post


def posted(stand_in):
    return [message.content for message in stand_in.posted]


async def test_a_bucket_with_requests_to_spare_holds_up_nothing(stand_in, post):
    stand_in.limits[POST] = Limit(5, 3600)
    assert [(await post(text)).value.content for text in "abc"] == ["a", "b", "c"]


async def test_an_empty_bucket_is_waited_for(stand_in, post):
    stand_in.limits[POST] = Limit(2, 0.1)
    outcomes = await asyncio.gather(*map(post, "abcde"))
    assert {type(outcome) for outcome in outcomes} == {rest.Done} and sorted(posted(stand_in)) == list("abcde")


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
    assert (type(outcome), outcome.status, outcome.code) == (rest.Refused, 403, 50013)


@pytest.mark.parametrize(
    ("fault", "outcome"), [(503, rest.NotSent), (401, rest.NotSent), (501, rest.Unknown), ("timeout", rest.Unknown)]
)
async def test_only_what_was_turned_away_counts_as_not_sent(stand_in, post, fault, outcome):
    stand_in.fail(ANY_POST, fault, seconds=0)
    assert type(await post()) is outcome


async def test_no_connection_is_not_sent(post, monkeypatch):
    with socket.socket() as unheard, monkeypatch.context() as patch:
        unheard.bind(("127.0.0.1", 0))  # ours, and never listening
        patch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        assert type(await post()) is rest.NotSent


async def test_a_long_rate_limit_is_reported_at_once_and_holds_back_other_calls(stand_in, post):
    stand_in.fail(ANY_POST, 429, seconds=600)
    assert await post() == rest.NotSent(retry_after=600)
    assert type(await post(channel=CHANNEL + 1, seconds=0.05)) is rest.NotSent and not stand_in.posted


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
    assert first.cancelled() and type(await post("second")) is rest.Done
    await stand_in.until(lambda: not rest._calls)
    assert posted(stand_in) == ["second"]


async def test_a_call_whose_time_runs_out_in_a_queue_is_never_sent(stand_in, post):
    stand_in.fail(ANY_POST, "timeout", seconds=600)
    hung = asyncio.create_task(post("hung"))
    await stand_in.until(lambda: stand_in.calls[POST])
    assert type(await post("queued", seconds=0.01)) is rest.NotSent
    hung.cancel()  # which must free the bucket
    assert type(await post("next")) is rest.Done and posted(stand_in) == ["next"]


async def test_a_rate_limit_after_a_lost_answer_is_unknown(stand_in, post, monkeypatch):
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0 if seconds == 1 else seconds))  # the library's retry
    stand_in.fail(ANY_POST, 502, lands=True)
    stand_in.fail(ANY_POST, 429, seconds=600)
    assert type(await post()) is rest.Unknown and stand_in.posted


async def test_the_calls_in_hand_are_bounded(stand_in, post, monkeypatch):
    monkeypatch.setattr(rest, "_MOST_CALLS", 2)
    outcomes = await asyncio.gather(*map(post, "abc"))
    assert [type(outcome) for outcome in outcomes] == [rest.Done, rest.Done, rest.NotSent]


async def test_a_bug_is_not_an_outcome():
    with pytest.raises(ZeroDivisionError):
        await rest.call(lambda: 1 / 0, seconds=60)

"""A reply reaches its players once, by whichever route still works."""

import asyncio
from dataclasses import replace

import pytest

from bot.delivery import calls
from bot.errors import Damaged, Unavailable, Uncertain
from bot.interactions.responder import Fate
from bot.service import live_board
from bot.ui.actions import KeepData, OpenForm
from bot.ui.card import Button, Card, File, note
from bot.ui.mentions import Mentions
from tests.loopback import GUILD, SEND_MESSAGES, USER, openapi
from tests.process.rig import CALLBACK

pytestmark = pytest.mark.slow

FOLLOW_UP, EDIT = "POST /webhooks/*", "PATCH /webhooks/*"
PUBLIC, PRIVATE = Card(["the move"], public=True), Card(["the move"])


class Scene:
    """A channel of its own, in which a button's handler returns a given card."""

    def __init__(self, wired):
        self.wired, self.discord, self.channel = wired, wired.discord, GUILD + 1

    async def press(self, card, *faults, deferred=False, question=False, gone=False):
        async def handler(ctx, _):
            async def note_sent(delivery):
                self.fate, self.sent = delivery

            ctx.after_reply = note_sent
            if deferred:
                ctx.responder.defer()
            return card(ctx) if callable(card) else card

        self.channel += 1
        self.discord.add_channel(self.channel, GUILD)
        self.pressed = self.discord.say("", user=self.wired.bot.user.id, channel=self.channel, recipient=USER)
        self.pressed.write(
            {"flags": 1 << 15, "components": note("?", Button("Go", KeepData())).view(Mentions()).to_components()}, {}
        )
        self.pressed.flags |= 1 << 6 if question else 0
        self.pressed.deleted = gone
        self.wired.bot.router.add(KeepData, handler)
        injected = [self.discord.fail(pattern, outcome, **how) for pattern, outcome, how in faults]
        await self.wired.settled(self.discord.click(self.pressed, "Go"))
        for fault in injected:
            fault.remaining = 0
        shown = [message for message in self.discord.messages(self.channel, USER) if message.text != "?"]
        assert [message.id for message in shown] == ([self.sent.message_id] if self.sent else [m.id for m in shown])
        return [("private" if message.ephemeral else "public", message.text) for message in shown]


def always(pattern, status, **how):
    return pattern, status, {"times": 99, **how}


def once(pattern, outcome, **how):
    return pattern, outcome, {"seconds": 0, **how}


async def test_a_reply_survives_faults_without_a_double(wired, monkeypatch):
    async with wired() as w:
        scene, shown = Scene(w), [("public", "the move")]
        monkeypatch.setattr(calls, "_FIRST_PAUSE_SECONDS", 0.001)
        assert await scene.press(PUBLIC, (CALLBACK, 502, {"times": 4})) == shown and scene.sent.token
        for outcome in (502, "timeout"):
            assert await scene.press(PUBLIC, once(CALLBACK, outcome, lands=True)) == shown and scene.sent.token
            assert await scene.press(PUBLIC, once(CALLBACK, outcome, lands=True), deferred=True) == shown
        assert await scene.press(PUBLIC, once(EDIT, 502), once(FOLLOW_UP, 503), deferred=True) == shown
        assert scene.sent.token and not w.discord.posted

        monkeypatch.setattr(calls, "_FIRST_PAUSE_SECONDS", 99)  # so that the first failure uses up the time
        assert await scene.press(PUBLIC, always(CALLBACK, 502, lands=True)) == shown and not w.discord.posted
        assert await scene.press(PUBLIC, always(CALLBACK, 502)) == shown and scene.sent.token is None
        assert await scene.press(PUBLIC, always(CALLBACK, 404, code=10062)) == shown
        assert await scene.press(PUBLIC, always(CALLBACK, 502), deferred=True) == shown
        assert await scene.press(PUBLIC, always(FOLLOW_UP, 503), deferred=True) == shown
        assert await scene.press(PRIVATE, always(CALLBACK, 502)) == [] and scene.sent is None

        unseen = [("private", "the move\n-# This went through, but the others may not have seen it.")]
        assert await scene.press(PUBLIC, always(FOLLOW_UP, 502), deferred=True) == unseen
        assert scene.fate == Fate.PLAYER_ONLY
        w.discord.denied[scene.channel + 1] = SEND_MESSAGES
        assert await scene.press(PUBLIC, always(FOLLOW_UP, 503), deferred=True) == unseen
        assert not [error for error in w.discord.refused if error.status == 403]
        assert not (openapi.description() and openapi.problems(w.discord.requests))


async def test_a_card_that_replaces_or_dismisses_what_was_pressed(wired):
    async with wired() as w:
        scene, shown, board = Scene(w), [("public", "the move")], replace(PUBLIC, in_place=True)
        assert await scene.press(board) == shown and scene.sent.message_id == scene.pressed.id
        for how in ({"gone": True}, {"deferred": True}):
            assert await scene.press(board, **how) == shown and scene.sent.message_id != scene.pressed.id
        assert await scene.press(replace(PUBLIC, dismisses=True), question=True) == shown and scene.pressed.deleted


async def test_a_slow_answer_is_deferred_and_keeps_its_audience(wired, monkeypatch):
    async with wired() as w:
        monkeypatch.setattr("bot.interactions.responder._DEFER_AT_SECONDS", 0)
        public, private = [await w.settled(w.discord.slash(command)) for command in ("wordle start", "daily")]
        for reply in (public, private):
            assert reply.ack.name == "DEFER" and len(reply.messages) == 1 and reply.ephemeral == (reply is private)


async def test_a_picture_that_cannot_be_had_gives_way_to_text(wired, caplog):
    async with wired() as w:
        scene, text = Scene(w), [("public", "as text")]
        picture = replace(PUBLIC, file=File("a.png", lambda: b"png", "alt"), fallback=["as text"])
        assert await scene.press(picture) == [("public", "the move")]
        assert await scene.press(picture, once(CALLBACK, 413)) == text
        assert await scene.press(picture, once(FOLLOW_UP, 403), deferred=True) == text
        assert await scene.press(replace(picture, file=File("a.png", lambda: 1 / 0, "alt"))) == text
        assert "ZeroDivisionError" in caplog.text
        w.bot.limits.pictures = type(w.bot.limits.pictures)(per_minute=1, at_once=1, waiting=0)
        assert [await scene.press(picture) for _ in range(2)] == [[("public", "the move")], text]


async def test_try_again_is_said_only_if_nothing_was_stored(wired):
    async with wired() as w:
        board = await w.discord.slash("wordle start")

        async def told(error, *, after_writing=False):
            async def handler(ctx, *_):
                if after_writing:
                    await ctx.write(lambda *_: None)
                await asyncio.sleep(0)
                raise error

            w.bot.router.add(OpenForm, handler)
            return (await w.discord.click(board, board.buttons[0]["custom_id"])).text.lower()

        assert "safe: please try again" in await told(Unavailable())
        assert "try again" in await told(KeyError())
        for text in (await told(Uncertain()), await told(Unavailable(), after_writing=True)):
            assert "may have been saved" in text and "try again" not in text
        text = await told(Damaged())
        assert "damaged" in text and "try again" not in text and "safe" not in text


async def test_one_board_remains_after_an_unconfirmed_follow_up_or_an_outage_of_the_database(wired, monkeypatch):
    async with wired() as w:
        discord = w.discord
        await w.settled(discord.slash("wordle start"))
        with monkeypatch.context() as patch:
            patch.setattr("bot.interactions.responder._DEFER_AT_SECONDS", 0)
            discord.fail(FOLLOW_UP, 502, lands=True)
            await w.settled(discord.slash("guess", word="crane"))
        assert len(discord.messages()) == 2
        await discord.until(lambda: ["CRANE" in board.text for board in discord.messages()] == [True])

        outage = [Unavailable(), Unavailable()]
        posted = live_board.posted

        def while_down(*arguments):
            if outage:
                raise outage.pop()
            return posted(*arguments)

        monkeypatch.setattr(live_board, "posted", while_down)
        await w.settled(discord.slash("guess", word="moist"))
        assert ["MOIST" in board.text for board in discord.messages()] == [True] and not outage

"""What a test uses: run bot processes, and act as a user of the Discord client."""

import asyncio
import contextlib
import os
import time
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from .guilds import Guild
from .messages import Message, Reply
from .options import UsageError, command_data, expect, find_command, form_data, option_value
from .payloads import (
    ACK_DEADLINE,
    ALL_PERMISSIONS,
    APP_ID,
    GUILD,
    LOADING,
    MEMBER_PERMISSIONS,
    UPLOAD_LIMIT,
    USER,
    CommandType,
    Context,
    Json,
    Kind,
    channel_json,
    group_dm_json,
    snowflake,
    walk,
)
from .process import BotProcess
from .server import API, Server

_WHO_AND_WHERE = ("user", "channel", "guild", "admin", "locale", "user_install", "late")


class NoReply(AssertionError):
    """The user was left with "The application did not respond", or with an endless "thinking..."."""

    def __init__(self, problem: str, reply: Reply) -> None:
        super().__init__(f"{problem}; refused requests: {[str(error) for error in reply.errors]}")
        self.reply = reply


class LoopbackDiscord(Server):
    """Users, guilds and channels are plain ids, and exist from their first use. `guild=None` is a DM."""

    def __init__(self, *, shard_count: int = 1, reply_timeout: float = 60, token: str = "loopback-token") -> None:
        super().__init__(token, shard_count)
        self.reply_timeout = reply_timeout  # how long to wait for the answer that follows a defer
        self.bots: list[BotProcess] = []
        self.add_channel(GUILD + 1, GUILD)

    async def __aenter__(self) -> Self:
        self._runner = web.AppRunner(self._app(), access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        self.origin = f"http://127.0.0.1:{await self._listen()}"
        return self

    async def __aexit__(self, *exc: object) -> None:
        try:
            await asyncio.gather(*(bot.kill() for bot in self.bots if hasattr(bot, "process")))
        finally:
            await self._runner.cleanup()

    async def _listen(self) -> int:
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return int(self._runner.addresses[-1][1])

    async def start_bot(
        self,
        argv: Sequence[str],
        *,
        env: Mapping[str, str] | None = None,
        cwd: Path | str | None = None,
        shards: Collection[int] | None = None,
        wait: bool = True,
    ) -> BotProcess:
        """Run a bot until its `shards` (default: all) are connected and some commands are registered.

        discord.py fires on_ready about 2 s later than that, which cannot be seen from outside.
        """
        port = await self._listen()
        where = {
            "DISCORD_API_BASE": f"http://127.0.0.1:{port}{API}",
            "DISCORD_GATEWAY_URL": f"ws://127.0.0.1:{port}/gateway",
        }
        full_env = {**os.environ, "PYTHONUNBUFFERED": "1", "DISCORD_TOKEN": self.token, **where, **(env or {})}
        bot = BotProcess(self, argv, full_env, cwd, port)
        bot.shards = shards
        self.bots.append(bot)
        await bot.start(wait=wait)
        return bot

    def drop_websocket(self, shard: int | None = None, *, resumable: bool = True) -> None:
        """Cut the connection. Events sent meanwhile are replayed if the bot is allowed to RESUME."""
        self.gateway.drop(shard=shard, resumable=resumable)

    async def slash(self, command: str, /, **options: Any) -> Reply:
        """Run "/command" with these options. Add an underscore to one whose name is taken below: `user_=123`.

        user, channel, guild, admin, locale: who runs it, and where.
        user_install: the bot is not there. Give a `guild` without it, or `guild=None` and a group DM's `channel`.
        late: how many seconds ago it was sent, as when a resumed session replays it.
        """
        reply = self._actor(**{key: options.pop(key) for key in _WHO_AND_WHERE if key in options})
        return await self._send(reply, Kind.COMMAND, command_data(self, reply, command, options))

    async def autocomplete(self, command: str, option: str, typed: str, /, **options: Any) -> Reply:
        """Type into an option and get `Reply.choices`. Takes the same keywords as `slash`."""
        reply = self._actor(**{key: options.pop(key) for key in _WHO_AND_WHERE if key in options})
        data = command_data(self, reply, command, {**options, option: typed}, focused=option)
        return await self._send(reply, Kind.AUTOCOMPLETE, data)

    async def message_command(self, name: str, message: Message, **who: Any) -> Reply:
        """Pick a command from a message's Apps menu."""
        reply = self._actor(**self._place(message.channel) | who)
        data, _ = find_command(self, reply, name, CommandType.MESSAGE)
        data |= {"target_id": str(message.id), "resolved": {"messages": {str(message.id): self.message_json(message)}}}
        return await self._send(reply, Kind.COMMAND, data)

    async def click(self, on: Reply | Message, label: str, **who: Any) -> Reply:
        """Press the button with this label, emoji or custom_id; by default as the user who got the reply."""
        found = [
            (message, button)
            for message in (on.messages if isinstance(on, Reply) else [on])
            for button in message.buttons
            if label in (button.get("label"), button.get("custom_id"), (button.get("emoji") or {}).get("name"))
        ]
        expect(len(found) == 1, f"{len(found)} buttons match {label!r} among {[b.get('label') for b in on.buttons]}")
        return await self._use(on, *found[0], {}, who)

    async def choose(self, on: Reply | Message, label: str, **who: Any) -> Reply:
        """Pick the option with this label or value, from the one select menu that has it."""
        found = [
            (message, part)
            for message in (on.messages if isinstance(on, Reply) else [on])
            for part in walk(message.components)
            if any(label in (option["label"], option["value"]) for option in part.get("options", ()))
        ]
        expect(len(found) == 1, f"{len(found)} select menus offer {label!r}")
        return await self._use(on, *found[0], {"values": [option_value(found[0][1], label)]}, who)

    async def submit(self, shown: Reply, *answers: str | int) -> Reply:
        """Fill in a modal's inputs, in order, and submit it."""
        if shown.modal is None:
            raise UsageError(f"the bot showed no modal; it said {shown.text!r}")
        reply = self._actor(shown.user, shown.channel, shown.guild, shown.admin, shown.locale, shown.user_install)
        reply.source = shown.source
        return await self._send(reply, Kind.MODAL_SUBMIT, form_data(self, reply, shown.modal, answers))

    async def resend(self, reply: Reply) -> Reply:
        """Deliver the same interaction again. A second ack adds a 40060 to `errors`; silence takes 3 s."""
        seen = len(reply.errors)
        self._deliver(reply)
        with contextlib.suppress(TimeoutError):
            await self.until(lambda: len(reply.errors) > seen, ACK_DEADLINE)
        return reply

    def _actor(
        self,
        user: int = USER,
        channel: int | None = None,
        guild: int | None = GUILD,
        admin: bool = False,
        locale: str = "en-US",
        user_install: bool = False,
        late: float = 0,
    ) -> Reply:
        if user_install:
            expect(guild not in self.guilds and (guild or channel), "name a guild without the bot, or a group DM")
            channel = channel or (guild or 0) + 1
            self.outside[channel] = guild
        elif guild in self.commands_only:
            channel = channel or (guild or 0) + 1
            self.outside[channel] = guild
        else:
            channel = user + 1 if guild is None else channel or guild + 1
            self.add_channel(channel, guild)
            expect(self.channels[channel] == guild, f"channel {channel} belongs to another guild")
        return Reply(user, channel, guild, admin, locale, user_install, sent_at=time.monotonic() - late)

    def _place(self, channel: int) -> Json:
        outside = channel not in self.channels
        return {
            "channel": channel,
            "guild": (self.outside if outside else self.channels)[channel],
            "user_install": outside and self.outside[channel] not in self.commands_only,
        }

    async def _use(self, on: Reply | Message, message: Message, part: Json, data: Json, who: Json) -> Reply:
        expect("custom_id" in part and not part.get("disabled"), f"{part.get('label')!r} is disabled or a link")
        if who.get("user") is None:
            same = {"user": on.user, "admin": on.admin, "locale": on.locale} if isinstance(on, Reply) else {}
            who = {"user": message.recipient or USER} | same | {key: who[key] for key in who.keys() - {"user"}}
        expect(not message.ephemeral or who["user"] == message.recipient, "only its recipient sees a private message")
        reply = self._actor(**self._place(message.channel) | who)
        reply.source = message
        data |= {"component_type": part["type"], "custom_id": part["custom_id"]}
        return await self._send(reply, Kind.COMPONENT, data)

    def _payload(self, reply: Reply, kind: int, data: Json) -> Json:
        key = snowflake(self.now() - (time.monotonic() - reply.sent_at))
        in_group = reply.context == Context.GROUP_DM
        payload = {
            **{"id": str(key), "token": f"token{key}", "application_id": str(APP_ID), "type": kind, "version": 1},
            **{"data": data, "locale": reply.locale, "context": reply.context, "entitlements": []},
            **{"app_permissions": str(self.permissions(reply.channel)), "attachment_size_limit": UPLOAD_LIMIT},
            "channel_id": str(reply.channel),
            "channel": group_dm_json(reply.channel) if in_group else channel_json(reply.channel, reply.guild),
            "authorizing_integration_owners": {"0": str(reply.guild or 0)},
        }
        if last := self.last_message.get(reply.channel):
            payload["channel"]["last_message_id"] = str(last)
        if reply.user_install:
            installer = (reply.source and reply.source.recipient) or reply.user
            payload["authorizing_integration_owners"] = {"1": str(installer)}
        if reply.guild is None:
            payload["user"] = self.user_json(reply.user)
        else:
            member = self.member_json(reply.guild, reply.user, ALL_PERMISSIONS if reply.admin else MEMBER_PERMISSIONS)
            known = self.guilds.get(reply.guild) or Guild(reply.guild)
            guild = {"id": str(reply.guild), "locale": known.locale, "features": known.features}
            payload |= {"guild_id": str(reply.guild), "member": member, "guild": guild, "guild_locale": known.locale}
        if reply.source and not (reply.source.deleted and self.submits_lack_deleted_message):
            payload["message"] = self.message_json(reply.source)
        return payload

    def _deliver(self, reply: Reply) -> None:
        if not (sessions := self.gateway.owners(reply.guild)):
            raise NoReply(f"no bot serves the shard of guild {reply.guild}", reply)
        for session in sessions:
            session.dispatch("INTERACTION_CREATE", reply.payload)

    async def _send(self, reply: Reply, kind: int, data: Json) -> Reply:
        reply.payload = self._payload(reply, kind, data)
        self.replies[reply.payload["token"]] = reply
        self._deliver(reply)
        try:
            async with asyncio.timeout(max(reply.sent_at + ACK_DEADLINE - time.monotonic(), 0)):
                await reply.finished.wait()
        except TimeoutError:
            if reply.ack is None:
                raise NoReply("not acknowledged within 3 s", reply) from None
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(reply.finished.wait(), self.reply_timeout - ACK_DEADLINE)
        # A deferred *update* shows no "thinking...", so it may rightly stay silent.
        if reply.original and reply.original.flags & LOADING and not reply.original.deleted:
            raise NoReply("deferred, but never answered", reply)
        return reply

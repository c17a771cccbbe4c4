"""What a test uses: run bot processes, and act as a user of the Discord client."""

import asyncio
import contextlib
import os
import time
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from . import model
from .model import ACK_DEADLINE, APP_ID, Json, Kind, Message, Part, Reply
from .process import BotProcess
from .rest import API, Rest

USER = 700_000_000_000_000_000
GUILD = 200_000_000_000 << 22  # on shard 0 of 2; GUILD + (1 << 22) is on the next shard
SUBCOMMAND, GROUP, USER_OPTION, CHANNEL_OPTION = 1, 2, 6, 7
OPTION_TYPES: dict[int, tuple[type, ...]] = {3: (str,), 4: (int,), 5: (bool,), 6: (int,), 7: (int,), 10: (int, float)}


class UsageError(Exception):
    """The test tried something that the Discord client would not let a user do."""


class NoReply(AssertionError):
    """The user was left with "The application did not respond", or with an endless "thinking..."."""

    def __init__(self, problem: str, reply: Reply) -> None:
        super().__init__(f"{problem}; refused requests: {[str(error) for error in reply.errors]}")
        self.reply = reply


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise UsageError(problem)


def check_value(spec: Json, value: Any) -> None:
    name, choices = spec["name"], [choice["value"] for choice in spec.get("choices") or []]
    expect(type(value) in OPTION_TYPES.get(spec["type"], ()), f"{name}: cannot send {value!r} as type {spec['type']}")
    expect(not choices or value in choices, f"{name} must be one of {choices}")
    size, unit = (len(value), "length") if isinstance(value, str) else (value, "value")
    low, high = spec.get(f"min_{unit}"), spec.get(f"max_{unit}")
    expect((low is None or size >= low) and (high is None or size <= high), f"{name}: {unit} must be {low} to {high}")


class LoopbackDiscord(Rest):
    """Users, guilds and channels are plain ids, and exist from their first use. `guild=None` is a DM."""

    def __init__(self, *, shard_count: int = 1, reply_timeout: float = 60, token: str = "loopback-token") -> None:
        super().__init__(token, shard_count)
        self.reply_timeout = reply_timeout  # how long to wait for the answer that follows a defer
        self.hide_restricted = True  # False acts as a guild that opened admin-only commands to everyone
        self.bots: list[BotProcess] = []
        self.gateway.add_channel(GUILD + 1, GUILD)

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

    async def slash(
        self,
        command: str,
        /,
        *,
        user: int = USER,
        channel: int | None = None,
        guild: int | None = GUILD,
        admin: bool = False,
        **options: Any,
    ) -> Reply:
        """Run "/command". Add an underscore to an option whose name is taken here: `user_=123`."""
        reply = self._actor(user, channel, guild, admin)
        return await self._send(reply, Kind.COMMAND, self._command_data(reply, command, options))

    async def autocomplete(self, command: str, option: str, typed: str, /, **context: Any) -> Reply:
        """Type into an option and get `Reply.choices`. Takes the same keywords as `slash`."""
        reply = self._actor(
            **{key: context.pop(key) for key in ("user", "channel", "guild", "admin") if key in context}
        )
        data = self._command_data(reply, command, {**context, option: typed}, focused=option)
        return await self._send(reply, Kind.AUTOCOMPLETE, data)

    async def click(self, on: Reply | Message, label: str, *, user: int | None = None, admin: bool = False) -> Reply:
        """Press the button with this label, emoji or custom_id; by default as the user who got the reply."""
        owner, messages = (on.user, on.messages) if isinstance(on, Reply) else (user or USER, [on])
        found = [
            (message, button)
            for message in messages
            for button in message.buttons
            if label in (button.get("label"), button.get("custom_id"), (button.get("emoji") or {}).get("name"))
        ]
        expect(len(found) == 1, f"{len(found)} buttons match {label!r} among {[b.get('label') for b in on.buttons]}")
        message, button = found[0]
        expect("custom_id" in button and not button.get("disabled"), f"{label!r} is disabled or a link")
        expect(not message.ephemeral or user in (None, owner), "only its recipient can see an ephemeral message")
        admin = admin or (isinstance(on, Reply) and user is None and on.admin)
        reply = self._actor(user or owner, message.channel, self.gateway.channels[message.channel], admin)
        reply.source = message
        return await self._send(reply, Kind.COMPONENT, {"component_type": 2, "custom_id": button["custom_id"]})

    async def submit(self, shown: Reply, *texts: str) -> Reply:
        """Fill in a modal's text inputs, in order, and submit it."""
        if shown.modal is None:
            raise UsageError(f"the bot showed no modal; it said {shown.text!r}")
        left, rows = list(texts), []
        for row in shown.modal["components"]:
            for box in (part for part in model.walk([row]) if part["type"] == Part.TEXT_INPUT):
                text = left.pop(0) if left else box.get("value") or ""
                expect(text or not box.get("required", True), "a required text input is empty")
                if text:
                    check_value({"max_length": 4000, **box, "name": "text input", "type": 3}, text)
                filled = {"type": Part.TEXT_INPUT, "custom_id": box["custom_id"], "value": text}
                inner = {"component": filled} if row["type"] == Part.LABEL else {"components": [filled]}
                rows.append({"type": row["type"], **inner})
        expect(not left, f"the modal has only {len(rows)} text inputs")
        reply = self._actor(shown.user, shown.channel, shown.guild, shown.admin)
        reply.source = shown.source
        return await self._send(reply, Kind.MODAL_SUBMIT, {"custom_id": shown.modal["custom_id"], "components": rows})

    async def resend(self, reply: Reply) -> Reply:
        """Deliver the same interaction again. A second ack adds a 40060 to `errors`; silence takes 3 s."""
        seen = len(reply.errors)
        self._deliver(reply)
        with contextlib.suppress(TimeoutError):
            await self.until(lambda: len(reply.errors) > seen, ACK_DEADLINE)
        return reply

    def _actor(
        self, user: int = USER, channel: int | None = None, guild: int | None = GUILD, admin: bool = False
    ) -> Reply:
        channel = user + 1 if guild is None else channel or guild + 1
        self.gateway.add_channel(channel, guild)
        expect(self.gateway.channels[channel] == guild, f"channel {channel} belongs to another guild")
        return Reply(user, channel, guild, admin)

    def _find(self, reply: Reply, name: str) -> tuple[Json, Json]:
        """Return the start of an interaction's data, and the command's registered schema."""
        known = self.commands.get(None, [])
        schema = next((command for command in known if command["name"] == name), {})
        expect(schema, f"{name!r} is not registered; there are {sorted({command['name'] for command in known})}")
        contexts = schema.get("contexts") or ([0] if schema.get("dm_permission") is False else [0, 1])
        expect(int(reply.guild is None) in contexts, f"{name!r} is not offered in this kind of channel")
        if (needed := schema.get("default_member_permissions")) is not None and reply.guild and self.hide_restricted:
            expect(
                reply.admin or (int(needed) and not int(needed) & ~model.MEMBER_PERMISSIONS), f"{name!r} needs admin"
            )
        return {key: schema[key] for key in ("id", "name", "type", "guild_id") if key in schema}, schema

    def _command_data(self, reply: Reply, command: str, options: Json, focused: str | None = None) -> Json:
        root, *path = command.split()
        data, schema = self._find(reply, root)
        leaf = data
        while True:
            children = {o["name"]: o for o in schema.get("options") or [] if o["type"] in (SUBCOMMAND, GROUP)}
            if not children and not path:
                break
            expect(path and path[0] in children, f"{command!r} is not registered; subcommands: {list(children)}")
            schema = children[path.pop(0)]
            leaf["options"] = [{"name": schema["name"], "type": schema["type"]}]
            leaf = leaf["options"][0]
        specs = {spec["name"]: spec for spec in schema.get("options") or []}
        given = {name.removesuffix("_"): value for name, value in options.items()}
        missing = [name for name, spec in specs.items() if spec.get("required") and given.get(name, "") == ""]
        expect(given.keys() <= specs.keys(), f"options {list(given.keys() - specs)} are not among {list(specs)}")
        expect(focused or not missing, f"required options are missing: {missing}")
        for name, value in given.items():
            spec = specs[name]
            option = {"name": name, "type": spec["type"], "value": value}
            leaf.setdefault("options", []).append(option)
            if name == focused:
                expect(spec.get("autocomplete"), f"{name} has no autocomplete")
                option["focused"] = True
                continue
            check_value(spec, value)
            entities: Json = {}
            if spec["type"] == USER_OPTION:
                entities = {"users": model.user_json(value)} | (
                    {"members": model.member_json(value)} if reply.guild else {}
                )
            elif spec["type"] == CHANNEL_OPTION:
                self.gateway.add_channel(value, reply.guild)
                entities = {
                    "channels": model.channel_json(value, reply.guild) | {"permissions": str(model.MEMBER_PERMISSIONS)}
                }
            for group, entity in entities.items():
                option["value"] = str(value)
                data.setdefault("resolved", {}).setdefault(group, {})[str(value)] = entity
        return data

    def _deliver(self, reply: Reply) -> None:
        if not (sessions := self.gateway.owners(reply.guild)):
            raise NoReply(f"no bot serves the shard of guild {reply.guild}", reply)
        for session in sessions:
            session.dispatch("INTERACTION_CREATE", reply.payload)

    async def _send(self, reply: Reply, kind: int, data: Json) -> Reply:
        key = model.snowflake()
        reply.payload = payload = {
            **{"id": str(key), "token": f"token{key}", "application_id": str(APP_ID), "type": kind, "version": 1},
            **{"channel_id": str(reply.channel), "channel": model.channel_json(reply.channel, reply.guild)},
            **{"data": data, "locale": "en-US", "context": int(reply.guild is None), "entitlements": []},
            **{"app_permissions": str(model.MEMBER_PERMISSIONS), "attachment_size_limit": model.UPLOAD_LIMIT},
            "authorizing_integration_owners": {"0": str(reply.guild or 0)},
        }
        if reply.guild is None:
            payload["user"] = model.user_json(reply.user)
        else:
            permissions = model.ALL_PERMISSIONS if reply.admin else model.MEMBER_PERMISSIONS
            payload |= {"guild_id": str(reply.guild), "member": model.member_json(reply.user, permissions)}
        if reply.source:
            payload["message"] = reply.source.json(self.origin)
        self._replies[f"token{key}"] = reply
        reply.sent_at = time.monotonic()
        self._deliver(reply)
        try:
            async with asyncio.timeout(ACK_DEADLINE):
                await reply.finished.wait()
        except TimeoutError:
            if reply.ack is None:
                raise NoReply("not acknowledged within 3 s", reply) from None
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(reply.finished.wait(), self.reply_timeout - ACK_DEADLINE)
        # A deferred *update* shows no "thinking...", so it may rightly stay silent.
        if reply.original and reply.original.flags & model.LOADING and not reply.original.deleted:
            raise NoReply("deferred, but never answered", reply)
        return reply

"""Everything that Discord remembers, and the ways in which a test arranges and inspects it."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from .gateway import CONTENT_INTENT, DM_INTENT, GUILD_MESSAGES_INTENT, Gateway
from .guilds import Guild
from .messages import Attachment, Message, Reply
from .payloads import (
    APP_ID,
    GUILD,
    MEMBER_PERMISSIONS,
    TIMESTAMP,
    USER,
    CommandType,
    Json,
    channel_json,
    snowflake,
    user_json,
)
from .ratelimits import RateLimits


class State:
    def __init__(self, token: str, shard_count: int) -> None:
        self.token, self.shard_count, self.origin = token, shard_count, ""
        self.guilds: dict[int, Guild] = {}  # those that have the bot
        self.gateway, self.limits = Gateway(token, self.guilds, self.now), RateLimits()

        # For a test to set.
        self.skew = 0.0  # seconds by which Discord's clock, and so each new id, is ahead of this machine's
        self.application: Json = {}  # fields of the application to override
        self.user_installs = False  # the portal's switch
        self.hide_restricted = True  # False acts as a guild that opened admin-only commands to everyone
        self.names: dict[int, str] = {}  # by user
        self.denied: dict[int, int] = {}  # by channel: the permissions that the bot lacks there
        self.archived: set[int] = set()  # channels that act as archived threads
        self.closed_dms: set[int] = set()  # users who take no DM from the bot
        self.no_external_apps: set[int] = set()  # channels where a user install's replies are made private

        self.commands_only: set[int] = set()  # guilds that added the app without its bot user
        self.automod: dict[int, str] = {}  # by channel: a word that no public reply of a user install may hold
        self.submits_lack_deleted_message = False  # Discord does not document whether such a submit names it

        # For a test to read.
        self.forms: dict[str, Json] = {}  # by id. A phone may show the first one that it saw under an id
        self.emoji: dict[str, Json] = {}  # the application's, by name
        self.last_message: dict[int, int] = {}  # by channel: the id of its latest public message, deleted or not
        self.commands: dict[int | None, list[Json]] = {}  # None holds the global ones
        self.syncs: list[int | None] = []  # the scope of each bulk overwrite
        self.posted: list[Message] = []  # channel messages and DMs that the bot sent by itself

        self.channels: dict[int, int | None] = {}  # channel -> guild, or None for a DM
        self.outside: dict[int, int | None] = {}  # the same for channels that the bot is not in
        self.history: defaultdict[int, dict[int, Message]] = defaultdict(dict)  # by channel and id, deleted or not
        self.replies: dict[str, Reply] = {}  # by interaction token
        self.nonces: dict[str, Message] = {}
        self.files: dict[int, Attachment] = {}  # what users uploaded

    def now(self) -> float:
        return time.time() + self.skew

    def age(self, seconds: float) -> None:
        """Make every token and message so far this much older, without moving any clock or id."""
        for reply in self.replies.values():
            reply.sent_at -= seconds
        for messages in self.history.values():
            for message in messages.values():
                message.sent_at -= seconds

    def forget(self) -> None:
        """Drop all but the public messages that remain and their tokens, so that a long load does not slow it."""
        for channel, messages in self.history.items():
            self.history[channel] = {id_: old for id_, old in messages.items() if not (old.deleted or old.ephemeral)}
        self.replies = {token: old for token, old in self.replies.items() if old.messages and not old.ephemeral}
        self.limits.windows.clear()
        self.forms.clear()

    def messages(self, channel: int = GUILD + 1, user: int | None = None) -> list[Message]:
        """What remains in a channel, oldest first: the public messages, and those private to `user`."""
        remaining = [message for _, message in sorted(self.history[channel].items()) if not message.deleted]
        return [message for message in remaining if not message.ephemeral or message.recipient == user]

    def dms(self, user: int = USER) -> list[Message]:
        return self.messages(user + 1, user)

    def say(
        self, content: str, *, user: int = USER, channel: int = GUILD + 1, at: float | None = None, **fields: Any
    ) -> Message:
        """Post as a user, by default now. `fields` are those of `Message`, such as `embeds` or `from_app`."""
        if channel not in self.outside:
            self.add_channel(channel, channel >> 22 << 22)
        message = Message(channel, user, content=content, id=snowflake(self.now() if at is None else at), **fields)
        self.files |= {file.id: file for file in message.attachments}
        return self.publish(message)

    def add_channel(self, channel: int, guild: int | None) -> None:
        """Make a channel exist. If its guild is new, the bot joins it."""
        if channel in self.channels:
            return
        if guild is not None and guild not in self.guilds:
            self.add_guild(guild, channels=0, roles=0, emojis=0, first_channel=channel)
            return
        self.channels[channel] = guild
        if guild is not None:
            self.guilds[guild].channels.append(channel)
            self.gateway.tell(guild, "CHANNEL_CREATE", channel_json(channel, guild))

    def add_emoji(self, names: Iterable[str]) -> None:
        """As if the bot had uploaded them."""
        for name in names:
            self.emoji[name] = {"id": str(snowflake()), "name": name, "user": user_json(APP_ID), "roles": []}

    def add_guild(
        self, guild: int, *, channels: int = 40, roles: int = 25, emojis: int = 30, first_channel: int | None = None
    ) -> None:
        """The bot joins a guild, by default one the size of a real community."""
        self.guilds[guild] = joined = Guild(guild)
        joined.furnish(channels, roles, emojis)
        joined.channels.append(first_channel or guild + 1)
        self.channels[joined.channels[0]] = guild
        self.gateway.tell(guild, "GUILD_CREATE", joined.json())

    def remove_guild(self, guild: int) -> None:
        """The guild removes the bot."""
        for channel in self.guilds.pop(guild).channels:
            self.outside[channel] = self.channels.pop(channel)
        self.gateway.tell(guild, "GUILD_DELETE", {"id": str(guild)})

    def add_role(self, guild: int = GUILD, *, position: int = 1, permissions: int = 0) -> int:
        """Returns its id. Who holds it shows in `guilds[guild].member_roles`."""
        role = self.guilds[guild].add_role(snowflake(), "role", position, permissions)
        self.gateway.tell(guild, "GUILD_ROLE_CREATE", {"guild_id": str(guild), "role": role})
        return int(role["id"])

    def grant(self, permissions: int, guild: int = GUILD) -> None:
        """Set the permissions of the bot's own role, such as MANAGE_ROLES."""
        role = self.guilds[guild].bot_role
        role["permissions"] = str(permissions)
        self.gateway.tell(guild, "GUILD_ROLE_UPDATE", {"guild_id": str(guild), "role": role})

    def add_entry_point(self) -> None:
        """What enabling Activities in the portal does."""
        command = {"id": str(snowflake()), "application_id": str(APP_ID), "version": "1", "name": "launch"}
        command |= {"description": "Launch an activity"}
        self.commands.setdefault(None, []).append({**command, "type": CommandType.ENTRY_POINT, "handler": 2})

    def permissions(self, channel: int) -> int:
        """The bot's, in this channel."""
        guild = self.guilds.get(self.channels.get(channel) or 0)
        return (MEMBER_PERMISSIONS | int(guild.bot_role["permissions"] if guild else 0)) & ~self.denied.get(channel, 0)

    def publish(self, message: Message) -> Message:
        self.history[message.channel][message.id] = message
        if not message.ephemeral:
            self.last_message[message.channel] = message.id
        if message.channel in self.channels and not message.ephemeral:
            guild = self.channels[message.channel]
            for session in self.gateway.owners(guild):
                if session.intents & (GUILD_MESSAGES_INTENT if guild else DM_INTENT):
                    data = self.message_json(message, with_content=bool(session.intents & CONTENT_INTENT))
                    if guild:
                        data |= {"guild_id": str(guild), "member": self.member_json(guild, message.author)}
                    session.dispatch("MESSAGE_CREATE", data)
        return message

    def user_json(self, user: int) -> Json:
        return user_json(user, self.names.get(user))

    def member_json(self, guild: int, user: int, permissions: int = MEMBER_PERMISSIONS) -> Json:
        roles = self.guilds[guild].member_roles.get(user, ()) if guild in self.guilds else ()
        about = {"user": self.user_json(user), "roles": [str(role) for role in roles], "joined_at": TIMESTAMP}
        return about | {"flags": 0, "permissions": str(permissions)}

    def message_json(self, message: Message, *, with_content: bool = True) -> Json:
        data = message.json(self.origin)
        if message.author in self.names:
            data["author"]["username"] = self.names[message.author]
        exempt = message.author == APP_ID or f"<@{APP_ID}>" in message.content or not self.channels.get(message.channel)
        if with_content or exempt:
            return data
        return data | {"content": "", "embeds": [], "attachments": [], "components": []}

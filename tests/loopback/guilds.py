"""A guild that has the bot: its channels and roles, and who holds each role."""

from collections import defaultdict

from .payloads import (
    APP_ID,
    MEMBER_PERMISSIONS,
    OWNER_ID,
    TIMESTAMP,
    VIEW_CHANNEL,
    Json,
    channel_json,
    snowflake,
    user_json,
)

BOT_POSITION = 100  # the bot may hand out the roles below this position
OBFUSCATED = 1 << 17  # the flag of a channel that the bot cannot view
_ADMINISTRATOR = 1 << 3


class Guild:
    def __init__(self, guild: int) -> None:
        self.id = guild
        self.community_locale: str | None = None  # set it to make this a Community guild
        self.channels: list[int] = []
        self.system_channel: int | None = None
        self.private_channels: dict[int, dict[int, int]] = {}  # closed to @everyone: what each allows, by role
        self.roles: dict[int, Json] = {}
        self.member_roles: defaultdict[int, set[int]] = defaultdict(set)  # by user
        self.departed: set[int] = set()  # every other user is a member
        self._filler: dict[str, list[Json]] = {}
        self.add_role(guild, "@everyone", 0, MEMBER_PERMISSIONS)
        self.bot_role = self.add_role(snowflake(), "bot", BOT_POSITION, 0)
        self.bot_role |= {"managed": True, "tags": {"bot_id": str(APP_ID)}}
        self.member_roles[APP_ID].add(int(self.bot_role["id"]))

    @property
    def locale(self) -> str:
        return self.community_locale or "en-US"

    @property
    def features(self) -> list[str]:
        return ["COMMUNITY"] if self.community_locale else []

    def add_role(self, role: int, name: str, position: int, permissions: int) -> Json:
        self.roles[role] = {"id": str(role), "name": name, "position": position, "permissions": str(permissions)}
        return self.roles[role]

    def furnish(self, channels: int, roles: int, emojis: int) -> None:
        """Add what a real community has and the bot never uses, but may keep in memory."""
        for number in range(roles):
            self.add_role(snowflake(), f"Role number {number}", 1 + number, MEMBER_PERMISSIONS)
        overwrites = [{"id": str(role), "type": 0, "allow": "1024", "deny": "2048"} for role in list(self.roles)[:3]]
        about = {"topic": "What this channel is for, and its rules.", "permission_overwrites": overwrites}
        self._filler = {
            "channels": [channel_json(snowflake(), self.id) | about for _ in range(channels)],
            "emojis": [{"id": str(snowflake()), "name": f"emoji{number}", "roles": []} for number in range(emojis)],
        }

    def json(self) -> Json:
        bot = {"user": user_json(APP_ID), "roles": [self.bot_role["id"]], "joined_at": TIMESTAMP, "flags": 0}
        channels = [channel_json(channel, self.id) for channel in self.channels]
        channels += [self._private_json(channel) for channel in self.private_channels]
        return {
            **{"id": str(self.id), "name": f"guild{self.id}", "owner_id": str(OWNER_ID), "member_count": 1},
            **{
                "preferred_locale": self.locale,
                "system_channel_id": self.system_channel and str(self.system_channel),
                "features": self.features,
                "roles": list(self.roles.values()),
                "members": [bot],
            },
            **{"channels": channels + self._filler.get("channels", []), "emojis": self._filler.get("emojis", [])},
        }

    def _private_json(self, channel: int) -> Json:
        """Unless the bot can view it, its name and every role's rights in it are withheld."""
        allowed = self.private_channels[channel]
        closed = {"id": str(self.id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
        shown = channel_json(channel, self.id) | {"permission_overwrites": [closed]}
        if (
            allowed.get(int(self.bot_role["id"]), 0) & VIEW_CHANNEL
            or int(self.bot_role["permissions"]) & _ADMINISTRATOR
        ):
            others = [{"id": str(role), "type": 0, "allow": str(allow), "deny": "0"} for role, allow in allowed.items()]
            return shown | {"permission_overwrites": [closed, *others]}
        return shown | {"name": "___hidden___", "flags": OBFUSCATED}

"""Turns the commands that a message names into mentions, which a player can tap."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_COMMAND = re.compile(r"`/([a-z -]+)`")  # one with an option after it stays as code, since a mention has none
_SLASH, _SUBCOMMAND, _GROUP = 1, 1, 2  # Discord's types of command and option


class Mentions:
    def __init__(self) -> None:
        self._by_name: dict[str, str] = {}

    def know(self, commands: Iterable[Mapping[str, Any]]) -> None:
        """The commands as Discord has them, with their ids."""
        slash = (command for command in commands if command["type"] == _SLASH)
        self._by_name = {name: f"</{name}:{command['id']}>" for command in slash for name in _full_names(command)}

    def put_in(self, text: str) -> str:
        return _COMMAND.sub(lambda found: self._by_name.get(found[1], found[0]), text) if "`/" in text else text


def _full_names(node: Mapping[str, Any]) -> Iterator[str]:
    """A command that has subcommands cannot be run itself."""
    children = [option for option in node.get("options") or () if option["type"] in (_SUBCOMMAND, _GROUP)]
    if not children:
        yield node["name"]
    for child in children:
        yield from (f"{node['name']} {name}" for name in _full_names(child))

"""Reads a command typed in full, such as `/hint kind:best`. Discord's app does this, and simcord's page does not."""

import re
from difflib import get_close_matches
from typing import Any

from babel import Locale
from discord import AppCommandOptionType as OptionType
from discord import app_commands

from bot.cli.demo.server import Stage
from wordle.language import LANGUAGES

Command = app_commands.Command[Any, ..., Any]


class Mistyped(Exception):
    """Its message says what to type."""


def slash_commands(stage: Stage) -> dict[str, Command]:
    tree = stage.bot.tree
    return {found.qualified_name: found for found in tree.walk_commands() if isinstance(found, app_commands.Command)}


def read_command(typed: str, stage: Stage) -> tuple[str, dict[str, object]]:
    """The command's name and its options."""
    command, rest = _find_command(typed.strip().removeprefix("/").split(), slash_commands(stage))
    options = {option.display_name: option for option in command.parameters}
    texts = _split_options(rest, command)
    for name, option in options.items():
        if texts.get(name) == "" or (option.required and name not in texts):
            raise Mistyped(f"`/{command.qualified_name}` needs a value after `{name}:`.")
    return command.qualified_name, {name: _value(text, options[name], stage) for name, text in texts.items()}


def _find_command(words: list[str], commands: dict[str, Command]) -> tuple[Command, str]:
    """The command, and the text after its name."""
    for length in (3, 2, 1):
        if command := commands.get(" ".join(words[:length]).lower()):
            return command, " ".join(words[length:])
    first, two = " ".join(words[:1]).lower(), " ".join(words[:2]).lower()
    in_group = [name for name in commands if name.split()[0] == first]
    similar = in_group or get_close_matches(first, commands, 1) or get_close_matches(two, commands, 1)
    advice = f"Try {_either([f'/{name}' for name in similar])}." if similar else "Type `/` to see them all."
    raise Mistyped(f"There is no such command. {advice}")


def _split_options(text: str, command: Command) -> dict[str, str]:
    """Only an option's own name starts a value, so a value may hold spaces and colons."""
    names = [option.display_name for option in command.parameters]
    if not names:
        if text:
            raise Mistyped(f"`/{command.qualified_name}` takes no options.")
        return {}
    unnamed, *named = re.split(rf"(?:^| )({'|'.join(map(re.escape, names))}):", text, flags=re.IGNORECASE)
    parts = [names[0], unnamed, *named] if unnamed else named
    texts: dict[str, str] = {}
    for name, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        option = command.parameters[names.index(name)]
        is_free_text = option.type is OptionType.string and not option.choices
        if not is_free_text and (unknown := re.search(r"([\w-]+):", value)):
            raise Mistyped(f"`/{command.qualified_name}` has no option `{unknown[1]}`. It takes {_either(names)}.")
        if name in texts:
            raise Mistyped(f"`{name}` was given twice. Put its name before each value, as in `{name}:{value}`.")
        texts[name] = value.strip()
    return texts


def _value(text: str, option: app_commands.Parameter, stage: Stage) -> object:
    name = option.display_name
    if option.type is OptionType.attachment:
        raise Mistyped(f"`{name}` is a file. Type `/` and click the command in the list, to choose one.")
    if name == "language":
        text = _language_code(text)
    if allowed := _allowed(option, stage):
        for label, value in allowed.items():
            if text.lower().lstrip("#@") in (label.lower().lstrip("#@"), str(value).lower()):
                return value
        labels = [str(choice.value) for choice in option.choices if isinstance(choice.value, str)] or list(allowed)
        raise Mistyped(f"`{name}` can be {_either(labels)}.")
    if option.type is OptionType.string:
        return text
    try:
        return int(text) if option.type is OptionType.integer else float(text)
    except ValueError:
        raise Mistyped(f"`{name}` must be a {'whole ' if option.type is OptionType.integer else ''}number.") from None


def _language_code(text: str) -> str:
    """For a language's name in English or in itself. Any other text is left as it is."""
    for code, language in LANGUAGES.items():
        if text.lower() in (language.name.lower(), Locale("en").languages[code].lower()):
            return code
    return text


def _allowed(option: app_commands.Parameter, stage: Stage) -> dict[str, object]:
    """The values that Discord would offer in a list, by their labels."""
    users: dict[str, object] = {f"@{player.name}": player for player in (*stage.players, *stage.samples)}
    roles: dict[str, object] = {f"@{role.name}": role for role in stage.roles}
    by_type: dict[OptionType, dict[str, object]] = {
        OptionType.boolean: {"True": True, "False": False},
        OptionType.channel: {f"#{stage.channel.name}": stage.channel},
        OptionType.user: users,
        OptionType.role: roles,
        OptionType.mentionable: users | roles,
    }
    return by_type.get(option.type) or {choice.name: choice.value for choice in option.choices}


def _either(names: list[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} or {last}" if others else last

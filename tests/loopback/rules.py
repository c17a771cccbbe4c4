"""What Discord refuses in the body of a request."""

import re
from collections.abc import Iterator, Sized

from .payloads import CommandType, Json, Part, walk

LOCALES = {
    *("id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl", "no", "pl", "pt-BR"),
    *("ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th", "zh-CN", "ja", "zh-TW", "ko"),
}


class ApiError(Exception):
    route = ""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(f"{status}/{code}: {message}")
        self.status, self.code, self.message = status, code, message


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ApiError(400, 50035, f"Invalid Form Body: {problem}")


def limit(name: str, value: Sized | None, most: int) -> None:
    require(len(value or ()) <= most, f"{name} must be {most} or fewer in length")


def embed_texts(embed: Json) -> Iterator[tuple[str, str, int]]:
    """Yield (name, text, length limit) for each piece of text in an embed."""
    yield "embed author", (embed.get("author") or {}).get("name") or "", 256
    yield "embed title", embed.get("title") or "", 256
    yield "embed description", embed.get("description") or "", 4096
    for item in embed.get("fields") or []:
        yield "embed field name", item["name"], 256
        yield "embed field value", item["value"], 1024
    yield "embed footer", (embed.get("footer") or {}).get("text") or "", 2048


def check_components(components: list[Json] | None) -> None:
    ids = [part["custom_id"] for part in walk(components) if "custom_id" in part]
    require(len(ids) == len(set(ids)), "custom_id cannot be duplicated")
    for part in walk(components):
        limit("custom_id", part.get("custom_id"), 100)
        limit("label", part.get("label"), 80 if part["type"] == Part.BUTTON else 45)
        if part["type"] == Part.SELECT:
            _check_select(part)
        if part["type"] == Part.ROW:
            require(1 <= len(part["components"]) <= 5, "an action row holds 1 to 5 components")
            kinds = [child["type"] for child in part["components"]]
            require(Part.SELECT not in kinds or len(kinds) == 1, "a select menu takes a whole action row")


def _check_select(select: Json) -> None:
    options = select["options"]
    require(1 <= len(options) <= 25, "select options must be 1 to 25 in length")
    require(len({option["value"] for option in options}) == len(options), "an option's value is already used")
    defaults = sum(bool(option.get("default")) for option in options)
    require(defaults <= select.get("max_values", 1), "too many options are the default")
    for option in options:
        require(all(1 <= len(option[key]) <= 100 for key in ("label", "value")), "an option must be 1 to 100 in length")
        limit("option description", option.get("description"), 100)


def check_modal(modal: Json) -> None:
    limit("modal title", modal["title"], 45)
    limit("custom_id", modal["custom_id"], 100)
    require(1 <= len(modal["components"]) <= 5, "a modal holds 1 to 5 components")
    check_components(modal["components"])


def check_choices(choices: list[Json]) -> None:
    limit("choices", choices, 25)
    for choice in choices:
        for name in _in_every_locale(choice, "name"):
            limit("choice name", name, 100)
        limit("choice value", str(choice["value"]), 100)


def check_command(command: Json) -> None:
    if command["type"] == CommandType.SLASH:
        _check_slash(command)
        require(_characters(command) <= 8000, "a command holds 8000 characters at most")
    else:
        require(all(1 <= len(name) <= 32 for name in _in_every_locale(command, "name")), "bad command name")


def _check_slash(node: Json) -> None:
    """Check a slash command, subcommand or option, and everything under it."""
    for name in _in_every_locale(node, "name"):
        require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"bad command name {name!r}")
    for description in _in_every_locale(node, "description"):
        require(1 <= len(description) <= 100, f"description must be 1 to 100 in length: {description!r}")
    options = node.get("options") or []
    limit("options", options, 25)
    check_choices(node.get("choices") or [])
    for option in options:
        _check_slash(option)
        for other in (other for other in options if other is not option):
            theirs = other.get("name_localizations") or {}
            for locale, name in {None: option["name"], **(option.get("name_localizations") or {})}.items():
                require(name not in (other["name"], theirs.get(locale)), f"two options are named {name!r}")


def _characters(node: Json) -> int:
    """Only the longest translation of each text counts."""
    own = sum(max(map(len, _in_every_locale(node, key))) for key in ("name", "description"))
    children = (*(node.get("options") or ()), *(node.get("choices") or ()))
    return own + len(str(node.get("value", ""))) + sum(map(_characters, children))


def _in_every_locale(node: Json, key: str) -> list[str]:
    translations = node.get(f"{key}_localizations") or {}
    require(translations.keys() <= LOCALES, f"unknown locales {translations.keys() - LOCALES}")
    return [node.get(key) or "", *translations.values()]

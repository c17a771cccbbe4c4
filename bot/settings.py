"""Settings: the environment first, then `.env` in the working directory."""

import io
import os
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import click
from dotenv.parser import parse_stream

from bot.errors import BadSetting, Failure
from wordle.wordfile import read_text

ENV_FILE = Path(".env")
DEFAULTS = {
    "DISCORD_TOKEN": "",
    "DATABASE_URL": "sqlite:///wordle.db",
    "BACKUP_DAYS": "7",
    "WORDLE_ANSWERS": "",
    "WORDLE_GUESSES": "",
    "WORDLE_READ_MESSAGES": "false",
    "SHARD_COUNT": "",
    "SHARD_IDS": "",
    "DISCORD_API_BASE": "",
    "DISCORD_GATEWAY_URL": "",
    "LOG_LEVEL": "INFO",
    "METRICS_PORT": "",
    "METRICS_HOST": "127.0.0.1",
}
TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and press New Application.
     Do not name it Wordle, which is the name of the New York Times's own app.
  2. On its Installation page, under Guild Install, add the scope bot.
  3. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.
  4. Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token
     or set DISCORD_TOKEN among your host's environment variables, which win over that file"""
NO_TOKEN = f"No token is set, and the bot needs one to log in to Discord. To get one:\n{TOKEN_STEPS}"

_LARGEST_ENV_FILE = 1 << 20
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_MOST_BACKUP_DAYS = 365
_MOST_SHARDS = 10_000


class BadValue(BadSetting):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name} {problem}")
        self.name = name


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_url: str = field(repr=False)  # it may hold a password
    backup_days: int
    answers: Path | None
    guesses: Path | None
    shard_count: int | None
    shard_ids: list[int] | None
    api_base: str | None
    gateway_url: str | None
    log_level: str
    metrics_port: int | None
    metrics_host: str
    read_messages: bool = False

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ) -> Self:
        given = {name: environment.get(name, "").strip() or default for name, default in DEFAULTS.items()}
        shard_count = _number("SHARD_COUNT", given["SHARD_COUNT"], 1, _MOST_SHARDS)
        if given["LOG_LEVEL"].upper() not in _LOG_LEVELS:
            raise BadValue("LOG_LEVEL", f"is {given['LOG_LEVEL']!r}. Use one of {', '.join(_LOG_LEVELS)}.")
        return cls(
            token=clean_token(given["DISCORD_TOKEN"]),
            database_url=given["DATABASE_URL"],
            backup_days=_number("BACKUP_DAYS", given["BACKUP_DAYS"], 0, _MOST_BACKUP_DAYS) or 0,
            answers=_path("WORDLE_ANSWERS", given["WORDLE_ANSWERS"]),
            guesses=_path("WORDLE_GUESSES", given["WORDLE_GUESSES"]),
            shard_count=shard_count,
            shard_ids=_shard_ids(given["SHARD_IDS"], shard_count),
            api_base=_address("DISCORD_API_BASE", given["DISCORD_API_BASE"].rstrip("/"), "http"),
            gateway_url=_address("DISCORD_GATEWAY_URL", given["DISCORD_GATEWAY_URL"], "ws"),
            log_level=given["LOG_LEVEL"].upper(),
            metrics_port=_number("METRICS_PORT", given["METRICS_PORT"], 1, 65535),
            metrics_host=given["METRICS_HOST"],
            read_messages=_switch("WORDLE_READ_MESSAGES", given["WORDLE_READ_MESSAGES"]),
        )


def load_env_file() -> None:
    """Fill in, from `.env`, each setting that the environment leaves empty."""
    saved = {}
    for entry in parse_stream(io.StringIO(_env_text())):
        if entry.error:  # skipping it could put the games in the wrong database
            text = entry.original.string
            line = entry.original.line + text[: -len(text.lstrip())].count("\n")
            raise BadSetting(f"Line {line} of {ENV_FILE.resolve()} is not NAME=value. Fix it, or start it with #.")
        saved[entry.key] = entry.value
    for name in DEFAULTS:
        if not os.environ.get(name, "").strip() and (value := saved.get(name)):
            os.environ[name] = value


def clean_token(pasted: str) -> str:
    wrapping = " \t\r\n\"'“”‘’"
    token = re.sub(r"(?i)^bot\s+", "", pasted.strip(wrapping)).strip(wrapping)
    if not re.fullmatch(r"[!-~]*", token):
        raise BadValue("DISCORD_TOKEN", "holds a space or a character that no token has. Copy it again, whole.")
    return token


def save_token(token: str) -> None:
    """Write the token to `.env`, readable by its owner alone, and keep the file's other lines."""
    kept = [line for line in _env_text().splitlines() if not re.match(r"\s*(export\s+)?DISCORD_TOKEN\s*=", line)]
    try:
        # The draft is private from its first byte, and replaces the old file whole or not at all.
        with tempfile.TemporaryDirectory(dir=ENV_FILE.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            draft.write_text("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]), encoding="utf-8")
            draft.replace(ENV_FILE)
    except OSError as error:
        raise Failure(
            f"Cannot save {ENV_FILE.resolve()}: {error.strerror}. "
            "Run from another folder, or set DISCORD_TOKEN in the environment."
        ) from None


def _env_text() -> str:
    # Unlike Path's, this test is also false in a folder that may not be searched, as under `sudo -u`.
    return read_text(ENV_FILE, _LARGEST_ENV_FILE) if os.path.isfile(ENV_FILE) else ""  # noqa: PTH113


def _path(name: str, text: str) -> Path | None:
    try:
        return Path(text).expanduser() if text else None
    except RuntimeError:
        raise BadValue(name, "starts with a ~ that names no home folder. Give the whole path.") from None


def _switch(name: str, text: str) -> bool:
    try:
        return bool(click.BOOL(text))
    except click.BadParameter:
        raise BadValue(name, f"has {text!r}. Use true or false.") from None


def _number(name: str, text: str, least: int, most: int) -> int | None:
    if not text:
        return None
    if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
        raise BadValue(name, f"has {text!r}. Use a whole number from {least} to {most}.")
    return int(text)


def _shard_ids(text: str, shard_count: int | None) -> list[int] | None:
    if text and shard_count is None:
        raise BadValue("SHARD_IDS", "needs SHARD_COUNT: set it to the number of shards over all processes.")
    ids = {_number("SHARD_IDS", part.strip(), 0, (shard_count or 1) - 1) for part in text.split(",")}
    return sorted(shard for shard in ids if shard is not None) or None


def _address(name: str, text: str, scheme: str) -> str | None:
    if not text:
        return None
    try:
        parts = urlsplit(text)
        if parts.scheme in (scheme, f"{scheme}s") and parts.hostname and parts.port != 0:
            return text
    except ValueError:
        pass
    raise BadValue(name, f"is not an address that starts with {scheme}:// or {scheme}s://. Fix or remove it.")

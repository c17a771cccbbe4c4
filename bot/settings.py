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

from dotenv import dotenv_values

from bot.errors import BadSetting, Failure
from wordle.wordfile import read_text

ENV_FILE = Path(".env")
DEFAULTS = {
    "DISCORD_TOKEN": "",
    "DATABASE_URL": "sqlite:///wordle.db",
    "WORDLE_ANSWERS": "",
    "WORDLE_GUESSES": "",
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
  2. On its Bot page, press Reset Token and copy the token. No privileged intent is needed.
  3. Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token"""

_LARGEST_ENV_FILE = 1 << 20
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_MOST_SHARDS = 10_000


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database_url: str = field(repr=False)  # it may hold a password
    answers: Path | None
    guesses: Path | None
    shard_count: int | None
    shard_ids: list[int] | None
    api_base: str | None
    gateway_url: str | None
    log_level: str
    metrics_port: int | None
    metrics_host: str

    @classmethod
    def read(cls, environment: Mapping[str, str] = os.environ) -> Self:
        given = {name: environment.get(name, "").strip() or default for name, default in DEFAULTS.items()}
        shard_count = _number("SHARD_COUNT", given["SHARD_COUNT"], 1, _MOST_SHARDS)
        if given["LOG_LEVEL"].upper() not in _LOG_LEVELS:
            raise BadSetting(f"LOG_LEVEL is {given['LOG_LEVEL']!r}. Use one of {', '.join(_LOG_LEVELS)}.")
        return cls(
            token=clean_token(given["DISCORD_TOKEN"]),
            database_url=given["DATABASE_URL"],
            answers=Path(given["WORDLE_ANSWERS"]).expanduser() if given["WORDLE_ANSWERS"] else None,
            guesses=Path(given["WORDLE_GUESSES"]).expanduser() if given["WORDLE_GUESSES"] else None,
            shard_count=shard_count,
            shard_ids=_shard_ids(given["SHARD_IDS"], shard_count),
            api_base=_address("DISCORD_API_BASE", given["DISCORD_API_BASE"].rstrip("/"), "http"),
            gateway_url=_address("DISCORD_GATEWAY_URL", given["DISCORD_GATEWAY_URL"], "ws"),
            log_level=given["LOG_LEVEL"].upper(),
            metrics_port=_number("METRICS_PORT", given["METRICS_PORT"], 1, 65535),
            metrics_host=given["METRICS_HOST"],
        )


def load_env_file() -> None:
    """Fill in, from `.env`, each setting that the environment leaves empty."""
    saved = dotenv_values(stream=io.StringIO(_env_text()), interpolate=False)
    for name in DEFAULTS:
        if not os.environ.get(name, "").strip() and (value := saved.get(name)):
            os.environ[name] = value


def clean_token(pasted: str) -> str:
    wrapping = " \t\r\n\"'“”‘’"
    token = re.sub(r"(?i)^bot\s+", "", pasted.strip(wrapping)).strip(wrapping)
    if not re.fullmatch(r"[!-~]*", token):
        raise BadSetting("DISCORD_TOKEN holds a space or a character that no token has. Copy it again, whole.")
    return token


def save_token(token: str) -> None:
    """Write the token to `.env`, readable by its owner alone, and keep the file's other lines."""
    kept = [line for line in _env_text().splitlines() if not re.match(r"\s*(export\s+)?DISCORD_TOKEN\s*=", line)]
    try:
        # A temporary file is private from its first byte, and replaces the old one whole or not at all.
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=ENV_FILE.parent, delete=False) as draft:
            draft.write("\n".join([*kept, f"DISCORD_TOKEN={token}", ""]))
        Path(draft.name).replace(ENV_FILE)
    except OSError as error:
        raise Failure(f"Cannot save {ENV_FILE.resolve()}: {error.strerror}. Run from a folder you can write.") from None


def _env_text() -> str:
    return read_text(ENV_FILE, _LARGEST_ENV_FILE) if ENV_FILE.is_file() else ""


def _number(name: str, text: str, least: int, most: int) -> int | None:
    if not text:
        return None
    if not (re.fullmatch(r"[0-9]{1,9}", text) and least <= int(text) <= most):
        raise BadSetting(f"{name} has {text!r}. Use a whole number from {least} to {most}.")
    return int(text)


def _shard_ids(text: str, shard_count: int | None) -> list[int] | None:
    if text and shard_count is None:
        raise BadSetting("SHARD_IDS needs SHARD_COUNT: set it to the number of shards over all processes.")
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
    raise BadSetting(f"{name} is not an address that starts with {scheme}:// or {scheme}s://. Mend or remove it.")

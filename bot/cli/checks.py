"""Checks of a host's set-up. They change nothing, here or at Discord."""

import asyncio
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

from discord import AppInfo
from discord.ext import commands

from bot.cli.backup_check import examine_backups
from bot.client import WordleBot
from bot.delivery import emoji
from bot.delivery.calls import TryLater
from bot.errors import BadSetting, Damaged, Failure
from bot.interactions.registration import is_registered
from bot.runtime import connecting, portal
from bot.service.wordlists import WordLists
from bot.settings import NO_TOKEN, BadValue, Settings
from bot.store.database import Database
from bot.store.health import examine
from bot.ui.tiles import ALPHABETS
from wordle.errors import WordleError
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.wordfile import read_words

_DISCORD_SECONDS = 20


class Finding(NamedTuple):
    subject: str
    result: str | Failure | None  # None: an earlier failure kept it from being checked
    is_warning: bool = False  # the bot works, but the host should change something


def findings() -> Iterator[Finding]:
    settings, bad_values = _read_settings()
    yield from [Finding("Settings", bad) for bad in bad_values.values()] or [Finding("Settings", "All are valid.")]
    for subject, path in (("Answers", settings.answers), ("Guesses", settings.guesses)):
        skip = f"WORDLE_{subject.upper()}" in bad_values
        yield Finding(subject, None) if skip else _check(subject, _word_list, path)
    yield (database := _check("Database", examine, settings.database_url))
    # A host whose database is damaged needs to know which copies there are.
    skip = not isinstance(database.result, str | Damaged) or "BACKUP_DAYS" in bad_values
    yield Finding("Backups", None) if skip else _backups(settings)
    # With a bad address set aside, the token would go to Discord itself, which the host did not ask for.
    found = [] if bad_values.keys() & {"DISCORD_TOKEN", "DISCORD_API_BASE"} else _at_discord(settings)
    yield from found
    checked = {finding.subject for finding in found}
    yield from (Finding(subject, None) for subject in ("Token", "Application", "Commands") if subject not in checked)


def _read_settings() -> tuple[Settings, dict[str, BadValue]]:
    """Bad values are set aside one by one, so that the rest can still be checked."""
    bad_values: dict[str, BadValue] = {}
    while True:
        try:
            return Settings.read({name: os.environ[name] for name in os.environ if name not in bad_values}), bad_values
        except BadValue as bad:
            bad_values[bad.name] = bad


def _check(subject: str, check: Callable[..., str], *arguments: object) -> Finding:
    try:
        return Finding(subject, check(*arguments))
    except WordleError as error:
        return Finding(subject, BadSetting(explain(error)))
    except Failure as failure:
        return Finding(subject, failure)


def _word_list(path: Path | None) -> str:
    if path:
        return read_words(path).summary()
    Lexicon.load()
    return "The shipped list."


def _backups(settings: Settings) -> Finding:
    state, warnings = examine_backups(settings.database_url, settings.backup_days)
    return Finding("Backups", "\n".join([state, *warnings]), is_warning=bool(warnings))


class _Visitor(WordleBot):
    """The bot's commands with nothing behind them: it logs in, but registers nothing and does no background work."""

    async def setup_hook(self) -> None:
        await self.load_commands()

    async def add_cog(self, cog: commands.Cog, /, **_: Any) -> None:
        for command in cog.get_app_commands():
            self.tree.add_command(command)


def _at_discord(settings: Settings) -> list[Finding]:
    if not settings.token:
        return [Finding("Token", BadSetting(NO_TOKEN))]
    connecting.point_at_discord(settings)
    return asyncio.run(_visit(settings))


async def _visit(settings: Settings) -> list[Finding]:
    found = []
    async with _Visitor(cast(Database, None), WordLists()) as bot:
        try:
            with connecting.explained():
                async with asyncio.timeout(_DISCORD_SECONDS):
                    await bot.login(settings.token)
                    found.append(Finding("Token", f"Discord knows it as {bot.user}."))
                    found.append(_check("Application", _application, bot.application, settings.read_messages))
                    found.extend(_warnings(cast(AppInfo, bot.application)))
                    found.append(_check("Commands", _commands, await is_registered(bot.tree)))
                    found.append(await _tiles(bot))
        except Failure as failure:
            found.append(Finding("Commands" if found else "Token", failure))
    return found


def _application(application: AppInfo, read_messages: bool) -> str:
    if application.interactions_endpoint_url:
        raise Failure(
            "An Interactions Endpoint URL is set, so Discord sends every command there and none to this bot. "
            f"Clear it at {portal.page(application, 'information')}"
        )
    if application.bot_require_code_grant:
        raise Failure(
            "Requires OAuth2 Code Grant is on, so the invite link cannot work. "
            f"Turn it off at {portal.page(application, 'bot')}"
        )
    # The first flag is for a bot that passed Discord's review, and the second for a small one that needs none.
    flags = application.flags
    if read_messages and not (flags.gateway_message_content or flags.gateway_message_content_limited):
        raise BadSetting(connecting.NO_MESSAGE_CONTENT)
    return f"Invite it with {connecting.invite_link(application.id)}"


def _warnings(application: AppInfo) -> list[Finding]:
    warnings = {"Installation": portal.install_warning(application), "Name": portal.name_warning(application)}
    return [Finding(subject, warning, is_warning=True) for subject, warning in warnings.items() if warning]


def _commands(registered: bool) -> str:
    if not registered:
        raise Failure("Discord does not have this release's commands. Start the bot to register them: wordle-bot run")
    return "Discord has this release's commands."


async def _tiles(bot: WordleBot) -> Finding:
    try:
        bot.tiles.know(await emoji.own_emoji(bot))
    except TryLater as error:
        return Finding("Tiles", f"Discord did not list the application's emoji: {error}.", is_warning=True)
    english = {name for alphabet in ALPHABETS if alphabet.language == "en" for name in alphabet.tiles()}
    if missing := english - bot.tiles.ids.keys():
        return Finding(
            "Tiles",
            f"{len(english - missing)} of the {len(english)} English tiles are uploaded, so boards may have squares. "
            "The bot uploads them while it runs, which Discord may spread over hours. If that has stalled, check on "
            f"the portal's Emojis page that it has room, and that none of your own is named {min(missing)}.",
            is_warning=True,
        )
    whole = [LANGUAGES[each.language].name for each in ALPHABETS if not (each.contrast or bot.tiles.missing(each))]
    return Finding("Tiles", f"Uploaded for {', '.join(whole)}. Another language's follow when it is first played.")

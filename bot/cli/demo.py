"""`wordle-bot demo`: the bot in a browser, with no token."""

import asyncio
import signal
import sys
import webbrowser
from contextlib import suppress
from importlib.util import find_spec

import click

from bot.errors import BadSetting
from bot.settings import Settings


@click.command()
def demo() -> None:
    """Try the bot in a browser, with no token or Discord account."""
    if not all(find_spec(module) for module in ("simcord", "linkify_it", "regex")):
        raise BadSetting('The demo needs the demo extra. In the project\'s folder: pip install ".[demo]"')
    # Either signal then unwinds the same way, which removes the throwaway database.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(Settings.read()))


async def _serve(settings: Settings) -> None:
    from bot.cli.demo_server import HOW_TO_TRY, play_typed_guesses, staged
    from bot.service.wordlists import WordLists

    async with (
        staged(WordLists.read(settings.answers, settings.guesses)) as stage,
        stage.env.preview(stage.channel, viewers=stage.players, layout="channel") as preview,
    ):
        click.echo(f"Open {preview.url}")
        click.echo(f"{HOW_TO_TRY}\nTo be the other player, change 'Viewing as'.")
        click.echo("Nothing leaves this machine, and nothing is kept. Press Ctrl-C to stop.")
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        typing = asyncio.create_task(play_typed_guesses(stage, preview))
        await preview.wait_closed()
        typing.cancel()

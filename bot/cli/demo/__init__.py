"""`wordle-bot demo`: the bot in a browser, with no token."""

import asyncio
import sys
import webbrowser
from importlib.util import find_spec

import click

from bot.errors import BadSetting
from bot.runtime.signals import on_stop
from bot.settings import Settings


@click.command()
def demo() -> None:
    """Try the bot in a browser, with no token or Discord account."""
    if not all(find_spec(module) for module in ("simcord", "linkify_it", "regex")):
        raise BadSetting('The demo needs the demo extra. In the project\'s folder: pip install ".[demo]"')
    asyncio.run(_serve(Settings.read()))


async def _serve(settings: Settings) -> None:
    from bot.cli.demo.page import LivePreview
    from bot.cli.demo.server import HOW_TO_TRY, staged
    from bot.service.wordlists import WordLists

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    on_stop(lambda: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    async with staged(WordLists.read(settings.answers, settings.guesses)) as stage, LivePreview(stage) as preview:
        click.echo(f"Open {preview.url}")
        click.echo(f"{HOW_TO_TRY}\nTo be the other player, change 'Viewing as'.")
        click.echo("Nothing leaves this machine, and nothing is kept. Press Ctrl-C to stop.")
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.run_until(stop)

"""`wordle-bot backup` and `wordle-bot copy-db`."""

import signal
from pathlib import Path

import click

from bot.settings import Settings


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.pass_context
def backup(ctx: click.Context, file: Path) -> None:
    """Save a snapshot of the SQLite database as a new FILE.

    The bot may keep running.
    """
    from bot.store.backup import back_up

    before = signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwinding removes the unfinished file
    ctx.call_on_close(lambda: signal.signal(signal.SIGTERM, before))
    back_up(Settings.read().database_url, file)
    click.echo(f"Saved {file.resolve()} ({file.stat().st_size:,} bytes).")


@click.command("copy-db")
@click.argument("from_url")
@click.argument("to_url")
def copy_db(from_url: str, to_url: str) -> None:
    """Copy everything to another, empty database.

    Stop the bot first: moves played after the copy starts are left behind. Each address is written as DATABASE_URL
    is, such as sqlite:///wordle.db or postgresql://user:password@host/database.
    """
    from bot.store.copying import copy_database

    for table, count in copy_database(from_url, to_url).items():
        click.echo(f"{count:>12,}  {table}")
    click.echo("Copied, and the counts match. Set DATABASE_URL to the new address, then start the bot.")

"""`wordle-bot run`, and asking for the token the first time."""

import sys
from dataclasses import replace

import click

from bot.cli.play import play
from bot.errors import BadSetting
from bot.settings import ENV_FILE, NO_TOKEN, Settings, clean_token, save_token


@click.command()
@click.pass_context
def run(ctx: click.Context) -> None:
    """Run the Discord bot."""
    settings = Settings.read()
    typed = "" if settings.token else _ask_for_token()
    if not (settings.token or typed):
        if not click.confirm("Play a game here in the terminal instead?", default=True):
            ctx.exit(2)
        with play.make_context("play", [], ctx) as game:  # a context of its own reads the word-list settings
            play.invoke(game)
        return

    from bot import client
    from bot.runtime.connecting import WrongToken

    try:
        client.run(replace(settings, token=settings.token or typed))
    except WrongToken:
        if typed:
            save_token("")  # so that the next run asks again
        raise


def _ask_for_token() -> str:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise BadSetting(f"{NO_TOKEN}\nTo play without a token: wordle-bot play (in a clone: make play)")
    click.echo(f"{NO_TOKEN}\n     or paste it below, and it will be saved for you.\n")
    prompt = "Token (hidden; just press Enter to play without one)"
    token = clean_token(click.prompt(prompt, default="", show_default=False, hide_input=True))
    if token:
        save_token(token)
        click.echo(f"Saved in {ENV_FILE.resolve()}, which only you can read.")
    return token

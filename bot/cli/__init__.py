"""The `wordle-bot` command."""

import click

from bot.cli.games import hint, play, repl, simulate
from wordle.errors import WordleError
from wordle.render.refusals import explain


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except WordleError as error:
            click.echo(explain(error), err=True)
            ctx.exit(2)


@click.group(cls=_Commands, commands=[play, repl, hint, simulate])
def main() -> None:
    """Wordle for Discord, the terminal and the Python REPL."""

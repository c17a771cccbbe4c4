"""The `wordle-bot` command. Each subcommand imports what it needs, so that a game starts without loading Discord."""

import io
import sys

import click

from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.hint import hint
from bot.cli.openers import openers
from bot.cli.play import play, repl
from bot.cli.review import review
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.storage import backup, copy_db
from bot.errors import Failure
from bot.settings import load_env_file
from wordle.console import system_catalogue
from wordle.errors import WordleError
from wordle.render.refusals import explain


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except WordleError as error:
            click.echo(explain(error, system_catalogue()), err=True)
            ctx.exit(2)
        except Failure as failure:
            click.echo(failure, err=True)
            ctx.exit(failure.exit_code)
        except BrokenPipeError:
            raise  # click leaves quietly
        except OSError as error:
            click.echo(f"Cannot go on: {error}.", err=True)
            ctx.exit(1)


@click.group(cls=_Commands, commands=[run, play, repl, hint, review, openers, simulate, demo, doctor, backup, copy_db])
@click.version_option(package_name="discord-wordle-bot")
def main() -> None:
    """Wordle for Discord, the terminal and the Python REPL."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # text that the encoding lacks must not end the program
    load_env_file()

"""`wordle-bot doctor`."""

import click

from bot.errors import Failure


@click.command()
@click.pass_context
def doctor(ctx: click.Context) -> None:
    """Check the set-up, and say how to fix it. Changes nothing."""
    from bot.cli.checks import findings

    exit_code = 0
    for subject, result, is_warning in findings():
        if isinstance(result, Failure):
            verdict = click.style("FAIL", fg="red")
            exit_code = max(exit_code, result.exit_code)
        elif is_warning:
            verdict = click.style("warn", fg="yellow")
        else:
            verdict = click.style("ok  ", fg="green") if result else "skip"
        text = str(result or "Not checked until the above is fixed.").replace("\n", "\n      ")
        click.echo(f"{verdict}  {subject}: {text}")
    ctx.exit(exit_code)

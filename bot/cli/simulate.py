"""`wordle-bot simulate`."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from random import Random

import click

from bot.cli.game_options import WordSource, budget_option, difficulty_option, json_option, word_list_options
from bot.cli.own_strategy import load_strategy
from wordle import simulation, strategies
from wordle.catalogue import ENGLISH
from wordle.console import has_emoji, wrapped
from wordle.errors import IllegalGuess
from wordle.game import Difficulty, Rules
from wordle.lexicon import Lexicon
from wordle.render.refusals import explain
from wordle.simulation import Results

_STRATEGIES = ("random", "sequential", "filtering", "optimal")
_MOST_GAMES = 1_000_000
_COMPARING_BUDGET = 1.0
_LONGEST_BAR = 40
_MOST_LOSSES_SHOWN = 40


def _read_games(ctx: click.Context, param: click.Parameter, typed: str) -> int | None:
    if typed.lower() == "all":
        return None
    with suppress(ValueError):
        if 1 <= (games := int(typed.replace(",", ""))) <= _MOST_GAMES:
            return games
    raise click.BadParameter(f"give a number from 1 to {_MOST_GAMES:,}, or all.")


def _read_strategy(ctx: click.Context, param: click.Parameter, typed: str | None) -> str | None:
    if typed is None or ":" in typed:
        return typed
    if typed.lower() in _STRATEGIES:
        return typed.lower()
    raise click.BadParameter(f"choose {ENGLISH.one_of(_STRATEGIES)}, or give your own as MODULE:FUNCTION.")


@click.command()
@click.option(
    "--strategy",
    metavar="NAME|MODULE:FUNCTION",
    callback=_read_strategy,
    help=f"{', '.join(_STRATEGIES)}, or your own. By default, compare those four.",
)
@click.option("--start", metavar="WORD", multiple=True, help="An opening word. Repeat the option for more.")
@click.argument("more_starts", metavar="", nargs=-1)
@click.option(
    "--games", metavar="N|all", default="200", show_default=True, callback=_read_games, help="all plays every answer."
)
@difficulty_option
@click.option("--seed", type=int, metavar="N", default=0, show_default=True, help="Decides the games that are drawn.")
@budget_option(
    None, f"The budget of optimal for each move. By default no limit, or {_COMPARING_BUDGET:g} in a comparison."
)
@json_option
@word_list_options
def simulate(
    strategy: str | None,
    start: tuple[str, ...],
    more_starts: tuple[str, ...],
    games: int | None,
    difficulty: Difficulty,
    seed: int,
    budget: float | None,
    as_json: bool,
    source: WordSource,
) -> None:
    """Play many games with a strategy, or compare them all."""
    if more_starts and not start:
        raise click.UsageError(f"Got unexpected argument {more_starts[0]!r}. Put --strategy or --start before it.")
    if more_starts and len(start) > 1:  # click would not keep their order
        raise click.UsageError("Give --start once before all the opening words, or once before each.")
    lexicon, opening = _read_opening((*start, *more_starts), source)
    secrets = lexicon.answers if games is None else _draw(lexicon.answers, games, Random(seed))
    if strategy is None and budget is None:
        budget = _COMPARING_BUDGET
    results = {}
    for name in [strategy] if strategy else _STRATEGIES:
        player = _player(name, budget, opening)
        results[name] = simulation.simulate(
            player, lexicon, _with_progress(name, secrets), opening=opening, difficulty=difficulty, seed=seed
        )
    if as_json:
        figures = {name: _figures(result) for name, result in results.items()}
        click.echo(json.dumps(figures[strategy] if strategy else figures))
    elif strategy:
        click.echo(_histogram(strategy, results[strategy]))
        if lost := results[strategy].lost:
            click.echo(f"\n{_losses(lost, lexicon)}")
    else:
        _print_table(results)


def _read_opening(typed: Sequence[str], source: WordSource) -> tuple[Lexicon, list[str]]:
    """The lists, of the opening words' length, and those words as they are played."""
    try:
        lexicon = source.load(source.length_of(typed))
        opening = [lexicon.read(word) for word in typed]
    except IllegalGuess as error:
        raise click.BadParameter(explain(error, language=source.language), param_hint="--start") from None
    if len(set(opening)) < len(opening) or len(opening) > Rules().turns:
        raise click.BadParameter(f"give at most {Rules().turns} words, each once.", param_hint="--start")
    return lexicon, opening


def _draw(answers: Sequence[str], games: int, rng: Random) -> list[str]:
    """No answer comes round again until all have been played."""
    rounds, rest = divmod(games, len(answers))
    return [*answers] * rounds + rng.sample(answers, rest)


def _player(name: str, budget: float | None, opening: Sequence[str]) -> strategies.Strategy:
    if name == "optimal":
        return _optimal(budget, opening)
    return load_strategy(name) if ":" in name else getattr(strategies, name)


def _optimal(budget: float | None, opening: Sequence[str]) -> strategies.Strategy:
    from wordle.solver import optimal  # loads NumPy

    if budget is not None:
        click.echo(f"optimal has a budget of {budget:g} s a move, so it may fall short of the best play.", err=True)
    elif not opening:
        click.echo("optimal's first word is the shipped opener, or else the best found in a minute.", err=True)
        click.echo("Later moves have no limit. To save time, give --start or --budget.", err=True)
    return partial(optimal, budget=budget)


def _with_progress(name: str, secrets: Sequence[str]) -> Iterable[str]:
    if not sys.stderr.isatty():
        return secrets
    from rich.console import Console
    from rich.progress import track

    return track(secrets, name, console=Console(stderr=True), transient=True)


def _figures(results: Results) -> dict[str, object]:
    return {key: getattr(results, key) for key in ("games", "wins", "total_guesses", "distribution", "lost")}


def _histogram(name: str, results: Results) -> str:
    bars = {**{str(turn): games for turn, games in results.distribution.items()}, "lost": results.games - results.wins}
    block = "█" if has_emoji() else "#"
    lines = [f"{name} won {results.wins:,} of {_games(results)} ({_win_rate(results)})."]
    if results.wins:
        lines.append(f"Mean guesses in a won game: {_mean(results)} ({results.total_guesses:,} in all).")
    lines.append("")
    for label, games in bars.items():
        bar = block * -(-games * _LONGEST_BAR // max(bars.values()))  # rounded up, so that one game shows
        lines.append(f"{label:>4}  {games:>{len(f'{results.games:,}')},}  {bar}".rstrip())
    return "\n".join(lines)


def _losses(words: Sequence[str], lexicon: Lexicon) -> str:
    shown = " ".join(map(lexicon.spelling, words[:_MOST_LOSSES_SHOWN]))
    more = len(words) - _MOST_LOSSES_SHOWN
    return wrapped(f"Words lost: {shown}" + (f" and {more:,} more, which --json lists" if more > 0 else ""))


def _print_table(results: dict[str, Results]) -> None:
    from rich.console import Console
    from rich.table import Table

    first = next(iter(results.values()))
    table = Table("Strategy", box=None, pad_edge=False)
    for heading in ("Win rate", "Mean guesses", *map(str, first.distribution), "Lost"):
        table.add_column(heading, justify="right")
    for name, result in results.items():
        games = (*result.distribution.values(), result.games - result.wins)
        table.add_row(name, _win_rate(result), _mean(result), *(f"{number:,}" for number in games))
    click.echo(f"{_games(first)} each. Columns 1 to 6 count the wins in that many guesses.\n")
    Console().print(table)


def _games(results: Results) -> str:
    return "1 game" if results.games == 1 else f"{results.games:,} games"


def _win_rate(results: Results) -> str:
    rate = results.wins / results.games
    return f"{rate if rate == 1 else min(rate, 0.999):.1%}"  # rounding must not hide a loss


def _mean(results: Results) -> str:
    return f"{results.mean_guesses:.4f}" if results.wins else "-"

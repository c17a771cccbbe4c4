"""Measure the solver, for docs/performance.md. It exits with 1 if a total differs from the known optimum."""

import json
import sys
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import monotonic, process_time

import click
from compute_book import BOOKS, popular, start_of

from wordle.feedback import Row, candidates
from wordle.game import Difficulty, Game, Mode, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.simulation import simulate
from wordle.solver import best_move, optimal, review
from wordle.solver._book import _books, key

RECORDS = (("salet", Difficulty.NORMAL, 7920), ("crane", Difficulty.NORMAL, 7930), ("salet", Difficulty.HARD, 8122))
HINT_SECONDS, REVIEW_SECONDS = 2.0, 4.0

ORIGINAL_LISTS = ("answers-2315.txt", "guesses-12972.txt")
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--folder", envvar="WORDLE_REFERENCE", type=FOLDER)
def reference(folder: Path | None) -> None:
    """Positions and whole games with known optima, on the original lists."""
    if folder is None:
        click.echo("Skipped: set WORDLE_REFERENCE to the folder of the original lists, which are not ours to ship.")
        return
    answers, guesses = ((folder / name).read_text().split() for name in ORIGINAL_LISTS)
    lexicon = Lexicon.load(5, answers, guesses)
    cases = [json.loads(line) for line in (folder / "positions.jsonl").read_text().splitlines()]
    seconds, right, proven = [], 0, 0
    for case in cases:
        position = Position(Rules(case["difficulty"]), (tuple(Row(*row.split(":")) for row in case["rows"]),))
        began = process_time()
        advice = best_move(position, lexicon)
        seconds.append(process_time() - began)
        right += advice.total == case["total"]
        proven += advice.proven
        if advice.total != case["total"] or not advice.proven:
            click.echo(f"{case}: total {advice.total}, proven {advice.proven}")
    click.echo(f"{len(cases)} positions: {right} exact, {proven} proven, median {1000 * median(seconds):.1f} ms of CPU")
    totals = [play_every_answer(opener, difficulty, lexicon) for opener, difficulty, _ in RECORDS]
    sys.exit(right < len(cases) or totals != [record for *_, record in RECORDS])


@main.command()
@click.argument("books", nargs=-1, type=click.Choice(list(BOOKS)), metavar="[BOOK]...")
def book(books: tuple[str, ...]) -> None:
    """Second hints and reviews after 50 popular openers, and after 10 other answers that the book lacks."""
    for name in books or BOOKS:
        rules, lexicon = start_of(name)
        best_move(Position(rules, ((),)), lexicon)  # loads the lists and the book
        pages = _books(rules.language)[key(rules, lexicon)]
        others = Random(0).sample([word for word in lexicon.answers if word not in pages], 10)
        click.echo(f"{name}, popular: {after_openers(popular(lexicon)[:50], rules, lexicon)}")
        click.echo(f"{name}, others: {after_openers(others, rules, lexicon)}")


def after_openers(openers: list[str], rules: Rules, lexicon: Lexicon) -> str:
    """Each opener meets eight random answers. One of those games is played out and reviewed."""
    rng, hints, proven, reviews = Random(0), [], [], []
    for opener in openers:
        secrets = rng.sample([word for word in lexicon.answers if word != opener], 8)
        games = [Game(rules, (secret,), (opener,)) for secret in secrets]
        for game in games:
            began = monotonic()
            proven.append(best_move(game.position, lexicon).proven)
            hints.append(monotonic() - began)
        game, began = played_out(games[0], lexicon, rng), monotonic()
        review(game, lexicon)
        reviews.append(monotonic() - began)
    return (
        f"{fmean(proven):.1%} of {len(hints)} hints proven, {fmean(seconds < 0.25 for seconds in hints):.1%} within"
        f" 250 ms; median review {1000 * median(reviews):.0f} ms"
    )


def played_out(game: Game, lexicon: Lexicon, rng: Random) -> Game:
    """As by a player who tries any answer that fits."""
    while not game.position.over:
        game = game.play(rng.choice(candidates(lexicon.answers, game.position.boards[0])), lexicon)
    return game


@main.command()
def shipped() -> None:
    """Whole games on the shipped five-letter lists."""
    lexicon = Lexicon.load()
    for difficulty in Difficulty:
        play_every_answer(best_move(Position(Rules(difficulty), ((),)), lexicon).word, difficulty, lexicon)


@main.command()
@click.option("--games", default=1, show_default=True, help="For each length of each variant.")
def variants(games: int) -> None:
    """Time and memory in every variant, after a random first word, each game with its own veto."""
    rng = Random(0)
    lexicons = [Lexicon.load(length) for length in LANGUAGES["en"].lengths]
    for name in "normal", "hard", "ultra", "challenge", "adversarial", "2 boards", "4 boards":
        hints: list[tuple[float, bool]] = []
        reviews = []
        for whole in lexicons * games:
            lexicon = whole.without([rng.choice(whole.answers)])
            lexicon = lexicon.widened if name == "challenge" else lexicon
            game = Game.start(rules_of(name, lexicon.length), lexicon, rng=rng)
            while not game.position.over:
                began = monotonic()
                advice = best_move(game.position, lexicon, HINT_SECONDS)
                hints.append((monotonic() - began, advice.proven))
                game = game.play(advice.word if game.guesses else rng.choice(sorted(lexicon.guesses)), lexicon)
            began = monotonic()
            review(game, lexicon, REVIEW_SECONDS)
            reviews.append(monotonic() - began)
        seconds, proven = zip(*hints, strict=True)
        click.echo(
            f"{name}: {sum(proven)} of {len(hints)} hints proven, median {1000 * median(seconds):.0f} ms,"
            f" slowest {max(seconds):.2f} s; slowest review {max(reviews):.2f} s; peak {peak_memory()}"
        )


def rules_of(name: str, length: int) -> Rules:
    return {
        "hard": Rules(Difficulty.HARD, length),
        "ultra": Rules(Difficulty.ULTRA, length),
        "adversarial": Rules(length=length, mode=Mode.ADVERSARIAL),
        "2 boards": Rules(length=length, boards=2),
        "4 boards": Rules(length=length, boards=4),
    }.get(name, Rules(length=length))


def peak_memory() -> str:
    status = Path("/proc/self/status")
    if not status.exists():
        return "measured on Linux only"
    return f"{int(status.read_text().split('VmHWM:')[1].split()[0]) // 1024} MiB"


def play_every_answer(opener: str, difficulty: Difficulty, lexicon: Lexicon) -> int:
    began = process_time()
    results = simulate(optimal, lexicon, opening=[opener], difficulty=difficulty)
    click.echo(
        f"{opener}, {difficulty}: won {results.wins} of {results.games} in {results.total_guesses} guesses"
        f" ({results.mean_guesses:.4f} a game), {process_time() - began:.1f} s of CPU"
    )
    return results.total_guesses


if __name__ == "__main__":
    main()

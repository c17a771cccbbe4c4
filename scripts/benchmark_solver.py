"""Measure the solver, for docs/performance.md. It exits with 1 if a total differs from the known optimum."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, process_time

import click

from wordle.feedback import Row, score
from wordle.game import Difficulty, Game, Mode, Position, Rules
from wordle.lexicon import LENGTHS, Lexicon
from wordle.solver import best_move, optimal, review

RECORDS = (("salet", Difficulty.NORMAL, 7920), ("crane", Difficulty.NORMAL, 7930), ("salet", Difficulty.HARD, 8122))
HINT_SECONDS, REVIEW_SECONDS = 2.0, 4.0


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--folder", envvar="WORDLE_REFERENCE", type=click.Path(exists=True, file_okay=False, path_type=Path))
def reference(folder: Path | None) -> None:
    """Positions and whole games with known optima, on the original lists."""
    if folder is None:
        click.echo("Skipped: set WORDLE_REFERENCE to the folder of the original lists, which are not ours to ship.")
        return
    answers, guesses = ((folder / name).read_text().split() for name in ("answers-2315.txt", "guesses-12972.txt"))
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
    lexicons = [Lexicon.load(length) for length in LENGTHS]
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
    games = [list(guesses_for(answer, opener, difficulty, lexicon)) for answer in lexicon.answers]
    seconds = process_time() - began
    won = [len(game) for game, answer in zip(games, lexicon.answers, strict=True) if game[-1] == answer]
    click.echo(
        f"{opener}, {difficulty}: won {len(won)} of {len(games)} in {sum(won)} guesses"
        f" ({sum(won) / len(won):.4f} a game), {seconds:.1f} s of CPU"
    )
    return sum(won)


def guesses_for(answer: str, opener: str, difficulty: Difficulty, lexicon: Lexicon) -> Iterator[str]:
    rules, word = Rules(difficulty), opener
    yield word
    strategy = optimal(Position(rules, ((Row(word, score(word, answer)),),)), lexicon, Random(0))
    for turn in range(1, rules.turns):
        if word == answer:
            return
        word = next(strategy) if turn == 1 else strategy.send(score(word, answer))
        yield word


if __name__ == "__main__":
    main()

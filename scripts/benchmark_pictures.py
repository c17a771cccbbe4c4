"""Measure the CPU time and size of each kind of picture: python -m scripts.benchmark_pictures"""

from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from random import Random
from statistics import median, quantiles
from time import process_time

from PIL import Image

from wordle.advice import TurnReview
from wordle.game import Game, Rules
from wordle.lexicon import Lexicon
from wordle.render.charts import draw_distribution, draw_review
from wordle.render.picture import draw_board

_SAMPLES = 200

_Drawing = Callable[[], bytes]


def _full_boards(rules: Rules, rng: Random) -> list[_Drawing]:
    """Different games with every turn played, so that the caches gain no more than they would in use."""
    lexicon = Lexicon.load(rules.length)
    drawings: list[_Drawing] = []
    for _ in range(_SAMPLES):
        words = tuple(rng.sample(lexicon.answers, rules.boards + rules.turns))
        game = Game(rules, words[: rules.boards], words[rules.boards :])
        drawings.append(partial(draw_board, game.position, lexicon.alphabet))
    return drawings


def _distribution(rng: Random) -> _Drawing:
    series = {title: [rng.randrange(100_000) for _ in range(9)] for title in ("Daily", "Channel games")}
    return partial(draw_distribution, series)


def _review(rng: Random) -> _Drawing:
    turns = [TurnReview("midnight", 2, 1, rng.randint(0, 100), rng.randint(0, 100), None, True) for _ in range(9)]
    return partial(draw_review, turns)


def _report(name: str, drawings: Sequence[_Drawing]) -> None:
    times, sizes = [], []
    for draw in drawings:
        start = process_time()
        picture = draw()
        times.append((process_time() - start) * 1000)
        sizes.append(len(picture) / 1000)
    width, height = Image.open(BytesIO(picture)).size
    figures = (times[0], median(times), quantiles(times, n=100)[-1], median(sizes))
    print(f"{name:<22}{f'{width}x{height}':>9}" + "".join(f"{figure:>11.1f}" for figure in figures))


def _main() -> None:
    rng = Random(0)
    print(f"{'':<22}{'pixels':>9}" + "".join(f"{title:>11}" for title in ("first ms", "median ms", "p99 ms", "kB")))
    for boards, length in ((1, 5), (1, 8), (2, 5), (2, 8), (4, 5), (4, 8)):
        _report(f"{boards} x {length} letters", _full_boards(Rules(length=length, boards=boards), rng))
    _report("distribution, 2 x 9", [_distribution(rng) for _ in range(_SAMPLES)])
    _report("review, 9 turns", [_review(rng) for _ in range(_SAMPLES)])


if __name__ == "__main__":
    _main()

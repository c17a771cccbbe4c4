"""Work out the first moves that ship in wordle/data/openers.json. Run it again whenever the word lists change."""

import json
from dataclasses import asdict
from itertools import product

import click

from wordle.game import Difficulty, Mode, Position, Rules
from wordle.lexicon import LENGTHS, Lexicon
from wordle.solver import _openers
from wordle.solver._clock import Clock
from wordle.solver._hint import find_best_move


@click.command(help=__doc__)
@click.option("--seconds", default=40.0, show_default=True, help="The most to spend on each of the 30 openers.")
def main(seconds: float) -> None:
    lines = []
    for length in LENGTHS:
        lexicon = Lexicon.load(length)
        for mode, difficulty in product(Mode, Difficulty):
            rules = Rules(difficulty, length, mode=mode)
            advice = find_best_move(Position(rules, ((),)), lexicon, Clock(seconds))
            click.echo(f"{length} {mode} {difficulty}: {advice.word}, total {advice.total}, proven {advice.proven}")
            lines.append(f'  "{_openers.key(rules, lexicon)}": {json.dumps(asdict(advice))}')
    _openers.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

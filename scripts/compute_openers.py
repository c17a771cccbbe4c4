"""Work out the first moves that ship in wordle/data/openers.json. Run it again whenever the word lists change.

Make the books first. It saves after each opener and keeps those whose lists have not changed, so it can be stopped and
run again.
"""

import json
from collections.abc import Iterator
from itertools import product
from math import inf
from typing import Any

import click
import numpy as np

from wordle.game import Difficulty, Mode, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.solver._book import OPENERS, key
from wordle.solver._clock import Clock
from wordle.solver._costs import UNLIMITED, Choice
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(list(LANGUAGES)))
@click.option("--seconds", default=6.0, show_default=True, help="The budget of the search for each opener.")
def main(languages: tuple[str, ...], seconds: float) -> None:
    for language in languages or LANGUAGES:
        starts = {key(rules, lexicon): (rules, lexicon) for rules, lexicon in variants(language)}
        for name, (rules, lexicon) in starts.items():
            if name not in load():
                click.echo(f"{name}: {store(*search(rules, lexicon, seconds))}")
        save({name: opener for name, opener in load().items() if name in starts or name.split()[0] != language})


def variants(language: str) -> Iterator[tuple[Rules, Lexicon]]:
    for length in LANGUAGES[language].lengths:
        lexicon = Lexicon.load(length, language=language)
        for mode, difficulty in product(Mode, Difficulty):
            yield Rules(difficulty, length, mode=mode, language=language), lexicon
        if length == 5:  # the length of games played elsewhere
            for difficulty in Difficulty:
                yield Rules(difficulty, length, language=language), lexicon.likely


def search(rules: Rules, lexicon: Lexicon, seconds: float) -> tuple[Problem, list[Choice]]:
    problem = Problem(Position(rules, ((),)), lexicon, Clock(seconds, deadline=inf))
    first = FirstMoveSearch(problem)
    if first.stored_costs:
        return problem, best_among(first.stored_costs, problem)
    # What was best before the lists changed is likely to be so still.
    variant = key(rules, lexicon).rpartition(" ")[0]
    former = (word for name, opener in load().items() if name.startswith(variant) for word in opener["moves"])
    playable = np.intersect1d(problem.vocabulary.ids(former), problem.guesses).tolist()
    first.shortlist = list(dict.fromkeys(playable + first.shortlist))
    choices = first.best_and_everyday()
    if any(choice.cost == UNLIMITED for choice in choices):  # an estimate is not worth shipping
        return search(rules, lexicon, 2 * seconds)
    return problem, choices


def best_among(costs: dict[str, int], problem: Problem) -> list[Choice]:
    """The best of these words, and the best everyday one if that differs."""
    choices = [Choice(problem.vocabulary.id_of[word], cost) for word, cost in costs.items()]
    best, *others = sorted(choices, key=lambda choice: (choice.cost, problem.rank[choice.guess]))
    everyday = [choice for choice in others if problem.is_everyday[choice.guess]]
    return [best] if problem.is_everyday[best.guess] else [best, *everyday[:1]]


def store(problem: Problem, choices: list[Choice]) -> dict[str, Any]:
    moves = {problem.vocabulary.words[choice.guess]: choice.cost for choice in choices}
    opener = {"moves": moves, "proven": choices[0].proven}
    save(load() | {key(problem.position.rules, problem.lexicon): opener})
    return opener


def load() -> dict[str, Any]:
    openers: dict[str, Any] = json.loads(OPENERS.read_text(encoding="utf-8"))
    return openers


def save(openers: dict[str, Any]) -> None:
    draft = OPENERS.with_suffix(".part")
    draft.write_text(line_for_each(openers) + "\n", encoding="utf-8")
    draft.replace(OPENERS)


def line_for_each(entries: dict[str, Any]) -> str:
    """JSON with a line for each entry, so that a change is easy to read."""
    lines = (f'  "{name}": {json.dumps(entries[name], ensure_ascii=False)}' for name in sorted(entries))
    return "{\n" + ",\n".join(lines) + "\n}"


if __name__ == "__main__":
    main()

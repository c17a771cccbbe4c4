"""Prove which first word needs the fewest guesses on five-letter lists, in normal difficulty.

Every word gets a line in the file PROGRESS: its exact total, or a bound that rules it out. Run the command again
with the same file to go on where it stopped. On the shipped lists, the result goes into wordle/data/openers.json.
"""

from collections import Counter
from pathlib import Path

import click
from compute_openers import best_among, store

from wordle.game import Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.solver._book import key
from wordle.solver._clock import Clock
from wordle.solver._costs import LOSS, UNLIMITED
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem
from wordle.wordfile import read_words

_TRIED_FIRST = 20  # promising words, whose best total then rules out the rest
_LIST = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("progress", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option("--answers", type=_LIST, help="In place of the shipped answers.")
@click.option("--guesses", type=_LIST, help="In place of the shipped guesses.")
def main(progress: Path, language: str, answers: Path | None, guesses: Path | None) -> None:
    own_answers, own_guesses = (read_words(path).words if path else None for path in (answers, guesses))
    rules, lexicon = Rules(language=language), Lexicon.load(5, own_answers, own_guesses, language)
    problem = Problem(Position(rules, ((),)), lexicon, Clock())
    search = FirstMoveSearch(problem)
    if not search.exact:
        raise click.ClickException(f"{len(lexicon.answers):,} answers are too many to search.")
    words = problem.vocabulary.words
    costs = resume(progress, key(rules, lexicon)) | search.stored_costs
    best = min(costs.values(), default=UNLIMITED)

    promising = [words[guess] for guess in search.shortlist[:_TRIED_FIRST]]
    everything = alike_together([words[guess] for guess in problem.guesses], lexicon)
    left = [word for word in dict.fromkeys(promising + everything) if word not in costs]
    with progress.open("a", encoding="utf-8", buffering=1) as file, click.progressbar(left, show_pos=True) as bar:
        for word in bar:
            costs[word] = search.exact.cost(word, best + 1)  # so a tie is worked out exactly
            file.write(f"{word} {'=' if costs[word] <= best else '>='} {costs[word]}\n")
            best = min(best, costs[word])

    ids = problem.vocabulary.id_of
    winners = sorted((word for word in costs if costs[word] == best), key=lambda word: problem.rank[ids[word]])
    lost, total = divmod(best, LOSS)
    click.echo(f"Best of {len(costs):,} first words: {', '.join(winners)}, with {total:,} guesses and {lost} lost.")
    if not answers and not guesses:
        choices = best_among(search.stored_costs | dict.fromkeys(winners, best), problem)
        choices[0].proven = True
        store(problem, choices)


def resume(progress: Path, name: str) -> dict[str, int]:
    """The results so far. A last line that was cut short is dropped from the file."""
    text = progress.read_text(encoding="utf-8") if progress.exists() else ""
    if text and not text.startswith(f"{name}\n"):
        raise click.ClickException(f"{progress} is not the progress on these word lists. Name another file.")
    lines = text.split("\n")[1:-1]
    progress.write_text("".join(f"{line}\n" for line in (name, *lines)), encoding="utf-8")
    return {word: int(cost) for word, _, cost in map(str.split, lines)}


def alike_together(words: list[str], lexicon: Lexicon) -> list[str]:
    """Words that share their commonest letters make much the same groups, so each lends its bounds to the next."""
    holders = Counter(letter for answer in lexicon.answers for letter in set(answer))

    def letters_then_places(word: str) -> tuple[list[int], list[tuple[int, int]]]:
        tiles = sorted((-holders[letter], place) for place, letter in enumerate(word))
        return sorted(-holders[letter] for letter in set(word)), tiles

    return sorted(words, key=letters_then_places)


if __name__ == "__main__":
    main()

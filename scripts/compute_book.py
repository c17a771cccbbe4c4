"""Work out wordle/data/book.json: for strong and popular English openers, the exact total and the best replies.

Run it again whenever the five-letter lists change. It saves after each opener, so it can be stopped and run again.
"""

import json
from typing import Any

import click
import numpy as np
from compute_openers import line_for_each

from wordle.feedback import Row, partition
from wordle.game import Position, Rules
from wordle.lexicon import Lexicon
from wordle.solver._book import BOOK, key
from wordle.solver._clock import Clock
from wordle.solver._estimate import estimate
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem
from wordle.solver._table import Table

# Model-chosen, as first words that players are often said to use. No count of real games is behind it.
POPULAR = """
    adieu audio stare raise arise crane slate house irate train great heart aisle dream ocean about arose steam
    least tears ouija roate soare salet trace crate share saute later alone earth stern stone store stair story
    mouse media radio canoe louse pious noise raile orate ratio roast react learn leant lance clear cream bread
    beast feast meaty steak table teary tales rates reast stale stain saint snare spare scare shale slice slant
    plant plate place plane peace pears pearl party paste point pause power water weary wheat world words hello
    happy heard hates horse haste early ideal alert alter atone adore abide abode after agile anime apple aside
    beach blame brain brave break chair chase cheat clean cloud crown dealt drain faith first flame frame fruit
    ghost grace grate guide laser leave light money mount music night ounce quiet reach ready round route shine
    shore shout siren smart smile sound south space speak stand start stark tired touch trail trade tried young
"""
_STRONGEST = 100  # by each of two measures, which mostly agree
_LARGE_GROUP = 20  # words; a smaller group is searched in a few hundredths of a second


@click.command(help=__doc__)
def main() -> None:
    lexicon = Lexicon.load()
    name = key(Rules(), lexicon)
    pages = json.loads(BOOK.read_text(encoding="utf-8")).get(name, {})
    wanted = dict.fromkeys([*strongest(lexicon), *POPULAR.split()])
    with click.progressbar([word for word in wanted if word not in pages], show_pos=True, item_show_func=str) as words:
        for word in words:
            pages[word] = page_for(word, lexicon)
            draft = BOOK.with_suffix(".part")
            draft.write_text(f'{{"{name}": {line_for_each(pages)}}}\n', encoding="utf-8")
            draft.replace(BOOK)
    click.echo(f"The book has {len(pages)} openers in {BOOK.stat().st_size:,} bytes.")


def strongest(lexicon: Lexicon) -> list[str]:
    """The words that make the most groups, and those that the solver's estimate likes best."""
    problem = Problem(Position(Rules(), ((),)), lexicon, Clock())
    groups = Table(problem, tuple(problem.boards[0].tolist()), problem.guesses, 0).groups
    by_groups = [problem.vocabulary.words[guess] for guess in problem.guesses[np.argsort(-groups, kind="stable")]]
    by_estimate = sorted(by_groups, key=lambda word: estimate(problem, word))
    return by_groups[:_STRONGEST] + by_estimate[:_STRONGEST]


def page_for(opener: str, lexicon: Lexicon) -> dict[str, Any]:
    cost, replies = len(lexicon.answers), {}
    for colours, group in sorted(partition(opener, lexicon.answers).items()):
        if group == [opener]:
            continue
        problem = Problem(Position(Rules(length=lexicon.length), ((Row(opener, colours),),)), lexicon, Clock())
        search = FirstMoveSearch(problem)
        best = search.best()
        if not best.proven:
            raise click.ClickException(f"The reply to {opener}:{colours} needs more memory than a search may use.")
        cost += best.cost
        if len(group) >= _LARGE_GROUP:
            replies[colours] = {problem.vocabulary.words[each.guess]: each.cost for each in search.with_everyday(best)}
    return {"cost": cost, "replies": replies}


if __name__ == "__main__":
    main()

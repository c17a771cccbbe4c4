"""Work out the books in wordle/data: for strong and popular openers, the exact total and the best replies.

Run it again whenever five-letter lists change. It saves after each opener, so it can be stopped and run again.
A book is named by its language and kind, such as de-normal. English also has en-hard and en-likely.
"""

import json
from collections import Counter
from typing import Any

import click
import numpy as np
from compute_openers import line_for_each

from wordle.feedback import Row, partition
from wordle.game import Difficulty, Position, Rules
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.solver._book import DATA, key
from wordle.solver._clock import Clock
from wordle.solver._estimate import estimate
from wordle.solver._first_move import FirstMoveSearch
from wordle.solver._problem import Problem
from wordle.solver._table import Table

# Model-chosen, as English first words that players are often said to use, the most popular first.
# No count of real games is behind it.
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
BOOKS = {f"{code}-normal": 100 for code in LANGUAGES} | {"en-normal": 200, "en-hard": 200, "en-likely": 120}
"""How many popular words each has. A page in hard or on the likely answers takes ten times as long."""
_VOWELS = frozenset("aeiouyåäöüıąęóаеиоуыэюяєії")
_LARGE_GROUP = 20  # words; a smaller group is searched in a few hundredths of a second


@click.command(help=__doc__)
@click.argument("books", nargs=-1, type=click.Choice(list(BOOKS)), metavar="[BOOK]...")
def main(books: tuple[str, ...]) -> None:
    for book in books or BOOKS:
        rules, lexicon = start_of(book)
        name, file = key(rules, lexicon), DATA / rules.language / f"book-{book.partition('-')[2]}.json"
        pages = json.loads(file.read_text(encoding="utf-8")).get(name, {}) if file.exists() else {}
        wanted = dict.fromkeys([*popular(lexicon)[: BOOKS[book]], *strongest(rules, lexicon, BOOKS[book] // 10)])
        missing = [word for word in wanted if word not in pages]
        with click.progressbar(missing, label=book, show_pos=True, item_show_func=str) as words:
            for word in words:
                pages[word] = page_for(word, rules, lexicon)
                draft = file.with_suffix(".part")
                draft.write_text(f'{{"{name}": {line_for_each(pages)}}}\n', encoding="utf-8")
                draft.replace(file)
        click.echo(f"{book} has {len(pages)} openers in {file.stat().st_size:,} bytes.")


def start_of(book: str) -> tuple[Rules, Lexicon]:
    language, _, kind = book.partition("-")
    lexicon = Lexicon.load(language=language)
    rules = Rules(Difficulty.HARD if kind == "hard" else Difficulty.NORMAL, language=language)
    return rules, lexicon.likely if kind == "likely" else lexicon


def popular(lexicon: Lexicon) -> list[str]:
    """Where we know of no favourites: well-known words that test the commonest letters, or the most vowels."""
    if lexicon.language.code == "en":
        return POPULAR.split()
    holders = Counter(letter for answer in lexicon.answers for letter in set(answer))
    by_letters = sorted(lexicon.everyday[:1500], key=lambda word: -sum(holders[letter] for letter in set(word)))
    by_vowels = sorted(by_letters, key=lambda word: -len(_VOWELS.intersection(word)))
    return list(dict.fromkeys(word for pair in zip(by_letters, by_vowels, strict=True) for word in pair))


def strongest(rules: Rules, lexicon: Lexicon, count: int) -> list[str]:
    """The words that make the most groups, and the words and everyday words that the estimate likes best."""
    problem = Problem(Position(rules, ((),)), lexicon, Clock())
    groups = Table(problem, tuple(problem.boards[0].tolist()), problem.guesses, 0).groups
    by_groups = [problem.vocabulary.words[guess] for guess in problem.guesses[np.argsort(-groups, kind="stable")]]
    by_estimate = sorted(by_groups[:2000], key=lambda word: estimate(problem, word))
    everyday = [word for word in by_estimate if problem.is_everyday[problem.vocabulary.id_of[word]]]
    return by_groups[:count] + by_estimate[:count] + everyday[:count]


def page_for(opener: str, rules: Rules, lexicon: Lexicon) -> dict[str, Any]:
    cost, replies = len(lexicon.answers), {}
    for colours, group in sorted(partition(opener, lexicon.answers).items()):
        if group == [opener]:
            continue
        problem = Problem(Position(rules, ((Row(opener, colours),),)), lexicon, Clock())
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

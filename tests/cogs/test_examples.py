"""The examples that /solve and /review show must work for whoever reads them."""

import re

import pytest

from tests.cogs.test_hints import spoilers
from tests.world import running, sending
from wordle.catalogue import catalogue_for
from wordle.language import LANGUAGES
from wordle.lexicon import Lexicon
from wordle.render.refusals import not_known


def example(world, command, code):
    """What ends the description of the command's first option."""
    description = world.bot.tree.get_command(command).parameters[0].description
    return catalogue_for(code)(description).rpartition(": ")[2]


@pytest.mark.slow
async def test_every_example_works_in_every_language(database_url):
    lexicons = {code: Lexicon.load(language=code) for code in LANGUAGES}
    async with running(database_url) as world:
        for code, lexicon in lexicons.items():
            say, rows, words = catalogue_for(code), example(world, "solve", code), example(world, "review", code)
            for typed in (rows, words):
                played = {word.partition(":")[0] for word in typed.split()}
                assert played <= set(lexicon.answers), code
                # Or a server of that other language would take them for its own.
                assert [other for other in lexicons if played <= lexicons[other].guesses] == [code]
            (row,) = re.findall(r"\w+:[gyb]+", (await world.alice.slash("solve", rows="?", language=code)).text)
            with sending(locale=code):
                solved = await world.alice.slash("solve", rows=rows)
                reviewed = await world.alice.slash("review", words=words)
                suggested = await world.alice.slash("solve", rows=row, language=code)
            world.clock.advance(minutes=1)

            assert set(map(lexicon.language.capitals, lexicon.answers)) & set(re.findall(r"\|\|(\w+)", solved.text))
            assert say.plural("Won in {count} guess.", "Won in {count} guesses.", 3) in reviewed
            assert spoilers(suggested) and row.partition(":")[0] in lexicon.answers
            assert not any(not_known("", say) in reply for reply in (solved, reviewed, suggested)), code

"""Every feature is played in two made-up languages: one that exposes stray English, and one with the longest texts."""

import gettext
import re
from functools import cache

import pytest

from bot.service.refusals import Refusal
from bot.ui.refusals import refusal_card
from scripts import catalogues
from tests.tour import TOURS
from tests.world import running, speaking
from wordle.catalogue import Catalogue
from wordle.language import LANGUAGES

# What is the same in every language: code, Discord's markup, words of the game, names, file names and meanings.
NOT_PROSE = re.compile(
    r"`[^`]*`|<[^<>]*>|Wordle|Alice|Bob|Admin|Christopher\S*|Player\S*|\S+\.(txt|csv)|^> .*$|"
    + "|".join(language.name for language in LANGUAGES.values()),
    re.MULTILINE,
)
WIDE = {code: code + 0xFEE0 for code in (*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1))}


@cache
def _extracted():
    return {
        text for message in catalogues.template() for text in (message.id if message.pluralizable else [message.id])
    }


class FullWidth(gettext.NullTranslations):
    def gettext(self, message):
        assert message in _extracted(), "A translator would never see this. Mark it with `later`."
        return re.sub(r"\{\w+\}|`[^`]*`|([A-Za-z]+)", lambda m: m[1].translate(WIDE) if m[1] else m[0], message)

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


def texts(sent):
    """Each piece of text in a request, with the field that holds it."""
    if isinstance(sent, dict):
        for field, value in sent.items():
            if field in ("content", "label", "title", "description", "placeholder") and isinstance(value, str):
                yield field, value
            else:
                yield from texts(value)
    elif isinstance(sent, list):
        for item in sent:
            yield from texts(item)


async def sent_on_tour(url, name, say):
    with speaking(say):
        async with running(url, TOURS[name].ANSWERS) as world:
            world.env.http_requests.clear()
            assert [scene async for scene in TOURS[name].scenes(world)]
            return [request.json for request in world.env.http_requests]


@pytest.mark.slow
@pytest.mark.parametrize("name", TOURS)
async def test_no_text_bypasses_the_catalogue(database_url, name):
    sent = await sent_on_tour(database_url, name, Catalogue("ru", FullWidth()))
    assert {text for _, text in texts(sent) if re.search(r"[a-z]{2}", NOT_PROSE.sub("", text))} == set()


async def test_every_refusal_has_a_view(database_url):
    def kinds(parent):
        return [kind for child in parent.__subclasses__() for kind in kinds(child)] or [parent]

    async with running(database_url):  # which loads every feature
        assert [kind for kind in kinds(Refusal) if refusal_card.dispatch(kind) is refusal_card.dispatch(object)] == []

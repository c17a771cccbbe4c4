"""Every feature is played in a made-up language, which exposes stray English and is as long as any real one."""

import gettext
import re
from functools import cache

import pytest

from bot.service.refusals import Refusal
from bot.ui.actions import Action
from bot.ui.refusals import refusal_card
from scripts import catalogues
from tests.tour import TOURS
from tests.world import running, speaking
from wordle.catalogue import Catalogue, translated
from wordle.language import LANGUAGES

# What is the same in every language: code, Discord's markup, words of the game, names, file names and meanings.
NOT_PROSE = re.compile(
    r"`[^`]*`|<[^<>]*>|Wordle|Alice|Bob|Admin|Christopher\S*|Player\S*|\S+\.(txt|csv)|^> .*$|"
    + "|".join(language.name for language in LANGUAGES.values()),
    re.MULTILINE,
)
WIDE = {code: code + 0xFEE0 for code in (*range(ord("a"), ord("z") + 1), *range(ord("A"), ord("Z") + 1))}
BUTTON, TEXT, FORM_LABEL = 2, 10, 18  # Discord's types of component


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


@cache
def longest():
    """For each sentence in the code, the length of its longest translation."""
    lengths = {english: len(english) for message in catalogues.template() for english in forms(message.id)}
    for message in (message for language in translated() for message in catalogues.read(language)):
        for english in filter(lengths.get, forms(message.id)):
            lengths[english] = max(lengths[english], *map(len, forms(message.string)))
    return lengths


class FullWidth(gettext.NullTranslations):
    def gettext(self, message):
        assert message in longest(), "A translator would never see this. Mark it with `translatable`."
        wide = re.sub(r"\{\w+\}|`[^`]*`|([A-Za-z]+)", lambda m: m[1].translate(WIDE) if m[1] else m[0], message)
        return wide.ljust(longest()[message], "ー")

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


def objects(sent):
    if isinstance(sent, dict):
        yield sent
    for child in sent.values() if isinstance(sent, dict) else sent if isinstance(sent, list) else ():
        yield from objects(child)


def texts(sent):
    """Each piece of text in a request, with the most characters that Discord allows there."""
    for part in objects(sent):
        limits = {
            "content": 4000 if part.get("type") == TEXT else 2000,
            "label": 80 if part.get("type") == BUTTON else 45,
            "title": 45,
            "description": 100 if part.get("type") == FORM_LABEL else 1024,
        }
        yield from ((part[field], limit) for field, limit in limits.items() if isinstance(part.get(field), str))


@pytest.mark.slow
@pytest.mark.parametrize("name", TOURS)
async def test_no_text_bypasses_the_catalogue_or_is_too_long_in_any_language(database_url, name, caplog):
    with speaking(Catalogue("ru", FullWidth())):
        async with running(database_url, TOURS[name].ANSWERS) as world:
            world.add_tiles()
            world.env.http_requests.clear()
            assert [scene async for scene in TOURS[name].scenes(world)]
            requests = [request.json for request in world.env.http_requests]
    assert not [record.exc_info for record in caplog.records if record.exc_info]
    assert {text for text, _ in texts(requests) if re.search(r"[a-z]{2}", NOT_PROSE.sub("", text))} == set()
    assert {text for text, limit in texts(requests) if len(text) > limit} == set()
    assert (
        max(sum(len(part["content"]) for part in objects(sent) if part.get("type") == TEXT) for sent in requests)
        <= 4000
    )


@pytest.mark.slow
async def test_every_description_of_a_command_is_translated_and_fits(database_url):
    with speaking(Catalogue("ru", FullWidth())):
        async with running(database_url) as world:
            (registered,) = (request.json for request in world.env.http_requests if request.method == "PUT")
    described = [part for part in objects(registered) if part.get("description")]
    assert described and all(len(part["description_localizations"]["en-US"]) <= 100 for part in described)
    assert not any(part.get("name_localizations") for part in objects(registered))


async def test_every_refusal_has_a_view(database_url):
    def kinds(parent):
        return [kind for child in parent.__subclasses__() for kind in kinds(child)] or [parent]

    async with running(database_url):  # which loads every feature
        assert [kind for kind in kinds(Refusal) if refusal_card.dispatch(kind) is refusal_card.dispatch(object)] == []


async def test_every_action_has_a_handler(database_url):
    async with running(database_url) as world:
        assert set(world.bot.router._handlers) == set(Action.__subclasses__())

"""Sharing searches between players and workers. The workers here only pretend, and end when a test says so."""

import asyncio
import threading
from dataclasses import replace

import pytest

from bot.errors import Unavailable
from bot.runtime.limits import Limits
from bot.runtime.solver import Solver
from bot.service.refusals import SolverBusy, StillSearching, TooOften
from bot.service.solve import LikelyWords
from bot.service.wordlists import HintWords, WordLists
from bot.store.records import Place, Request
from wordle.advice import Advice
from wordle.feedback import Row
from wordle.game import Position, Rules

WORDS = HintWords(WordLists().default(), 5, frozenset(), any_word=False)
PROVEN = Advice("abide", True, 1, True, 1, 1, 1.0, 1.0)


def request(player=1):
    return Request(1, Place.DM, player, player, player, "Alice", 1000)


def position(number=0, **rules):
    return Position(Rules(**rules), ((Row(f"{number:05}", "bbbbb"),),))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.001)


class Worker:
    def __init__(self, rig):
        self._rig = rig

    def run(self, search, deadline):
        self._rig.runs.append(self)
        self._rig.may_search.wait()
        if isinstance(self._rig.result, Exception):
            raise self._rig.result
        return self._rig.result

    def close(self):
        self._rig.may_search.set()


class Rig:
    def __init__(self, workers):
        self.runs, self.result, self.may_search = [], PROVEN, threading.Event()
        self.may_search.set()
        self.limits = Limits()
        self.solver = Solver(self.limits.searches, lambda **_: Worker(self), workers)

    def ask(self, subject, player=1, words=WORDS):
        return asyncio.ensure_future(self.solver.best_move(request(player), subject, words, lambda: None))


@pytest.fixture
def rig(request):
    rig = Rig(getattr(request, "param", 1))
    yield rig
    rig.solver.close()


async def test_a_position_is_searched_once_for_each_list_and_rules(rig):
    crowd = [rig.ask(position(), player) for player in range(3 * 12)]
    assert set(await asyncio.gather(*crowd)) == {await rig.ask(position())} == {PROVEN} and len(rig.runs) == 1
    await rig.ask(position(difficulty="hard"))
    await rig.ask(position(), words=replace(WORDS, vetoed=frozenset({"abide"})))
    await rig.ask(position(), words=replace(WORDS, word_list=WordLists(["abide"]).default()))
    await rig.ask(position(), words=LikelyWords(WORDS.word_list, 5, frozenset(), any_word=False))
    assert len(rig.runs) == 5


async def test_a_failure_reaches_all_who_wait_and_is_not_remembered(rig):
    rig.result = Unavailable("died")
    assert await asyncio.gather(rig.ask(position()), rig.ask(position()), return_exceptions=True) == [rig.result] * 2
    rig.result = PROVEN
    assert await rig.ask(position()) == PROVEN


async def test_the_least_used_result_is_forgotten(monkeypatch):
    monkeypatch.setattr("bot.runtime.solver._RESULTS_REMEMBERED", 2)
    rig = Rig(1)
    for number in (0, 1, 0, 2, 0, 1):
        await rig.ask(position(number))
    assert len(rig.runs) == 4
    rig.solver.close()


@pytest.mark.parametrize("rig", [3], indirect=True)
async def test_workers_start_only_when_needed_and_the_queue_is_bounded(rig):
    await rig.ask(position(100))
    await rig.ask(position(101))
    assert len(set(rig.runs)) == 1
    rig.may_search.clear()
    waiting = [rig.ask(position(number), number) for number in range(12)]
    await until(lambda: len(rig.runs) == 5)
    with pytest.raises(SolverBusy):
        await rig.ask(position(99))
    assert await rig.ask(position(100)) == PROVEN
    rig.may_search.set()
    await asyncio.gather(*waiting)
    assert len(set(rig.runs)) == 3 and not rig.limits.searches.players


async def test_a_result_that_was_cut_short_is_not_remembered(rig):
    rig.result = hasty = replace(PROVEN, word="hasty", proven=False, cut_short=True)
    assert await rig.ask(position()) == hasty
    rig.result = unproven = replace(PROVEN, proven=False)
    assert await rig.ask(position()) == await rig.ask(position()) == unproven and len(rig.runs) == 2


async def test_one_player_cannot_take_more_than_a_share(rig):
    turn = rig.limits.hints.turn
    async with turn(request()), turn(request()), turn(request(2)):
        with pytest.raises(StillSearching):
            await turn(request()).__aenter__()
    for number in range(15):
        await rig.ask(position(number))
    with pytest.raises(TooOften):
        await rig.ask(position(99))
    assert await rig.ask(position(0)) == await rig.ask(position(99), player=2) == PROVEN


async def test_a_hint_never_waits_for_background_work(rig):
    rig.may_search.clear()
    backlog = [asyncio.ensure_future(rig.solver.in_background(None)) for _ in range(600)]
    await until(lambda: rig.runs)
    hint = rig.ask(position())
    await until(lambda: len(set(rig.runs)) == 2)
    rig.may_search.set()
    await asyncio.gather(hint, *backlog)

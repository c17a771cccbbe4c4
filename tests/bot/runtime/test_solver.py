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


class Rig:
    def __init__(self, workers):
        self.started, self.runs, self.result = 0, [], PROVEN
        self.may_search, self.may_prove = threading.Event(), threading.Event()
        self.may_search.set()
        self.limits = Limits()
        self.solver = Solver(self.limits.searches, self._new_worker, workers)

    def ask(self, subject, player=1, words=WORDS):
        return asyncio.ensure_future(self.solver.best_move(request(player), subject, words, lambda: None))

    def run(self, search, seconds, stop):
        is_proof = seconds > 10
        self.runs.append("proof" if is_proof else "search")
        while not (self.may_prove if is_proof else self.may_search).wait(0.001):
            if stop():
                return replace(PROVEN, word="hasty", proven=False)
        if isinstance(self.result, Exception):
            raise self.result
        return PROVEN if is_proof else self.result

    def close(self):
        self.may_search.set()

    def _new_worker(self):
        self.started += 1
        return self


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
    assert rig.started == 1
    rig.may_search.clear()
    waiting = [rig.ask(position(number), number) for number in range(12)]
    await until(lambda: len(rig.runs) == 5)
    with pytest.raises(SolverBusy):
        await rig.ask(position(99))
    assert await rig.ask(position(100)) == PROVEN
    rig.may_search.set()
    await asyncio.gather(*waiting)
    assert rig.started == 3 and not rig.limits.searches.players


@pytest.mark.parametrize("rig", [1, 2], indirect=True)
async def test_an_idle_worker_finishes_a_proof_and_gives_way_to_a_player(rig):
    rig.result = unproven = replace(PROVEN, proven=False)
    assert await rig.ask(position()) == unproven
    await until(lambda: rig.runs == ["search", "proof"])
    rig.result = PROVEN
    assert await rig.ask(position(1)) == PROVEN and await rig.ask(position()) == unproven
    rig.may_prove.set()
    async with asyncio.timeout(30):
        while await rig.ask(position()) != PROVEN:
            await asyncio.sleep(0.001)
    assert rig.runs == ["search", "proof", "search", "proof"] and rig.started == 1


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

import contextlib
import gc
import os
from unittest import mock

import pytest

from bot.settings import DEFAULTS
from tests.needs import need
from tests.postgres import Cluster, programs


def pytest_configure(config):
    # Where workers must share cores anyway, each keeps to one. Its threads then hand work over far more cheaply.
    if (worker := getattr(config, "workerinput", None)) and hasattr(os, "sched_getaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        if len(cores) < worker["workercount"]:
            os.sched_setaffinity(0, {cores[int(worker["workerid"].removeprefix("gw")) % len(cores)]})


def pytest_collection_finish():
    # Otherwise the collector keeps scanning every imported library.
    gc.freeze()
    gc.set_threshold(10_000)


@contextlib.contextmanager
def _without_settings(folder):
    with mock.patch.dict(os.environ), contextlib.chdir(folder):
        for name in DEFAULTS:
            os.environ.pop(name, None)
        os.environ["LANGUAGE"] = "en"  # the terminal game speaks the system's language
        yield


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_developers_settings(tmp_path_factory):
    """Their environment or `.env` may name a real token and a real database."""
    with _without_settings(tmp_path_factory.mktemp("session")):
        yield


@pytest.fixture(autouse=True)
def _away_from_other_tests_settings(tmp_path):
    """Each test works in its `tmp_path`, and what it loads into the environment ends with it."""
    with _without_settings(tmp_path):
        yield


@pytest.fixture(autouse=True)
def _no_rest_between_batches(monkeypatch):
    """simcord would wait out each one."""
    monkeypatch.setattr("bot.store.batches._REST_SECONDS", 0)


@pytest.fixture(scope="session")
def postgres():
    """Shared by many tests. A test that stops its server makes a `Cluster` of its own."""
    need(programs(), "PostgreSQL's server is not installed (initdb was not found; on Debian: apt install postgresql)")
    with Cluster("fsync=off") as cluster:
        yield cluster


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'wordle.db'}"


@pytest.fixture
def postgres_url(postgres):
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture(params=["database_url", "postgres_url"], ids=["sqlite", "postgres"])
def any_database_url(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def one_attempt(monkeypatch):
    """The first failure of a call to Discord uses up its time."""
    monkeypatch.setattr("bot.delivery.calls._FIRST_PAUSE_SECONDS", 99)

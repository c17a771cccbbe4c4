"""Programs that some tests need, and that pip cannot install."""

import os

import pytest


def need(found, why):
    """Return what was found. If nothing was, skip the test; under `.ci/run`, which installs everything, fail it."""
    if not found:
        (pytest.fail if os.environ.get("WORDLE_CI") else pytest.skip)(why)
    return found

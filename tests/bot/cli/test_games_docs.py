"""The examples in the manual, run as they stand."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.command import wordle_bot

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(autouse=True)
def word_file(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "words.txt").write_text(blocks("terminal.md", "text")[0])


def run(line):
    result = wordle_bot(*line.removeprefix("$ ").split()[1:])
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("line", "".join(blocks("terminal.md", "sh")).splitlines())
def test_commands_run(line):
    assert run(line)


@pytest.mark.parametrize("block", blocks("terminal.md", "console"), ids=lambda block: block.split()[2])
def test_commands_print_what_is_shown(block):
    line, _, shown = block.partition("\n")
    assert run(line) == shown


@pytest.mark.slow
def test_the_repl_game(monkeypatch):
    Path("abide.txt").write_text("abide")
    monkeypatch.setenv("WORDLE_ANSWERS", "abide.txt")
    examples = doctest.DocTestParser().get_examples(blocks("python.md", "pycon")[0])
    typed = "".join(example.source for example in examples)
    shown = subprocess.check_output([sys.executable, "-X", "utf8", "-i"], input=typed, encoding="utf-8")
    assert shown == "".join(example.want for example in examples)


@pytest.mark.slow
@pytest.mark.parametrize("block", blocks("python.md", "pycon")[1:], ids=["library", "strategy"])
def test_the_library(block):
    (strategy,) = blocks("python.md", "python")
    assert len(strategy.splitlines()) <= 10
    names = {}
    exec(strategy, names)
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, names, "python.md", None, 0))
    assert results.attempted
    assert not results.failed

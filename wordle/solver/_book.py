"""Moves worked out in advance. Each belongs to the exact rules and word lists that it was worked out on.

The files give moves as words with their costs: the best move, and after it the best everyday word if that differs.
"""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from wordle.game import Rules
from wordle.lexicon import Lexicon
from wordle.solver._costs import Choice
from wordle.solver._problem import Problem
from wordle.solver._vocabulary import vocabulary_of

DATA = Path(__file__).parents[1] / "data"
OPENERS = DATA / "openers.json"  # for each key: the first moves, and whether proven

_fingerprints: WeakKeyDictionary[Lexicon, str] = WeakKeyDictionary()


def key(rules: Rules, lexicon: Lexicon) -> str:
    if lexicon not in _fingerprints:
        fingerprint = sha256(vocabulary_of(lexicon.guesses).digest)
        for words in lexicon.answers, sorted(lexicon.barred), lexicon.everyday:
            fingerprint.update(f"{' '.join(words)}\n".encode())
        _fingerprints[lexicon] = fingerprint.hexdigest()[:16]
    variant = f"{lexicon.language.code} {rules.length} {rules.mode} {rules.difficulty} {rules.boards}"
    return f"{variant} {_fingerprints[lexicon]}"


def stored_choices(problem: Problem) -> list[Choice]:
    """The best move and any everyday alternative, or nothing if the position was not worked out."""
    if problem.position.guesses:
        moves, proven = _replies(problem), True
    else:
        opener = _read(OPENERS).get(key(problem.position.rules, problem.lexicon), {})
        moves, proven = opener.get("moves", {}), opener.get("proven", False)
    return [Choice(problem.vocabulary.id_of[word], cost, proven) for word, cost in moves.items()]


def stored_costs(problem: Problem) -> dict[str, int]:
    """The words whose exact cost in this position is in the book."""
    if problem.position.guesses:
        return dict(_replies(problem))
    return {word: page["cost"] for word, page in _pages(problem).items()}


def _replies(problem: Problem) -> dict[str, int]:
    if len(problem.position.guesses) != 1:
        return {}
    word, colours = problem.position.boards[0][0]
    moves: dict[str, int] = _pages(problem).get(word, {}).get("replies", {}).get(colours, {})
    return moves


def _pages(problem: Problem) -> dict[str, Any]:
    """For each first word in the book: its cost, and the moves after its colours."""
    return _books(problem.lexicon.language.code).get(key(problem.position.rules, problem.lexicon), {})


@cache
def _books(language: str) -> dict[str, dict[str, Any]]:
    return {name: pages for file in (DATA / language).glob("book-*.json") for name, pages in _read(file).items()}


@cache
def _read(file: Path) -> dict[str, dict[str, Any]]:
    entries: dict[str, dict[str, Any]] = json.loads(file.read_text(encoding="utf-8"))
    return entries

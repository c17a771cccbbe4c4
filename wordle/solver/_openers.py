"""First moves worked out in advance. Each belongs to the exact word lists that it was worked out on."""

import json
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from wordle.advice import Advice
from wordle.game import Position, Rules
from wordle.lexicon import Lexicon
from wordle.solver._dictionary import dictionary_of

FILE = Path(__file__).parents[1] / "data" / "openers.json"


def opener(position: Position, lexicon: Lexicon) -> Advice | None:
    fields = None if position.guesses else _shipped().get(key(position.rules, lexicon))
    return _advice(fields) if fields else None


def key(rules: Rules, lexicon: Lexicon) -> str:
    fingerprint = sha256(dictionary_of(lexicon.guesses).digest)
    for words in lexicon.answers, sorted(lexicon.barred), lexicon.everyday:
        fingerprint.update(f"{' '.join(words)}\n".encode())
    return f"{rules.length} {rules.mode} {rules.difficulty} {rules.boards} {fingerprint.hexdigest()[:16]}"


def _advice(fields: dict[str, Any]) -> Advice:
    everyday = fields["everyday"]
    return replace(Advice(**fields), everyday=everyday and Advice(**everyday))


@cache
def _shipped() -> dict[str, dict[str, Any]]:
    openers: dict[str, dict[str, Any]] = json.loads(FILE.read_text(encoding="utf-8"))
    return openers

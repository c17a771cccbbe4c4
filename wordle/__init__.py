"""The game of Wordle, with no Discord in it. At Python's prompt, `from wordle import *` starts a game."""

# The game's words, once it starts. If they were attributes of the package, `help(wordle)` would play them all.
_moves: dict[str, object] = {}


def __getattr__(name: str) -> object:
    if name in _moves:
        return _moves[name]
    # Python also asks here for a submodule that it has yet to import, so no submodule may have a five-letter name.
    if name in ("__all__", "wordle", "hint") or (len(name) == 5 and name.isalpha()):
        from wordle.repl import _lexicon, _spellings, start

        names = ["wordle", "hint", *_spellings(_lexicon())]
        if name == "__all__":  # `help` reads it too, so only fetching a word starts the game
            return names
        if name in names:
            _moves.update(start(_lexicon()))
            return _moves[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

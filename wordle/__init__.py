"""The game of Wordle, with no Discord in it. At Python's prompt, `from wordle import *` starts a game."""


def __getattr__(name: str) -> object:
    # Python also asks here for a submodule that it has yet to import. None has a name that passes this test.
    if name in ("__all__", "wordle") or (len(name) == 5 and name.isalpha()):
        import wordle.repl

        if (found := wordle.repl._star_import(name)) is not None:
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

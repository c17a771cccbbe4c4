"""Lettered tiles, which are the application's own emoji. Only a player who may see the letters is shown one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.store.records import Style
from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position
from wordle.language import LANGUAGES
from wordle.render.emoji import Tile, draw_tile

# A tile's name ends in one of these. It is short, because it counts towards the length of a message.
_CODES = {
    Tile.GREEN: "g",
    Tile.YELLOW: "y",
    Tile.GREY: "b",
    Tile.ORANGE: "o",
    Tile.BLUE: "u",
    Tile.UNTRIED_KEY: "k",
    Tile.SPENT_KEY: "x",
}
_BLANK = "blank_tile"


class Alphabet(NamedTuple):
    """The tiles that the boards of one language need, in one set of colours."""

    language: str
    contrast: bool

    @property
    def colours(self) -> dict[str, Tile]:
        placed, elsewhere = (Tile.ORANGE, Tile.BLUE) if self.contrast else (Tile.GREEN, Tile.YELLOW)
        return {GREEN: placed, YELLOW: elsewhere, GREY: Tile.GREY}

    def tiles(self) -> dict[str, tuple[Tile, str]]:
        """By name, each with its capital."""
        language, kinds = LANGUAGES[self.language], (*self.colours.values(), Tile.UNTRIED_KEY, Tile.SPENT_KEY)
        lettered = {_name(each, kind): (kind, each) for each in language.capitals(language.letters) for kind in kinds}
        return {_BLANK: (Tile.BLANK, ""), **lettered}


ALPHABETS = [Alphabet(language, contrast) for language in LANGUAGES for contrast in (False, True)]  # English first


class TileSet:
    """Draws with the tiles of an alphabet, all of which exist."""

    def __init__(self, alphabet: Alphabet, ids: Mapping[str, int]) -> None:
        language, colours = LANGUAGES[alphabet.language], alphabet.colours
        keys = {"": Tile.UNTRIED_KEY, **colours, GREY: Tile.SPENT_KEY}

        def markup(letter: str, kind: Tile) -> str:
            name = _name(language.capitals(letter), kind)
            return f"<:{name}:{ids[name]}>"

        self.letters, self._key_rows = frozenset(language.letters), language.keyboard
        self.blank = f"<:{_BLANK}:{ids[_BLANK]}>"
        self._tiles = {(each, colour): markup(each, kind) for each in self.letters for colour, kind in colours.items()}
        self._keys = {(each, colour): markup(each, kind) for each in self.letters for colour, kind in keys.items()}

    def row(self, row: Row) -> str:
        return "".join([self._tiles[tile] for tile in zip(*row, strict=True)])

    def keyboard(self, position: Position) -> str:
        tried = position.keyboard()
        return "\n".join(["".join([self._keys[key, tried.get(key, "")] for key in keys]) for keys in self._key_rows])


class Tiles:
    """The tiles that this process knows to exist, and the alphabets that it has been asked for."""

    def __init__(self) -> None:
        self.ids: Mapping[str, int] = {}  # by name
        self.wanted = {alphabet for alphabet in ALPHABETS if alphabet.language == "en"}
        self._sets: dict[Alphabet, TileSet | None] = {}

    def know(self, ids: Mapping[str, int]) -> None:
        self.ids, self._sets = ids, {}

    def missing(self, alphabet: Alphabet) -> list[str]:
        return [name for name in alphabet.tiles() if name not in self.ids]

    def for_letters(self, letters: str, language: str, style: Style) -> TileSet | None:
        """None unless the style has tiles, and every one of the language's exists, and these letters are among them."""
        if style == Style.TEXT:
            return None
        alphabet = Alphabet(language, style == Style.CONTRAST)
        if alphabet not in self._sets:
            # In both sets of colours, since a shared board takes the style of whoever guesses.
            self.wanted.update(each for each in ALPHABETS if each.language == language)
            self._sets[alphabet] = None if self.missing(alphabet) else TileSet(alphabet, self.ids)
        found = self._sets[alphabet]
        return found if found and found.letters.issuperset(letters) else None


def picture_of(name: str) -> bytes:
    """Slow, so call it off the event loop."""
    return draw_tile(*every_tile()[name])


@cache
def every_tile() -> dict[str, tuple[Tile, str]]:
    return {name: tile for alphabet in ALPHABETS for name, tile in alphabet.tiles().items()}


def _name(capital: str, kind: Tile) -> str:
    """By the capital, since a Turkish i has another. Discord allows only English letters, digits and underscores."""
    return f"{capital if capital.isascii() else format(ord(capital), 'x')}_{_CODES[kind]}"

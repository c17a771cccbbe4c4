"""Coloured tiles and a keyboard, for a terminal."""

from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position
from wordle.render._keyboard import key_rows

# From the 256-colour palette, with both text and background set, so that light and dark themes look alike.
_PAINT = {GREEN: "1;38;5;231;48;5;28", YELLOW: "1;38;5;16;48;5;220", GREY: "1;38;5;231;48;5;240"}
_UNTRIED = "38;5;16;48;5;252"
_FAINT = "2"

_TILE_SHAPES = ((" {} ", " "), (" {} ", ""), ("{} ", ""), ("{}", ""))  # a tile and the gap after it, widest first
_BETWEEN_BOARDS = "   "


def tiles(position: Position, columns: int = 80) -> str:
    """The boards side by side, with the widest tiles that fit, and placeholders for the rows to come."""
    rules = position.rules
    room = (columns - len(_BETWEEN_BOARDS) * (rules.boards - 1)) // (rules.boards * rules.length)
    shape, gap = next((each for each in _TILE_SHAPES if len("".join(each).format("A")) <= room), _TILE_SHAPES[-1])

    def line(rows: tuple[Row, ...], turn: int) -> str:
        if turn < len(rows):
            shown = zip(rules.capitals(rows[turn].word), rows[turn].colours, strict=True)
            return gap.join(_paint(shape, capital, _PAINT[colour]) for capital, colour in shown)
        placeholder = " " if rows and rows[-1].solved else "_"
        return gap.join([_paint(shape, placeholder, _FAINT)] * rules.length)

    return "\n".join(_BETWEEN_BOARDS.join(line(rows, turn) for rows in position.boards) for turn in range(rules.turns))


def keyboard(position: Position, alphabet: str = "") -> str:
    """Each key in the best colour it has had, or a dot if ruled out. `alphabet` may add further letters."""
    colours = position.keyboard()
    rows = key_rows(alphabet, colours, position.rules.language)
    widest = max(map(len, rows))

    def key(letter: str) -> str:
        if colours.get(letter) == GREY:
            return _paint(" {} ", ".", _FAINT)
        return _paint(
            " {} ", position.rules.capitals(letter), _PAINT[colours[letter]] if letter in colours else _UNTRIED
        )

    return "\n".join(" " * (3 * (widest - len(row)) // 2) + "".join(map(key, row)) for row in rows)


def _paint(shape: str, capital: str, paint: str) -> str:
    return f"\x1b[{paint}m{shape.format(capital)}\x1b[0m"

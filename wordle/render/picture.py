"""A position as a PNG.

Hue is never the only cue: a placed letter is framed, one that belongs elsewhere is round and light, a miss is dark.
"""

from collections.abc import Sequence

from PIL import Image

from wordle.feedback import GREEN, GREY, YELLOW, Row
from wordle.game import Position, Rules
from wordle.language import is_right_to_left
from wordle.render._drawing import Size, png
from wordle.render._keyboard import key_rows
from wordle.render._tiles import TileLook, blank, tile

_TILES = {GREEN: TileLook.PLACED, YELLOW: TileLook.ELSEWHERE, GREY: TileLook.ABSENT}
_KEYS = {GREEN: TileLook.PLACED, YELLOW: TileLook.ELSEWHERE, GREY: TileLook.SPENT, None: TileLook.UNTRIED_KEY}
_MARKS = {GREEN: TileLook.PLACED_MARK, YELLOW: TileLook.ELSEWHERE_MARK, GREY: TileLook.ABSENT_MARK}

_MARGIN = 20
_SPACING = 28  # between boards, and above the keyboard
_KEY_GAP = 6


def draw_board(position: Position, alphabet: str) -> bytes:
    """The boards with their rows to come, above the keyboard. Safe to call from several threads."""
    rules = position.rules
    # Further boards go below once tiles side by side would be too narrow to read on a phone.
    across = rules.boards if rules.boards * rules.length <= 20 else rules.boards // 2
    width = 600 if rules.boards == 1 else 800
    size, gap = _tile_size_and_gap(rules, across, width)
    boards = [_board(rows, rules, size, gap) for rows in position.boards]
    shelves = [boards[start : start + across] for start in range(0, len(boards), across)]
    keyboard = _keyboard(position, alphabet, across, width)

    height = sum(shelf[0].height + _SPACING for shelf in shelves) + keyboard.height
    picture = blank((width + 2 * _MARGIN, height + 2 * _MARGIN))
    top = _MARGIN
    for shelf in (*shelves, [keyboard]):
        _paste_centred(picture, shelf, top, _SPACING)
        top += shelf[0].height + _SPACING
    return png(picture)


def _tile_size_and_gap(rules: Rules, across: int, width: int) -> tuple[Size, int]:
    gap = 8 if rules.boards == 1 else 4
    board_width = (width - _SPACING * (across - 1)) // across
    widest = (board_width + gap) // rules.length - gap
    if across < rules.boards:  # squat tiles, because Discord shrinks a tall picture
        return (widest, 34 if across > 1 else 44), gap
    side = min(widest, 76 if rules.boards == 1 else 64)
    return (side, max(side, 44)), gap


def _board(rows: Sequence[Row], rules: Rules, size: Size, gap: int) -> Image.Image:
    lines = [_row(row, rules, size) for row in rows]
    solved = any(row.solved for row in rows)
    for turn in range(len(rows), rules.turns):
        look = TileLook.SPENT if solved else TileLook.NEXT_ROW if turn == len(rows) else TileLook.LATER_ROW
        lines.append([tile(look, size)] * rules.length)
    image = blank((rules.length * (size[0] + gap) - gap, rules.turns * (size[1] + gap) - gap))
    for turn, line in enumerate(lines):
        _paste_centred(image, line, turn * (size[1] + gap), gap)
    return image


def _row(row: Row, rules: Rules, size: Size) -> list[Image.Image]:
    """A row's tiles, from left to right."""
    shown = zip(rules.capitals(row.word), row.colours, strict=True)
    tiles = [tile(_TILES[colour], size, capital) for capital, colour in shown]
    return tiles[::-1] if is_right_to_left(row.word) else tiles


def _keyboard(position: Position, alphabet: str, across: int, width: int) -> Image.Image:
    boards = position.rules.boards
    best = position.keyboard()
    # A solved board's marks would only distract from the open ones.
    each = [position.keyboard(board) if board in position.unsolved or position.won else {} for board in range(boards)]
    rows = key_rows(alphabet, best, position.rules.language)
    height = 68 if boards == across > 1 else 54
    size = ((width + _KEY_GAP) // max(10, *map(len, rows)) - _KEY_GAP, height)

    def key(letter: str) -> Image.Image:
        capital = position.rules.capitals(letter)
        if boards == 1 or best.get(letter) in (GREY, None):
            return tile(_KEYS[best.get(letter)], size, capital)
        return _marked_key(capital, [keys.get(letter) for keys in each], across, size)

    image = blank((width, len(rows) * (height + _KEY_GAP) - _KEY_GAP))
    for index, letters in enumerate(rows):
        _paste_centred(image, [key(letter) for letter in letters], index * (height + _KEY_GAP), _KEY_GAP)
    return image


def _marked_key(capital: str, colours: Sequence[str | None], across: int, size: Size) -> Image.Image:
    """A key with a mark for each board, arranged as the boards are: a line under the letter, or a block beside it."""
    width, height = size
    gap = 2
    if across == len(colours):
        step = min(22, (width - 4) // across)
        left, top = (width - across * step + gap) // 2, height - step - gap
        room = (width, top)
    else:
        step = width // 4
        left, top = width - 2 * step - gap, (height - 2 * step + gap) // 2
        room = (left, height)
    key = tile(TileLook.MARKED_KEY, size, capital, room).copy()
    for board, colour in enumerate(colours):
        if colour:
            line, column = divmod(board, across)
            key.paste(tile(_MARKS[colour], (step - gap, step - gap)), (left + column * step, top + line * step))
    return key


def _paste_centred(image: Image.Image, pieces: Sequence[Image.Image], top: int, gap: int) -> None:
    """Paste pieces of one width side by side."""
    step = pieces[0].width + gap
    left = (image.width - len(pieces) * step + gap) // 2
    for index, piece in enumerate(pieces):
        image.paste(piece, (left + index * step, top))

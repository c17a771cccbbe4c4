"""A game's rows: as lettered tiles where there are some, and otherwise as squares beside their words."""

from bot.store.records import Style
from bot.ui.letters import found_letters
from bot.ui.text import lines, small
from bot.ui.tiles import TileSet
from wordle.catalogue import Catalogue
from wordle.feedback import Row
from wordle.game import Position, Rules
from wordle.render.squares import row_squares

# The longest words of which two fit across a phone. Squares have their word between them.
_PAIRED_TILES, _PAIRED_SQUARES = 6, 5
LONGEST_BESIDE = 8  # a longer row leaves no room on its line for its word or its number
_MOST_EMOJI = 100  # in a block, or a client may cut it off
_GAP = "\N{EM SPACE}"


def draw_row(row: Row, rules: Rules, style: Style, tiles: TileSet | None) -> str:
    if tiles:
        return tiles.row(row)
    squares, word = _squares(row, style), f"`{rules.capitals(row.word)}`"
    return f"{squares} {word}" if rules.length <= LONGEST_BESIDE else lines(word, squares)


def draw_rows(position: Position, style: Style, tiles: TileSet | None, say: Catalogue, *, is_over: bool) -> list[str]:
    """Blocks of text. Of several boards, a solved one shrinks to its last row, so that they fit a phone."""
    rules, turns = position.rules, len(position.guesses)
    if rules.boards == 1:
        return [lines(*(draw_row(row, rules, style, tiles) for row in position.boards[0]))]
    # The board that wins the game stays whole, to show every word that was played.
    whole = position.unsolved or [index for index, rows in enumerate(position.boards) if len(rows) == turns]
    shrunk = (
        lines(_label(position, index, say), draw_row(rows[-1], rules, style, tiles))
        for index, rows in enumerate(position.boards)
        if index not in whole
    )
    blocks = [lines(*shrunk)]
    fit_across = rules.length <= (_PAIRED_TILES if tiles else _PAIRED_SQUARES)
    across = 2 if fit_across and 2 * rules.length * turns <= _MOST_EMOJI else 1
    for start in range(0, len(whole), across):
        first, *beside = whole[start : start + across]
        if beside:
            blocks.append(_pair(position, first, beside[0], style, tiles, say))
            continue
        drawn = [draw_row(row, rules, style, tiles) for row in position.boards[first]]
        found = [] if tiles or is_over else map(small, found_letters(position, first, Style.TEXT, say))
        most = _MOST_EMOJI // rules.length
        blocks.append(lines(_label(position, first, say), *drawn[:most]))
        if drawn[most:]:
            blocks.append(lines(*drawn[most:]))
        blocks[-1] = lines(blocks[-1], *found)
    return list(filter(None, blocks))


def _pair(position: Position, left: int, right: int, style: Style, tiles: TileSet | None, say: Catalogue) -> str:
    drawn = (
        draw_row(row, position.rules, style, tiles)
        + (_GAP + tiles.row(other) if tiles else f" {_squares(other, style)}")
        for row, other in zip(position.boards[left], position.boards[right], strict=True)
    )
    # Translators: this must fit one line of a phone.
    label = say("Board {left} on the left, board {right} on the right", left=left + 1, right=right + 1)
    return lines(small(label), *drawn)


def _label(position: Position, index: int, say: Catalogue) -> str:
    rows = position.boards[index]
    state = say("solved on guess {turn}", turn=len(rows)) if rows[-1].solved else ""
    return small(say("Board {number}", number=index + 1), state)


def _squares(row: Row, style: Style) -> str:
    return row_squares(row, contrast=style == Style.CONTRAST)

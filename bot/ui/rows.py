"""A game's rows: as lettered tiles where there are some, and otherwise as squares beside their words."""

from collections.abc import Sequence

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
_GAP = "\N{EM SPACE}"


def draw_row(row: Row, rules: Rules, style: Style, tiles: TileSet | None) -> str:
    return tiles.row(row) if tiles else f"{_squares(row, style)} `{rules.capitals(row.word)}`"


def draw_rows(position: Position, style: Style, tiles: TileSet | None, say: Catalogue, *, is_over: bool) -> list[str]:
    """Blocks of text. Of several boards, any that is not in play shrinks to its last row, so that they fit a phone."""
    rules = position.rules
    if rules.boards == 1:
        return [lines(*(draw_row(row, rules, style, tiles) for row in position.boards[0]))]
    in_play, finished = () if is_over else position.unsolved, []
    for index, rows in enumerate(position.boards):
        if index not in in_play:
            state = say("solved on guess {turn}", turn=len(rows)) if rows[-1].solved else say("not solved")
            finished += [small(_name(index, say), state), draw_row(rows[-1], rules, style, tiles)]
    across = 2 if rules.length <= (_PAIRED_TILES if tiles else _PAIRED_SQUARES) else 1
    groups = (in_play[start : start + across] for start in range(0, len(in_play), across))
    return [
        block
        for block in (lines(*finished), *(_in_play(position, each, style, tiles, say) for each in groups))
        if block
    ]


def _in_play(position: Position, boards: Sequence[int], style: Style, tiles: TileSet | None, say: Catalogue) -> str:
    rules, (first, *others) = position.rules, (position.boards[index] for index in boards)
    drawn = [draw_row(row, rules, style, tiles) for row in first]
    for rows in others:
        beside = (_GAP + tiles.row(row) if tiles else f" {_squares(row, style)}" for row in rows)
        drawn = [left + right for left, right in zip(drawn, beside, strict=True)]
    found = [] if tiles or others else map(small, found_letters(position, boards[0], Style.TEXT, say))
    return lines(small(*(_name(index, say) for index in boards)), *drawn, *found)


def _name(index: int, say: Catalogue) -> str:
    return say("Board {number}", number=index + 1)


def _squares(row: Row, style: Style) -> str:
    return row_squares(row, contrast=style == Style.CONTRAST)

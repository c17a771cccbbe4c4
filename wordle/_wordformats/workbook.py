"""The visible sheets of an .xlsx or .ods file.

They are read in a child process, since calamine sets aside memory up to the farthest cell, and aborts if it cannot.
"""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZipFile

from wordle._wordformats.cells import Cells
from wordle._wordformats.tables import from_rows
from wordle.file_errors import BadWordFile, FileProblem

_MOST_UNPACKED = 20_000_000
_MOST_CELLS = 1_000_000
_MOST_MEMORY = 400_000_000
_TOO_LARGE = 2  # an exit code


def read_workbook(data: bytes, path: Path) -> list[Cells]:
    command, root = [sys.executable, "-m", __name__], Path(__file__).parents[2]
    try:
        printed = subprocess.run(command, input=data, cwd=root, capture_output=True, timeout=20, check=True).stdout
    except subprocess.SubprocessError as error:
        is_damaged = getattr(error, "returncode", None) == 1  # as after any exception
        problem = FileProblem.NOT_A_WORKBOOK if is_damaged else FileProblem.LARGE_WORKBOOK
        raise BadWordFile(path, problem, _MOST_UNPACKED) from None
    book = json.loads(printed, parse_float=lambda number: number.removesuffix(".0"))
    sheets = {name: found for name, rows in book.items() if (found := from_rows(rows))}
    columns = []
    for start, name in zip(count(0, _MOST_CELLS), sheets):
        for column in sheets[name]:
            cells = [(start + row, cell) for row, cell in column.cells]
            columns.append(replace(column, cells=cells, first_row=start, sheet=name if len(sheets) > 1 else ""))
    return columns


if __name__ == "__main__":
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    data = sys.stdin.buffer.read()
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            sys.exit(_TOO_LARGE)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = list(map(book.get_sheet_by_name, names))
        if sum(sheet.height * sheet.width for sheet in sheets) > _MOST_CELLS:
            sys.exit(_TOO_LARGE)
        text = json.dumps({sheet.name: sheet.to_python() for sheet in sheets}, default=str)
    except (CalamineError, MemoryError) as error:
        sys.exit(_TOO_LARGE if isinstance(error, MemoryError) or "limit" in str(error) else 1)
    sys.exit(_TOO_LARGE) if len(text) > 3 * _MOST_UNPACKED else print(text)  # one shared string may fill every cell

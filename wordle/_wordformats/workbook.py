"""The visible sheets of an .xlsx or .ods file.

They are read in a child process, since calamine sets aside memory up to the farthest cell, and aborts if it cannot.
"""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from wordle._wordformats.cells import Cells
from wordle._wordformats.tables import from_rows
from wordle.file_errors import BadWordFile, FileProblem

_MOST_UNPACKED = 20_000_000
_MOST_CELLS = 1_000_000
_MOST_MEMORY = 400_000_000


def read_workbook(data: bytes, path: Path) -> list[Cells]:
    command, root = [sys.executable, "-m", __name__], Path(__file__).parents[2]
    try:
        printed = subprocess.run(command, input=data, cwd=root, capture_output=True, timeout=20, check=True).stdout
    except subprocess.SubprocessError:
        raise BadWordFile(path, FileProblem.LARGE_WORKBOOK, _MOST_UNPACKED) from None
    if not printed:
        raise BadWordFile(path, FileProblem.NOT_A_WORKBOOK)
    sheets = {name: columns for name, rows in json.loads(printed).items() if (columns := from_rows(rows))}
    return [replace(column, sheet=name if len(sheets) > 1 else "") for name in sheets for column in sheets[name]]


if __name__ == "__main__":
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    data = sys.stdin.buffer.read()
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            sys.exit(1)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = list(map(book.get_sheet_by_name, names))
    except (BadZipFile, CalamineError) as error:
        sys.exit("limit" in str(error))
    if sum(sheet.height * sheet.width for sheet in sheets) > _MOST_CELLS:
        sys.exit(1)
    text = json.dumps({sheet.name: [list(map(str, row)) for row in sheet.to_python()] for sheet in sheets})
    sys.exit(1) if len(text) > 3 * _MOST_UNPACKED else print(text)  # a shared string may be used in every cell

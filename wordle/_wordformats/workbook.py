"""The sheets of an .xlsx or .ods file."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from wordle._wordformats.cells import Cells
from wordle._wordformats.tables import from_rows
from wordle.file_errors import BadWordFile, FileProblem

_MOST_UNPACKED = 20_000_000
_MOST_SECONDS = 20


def read_workbook(data: bytes, path: Path) -> list[Cells]:
    too_large = BadWordFile(path, FileProblem.LARGE_WORKBOOK, _MOST_UNPACKED)
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")), str(_MOST_UNPACKED)]
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise too_large
        sheets = json.loads(
            subprocess.run(command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True).stdout
        )
    except (BadZipFile, NotImplementedError, ValueError):
        sheets = None
    except subprocess.SubprocessError:
        raise too_large from None
    if sheets is None:
        raise BadWordFile(path, FileProblem.NOT_A_WORKBOOK)
    columns = []
    for number, (name, rows) in enumerate(sheets.items()):
        for column in from_rows(rows, start=number * _MOST_UNPACKED):
            column.sheet = name if len(sheets) > 1 else ""
            columns.append(column)
    return columns

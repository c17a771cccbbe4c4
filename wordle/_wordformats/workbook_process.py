"""Print the visible sheets of the workbook on standard input as JSON, or null if it is none. Fail if it is too large.

calamine sets aside memory for every cell up to the farthest, and aborts its process if there is not enough.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

_MOST_MEMORY = 600_000_000
_MOST_CELLS = 2_000_000

if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    sheets, cells = {}, 0
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name)
            if (cells := cells + sheet.height * sheet.width) > _MOST_CELLS:
                sys.exit(1)
            if rows := sheet.to_python():
                sheets[name] = [[str(cell).strip().removesuffix(".0") for cell in row] for row in rows]
    except CalamineError:
        print("null")
    else:
        text = json.dumps(sheets, ensure_ascii=False)
        sys.exit(1) if len(text) > int(sys.argv[1]) else sys.stdout.buffer.write(text.encode())

"""A script that turns the workbook on standard input into JSON on standard output.

It runs as a process of its own because calamine sets memory aside for every cell between the
furthest two, and ends the whole process where it cannot.
"""

import datetime
import io
import json
import sys
from contextlib import suppress

MAX_MEMORY = 1_000_000_000
TOO_LARGE, NOT_INSTALLED, NOT_A_WORKBOOK = 3, 4, 5


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)


def _main(cells_left: int) -> None:
    try:
        from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
    except ImportError:  # it is not built for every system
        sys.exit(NOT_INSTALLED)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    except CalamineError:
        sys.exit(NOT_A_WORKBOOK)
    sheets = []
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells_left -= (last_row + 1) * (last_column + 1)
            if cells_left < 0:
                sys.exit(TOO_LARGE)
            rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            sheets.append([about.name, about.visible == SheetVisibleEnum.Visible, rows])
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    _main(int(sys.argv[1]))

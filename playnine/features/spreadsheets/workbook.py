"""A program that reads a workbook from its input, and writes each sheet's name and rows as lines of JSON.

It runs apart from the server because the library holds a sheet as one rectangle. Two cells in opposite
corners make a tiny file that asks for gigabytes, and the process that asks is aborted.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from io import BytesIO

MOST_MEMORY = 512 * 2**20
UNREADABLE, TOO_LARGE = 3, 4


def text_of(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def write_sheets(rows_left: int, cells_left: int) -> int:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    for each in book.sheets_metadata:
        if each.typ == SheetTypeEnum.WorkSheet and (sheet := book.get_sheet_by_name(each.name)).end:
            print(json.dumps(each.name))
            rows: Iterable[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
            for number, row in enumerate(rows, 1):
                # An error, such as #REF!, must not pass for an empty cell.
                cells = [text_of(getattr(cell, "value", cell)) for cell in row]
                while cells and not cells[-1]:
                    cells.pop()
                if cells:
                    rows_left, cells_left = rows_left - 1, cells_left - len(cells)
                    if min(rows_left, cells_left) < 0:
                        return TOO_LARGE
                    print(json.dumps([number, cells]))
    return 0


def main() -> int:
    # Windows has no such limits, and macOS may refuse them.
    with suppress(ImportError, OSError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        return write_sheets(*map(int, sys.argv[1:]))
    except MemoryError:
        return TOO_LARGE
    except BaseException as error:  # A panic in the library is no Exception.
        return TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE


if __name__ == "__main__":
    sys.exit(main())

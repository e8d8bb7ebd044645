"""Where a table starts in its file: below any title, and its header."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from rbmix.errors import InvalidValueError
from rbmix.io.cells import cell_value, column_names
from rbmix.io.header import is_header, is_unlike_the_rest
from rbmix.io.limits import check_units
from rbmix.io.options import Expected, ReadOptions
from rbmix.io.sources import listed
from rbmix.messages import note

_INSPECTED_CELLS = 200_000
_INSPECTED_ROWS = (30, 1000)


@dataclass(frozen=True)
class Record:
    line: int
    """The number of its first line, from 1."""
    offset: int
    """Where that line starts in the text."""
    cells: list[str]


@dataclass(frozen=True)
class Layout:
    first: Record
    """The first row of data."""
    names: list[str] | None
    lines_above: int
    """The last line of the header or the title; 0 if there is neither."""


def records(text: str, separator: str) -> Iterator[Record]:
    """The rows of cells, without blank lines."""
    starts: list[tuple[int, int]] = []

    def lines() -> Iterator[str]:
        for number, line in enumerate(re.finditer(r"[^\n]*\n|[^\n]+", text), 1):
            starts.append((number, line.start()))
            yield line[0].replace("\t", " ").strip() + "\n" if separator == " " else line[0]

    for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
        if cells:
            yield Record(*starts[0], cells)
        starts.clear()


def find_layout(text: str, separator: str, name: str, options: ReadOptions, expected: Expected) -> Layout:
    rows = _first_rows(text, separator, name)
    start = 0 if options.skip_rows is not None else _title_count(rows)
    titles, rows = rows[:start], rows[start:]
    header = None
    if options.header or (options.header is None and _starts_with_header(rows, name, expected)):
        header = rows.pop(0)
    elif options.header is None and titles and (header := _short_header(titles[-1], rows, separator)):
        titles.pop()
    if not rows:
        raise InvalidValueError(f"{name} has a header but no rows. If that line is data, pass --no-header (header=).")
    if titles:
        note(f"Skipped the title above line {(header or rows[0]).line} of {name}: {listed([titles[0].cells[0]])}.")
    if header is None:
        return Layout(rows[0], None, titles[-1].line if titles else 0)
    if len(header.cells) != len(rows[0].cells):
        raise ragged(name, rows[0], header)
    body = [row.cells for row in rows[1:] if len(row.cells) == len(header.cells)]
    if options.header is None and is_unlike_the_rest(rows[0].cells, body):
        raise InvalidValueError(
            f"Line {rows[0].line} of {name} ({listed(rows[0].cells)}) looks like a second header. Pass --skip-rows "
            f"{header.line} (skip_rows=) to take the names from it, or --header (header=) if it is a row of data."
        )
    return Layout(rows[0], column_names(header.cells), header.line)


def ragged(name: str, row: Record, reference: Record) -> InvalidValueError:
    return InvalidValueError(
        f"Line {row.line} of {name} has {len(row.cells)} cells, but line {reference.line} has {len(reference.cells)}. "
        "Mend the line, or pass --separator (separator=), or --skip-rows (skip_rows=) for lines above the table."
    )


def _first_rows(text: str, separator: str, name: str) -> list[Record]:
    rows, cells, (fewest, most) = [], 0, _INSPECTED_ROWS
    for row in islice(records(text, separator), most):
        check_units(name, len(row.cells))
        rows.append(row)
        cells += len(row.cells)
        if len(rows) >= fewest and cells > _INSPECTED_CELLS:
            break
    if not rows:
        raise InvalidValueError(f"{name} has no rows.")
    return rows


def _title_count(rows: Sequence[Record]) -> int:
    """How many rows come before the table: text of another width, or a few cells that a spreadsheet has padded."""
    width = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
    filled = [[column for column, cell in enumerate(row.cells) if cell.strip()] for row in rows]
    widest = max(map(len, filled))
    for index, (row, used) in enumerate(zip(rows[:-1], filled, strict=False)):
        if not any(isinstance(cell_value(row.cells[column]), str) for column in used[:2]):
            return index
        is_padded = used[-1] < width - 1 and len(used) <= min(2, widest / 2)
        stands_out = (is_padded or _stands_over_header(rows[index:])) and not _recurs(rows[index:], used[0])
        if len(row.cells) == width and not stands_out:
            return index
    return len(rows) - 1


def _recurs(rows: Sequence[Record], column: int) -> bool:
    return any(other.cells[column : column + 1] == [rows[0].cells[column]] for other in rows[1:])


def _stands_over_header(rows: Sequence[Record]) -> bool:
    """A title can split into as many cells as the table has. A blank line and a row of names below give it away."""
    if len(rows) < 3 or rows[1].line == rows[0].line + 1 or rows[2].line > rows[1].line + 1:
        return False
    return all(isinstance(cell_value(cell), str) and not _recurs(rows[1:], i) for i, cell in enumerate(rows[1].cells))


def _starts_with_header(rows: Sequence[Record], name: str, expected: Expected) -> bool:
    first = rows[0]
    verdict = is_header(first.cells, [row.cells for row in rows[1:] if len(row.cells) == len(first.cells)], expected)
    if verdict is None:
        raise InvalidValueError(
            f"Cannot tell whether line {first.line} of {name} ({listed(first.cells)}) is a header or a row of data. "
            "Pass --header or --no-header (header=)."
        )
    return verdict


def _short_header(title: Record, rows: Sequence[Record], separator: str) -> Record | None:
    """What passed for a title over a table without a header, if it is a header of the wrong width.

    R and pandas leave out the name of the column of row names. Any other such header is damaged.
    """
    width = len(rows[0].cells)
    if len(title.cells) == width - 1 > 1 and len({row.cells[0] for row in rows}) == len(rows):
        return replace(title, cells=["", *title.cells])
    is_split = separator != " " and len(title.cells) > max(1, width / 2) and all(title.cells)
    return title if is_split and title.line + 1 == rows[0].line else None

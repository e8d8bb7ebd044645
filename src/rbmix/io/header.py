"""Whether a table's first row names its columns: it does if its cells are unlike those below them."""

from collections.abc import Sequence
from typing import NamedTuple

from rbmix.io.cells import cell_value, column_names
from rbmix.io.options import Expected

_BITS_AND_SPINS = {-1, 0, 1}


class _Column(NamedTuple):
    top: float | str
    below: list[float | str]

    @property
    def is_numeric(self) -> bool:
        return not any(isinstance(value, str) for value in self.below)


def is_header(first: list[str], body: Sequence[list[str]], expected: Expected) -> bool | None:
    """None where the rows do not tell."""
    if (known := _by_model(column_names(first), expected)) is not None:
        return known
    columns = [
        _Column(top, [value for row in body if (value := cell_value(row[index])) is not None])
        for index, top in enumerate(map(cell_value, first))
        if top is not None
    ]
    numeric = [column for column in columns if column.is_numeric and (column.below or not body)]
    worded = [column for column in columns if not column.is_numeric]
    if not numeric:
        return _over_words(worded or columns)
    verdict = _over_numbers(numeric)
    return None if verdict and len(worded) > len(numeric) and _over_words(worded) is False else verdict


def is_unlike_the_rest(first: list[str], body: Sequence[list[str]]) -> bool:
    """Whether a row of words has, in every column of a few recurring symbols, one that no other row has."""
    columns = [(top, {row[index] for row in body}) for index, top in enumerate(first) if top.strip()]
    telling = [(top, below) for top, below in columns if 4 * len(below) <= len(body)]
    return len(telling) > 1 and all(isinstance(cell_value(top), str) and top not in below for top, below in telling)


def _by_model(names: list[str], expected: Expected) -> bool | None:
    if expected.columns is not None and set(expected.columns) <= set(names):
        return True
    if expected.symbols is not None and len(names) == len(expected.symbols):
        pairs = zip(names, expected.symbols, strict=True)
        return False if all(name in symbols or cell_value(name) is None for name, symbols in pairs) else None
    return None


def _over_numbers(columns: Sequence[_Column]) -> bool | None:
    numbers = [column.top for column in columns if not isinstance(column.top, str)]
    if not numbers:
        return True
    seen = {value for column in columns for value in column.below}
    if len(numbers) < len(columns):  # names such as "age" and "2020", or else a row of data with a slip
        return (
            True if seen and all(number.is_integer() and number not in seen for number in map(float, numbers)) else None
        )
    if not seen:
        return False
    # Numbers name columns when they stand over bits, as positions do, or count them, as pandas writes by default.
    misfits = sum(top not in _BITS_AND_SPINS and set(below) <= _BITS_AND_SPINS for top, below in columns)
    over_bits = misfits > max(1, len(columns) / 2) and len(set(numbers)) == len(numbers)
    counts = len(numbers) > 2 and any(numbers == list(range(start, start + len(numbers))) for start in (0, 1))
    if counts and numbers[-1] not in columns[-1].below:
        return True if over_bits or numbers[-1] not in seen or len(numbers) > 5 else None
    return over_bits


def _over_words(columns: Sequence[_Column]) -> bool | None:
    """A symbol recurs in its column, and a name does not. Columns in which nothing recurs are no evidence."""
    telling = [column for column in columns if len(set(column.below)) < len(column.below)] or columns
    recurring = sum(top in below for top, below in telling)
    if recurring <= 0.2 * len(telling) and len({column.top for column in columns}) == len(columns):
        return bool(columns)
    return False if recurring >= 0.8 * len(telling) else None

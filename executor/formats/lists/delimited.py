"""Tables as text: CSV, with commas, semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from executor.core.errors import Invalid
from executor.formats.lists.records import Listing, refusal
from executor.formats.lists.tables import HEADER_WITHIN, Row, add_rows, find_header

DELIMITERS = ",;\t|"
_ONE_COLUMN = "\x1f"  # a delimiter that no text holds
_LONGEST_HEADER = 100_000
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]* *$', re.IGNORECASE | re.MULTILINE)  # Excel's
_FILLED_LINE = re.compile(r'^[ \t,;|"]*+[^\n].*', re.MULTILINE)


def header_of(text: str) -> Row | None:
    """With the delimiter that makes it one."""
    declared = _SEPARATOR_LINE.match(text)
    delimiters = declared[1] if declared and declared[1] != '"' else DELIMITERS
    return find_header(_best_split(number, line, delimiters) for number, line in _first_lines(text))


def read_delimited(name: str, text: str, header: Row) -> Listing:
    """Raises Invalid."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        return _read(name, text, header, quoted=True)
    except _BadQuotes as error:
        if header.delimiter in ("\t", _ONE_COLUMN) and error.is_one_line:  # these are often written with no quoting
            return _read(name, text, header, quoted=False)
        raise


class _BadQuotes(Invalid):
    def __init__(self, place: str, *, is_one_line: bool) -> None:
        problem = "a cell that starts with a double quote does not end with one."
        super().__init__("invalid_batch", f'{place}: {problem} Close it, and write each " inside it as "".')
        self.is_one_line = is_one_line


def _read(name: str, text: str, header: Row, *, quoted: bool) -> Listing:
    listing = Listing(name)
    above = [number for number, line in _first_lines(text) if number < header.line and not _SEPARATOR_LINE.match(line)]
    listing.pass_over(above, "what stands above the header")
    rows = _rows(name, text, header, quoted=quoted)
    whole_header = next(rows)  # one of its cells may have several lines
    if not whole_header.known_columns:
        raise refusal(f"{name}:{header.line}", "the header cannot be read. Check its double quotes.")
    add_rows(listing, whole_header, rows)
    return listing


def _rows(name: str, text: str, header: Row, *, quoted: bool) -> Iterator[Row]:
    lines = islice(io.StringIO(text), header.line - 1, None)
    quote = '"' if quoted else None
    reader = csv.reader(lines, delimiter=header.delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    line = header.line
    try:
        for cells in reader:
            if any(cells):
                yield Row(line, cells, header.delimiter)
            line = header.line + reader.line_num
    except csv.Error:
        raise _BadQuotes(f"{name}:{line}", is_one_line=header.line + reader.line_num == line + 1) from None


def _first_lines(text: str) -> Iterator[tuple[int, str]]:
    number = 1
    counted = 0
    for found in islice(_FILLED_LINE.finditer(text), HEADER_WITHIN):
        number += text.count("\n", counted, found.start())
        counted = found.start()
        yield number, found[0][:_LONGEST_HEADER]


def _best_split(number: int, line: str, delimiters: str) -> Row:
    present = [delimiter for delimiter in delimiters if delimiter in line] or [_ONE_COLUMN]
    rows = [Row(number, next(csv.reader([line], delimiter=one, skipinitialspace=True)), one) for one in present]
    return max(rows, key=lambda row: (row.known_columns, len(row.cells)))
